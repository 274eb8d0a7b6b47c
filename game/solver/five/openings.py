"""Balanced openings: a few marks, after which a search finds that neither side is ahead."""

from functools import reduce
from random import Random

from game.rules import Cells, Position
from game.search.counter import NodeCounter
from game.solver.five.guesses import TUNED, best_guesses
from game.solver.five.weights import PatternWeights

#: How many openings are in each round. Each has the same nodes, so the last few are looked at hard.
_ROUNDS = 36, 12, 4
_FEWEST_MARKS, _MOST_MARKS = 3, 6
#: The marks lie in a square with a side of this range.
_NARROWEST, _WIDEST = 4, 8


def balanced_opening(
    start: Position, counter: NodeCounter, rng: Random, weights: PatternWeights = TUNED
) -> Cells:
    """The most even of some random openings, from an empty board."""

    def lead(cells: Cells, nodes: int) -> int:
        own = NodeCounter(nodes, counter.count)
        guess = best_guesses(reduce(Position.play, cells, start), own, weights=weights)[0]
        own.report()
        return abs(guess.score)

    openings = [random_opening(start.size, rng) for _ in range(_ROUNDS[0])]
    nodes = counter.left // len(_ROUNDS)
    for count in _ROUNDS:
        leads = {cells: lead(cells, nodes // count) for cells in openings[:count]}
        openings = sorted(leads, key=leads.__getitem__)
    return openings[0]


def random_opening(size: int, rng: Random) -> Cells:
    """A few marks near each other, clear of the edge on a board that has room."""
    margin = size // 7
    side = min(rng.randint(_NARROWEST, _WIDEST), size - 2 * margin)
    top, left = (rng.randint(margin, size - margin - side) for _ in range(2))
    cells = [(top + row) * size + left + column for row in range(side) for column in range(side)]
    return tuple(rng.sample(cells, rng.randint(_FEWEST_MARKS, _MOST_MARKS)))
