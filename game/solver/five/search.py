"""Alpha-beta over the few most promising moves, with a transposition table.

A score beyond `PROVED` is a proof. A position in which some moves were left out is never scored
worse than `-HOPELESS`, and against a four or a coming fork the moves left out all lose.
"""

from collections.abc import Iterable
from itertools import chain

from game.search.counter import NodeCounter
from game.solver.five.patterns import Patterns, only_five
from game.solver.five.squares import (
    FOUR_THREES,
    best_first,
    can_fork,
    defences,
    evaluate,
    fork_stoppers,
    promise_of,
)
from game.solver.five.threats import FORK_PLIES, ThreatSearch
from game.solver.five.weights import PatternWeights

#: A win in n plies from the root scores `WIN - n`.
WIN = 1_000_000
PROVED = WIN - 1000
HOPELESS = 20_000

#: Depth is counted in parts of a ply, since some moves use up less of it than others.
PLY = 10
_DEFENCE = 0
_WIDTH, _WIDTH_A_PLY, _LAST_RESORTS = 4, 2, 8
_LATE, _GAP, _WIDEST_GAP = 5, 3, 45
_AHEAD, _BEHIND = 900, 1500
_NO_MOVE = -1


class AlphaBetaSearch:
    """It starts empty, so no answer or node count depends on an earlier move."""

    def __init__(self, patterns: Patterns, weights: PatternWeights, counter: NodeCounter) -> None:
        self._patterns, self._weights, self._counter = patterns, weights, counter
        self.threats = ThreatSearch(patterns, weights, counter)
        #: By the marks: the depth searched, the least and most that the score is, the best move.
        self._table: dict[int, tuple[int, int, int, int]] = {}

    def score(
        self, marks: int, sums: int, side: int, ply: int, depth: int, alpha: int, beta: int
    ) -> int:
        """The position's worth to the side to move, which has no five to make."""
        patterns = self._patterns
        self._counter.tick()
        if fives := sums >> patterns.fives_at:
            if (block := only_five(fives)) is None:
                return ply + 2 - WIN
            marks, sums = patterns.play(marks, sums, side, block)
            return -self.score(marks, sums, 1 - side, ply + 1, depth, -beta, -alpha)

        first = _NO_MOVE
        if known := self._table.get(marks):
            searched, least, most, first = known
            if least >= PROVED or (searched >= depth and (least >= beta or least == most)):
                return least
            if most <= -PROVED or (searched >= depth and most <= alpha):
                return most

        board = sums.to_bytes(patterns.length, "little")
        mine, theirs = board[patterns.codes[side]], board[patterns.codes[1 - side]]
        if can_fork(board, side, mine):
            return WIN - ply - FORK_PLIES
        is_pressed = can_fork(board, 1 - side, theirs)
        if not is_pressed:
            guess = evaluate(self._weights, board, side, mine, theirs)
            guess = max(-HOPELESS, min(guess, HOPELESS))
            if depth <= 0:
                if guess >= beta:
                    return guess
            elif guess - _AHEAD * depth // PLY >= beta and 1 not in theirs.translate(FOUR_THREES):
                return guess
        if plies := self.threats.by_fours(marks, sums, side, mine):
            return WIN - ply - plies
        if not is_pressed and (depth <= 0 or guess + _BEHIND * (depth + PLY) // PLY <= alpha):
            return guess

        promise = promise_of(patterns, self._weights, board, side)
        cells: Iterable[int]
        if is_pressed:
            cells = defences(patterns, board, side, promise)
            stoppers = fork_stoppers(patterns, board, 1 - side)
            best = ply + 1 + FORK_PLIES - WIN
        else:
            cells = best_first(promise)
            best = -WIN
        if first != _NO_MOVE:
            cells = chain((first,), filter(first.__ne__, cells))
        width = _WIDTH + _WIDTH_A_PLY * depth // PLY
        floor, best_cell, top = alpha, _NO_MOVE, 0
        for rank, cell in enumerate(cells):
            late = 0
            if is_pressed:
                left = depth - _DEFENCE
                if cell not in stoppers:
                    if depth <= 0 and best > -HOPELESS:
                        break
                    if depth <= -PLY:
                        best = max(best, -HOPELESS)
                        break
                    left = depth - PLY
            else:
                left = depth - PLY
                top = max(top, promise[cell])
                if rank:
                    gap = top - promise[cell]
                    late = _LATE * rank.bit_length() + _GAP * gap // 10 - _LATE
                    if best > -HOPELESS:
                        if rank >= width or gap > _WIDEST_GAP:
                            break
                    elif rank >= width + _LAST_RESORTS:
                        break
            after, summed = patterns.play(marks, sums, side, cell)
            score = self.of_move(
                after, summed, 1 - side, ply + 1, left, late, alpha, beta, not rank
            )
            if score > best:
                best = score
                if score > alpha:
                    alpha, best_cell = score, cell
                    if score >= beta:
                        break
        if not is_pressed:
            best = 0 if best == -WIN else max(best, -HOPELESS)
        self._table[marks] = (
            depth,
            best if best > floor else -WIN,
            best if best < beta else WIN,
            first if best_cell == _NO_MOVE else best_cell,
        )
        return best

    def of_move(
        self,
        marks: int,
        sums: int,
        side: int,
        ply: int,
        depth: int,
        late: int,
        alpha: int,
        beta: int,
        is_first: bool,
    ) -> int:
        """The worth of the move that led here. A later move need only be shown to be no better."""
        if not is_first:
            score = -self.score(marks, sums, side, ply, depth - late, -alpha - 1, -alpha)
            if score > alpha and depth > 0 and late:
                score = -self.score(marks, sums, side, ply, depth, -alpha - 1, -alpha)
            if not alpha < score < beta:
                return score
        return -self.score(marks, sums, side, ply, depth, -beta, -alpha)
