"""What one search knows of a position's moves. All that the coach says rests on this."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from game.coach.verdicts import Verdicts, rank, verdicts_in_game
from game.engines import Context, WorkListener, unbeatable
from game.games import game_for
from game.rules import Cells, Position
from game.search.counter import NodeCounter
from game.solver import Verdict
from game.solver.roles import Estimate, from_verdict

#: How many moves the page names as the best.
SHOWN = 3
#: An estimate stays this far from 0 and from 1, which only a proof reaches.
LEAST_CHANCE = 0.01
# Where a solver has no estimates, the top level is asked, with this part of Normal's nodes.
_SECOND_OPINION = 8


class Appraisal(NamedTuple):
    #: Each move that is proved, and the most promising of the others. The best come first.
    moves: tuple[Estimate, ...]
    #: Of how many legal moves nothing is proved, whether they are listed or not.
    unproved: int

    @property
    def best(self) -> Estimate:
        return self.moves[0]

    @property
    def result(self) -> str | None:
        """What best play gives the player to move, if that is proved."""
        result = self.best.verdict.result
        return result if result == "win" or not self.unproved else None

    @property
    def chance(self) -> float:
        return self.best.chance if self.result else max(self.best.chance, LEAST_CHANCE)

    @property
    def verdicts(self) -> dict[int, Verdict]:
        """Those that are proved."""
        return {move.cell: move.verdict for move in self.moves if move.verdict.result}

    @property
    def guesses(self) -> Cells:
        """The most promising unproved moves. There are none beside a proved win or draw."""
        if any(move.verdict.result in ("win", "draw") for move in self.moves):
            return ()
        return tuple(move.cell for move in self.moves if not move.verdict.result)[:SHOWN]

    def of(self, cell: int) -> Estimate | None:
        return next((move for move in self.moves if move.cell == cell), None)

    def updated(self, news: Iterable[Estimate]) -> "Appraisal":
        """With these in place of what it has on the same moves, unless that is proved."""
        moves, proved = {move.cell: move for move in self.moves}, self.verdicts
        fresh = {move.cell: move for move in news if move.cell not in proved}
        now_proved = sum(move.verdict.result is not None for move in fresh.values())
        return Appraisal(_best_first((moves | fresh).values()), self.unproved - now_proved)


def appraise(
    position: Position,
    count: int = SHOWN,
    nodes: int | None = None,
    on_work: WorkListener | None = None,
) -> Appraisal:
    """The verdicts of `analyse`, and the `count` best moves. Without `nodes` it is quick."""
    position.require_unfinished()
    return _searched(position, verdicts_in_game(position, on_work), count, nodes, on_work)


def appraise_best(
    position: Position,
    nodes: int | None = None,
    refuted: Verdicts | None = None,
    on_work: WorkListener | None = None,
) -> Appraisal:
    """As `appraise`, with all its nodes spent on the one best move. Some are known to lose."""
    known = dict(refuted or {})
    if not game_for(position.rules).solver.estimates_prove:
        verdicts = verdicts_in_game(position, on_work)
        known |= {cell: verdict for cell, verdict in verdicts.items() if verdict.result}
    return _searched(position, known, 1, nodes, on_work)


def side_by_side(position: Position, cells: Cells, on_work: WorkListener | None) -> list[Estimate]:
    """Estimates of some unproved moves, which are all searched equally deep."""
    return _estimates(position, cells, len(cells), None, on_work)


def _searched(
    position: Position, known: Verdicts, count: int, nodes: int | None, on_work: WorkListener | None
) -> Appraisal:
    # Of hundreds that lose as soon, a person would try the blocks, and not the first corner.
    blocks = position.blocks()
    cells = sorted(known, key=lambda cell: cell not in blocks)
    proved = {cell: from_verdict(cell, known[cell]) for cell in cells if known[cell].result}
    found = Appraisal(_best_first(proved.values()), len(position.legal_moves) - len(proved))
    wins = [cell for cell, move in proved.items() if move.verdict.result == "win"]
    if not found.unproved or len(wins) >= (count if position.players == 2 else 1):
        return found
    among = tuple(cell for cell in position.legal_moves if cell not in proved)
    return found.updated(_estimates(position, among, count - len(wins), nodes, on_work))


def _estimates(
    position: Position, among: Cells, count: int, nodes: int | None, on_work: WorkListener | None
) -> list[Estimate]:
    solver = game_for(position.rules).solver
    counter = NodeCounter(nodes or solver.estimates_budget, on_work)
    estimates = solver.estimates(position, counter, among, count)
    counter.report()
    return list(map(_with_doubt, estimates or _liked(position, among, on_work)))


def _with_doubt(move: Estimate) -> Estimate:
    if move.verdict.result:
        return move
    return move._replace(chance=min(max(move.chance, LEAST_CHANCE), 1 - LEAST_CHANCE))


def _liked(position: Position, cells: Cells, on_work: WorkListener | None) -> list[Estimate]:
    budget = unbeatable.casual_budget(position) // _SECOND_OPINION
    liked = unbeatable.candidates(position, Context(Random(0), None, budget, on_work))
    return [from_verdict(cell, Verdict()) for cell in sorted(cells, key=lambda c: c not in liked)]


def _best_first(moves: Iterable[Estimate]) -> tuple[Estimate, ...]:
    """Equals keep their order, which is the solver's."""
    return tuple(sorted(moves, key=lambda move: (move.chance, rank(move.verdict)), reverse=True))
