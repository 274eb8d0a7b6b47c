"""One small board, and a guess at each player's chance of winning it."""

from __future__ import annotations

from functools import cache, cached_property
from typing import NamedTuple

from game.rules import CLASSIC, cells_of

#: The chance of a board that is already won. Three of them multiplied stay a small integer.
CERTAIN = 128

_BOARD = CLASSIC.board
#: For each of the 512 sets of places: whether it holds a line, and the places that would make one.
HAS_LINE = [any(places & line == line for line in _BOARD.lines) for places in range(512)]
FINISHING = [_BOARD.winning_squares(places, 511 ^ places) for places in range(512)]


class Weights(NamedTuple):
    """The evaluation's numbers. `python -m bench.ultimate_tuner` found these."""

    #: A chance starts here, and gains for each open line with no mark and with one.
    base: int = 24
    empty_line: int = 2
    started_line: int = 6
    #: It gains for a place that would win the board, and again for a second.
    threat: int = 26
    fork: int = 14
    #: It loses this much when the other player has such a place.
    threatened: int = 10
    #: The share of its best gain, in 128ths, that the mover is given: sent, and free to choose.
    sent: int = 64
    free: int = 110


class SmallBoard:
    """Get one from `small_board`. Pairs are indexed by player."""

    def __init__(self, weights: Weights, x: int, o: int) -> None:
        self._weights, self._marks = weights, (x, o)
        self.is_won = HAS_LINE[x] or HAS_LINE[o]
        self.empty = 0 if self.is_won else 511 ^ x ^ o
        self.places = cells_of(self.empty)
        self.winning = FINISHING[x] & self.empty, FINISHING[o] & self.empty
        self.chances = self._chance(0), self._chance(1)

    @cached_property
    def after(self) -> tuple[dict[int, SmallBoard], ...]:
        """The board after each of a player's moves, the one that gains most first."""
        weights, (x, o) = self._weights, self._marks
        by_x = [(place, small_board(weights, x | 1 << place, o)) for place in self.places]
        by_o = [(place, small_board(weights, x, o | 1 << place)) for place in self.places]
        by_x.sort(key=lambda move: move[1].chances[1] - move[1].chances[0])
        by_o.sort(key=lambda move: move[1].chances[0] - move[1].chances[1])
        return dict(by_x), dict(by_o)

    @cached_property
    def best_changes(self) -> tuple[tuple[int, int], ...]:
        """What a player's best move adds to their chance, and takes from the other's."""
        x, o = self.chances
        by_x, by_o = (next(iter(boards.values())).chances for boards in self.after)
        return (by_x[0] - x, o - by_x[1]), (by_o[1] - o, x - by_o[0])

    def _chance(self, player: int) -> int:
        weights, own, other = self._weights, self._marks[player], self._marks[1 - player]
        if HAS_LINE[own]:
            return CERTAIN
        marks = [(line & own).bit_count() for line in _BOARD.lines if not line & other]
        if self.is_won or not marks:
            return 0
        threats = self.winning[player].bit_count()
        chance = (
            weights.base
            + weights.empty_line * marks.count(0)
            + weights.started_line * marks.count(1)
            + weights.threat * (threats > 0)
            + weights.fork * (threats > 1)
            - weights.threatened * bool(self.winning[1 - player])
        )
        return min(max(chance, 1), CERTAIN - 1)


small_board = cache(SmallBoard)
