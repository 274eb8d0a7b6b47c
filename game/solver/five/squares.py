"""Reading the board: the squares that attack, and those that defend.

A *board* here is the bytes of the sums. A *fork* is a move that threatens five on two squares: an
open four, or two fours.
"""

from functools import cache

from game.solver.five.patterns import Patterns
from game.solver.five.shapes import CLOSED_THREE, FOUR, OPEN_THREE, OPEN_TWO


@cache
def _from(least: int) -> bytes:
    """A table that turns each byte from `least` up into 1, and the rest into 0."""
    return bytes(least).ljust(256, b"\1")


FOURS, TWO_FOURS = _from(FOUR), _from(2 * FOUR)
#: Fours that also make a three in another direction, so that more may follow.
STRONG_FOURS = _from(FOUR + CLOSED_THREE)
FOUR_THREES = _from(FOUR + OPEN_THREE)
#: Open threes and fours that also make something in another direction.
STRONG_THREATS = bytes(code > OPEN_THREE and code != FOUR for code in range(256))
#: The codes of the squares on which no shapes cross.
UNCROSSED = bytes((0, OPEN_TWO, CLOSED_THREE, OPEN_THREE, FOUR))


def cells_with(plane: bytes, value: int = 1) -> list[int]:
    cells, cell = [], plane.find(value)
    while cell >= 0:
        cells.append(cell)
        cell = plane.find(value, cell + 1)
    return cells


def can_fork(board: bytes, side: int, codes: bytes) -> bool:
    return board[side] > 0 or 1 in codes.translate(TWO_FOURS)


def fours(patterns: Patterns, board: bytes, side: int) -> list[int]:
    return cells_with(board[patterns.codes[side]].translate(FOURS))


def fork_stoppers(patterns: Patterns, board: bytes, attacker: int) -> list[int]:
    """Every square on which a mark may prevent the attacker's forks, and perhaps a few more."""
    if open_threes := board[attacker]:
        return cells_with(board[patterns.stops].translate(_from(open_threes)))
    return fours(patterns, board, attacker)
