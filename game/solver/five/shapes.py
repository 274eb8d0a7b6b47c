"""What a mark would make along one line, and where lines cross.

A *stretch* is a player's part of a row, column or diagonal: all between the edges and the
opponent's marks. It is text, with `x` for a mark. One more mark would make:

    . x x * . .    an open three: it can become an open four
    x x * . . .    a closed three: the edge leaves it only a closed four
    . x x x * .    an open four: two squares complete it, so it wins
"""

from functools import cache
from typing import NamedTuple

K = 5

# A square's code is the sum of these over its four directions, and fits in a byte. Four open threes
# add up to less than a four, so the count of fours, on which proofs rest, is exact.
OPEN_TWO, CLOSED_THREE, OPEN_THREE, FOUR = 1, 4, 15, 63
_NAMES = {FOUR: "4", OPEN_THREE: "3o", CLOSED_THREE: "3", OPEN_TWO: "2o"}


class Shape(NamedTuple):
    #: The most marks on any line of five through the square, the new mark included.
    marks: int
    #: How many lines of five have that many.
    lines: int
    is_open: bool

    @property
    def code(self) -> int:
        if self.marks == 4:
            return FOUR
        if self.marks == 3:
            return OPEN_THREE if self.is_open else CLOSED_THREE
        return OPEN_TWO if self.marks == 2 and self.is_open else 0


def shapes(stretch: str, overlines_win: bool) -> list[tuple[int, Shape]]:
    """The place and shape of each free square in a stretch of five or more."""
    reach = K - 1 if overlines_win else K
    return [
        (place, _shape(stretch[:place][-reach:], stretch[place + 1 :][:reach], overlines_win))
        for place, square in enumerate(stretch)
        if square == "."
    ]


def stops(stretch: str, open_fours: list[int], overlines_win: bool) -> set[int]:
    """The places on which the opponent might prevent all these open fours. No other place can."""
    spoilers = []
    for place in open_fours:
        text = f"{stretch[:place]}x{stretch[place + 1 :]}"
        spoilers.append({place, *_gaps(text, _lines_through(text, place, overlines_win))})
    return set.intersection(*spoilers)


@cache
def crossing(code: int) -> str:
    """The three best shapes in a code, such as `4 3o` for a four and an open three."""
    names = []
    for part, name in _NAMES.items():
        count, code = divmod(code, part)
        names += [name] * count
    return " ".join(names[:3])


@cache
def _shape(before: str, after: str, overlines_win: bool) -> Shape:
    text = f"{before}x{after}"
    lines = _lines_through(text, len(before), overlines_win)
    most = max(lines.values(), default=0)
    fullest = [start for start, marks in lines.items() if marks == most]
    if most == 4:
        is_open = len(_gaps(text, lines)) > 1
    else:
        # Two lines side by side that hold the same marks: there is room at both ends.
        is_open = most < K and any(start + 1 in fullest and text[start] == "." for start in fullest)
    return Shape(most, len(fullest), is_open)


def _lines_through(text: str, place: int, overlines_win: bool) -> dict[int, int]:
    """The marks on each line of five through a place that could win, by where the line starts."""
    edged = f".{text}."
    return {
        start: text.count("x", start, start + K)
        for start in range(max(0, place - K + 1), min(place, len(text) - K) + 1)
        if overlines_win or edged[start] == edged[start + K + 1] == "."
    }


def _gaps(text: str, lines: dict[int, int]) -> set[int]:
    """The places that complete one of these lines."""
    return {text.index(".", start) for start, marks in lines.items() if marks == 4}
