"""Two regressions: logistic for a position's worth, and softmax for a move's promise."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import exp, inf, log, sqrt
from random import Random
from typing import NamedTuple, TypeVar

from bench.tuning.games import Example, expected_points
from game.solver.five import weights as units
from game.solver.five.patterns import Patterns, lines_of
from game.solver.five.shapes import K, Shape, crossing, shapes
from game.solver.five.weights import PatternWeights

_BATCH = 100
#: A move is weighed against this many of its rivals, the most promising.
_RIVALS = 40

#: A weight's row in one of the tables, and its column.
_Name = tuple[object, int]
_TEMPO = "tempo", 0
_Item = TypeVar("_Item")


class _Worth(NamedTuple):
    #: Which weights count, and how many times.
    counts: list[tuple[int, int]]
    points: float


#: The weights that count for each square. The best move is first.
_Squares = list[list[int]]


class _Parameter(NamedTuple):
    #: The logits that one step of the stored integer stands for.
    unit: float
    least: float
    most: float
    #: About how far it moves in one batch, in logits.
    rate: float


class Regression:
    def __init__(self, weights: PatternWeights) -> None:
        self._start = weights
        self._numbers: dict[_Name, int] = {}
        self._parameters: list[_Parameter] = []
        self._values: list[float] = []
        worth, promise = 1 / units.LOGIT, 1 / units.PROMISE_LOGIT
        self._add(_TEMPO, weights.tempo, _Parameter(worth, -inf, inf, 0.01))
        for shape, (on_move, off_move, promising) in weights.shapes.items():
            marks, _, _ = shape
            rate = 0.0005 if marks == 2 else 0.002
            self._add((shape, 0), on_move, _Parameter(worth, -inf, inf, rate))
            self._add((shape, 1), off_move, _Parameter(worth, -inf, inf, rate))
            self._add((shape, 2), promising, _Parameter(promise, 0, units.MOST_SHAPE_PROMISE, 0.02))
        of_worth = _Parameter(worth * units.CROSSING_STEP, 0, 255, 0.006)
        of_promise = _Parameter(promise, 0, units.MOST_CROSSING_PROMISE, 0.02)
        for name, row in weights.crossings.items():
            for column, value in enumerate(row):
                self._add((name, column), value, of_worth if column < 2 else of_promise)
        self._worths: list[_Worth] = []
        self._choices: list[_Squares] = []

    def _add(self, name: _Name, value: int, parameter: _Parameter) -> None:
        self._numbers[name] = len(self._values)
        self._parameters.append(parameter)
        self._values.append(value * parameter.unit)

    def learn_from(self, example: Example) -> None:
        position, side = example.position, example.position.turn
        patterns = Patterns(position, self._start)
        board = patterns.board()
        codes = board[patterns.codes[side]], board[patterns.codes[1 - side]]
        counts, numbers = Counter({self._numbers[_TEMPO]: 1}), self._numbers
        squares: dict[int, list[int]] = {cell: [] for cell in position.legal_moves}
        text = str(position).replace("/", "")
        # A table's column 0 is for the side to move, and column 1 for the other.
        for column, (mark, sign) in enumerate((("XO"[side], 1), ("OX"[side], -1))):
            for cells in lines_of(position.size):
                for place, shape in _line_shapes(text[cells.start : cells.stop : cells.step], mark):
                    squares[cells[place]].append(numbers[shape, 2])
                    if shape.marks > 1:
                        counts[numbers[shape, column]] += sign
            for cell, code in enumerate(codes[column]):
                if code:
                    squares[cell].append(numbers[crossing(code), 2 + column])
                    if " " in crossing(code):  # A single shape is weighed more finely above.
                        counts[numbers[crossing(code), column]] += sign
        self._worths.append(_Worth(list(counts.items()), example.points))
        best = squares.pop(example.best)
        rivals = sorted(squares.values(), key=self._promise, reverse=True)
        self._choices.append([best, *rivals[:_RIVALS]])

    def fit(self, most_examples: int, passes: int) -> tuple[float, float]:
        """Fit to the latest examples. Gives the mean log loss of the worths, and of the moves."""
        del self._worths[:-most_examples], self._choices[:-most_examples]
        return (
            self._descend(self._worths, self._worth_loss, 3 * passes),
            self._descend(self._choices, self._choice_loss, passes),
        )

    def weights(self) -> PatternWeights:
        def stored(row: object, column: int) -> int:
            number = self._numbers[row, column]
            return round(self._values[number] / self._parameters[number].unit)

        return PatternWeights(
            stored(*_TEMPO),
            {s: (stored(s, 0), stored(s, 1), stored(s, 2)) for s in self._start.shapes},
            {
                c: (stored(c, 0), stored(c, 1), stored(c, 2), stored(c, 3))
                for c in self._start.crossings
            },
        )

    def _promise(self, square: Iterable[int]) -> float:
        return sum(map(self._values.__getitem__, square))

    def _worth_loss(self, example: _Worth, gradient: list[float]) -> float:
        """The log loss. Like `_choice_loss`, it adds the example's share to `gradient`."""
        guess = expected_points(sum(self._values[one] * count for one, count in example.counts))
        for number, count in example.counts:
            gradient[number] += (guess - example.points) * count
        return -example.points * log(guess) - (1 - example.points) * log(1 - guess)

    def _choice_loss(self, squares: _Squares, gradient: list[float]) -> float:
        odds = [exp(self._promise(square)) for square in squares]
        total = sum(odds)
        for rank, square in enumerate(squares):
            wanted = 1 if rank == 0 else 0
            slope = odds[rank] / total - wanted
            for number in square:
                gradient[number] += slope
        return -log(odds[0] / total)

    def _descend(
        self,
        examples: Sequence[_Item],
        loss: Callable[[_Item, list[float]], float],
        passes: int,
    ) -> float:
        """RMSProp, slowing to a stop. Gives the mean loss of the last pass."""
        rng = Random(1)
        mean_squares = [1.0] * len(self._values)
        total = 0.0
        for done in range(passes):
            shuffled = rng.sample(examples, len(examples))
            total = 0.0
            for start in range(0, len(shuffled), _BATCH):
                batch = shuffled[start : start + _BATCH]
                gradient = [0.0] * len(self._values)
                total += sum(loss(example, gradient) for example in batch)
                share_left = 1 - (done + start / len(shuffled)) / passes
                self._step(gradient, mean_squares, share_left)
        return total / len(examples)

    def _step(self, gradient: list[float], mean_squares: list[float], scale: float) -> None:
        for number, (unit, least, most, rate) in enumerate(self._parameters):
            if slope := gradient[number]:
                mean_squares[number] += (slope * slope - mean_squares[number]) / 20
                step = scale * rate * slope / sqrt(mean_squares[number] + 0.1)
                value = self._values[number] - step
                self._values[number] = max(least * unit, min(value, most * unit))


@cache
def _line_shapes(line: str, mark: str) -> list[tuple[int, Shape]]:
    """The shapes that `mark` has along a line of the board, each after its place in the line."""
    found, start = [], 0
    for stretch in line.replace(mark, "x").split("O" if mark == "X" else "X"):
        if len(stretch) >= K:
            found += [
                (start + place, shape) for place, shape in shapes(stretch, overlines_win=True)
            ]
        start += len(stretch) + 1
    return found
