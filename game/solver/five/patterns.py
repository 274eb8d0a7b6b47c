"""Every line's shapes in one integer, the *sums*, which a move updates with four additions.

Each row, column and diagonal adds its share. From the lowest byte up:

    2 bytes       how many open threes X has, and O
    2 × 28 bytes  the network's units if X is to move, and if O is
    5 planes      a byte a square: X's codes, O's codes, the promise of its shapes,
                  how many open threes it stops, and whether it makes five

So `sums.to_bytes` lays out the whole board, and `bytes.translate` and `bytes.find` then read every
square in one step. The *marks* are X's mask with O's above it. Both are plain values, so a search
has nothing to take back.
"""

from collections.abc import Callable
from functools import lru_cache, partial

from game.rules import Position, mask_of
from game.rules.board import HEADINGS
from game.solver.five.network import PACKED_BYTES, ZERO
from game.solver.five.shapes import K, shapes, stops
from game.solver.five.weights import PatternWeights

_UNITS_AT = 2, 2 + PACKED_BYTES
_HEAD = 2 + 2 * PACKED_BYTES
_CODES, _PROMISE, _STOPS, _FIVES = 0, 2, 3, 4
_STRETCHES_KEPT = 8192


class _Memo(dict[int, int]):
    """A function's answers. A known one costs a look-up, and no call."""

    __slots__ = ("_find",)

    def __init__(self, find: Callable[[int], int]) -> None:
        self._find = find

    def __missing__(self, key: int) -> int:
        self[key] = answer = self._find(key)
        return answer


#: A move's bit, the masks of its four lines, and what it changes on each, by the marks there.
_Move = tuple[int, int, int, int, int, _Memo, _Memo, _Memo, _Memo]


class Patterns:
    """The sums of one position, and of all that follow from it."""

    def __init__(self, position: Position, weights: PatternWeights) -> None:
        self.area = area = position.board.area
        self.marks = position.stones[0] | position.stones[1] << area
        self.sums = sum(ZERO + weights.bias << 8 * start for start in _UNITS_AT)
        #: The sums' bytes, while no square makes five.
        self.length = _HEAD + _FIVES * area
        #: `sums >> fives_at` is the plane of fives, as a number.
        self.fives_at = 8 * self.length
        planes = [slice(_HEAD + n * area, _HEAD + (n + 1) * area) for n in range(_FIVES)]
        self.codes, self.promise = planes[_CODES:_PROMISE], planes[_PROMISE]
        self.stops = planes[_STOPS]
        self.units = [slice(start, start + PACKED_BYTES) for start in _UNITS_AT]
        self._through: list[list[_Line]] = [[] for _ in range(area)]
        self._moves: list[_Move | None] = [None] * (2 * area)
        text = str(position).replace("/", "")
        for cells in lines_of(position.size):
            line = _Line(cells, area, weights, position.rules.overlines_win)
            self.sums += line.add(
                self.marks & line.mask, text[cells.start : cells.stop : cells.step]
            )
            for cell in cells:
                self._through[cell].append(line)

    def board(self) -> bytes:
        """The position's own sums as bytes, whether or not a square makes five."""
        return (self.sums & (1 << self.fives_at) - 1).to_bytes(self.length, "little")

    def play(self, marks: int, sums: int, side: int, cell: int) -> tuple[int, int]:
        """The marks and sums once `side` has marked `cell`."""
        move = side * self.area + cell
        mark, a, b, c, d, along_a, along_b, along_c, along_d = self._moves[move] or self._add(move)
        change = along_a[marks & a] + along_b[marks & b] + along_c[marks & c] + along_d[marks & d]
        return marks | mark, sums + change

    def _add(self, move: int) -> _Move:
        a, b, c, d = lines = self._through[move % self.area]
        along_a, along_b, along_c, along_d = (_Memo(partial(one.change, move)) for one in lines)
        entry = 1 << move, a.mask, b.mask, c.mask, d.mask, along_a, along_b, along_c, along_d
        self._moves[move] = entry
        return entry


