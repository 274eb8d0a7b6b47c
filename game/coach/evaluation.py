"""`evaluate`: the best few moves, each with its chance and the play that is expected to follow."""

from typing import NamedTuple

from game.coach.appraisal import SHOWN, appraise, appraise_best
from game.engines import WorkListener
from game.engines.choosing import require_count
from game.games import game_for
from game.rules import Cells, Position
from game.rules.errors import whole
from game.rules.position import as_position
from game.solver import Verdict
from game.solver.roles import Estimate

#: How far a line goes when nothing is proved of it.
_GUESSED_PLIES = 6
#: A win that a quick search does not find again is looked for with this many times the nodes.
_MORE_NODES = 4


class Variation(NamedTuple):
    #: The move, and then the play that is expected to follow. A proved one runs to the end.
    moves: Cells
    #: The points that the player to move can expect, from 0 to 1.
    chance: float
    #: Its result is `None` where the chance is an estimate.
    verdict: Verdict


class Variations(list[Variation]):
    """A plain list, which a notebook shows on the board."""

    position: Position

    def _repr_html_(self) -> str:
        # Only a notebook needs these.
        from game.coach.display import variations_table
        from game.rules.display import annotated_html

        notes = {
            moves[0]: verdict.result[0].upper() if verdict.result else f"{chance:.0%}"
            for moves, chance, verdict in self
        }
        return annotated_html(self.position, notes) + variations_table(self.position, self).html()


def evaluate(
    position: Position,
    count: int | None = SHOWN,
    nodes: int | None = None,
    *,
    on_work: WorkListener | None = None,
) -> list[Variation]:
    """The `count` best moves of a game for two, best first; none once the game is over.

    `nodes` is the budget for choosing them, in place of the top level's.
    """
    position = as_position(position)
    if position.players != 2:
        raise ValueError(f"evaluate needs a game for 2 players, not {position.players}")
    require_count("count", count := whole(count))
    count, nodes = count or SHOWN, budget_for(position, nodes)
    found = Variations()
    found.position = position
    if not position.ending:
        moves = appraise(position, count, nodes, on_work=on_work).moves[:count]
        found += (variation(position, move, nodes, on_work) for move in moves)
    return found


def budget_for(position: Position, nodes: int | None) -> int:
    """The nodes that were asked for, or else the top level's."""
    require_count("nodes", nodes := whole(nodes))
    return nodes or game_for(position.rules).solver.budget


def variation(
    position: Position, first: Estimate, nodes: int, on_work: WorkListener | None = None
) -> Variation:
    """Follow a move with quick searches. It was found with `nodes`."""
    result, moves = first.verdict.result, [first.cell]
    winner = {"win": position.turn, "loss": 1 - position.turn}.get(result or "")
    position = position.play(first.cell)
    while not position.ending and (result or len(moves) < _GUESSED_PLIES):
        if position.turn == winner:
            reply = _proved_move(position, "win", nodes, on_work)
        elif result == "draw":
            reply = _proved_move(position, "draw", nodes, on_work)
        else:
            reply = appraise_best(position, _quick_budget(position, nodes), on_work=on_work).best
        if reply is None:
            break
        moves.append(reply.cell)
        position = position.play(reply.cell)
    return Variation(tuple(moves), first.chance, first.verdict)


def _proved_move(
    position: Position, result: str, nodes: int, on_work: WorkListener | None
) -> Estimate | None:
    """A move that keeps the result that the position is known to have, if one is found again."""
    budget = _quick_budget(position, nodes)
    if (move := appraise_best(position, budget, on_work=on_work).best).verdict.result == result:
        return move
    while budget <= _MORE_NODES * max(nodes, budget_for(position, None)):
        budget *= _MORE_NODES
        for move in appraise(position, 1, budget, on_work=on_work).moves:
            if move.verdict.result == result:
                return move
    return None


def _quick_budget(position: Position, nodes: int) -> int:
    return min(nodes, game_for(position.rules).solver.estimates_budget)
