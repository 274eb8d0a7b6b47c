"""Refuses a search so deep that it could not end in hours. An asked-for depth has no budget."""

from collections.abc import Iterator
from itertools import islice
from math import log10
from random import Random

from game.rules import Position
from game.rules.errors import quoted

# Powers of ten, in positions. Python visits about 300,000 a second: three hours, and ten seconds.
_MOST, _QUICK = 9.5, 6.5
_SAMPLES = 50


def require_reachable(position: Position, depth: int, exponent: float) -> None:
    """The search visits the tree's size to the power of `exponent`, under 1 if it prunes."""
    plies = min(depth, position.most_plies)
    if position.rules.is_small or plies * log10(position.free.bit_count()) * exponent <= _MOST:
        return
    quick = 1
    for reached, digits in enumerate(islice(_tree_sizes(position), plies), 1):
        if digits * exponent <= _QUICK:
            quick = reached
        elif digits * exponent > _MOST:
            raise ValueError(
                f"a search to depth {quoted(depth)} would not end in hours here; try depth {quick}"
            )


def _tree_sizes(root: Position) -> Iterator[float]:
    """The power of ten of the positions at each depth, from a few games played on at random."""
    rng, level, digits = Random(0), [root], 0.0
    while moves := [(one, cell) for one in level for cell in one.legal_moves]:
        digits += log10(len(moves) / len(level))
        yield digits
        level = [one.play(cell) for one, cell in rng.choices(moves, k=_SAMPLES)]