def only_five(fives: int) -> int | None:
    """The one cell in the plane of fives, or `None` if it has more, which no block can stop."""
    cell = fives.bit_length() >> 3  # The highest. It is alone if the bytes below it are all 0.
    return cell if fives.bit_count() == 1 or not fives & (1 << 8 * cell) - 1 else None


class _Line:
    """A row, column or diagonal, and its share of the sums in each state that it has been in."""

    def __init__(
        self, cells: range, area: int, weights: PatternWeights, overlines_win: bool
    ) -> None:
        self._overlines_win = overlines_win
        self._cells, self._area, self._weights = cells, area, weights
        self.mask = mask_of(cells) * (1 + (1 << area))
        self._states: dict[int, tuple[str, int]] = {}

    def add(self, marks: int, text: str) -> int:
        step, head, planes = self._cells.step, 0, 0
        for side, blocker in enumerate("OX"):
            shift = 0
            for stretch in text.split(blocker):
                if len(stretch) >= K:
                    own_head, own_planes = _share(
                        stretch, side, step, self._area, self._weights, self._overlines_win
                    )
                    head += own_head
                    planes += own_planes << shift
                shift += 8 * step * (len(stretch) + 1)
        share = (planes << 8 * (_HEAD + self._cells.start)) + head
        self._states[marks] = text, share
        return share

    def change(self, move: int, marks: int) -> int:
        text, before = self._states[marks]
        marks |= 1 << move
        if known := self._states.get(marks):
            return known[1] - before
        side, cell = divmod(move, self._area)
        place = self._cells.index(cell)
        return self.add(marks, text[:place] + "XO"[side] + text[place + 1 :]) - before


@lru_cache(_STRETCHES_KEPT)
def _share(
    stretch: str, side: int, step: int, area: int, weights: PatternWeights, overlines_win: bool
) -> tuple[int, int]:
    """What a stretch that starts on cell 0 adds to the head of the sums, and to the planes."""
    to_move, waiting, has_three, rows = _summary(
        stretch.lower().replace("o", "x"), weights, overlines_win
    )
    planes = bytearray((_FIVES + 1) * area)
    for plane, row in zip((_CODES + side, _PROMISE, _STOPS, _FIVES), rows, strict=True):
        planes[plane * area : plane * area + step * len(row) : step] = row
    mine, theirs = (8 * _UNITS_AT[one] for one in (side, 1 - side))
    head = (has_three << 8 * side) + (to_move << mine) + (waiting << theirs)
    return head, int.from_bytes(planes, "little")


@lru_cache(_STRETCHES_KEPT)
def _summary(
    stretch: str, weights: PatternWeights, overlines_win: bool
) -> tuple[int, int, bool, list[bytearray]]:
    """Its units on the move and off it, whether it holds an open three, and its rows of bytes."""
    codes, promise, stopping, fives = rows = [bytearray(len(stretch)) for _ in range(4)]
    to_move = waiting = 0
    open_fours = []
    for place, shape in shapes(stretch, overlines_win):
        on_move, off_move, promise[place] = weights.of_shape(shape)
        to_move += on_move
        waiting += off_move
        codes[place], fives[place] = shape.code, shape.marks == K
        if shape.marks == 4 and shape.is_open:
            open_fours.append(place)
    for place in stops(stretch, open_fours, overlines_win) if open_fours else ():
        stopping[place] = 1
    return to_move, waiting, bool(open_fours), rows


@lru_cache(2)
def lines_of(size: int) -> list[range]:
    """Every row, column and diagonal, even the short ones, so that four cross on each square."""
    lines, inside = [], range(size)
    for down, across in HEADINGS:
        for row in inside:
            for column in inside:
                if row - down not in inside or column - across not in inside:
                    steps = (n for n in inside if row + n * down < size)
                    length = sum(column + n * across in inside for n in steps)
                    start, step = row * size + column, down * size + across
                    lines.append(range(start, start + length * step, step))
    return lines
