"""A best move, and the plainest true reason for it."""

from random import Random
from typing import NamedTuple

from game.coach.guesses import best_guesses
from game.coach.verdicts import best_cells, verdicts_in_game
from game.engines import Context, WorkListener, unbeatable
from game.games import game_for
from game.rules import Cells, Position
from game.solver import Verdict
from game.solver.reasons import Point
from game.solver.tactics import opponents

# The analysis has had a whole move's time already, so the top level gets this part of Normal's.
_SECOND_OPINION = 8


class Hint(NamedTuple):
    cell: int
    point: Point
    verdict: Verdict
    #: Whether there are other moves, and they are all proved to lose while this one is not.
    only_hope: bool

    @property
    def proved(self) -> bool:
        """Whether anything is proved of the move. If not, it is only a suggestion."""
        return self.verdict.result is not None or self.only_hope


def hint(position: Position, *, on_work: WorkListener | None = None) -> Hint:
    """Of the best moves for the player to move, the one that is easiest to explain."""
    position.require_unfinished()
    verdicts = verdicts_in_game(position, on_work)
    cells, seen = best_cells(verdicts), game_for(position.rules).tactics(position)
    if len(cells) > 1 and verdicts[cells[0]].result is None:
        cells = best_guesses(position, verdicts, on_work)[:1] or _liked(position, cells, on_work)
    elif verdicts[cells[0]].result == "loss" and position.rules.is_big:
        # When all is lost, a person still expects to spoil what threatens them.
        forks = seen.forks(opponents(position)[0])
        cells = tuple(cell for cell in cells if cell in forks) or cells
    cell = min(cells, key=lambda cell: (seen.point(cell).reason, -seen.lines_through(cell)))
    hopes = [other for other, verdict in verdicts.items() if verdict.result != "loss"]
    return Hint(cell, seen.point(cell), verdicts[cell], len(verdicts) > 1 and hopes == [cell])


def _liked(position: Position, cells: Cells, on_work: WorkListener | None) -> Cells:
    """Where there is no guess either, the top level's taste is the guide."""
    budget = unbeatable.casual_budget(position) // _SECOND_OPINION
    liked = unbeatable.candidates(position, Context(Random(0), None, budget, on_work))
    return tuple(cell for cell in cells if cell in liked) or cells
