"""Alpha-beta over the few most promising moves, with a transposition table.

A score beyond `PROVED` is a proof. Against a four or a coming fork, the moves left out all lose.
Any other position has moves that were never tried, so it never scores below `-HOPELESS`.
"""

from collections.abc import Iterator

from game.search.counter import NodeCounter
from game.solver.five.patterns import Patterns, only_five
from game.solver.five.squares import (
    FOUR_THREES,
    STRONG_FOURS,
    TWO_FOURS,
    best_first,
    defences,
    evaluate,
    promise_of,
)
from game.solver.five.threats import FORK_PLIES, ThreatSearch
from game.solver.five.weights import PatternWeights

#: A win in n plies from the root scores `WIN - n`.
WIN = 1_000_000
PROVED = WIN - 1000
HOPELESS = 20_000

#: Depth is counted in tenths of a ply, since a forced move uses up less of it than a free one.
PLY = 10
_BLOCK, _DEFENCE = 2, 4
#: A late move is first searched less deeply: by this much each time its rank doubles.
LATE = 6
#: How many moves are tried with no depth left, how many more for each ply, and if all those lose.
_WIDTH, _WIDTH_A_PLY, _LAST_RESORTS = 5, 3, 8
#: A move with this much less promise than the best is a last resort too.
_WIDEST_GAP = 55
#: A position is not searched if it is this far ahead of beta for each tenth, or behind alpha.
_AHEAD, _BEHIND, _BEHIND_AT_LEAST = 40, 70, 1000

_NO_MOVE = -1

#: A cell, the depth left after it, by how much that is reduced, and whether it is a last resort.
_Option = tuple[int, int, int, bool]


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
        patterns, other = self._patterns, 1 - side
        self._counter.tick()
        if fives := sums >> patterns.fives_at:
            if (block := only_five(fives)) is None:
                return ply + 2 - WIN
            marks, sums = patterns.play(marks, sums, side, block)
            return -self.score(marks, sums, other, ply + 1, depth - _BLOCK, -beta, -alpha)

        least, most, first = -HOPELESS, HOPELESS, _NO_MOVE
        if known := self._table.get(marks):
            searched, least, most, first = known
            if least >= PROVED or (searched >= depth and (least >= beta or least == most)):
                return least
            if most <= -PROVED or (searched >= depth and most <= alpha):
                return most
            least, most = max(least, -HOPELESS), min(most, HOPELESS)

        # Most positions end here, so `can_fork` is written out.
        board = sums.to_bytes(patterns.length, "little")
        mine, theirs = board[patterns.codes[side]], board[patterns.codes[other]]
        has_strong_four = 1 in mine.translate(STRONG_FOURS)
        if board[side] or (has_strong_four and 1 in mine.translate(TWO_FOURS)):
            return WIN - ply - FORK_PLIES
        faces_four_three = 1 in theirs.translate(FOUR_THREES)
        must_defend = board[other] or (faces_four_three and 1 in theirs.translate(TWO_FOURS))
        if not must_defend:
            guess = evaluate(self._weights, board, side, mine, theirs)
            guess = least if guess < least else most if guess > most else guess
            if guess >= beta and (
                depth <= 0 or (guess - _AHEAD * depth >= beta and not faces_four_three)
            ):
                return guess
        if has_strong_four and (plies := self.threats.by_fours(marks, sums, side, mine)):
            return WIN - ply - plies
        if must_defend:
            options = self._defences(board, side, depth, first)
            best = ply + 1 + FORK_PLIES - WIN
        elif depth <= 0 or guess + _BEHIND_AT_LEAST + _BEHIND * depth <= alpha:
            return guess
        else:
            options, best = self._promising(board, side, depth, first), -WIN

        floor, is_first = alpha, True
        for cell, left, less, is_last_resort in options:
            if is_last_resort and best > -HOPELESS:
                break
            if cell == _NO_MOVE:
                best = guess if best == -WIN else max(best, -HOPELESS)
                break
            after = patterns.play(marks, sums, side, cell)
            score = self.of_move(after, other, ply + 1, left, less, alpha, beta, is_first)
            is_first = False
            if score > best:
                best = score
                if score >= beta:
                    first = cell
                    break
                if score > alpha:
                    alpha, first = score, cell
        bounds = best if best > floor else -WIN, best if best < beta else WIN
        self._table[marks] = depth, *bounds, first
        return best

    def of_move(
        self,
        after: tuple[int, int],
        side: int,
        ply: int,
        depth: int,
        less: int,
        alpha: int,
        beta: int,
        is_first: bool,
    ) -> int:
        """The worth of the move that led here. A later move need only be shown to be no better."""
        marks, sums = after
        if not is_first:
            score = -self.score(marks, sums, side, ply, depth - less, -alpha - 1, -alpha)
            if score > alpha and depth > 0 and less:
                score = -self.score(marks, sums, side, ply, depth, -alpha - 1, -alpha)
            if not alpha < score < beta:
                return score
        return -self.score(marks, sums, side, ply, depth, -beta, -alpha)

    def _promising(self, board: bytes, side: int, depth: int, first: int) -> Iterator[_Option]:
        """The best few moves of a quiet position. `_NO_MOVE` then stands for all the rest."""
        left, rank = depth - PLY, 0
        if first != _NO_MOVE:
            yield first, left, 0, False
            rank = 1
        promise = promise_of(self._patterns, self._weights, board, side)
        width, most = _WIDTH + _WIDTH_A_PLY * depth // PLY, 0
        for cell in best_first(promise):
            most = most or promise[cell]
            if rank >= width + _LAST_RESORTS:
                break
            if cell != first:
                gap = most - promise[cell]
                less = LATE * (rank.bit_length() - 1) + gap // 3
                yield cell, left, less, rank >= width or gap > _WIDEST_GAP
                rank += 1
        yield _NO_MOVE, 0, 0, False

    def _defences(self, board: bytes, side: int, depth: int, first: int) -> Iterator[_Option]:
        """The moves against a coming fork. With no depth left, the first that holds is enough."""
        stoppers, fours = defences(self._patterns, self._weights, board, side)
        cells = sorted(stoppers + fours, key=first.__ne__) if depth > 0 else stoppers + fours
        for rank, cell in enumerate(cells):
            if cell in stoppers:
                yield cell, depth - _DEFENCE, LATE, rank > 0 >= depth
            elif depth > -PLY:
                yield cell, depth - PLY, LATE, rank > 0 >= depth
            else:  # Fours could put the end off for a long time.
                yield _NO_MOVE, 0, 0, False
