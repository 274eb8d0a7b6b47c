"""Wins by threats alone: by fours, and by threes and fours.

The attacker's moves are a selection, but the defender is denied nothing, so a win is a proof.
Each search gives the plies to the fifth mark, or 0 if it finds no win. The side to move must have
no five to make.
"""

from game.search.counter import NodeCounter
from game.solver.five.order import MoveOrder
from game.solver.five.patterns import Patterns, only_five
from game.solver.five.squares import (
    FOURS,
    STRONG_FOURS,
    STRONG_THREATS,
    can_fork,
    cells_with,
)
from game.solver.five.weights import AHEAD, PatternWeights

#: A fork, a block, and five.
FORK_PLIES = 3
_MOST_THREATS = 12


class ThreatSearch:
    def __init__(self, patterns: Patterns, weights: PatternWeights, counter: NodeCounter) -> None:
        self._patterns, self._weights, self._counter = patterns, weights, counter
        self._order = MoveOrder(patterns, weights)
        self._by_fours: dict[int, int] = {}
        #: By the marks: the plies of a win, or else minus the most threats that were not enough.
        self._known: dict[int, int] = {}
        #: By the marks: the first move of a win.
        self.first_moves: dict[int, int] = {}
        #: How often a search has stopped for want of depth. If it stays put, deeper is no use.
        self._horizons = 0

    def win(self, marks: int, sums: int, side: int) -> int:
        """A win for the side to move, with as few threats as it takes."""
        for threats in range(_MOST_THREATS):
            horizons = self._horizons
            plies = self.attack(marks, sums, side, threats)
            if plies or horizons == self._horizons:
                return plies
        return 0

    def by_fours(self, marks: int, sums: int, side: int, codes: bytes, before: bytes = b"") -> int:
        """A quick look, with no five or fork to be made: only at fours that lead on to another.

        `codes` are the attacker's, and `before` is what they were before the last four.
        """
        cells = cells_with(codes.translate(STRONG_FOURS))
        if not cells:
            return 0
        if (known := self._by_fours.get(marks)) is not None:
            return known
        plies = 0
        for cell in sorted(cells, key=codes.__getitem__, reverse=True):
            if before and codes[cell] <= before[cell]:
                continue
            if plies := self._after_four(marks, sums, side, cell, codes):
                self.first_moves[marks] = cell
                break
        if plies or not before:
            self._by_fours[marks] = plies
        return plies

    def _after_four(self, marks: int, sums: int, side: int, cell: int, before: bytes) -> int:
        patterns, plies = self._patterns, 0
        while True:
            self._counter.tick()
            marks, sums = patterns.play(marks, sums, side, cell)
            fives = sums >> patterns.fives_at
            if not fives:
                return 0
            if (block := only_five(fives)) is None:
                return plies + FORK_PLIES
            marks, sums = patterns.play(marks, sums, 1 - side, block)
            plies += 2
            fives = sums >> patterns.fives_at
            if not fives:
                break
            if (block := only_five(fives)) is None:
                return 0
            cell = block  # The block made a four, so my block must make one too.
        board = sums.to_bytes(patterns.length, "little")
        codes = board[patterns.codes[side]]
        if can_fork(board, side, codes):
            return plies + FORK_PLIES
        rest = self.by_fours(marks, sums, side, codes, before)
        return plies + rest if rest else 0

    def attack(self, marks: int, sums: int, side: int, threats: int) -> int:
        """A win for the side to move, by at most this many threats and then a run of fours."""
        patterns = self._patterns
        self._counter.tick()
        if fives := sums >> patterns.fives_at:
            if (block := only_five(fives)) is None:
                return 0
            after = patterns.play(marks, sums, side, block)
            plies = self.defend(*after, 1 - side, threats)
            return plies + 1 if plies else 0
        board = sums.to_bytes(patterns.length, "little")
        codes = board[patterns.codes[side]]
        if can_fork(board, side, codes):
            return FORK_PLIES
        known = self._known.get(marks, 0)
        if known > 0:
            return known
        if plies := self.by_fours(marks, sums, side, codes):
            return plies
        if threats <= -known:
            self._horizons += 1
            return 0
        must_defend = can_fork(board, 1 - side, board[patterns.codes[1 - side]])
        cells = cells_with(codes.translate(FOURS if must_defend else STRONG_THREATS))
        promise = codes.translate(self._weights.my_promise[AHEAD])
        for cell in sorted(cells, key=promise.__getitem__, reverse=True):
            if plies := self.defend(*patterns.play(marks, sums, side, cell), 1 - side, threats - 1):
                self._known[marks], self.first_moves[marks] = plies + 1, cell
                return plies + 1
        self._known[marks] = -threats
        return 0

    def defend(self, marks: int, sums: int, side: int, threats: int) -> int:
        """A win against the side to move, whatever it does."""
        patterns = self._patterns
        self._counter.tick()
        if fives := sums >> patterns.fives_at:
            if (block := only_five(fives)) is None:
                return 2
            replies = [block]
        else:
            board = sums.to_bytes(patterns.length, "little")
            mine, theirs = board[patterns.codes[side]], board[patterns.codes[1 - side]]
            if can_fork(board, side, mine) or not can_fork(board, 1 - side, theirs):
                return 0
            stoppers, fours = self._order.defences(board, side)
            replies = [*stoppers, *fours]
        longest = FORK_PLIES
        for cell in replies:
            plies = self.attack(*patterns.play(marks, sums, side, cell), 1 - side, threats)
            if not plies:
                return 0
            longest = max(longest, plies)
        return longest + 1
