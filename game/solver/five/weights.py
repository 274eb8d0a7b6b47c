"""The numbers that judge a position and order its moves, in the forms that the search reads."""

from collections.abc import Mapping
from typing import NamedTuple

from game.solver.five.network import packed
from game.solver.five.shapes import crossing

#: A lead of this much makes the odds of winning e times better.
LOGIT = 1000
#: A square that is this much more promising is e times as likely to be the best move.
PROMISE_LOGIT = 10
# The promise of a square's eight shapes must fit in a byte. Once that is capped, so must the sum
# of it, two crossings' and the history's.
MOST_SHAPE_PROMISE, SHAPES_CAP, MOST_CROSSING_PROMISE, MOST_HISTORY = 31, 115, 50, 40
#: The stances of the side to move. Crossings are promising in different degrees in each.
AHEAD, BEHIND, DEFENDING = STANCES = range(3)

#: A shape, as (marks, lines, is open), or the name of a crossing.
Pattern = tuple[int, int, bool] | str
Row = tuple[int, ...]


class Tables(NamedTuple):
    """The weights as the tuner writes them. A pattern that is left out counts for nothing."""

    #: What each unit of the network starts at.
    bias: Row
    #: What a pattern adds to each unit, if it is the mover's, and if it is the other player's.
    mine: Mapping[Pattern, Row]
    theirs: Mapping[Pattern, Row]
    shape_promise: Mapping[Pattern, int]
    #: For each stance in turn: if it is the mover's, and if it is the other player's.
    crossing_promise: Mapping[Pattern, Row]


class PatternWeights:
    def __init__(self, tables: Tables) -> None:
        self.bias = packed(tables.bias)
        crossings = [crossing(code) for code in range(256)]
        #: By a square's code: what it adds to the units.
        self.my_crossings = [packed(tables.mine.get(name, ())) for name in crossings]
        self.their_crossings = [packed(tables.theirs.get(name, ())) for name in crossings]
        rows = (tables.crossing_promise.get(name, (0, 0) * len(STANCES)) for name in crossings)
        columns = [bytes(column) for column in zip(*rows, strict=True)]
        #: By the stance: a table for `bytes.translate`, from a square's code to its promise.
        self.my_promise, self.their_promise = columns[::2], columns[1::2]
        self._shapes = {
            shape: (packed(tables.mine.get(shape, ())), packed(tables.theirs.get(shape, ())), value)
            for shape, value in tables.shape_promise.items()
        }

    def of_shape(self, shape: Pattern) -> tuple[int, int, int]:
        """What it adds to the units on the move, and off it; its promise."""
        return self._shapes.get(shape, (0, 0, 0))


def stance_at(worth: int) -> int:
    """Of a side to move that need not defend."""
    return AHEAD if worth >= 0 else BEHIND
