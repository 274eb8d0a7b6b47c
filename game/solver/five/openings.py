"""Balanced openings: a few marks, after which a search finds that neither side is ahead."""

from random import Random

from game.rules import Cells, Position
from game.search.counter import NodeCounter
from game.solver.five.guesses import best_guesses

#: How many openings share the budget.
_TRIES = 8


def balanced_opening(start: Position, counter: NodeCounter, rng: Random) -> Cells:
    """The most even of some random openings, from an empty board."""

    def lead(cells: Cells) -> int:
        position = start
        for cell in cells:
            position = position.play(cell)
        own = NodeCounter(counter.budget // _TRIES, counter.count)
        return abs(best_guesses(position, own)[0].score)

    return min((tuple(rng.sample(start.legal_moves, 4)) for _ in range(_TRIES)), key=lead)
