"""The numbers that judge a position and order its moves, in the forms that the search reads."""

from collections.abc import Mapping

from game.solver.five import tuned
from game.solver.five.shapes import Shape, crossing

#: A lead of this much makes the odds of winning e times better.
LOGIT = 1000
#: A crossing's worth is stored in a byte, in steps of this much.
CROSSING_STEP = 16
#: A square that is this much more promising is e times as likely to be the best move.
PROMISE_LOGIT = 10
# The promise of a square's eight shapes must fit in a byte. Once capped, so must its crossings'.
MOST_SHAPE_PROMISE, MOST_CROSSING_PROMISE = 31, 60
SHAPES_CAPPED = bytes(min(total, 255 - 2 * MOST_CROSSING_PROMISE) for total in range(256))

ShapeWeights = Mapping[tuple[int, int, bool], tuple[int, int, int]]
CrossingWeights = Mapping[str, tuple[int, int, int, int]]


class PatternWeights:
    def __init__(self, tempo: int, shapes: ShapeWeights, crossings: CrossingWeights) -> None:
        self.tempo, self.shapes, self.crossings = tempo, shapes, crossings
        rows = (crossings.get(crossing(code), (0, 0, 0, 0)) for code in range(256))
        #: Tables for `bytes.translate`, from the codes of the side to move and of the other.
        self.my_worth, self.their_worth, self.my_promise, self.their_promise = map(
            bytes, zip(*rows, strict=True)
        )

    def of_shape(self, shape: Shape) -> tuple[int, int, int]:
        return self.shapes.get(shape, (0, 0, 0))


TUNED = PatternWeights(tuned.TEMPO, tuned.SHAPES, tuned.CROSSINGS)
