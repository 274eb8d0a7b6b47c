"""The order in which moves are tried: by their *promise*, a byte for each square.

It adds up the weights of the square's shapes and crossings, and its *history*: how often a move
there has lately been good enough to cut the search off.
"""

from collections.abc import Iterable, Iterator

from game.solver.five.patterns import Patterns
from game.solver.five.squares import fork_stoppers, fours
from game.solver.five.weights import DEFENDING, MOST_HISTORY, SHAPES_CAP, PatternWeights

_CAPPED = bytes(min(total, SHAPES_CAP) for total in range(256))
_HISTORY_PROMISE = bytes(history * MOST_HISTORY // 256 for history in range(256))
_ANY = bytes(1).ljust(256, b"\xff")
_DESCENDING = bytes(range(255, 0, -1))


class MoveOrder:
    def __init__(self, patterns: Patterns, weights: PatternWeights) -> None:
        self._patterns, self._weights = patterns, weights
        #: For each side and square, from 0 to 255.
        self._history = [bytearray([128]) * patterns.area for _ in range(2)]

    def promise(self, board: bytes, side: int, stance: int) -> bytes:
        """Of each square. It is 0 where neither side would make so much as an open two."""
        patterns, weights, number = self._patterns, self._weights, int.from_bytes
        mine, theirs = board[patterns.codes[side]], board[patterns.codes[1 - side]]
        total = (
            number(board[patterns.promise].translate(_CAPPED))
            + number(mine.translate(weights.my_promise[stance]))
            + number(theirs.translate(weights.their_promise[stance]))
            + number(self._history[side].translate(_HISTORY_PROMISE))
        )
        wanted = number(mine.translate(_ANY)) | number(theirs.translate(_ANY))
        return (total & wanted).to_bytes(patterns.area)

    def defences(self, board: bytes, side: int) -> tuple[dict[int, int], list[int]]:
        """Against a coming fork, all moves lose but these two kinds.

        The moves that may prevent it, best first and with their promise; and my other fours.
        """
        patterns, history = self._patterns, self._history[side]
        shapes = patterns.promise.start
        mine, theirs = patterns.codes[side].start, patterns.codes[1 - side].start
        for_me = self._weights.my_promise[DEFENDING]
        for_them = self._weights.their_promise[DEFENDING]
        ranked = []
        for cell in fork_stoppers(patterns, board, 1 - side):
            promise = _CAPPED[board[shapes + cell]] + _HISTORY_PROMISE[history[cell]]
            promise += for_me[board[mine + cell]] + for_them[board[theirs + cell]]
            ranked.append((-promise, cell))
        stoppers = {cell: -negated for negated, cell in sorted(ranked)}
        return stoppers, [cell for cell in fours(patterns, board, side) if cell not in stoppers]

    def learn(self, side: int, cell: int, failed: Iterable[int], rate: int) -> None:
        """A move has cut the search off, after others failed to. `rate` is in 256ths."""
        history = self._history[side]
        history[cell] += (255 - history[cell]) * rate >> 8
        for other in failed:
            history[other] -= history[other] * rate >> 8


def best_first(promise: bytes) -> Iterator[int]:
    """The cells with any promise. A search seldom needs more than the first few."""
    absent = _DESCENDING.translate(None, promise)
    for value in _DESCENDING.translate(None, absent):
        cell = promise.find(value)
        while cell >= 0:
            yield cell
            cell = promise.find(value, cell + 1)
