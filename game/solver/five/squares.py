"""Reading the board: the squares that attack, that defend, and that look best.

A *board* here is the bytes of the sums. A *fork* is a move that threatens five on two squares: an
open four, or two fours.
"""

from collections.abc import Iterator
from zlib import adler32

from game.solver.five.patterns import Patterns, worth
from game.solver.five.shapes import CLOSED_THREE, FOUR, OPEN_THREE
from game.solver.five.weights import CROSSING_STEP, SHAPES_CAPPED, PatternWeights


def _from(least: int) -> bytes:
    """A table that turns each code from `least` up into 1, and the rest into 0."""
    return bytes(least).ljust(256, b"\1")


FOURS, TWO_FOURS = _from(FOUR), _from(2 * FOUR)
#: Fours that also make a three in another direction, so that more may follow.
STRONG_FOURS = _from(FOUR + CLOSED_THREE)
FOUR_THREES = _from(FOUR + OPEN_THREE)
#: Open threes and fours that also make something in another direction.
STRONG_THREATS = bytes(code > OPEN_THREE and code != FOUR for code in range(256))
_UNPROMISING = bytes(range(8))


def cells_with(plane: bytes, value: int = 1) -> list[int]:
    cells, cell = [], plane.find(value)
    while cell >= 0:
        cells.append(cell)
        cell = plane.find(value, cell + 1)
    return cells


def can_fork(board: bytes, side: int, codes: bytes) -> bool:
    return board[side] > 0 or 1 in codes.translate(TWO_FOURS)


def fork_stoppers(patterns: Patterns, board: bytes, attacker: int) -> list[int]:
    """Every square on which a mark may prevent the attacker's forks, and perhaps a few more."""
    if open_threes := board[attacker]:
        return cells_with(board[patterns.stops[attacker]], open_threes)
    return cells_with(board[patterns.codes[attacker]].translate(FOURS))


def defences(
    patterns: Patterns, weights: PatternWeights, board: bytes, side: int
) -> tuple[list[int], list[int]]:
    """Against a coming fork, all moves lose but these: its stoppers, best first, and my fours."""
    stoppers = fork_stoppers(patterns, board, 1 - side)
    mine, theirs = board[patterns.codes[side]], board[patterns.codes[1 - side]]
    shapes, for_me, for_them = board[patterns.promise], weights.my_promise, weights.their_promise
    stoppers.sort(key=lambda cell: -shapes[cell] - for_me[mine[cell]] - for_them[theirs[cell]])
    return stoppers, [cell for cell in cells_with(mine.translate(FOURS)) if cell not in stoppers]


def evaluate(weights: PatternWeights, board: bytes, side: int, mine: bytes, theirs: bytes) -> int:
    """A guess at what a quiet position is worth to the side to move."""
    # The low half of this checksum is the sum of the bytes, ten times sooner than `sum` gives it.
    for_me = adler32(mine.translate(weights.my_worth)) & 0xFFFF
    for_them = adler32(theirs.translate(weights.their_worth)) & 0xFFFF
    return weights.tempo + worth(board, side) + CROSSING_STEP * (for_me - for_them)


def promise_of(patterns: Patterns, weights: PatternWeights, board: bytes, side: int) -> bytes:
    """For each square, how likely it is to be the best move. A taken one has 0."""
    total = (
        int.from_bytes(board[patterns.promise].translate(SHAPES_CAPPED))
        + int.from_bytes(board[patterns.codes[side]].translate(weights.my_promise))
        + int.from_bytes(board[patterns.codes[1 - side]].translate(weights.their_promise))
    )
    return total.to_bytes(patterns.area)


def best_first(promise: bytes) -> Iterator[int]:
    """The cells with any promise. A search seldom needs more than the first few."""
    last = cell = -1
    for value in sorted(promise.translate(None, _UNPROMISING), reverse=True):
        cell = promise.find(value, cell + 1 if value == last else 0)
        last = value
        yield cell
