"""Alpha-beta over the few most promising moves, with a transposition table.

A score beyond `PROVED` is a proof. Against a four or a coming fork, the moves left out all lose.
Any other position has moves that were never tried, so it never scores below `-HOPELESS`.
"""

from collections.abc import Iterator

from game.search.counter import NodeCounter
from game.solver.five.network import output
from game.solver.five.order import MoveOrder, best_first
from game.solver.five.patterns import Patterns, only_five
from game.solver.five.squares import FOUR_THREES, STRONG_FOURS, TWO_FOURS, UNCROSSED
from game.solver.five.threats import FORK_PLIES, ThreatSearch
from game.solver.five.weights import PatternWeights, stance_at

#: A win in n plies from the root scores `WIN - n`.
WIN = 1_000_000
PROVED = WIN - 1000
HOPELESS = 20_000

#: Depth is counted in tenths of a ply, since a forced move uses up less of it than a free one.
PLY = 10
_BLOCK, _DEFENCE = 2, 5
#: A late quiet move is first searched less deeply: by this much each time its rank doubles.
_LATE = 10
#: The same for any defence but the first.
_LATE_DEFENCE = 14
#: How many quiet moves are tried with no depth left, and how many more for each ply.
_WIDTH, _WIDTH_A_PLY = 6, 3
#: If all those lose, this many more are tried as last resorts.
_LAST_RESORTS = 6
#: A move with this much less promise than the best is a last resort too. The gap widens each ply.
_GAP, _GAP_A_PLY = 38, 8
#: A position is not searched if its guess is above beta by this much for each tenth of a ply.
_OVER_BETA = 60
#: Nor if it is under alpha by this much, and by more for each tenth.
_UNDER_ALPHA, _UNDER_ALPHA_A_TENTH = 600, 88
#: This far past the horizon, a defender's fours are not tried. They could put the end off for long.
_LAST_FOUR = -2 * PLY
#: A cut-off moves the history by this many 256ths, and as much again for each ply of depth.
_LEARNING = 22

_NO_MOVE = -1

#: A cell, the depth left after it, by how much that is reduced, and whether it is a last resort.
_Option = tuple[int, int, int, bool]


class AlphaBetaSearch:
    """It starts empty, so no answer or node count depends on an earlier move."""

    def __init__(self, patterns: Patterns, weights: PatternWeights, counter: NodeCounter) -> None:
        self._patterns, self._weights, self._counter = patterns, weights, counter
        self.order = MoveOrder(patterns, weights)
        self.threats = ThreatSearch(patterns, weights, counter)
        #: By the marks: the depth searched, the least and most that the score is, the best move.
        self._table: dict[int, tuple[int, int, int, int]] = {}

    def worth(self, board: bytes, side: int) -> int:
        """The network's guess, for a side to move that need not defend."""
        planes = self._patterns.codes[side], self._patterns.codes[1 - side]
        mine, theirs = (board[plane].translate(None, UNCROSSED) for plane in planes)
        return self._evaluate(board, side, mine, theirs)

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

        least, most, favourite = -HOPELESS, HOPELESS, _NO_MOVE
        if known := self._table.get(marks):
            searched, least, most, favourite = known
            if least >= PROVED or (searched >= depth and (least >= beta or least == most)):
                return least
            if most <= -PROVED or (searched >= depth and most <= alpha):
                return most
            least, most = max(least, -HOPELESS), min(most, HOPELESS)

        # Most positions end here, so `can_fork` is written out. `board[side]` counts open threes.
        board = sums.to_bytes(patterns.length, "little")
        codes = board[patterns.codes[side]]
        mine = codes.translate(None, UNCROSSED)
        theirs = board[patterns.codes[other]].translate(None, UNCROSSED)
        has_strong_four = 1 in mine.translate(STRONG_FOURS)
        if board[side] or (has_strong_four and 1 in mine.translate(TWO_FOURS)):
            return WIN - ply - FORK_PLIES
        faces_four_three = 1 in theirs.translate(FOUR_THREES)
        must_defend = board[other] or (faces_four_three and 1 in theirs.translate(TWO_FOURS))
        if not must_defend:
            guess = self._evaluate(board, side, mine, theirs)
            guess = least if guess < least else most if guess > most else guess
            if guess >= beta and (
                depth <= 0 or (guess - _OVER_BETA * depth >= beta and not faces_four_three)
            ):
                return guess
        if has_strong_four and (plies := self.threats.by_fours(marks, sums, side, codes)):
            return WIN - ply - plies
        if must_defend:
            options = self._defences(board, side, depth, favourite)
            best = ply + 1 + FORK_PLIES - WIN
        elif depth <= 0 or guess + _UNDER_ALPHA + _UNDER_ALPHA_A_TENTH * depth <= alpha:
            return guess
        else:
            options, best = self._promising(board, side, stance_at(guess), depth, favourite), -WIN

        first_alpha = alpha
        tried: list[int] = []
        for cell, left, reduced_by, is_last_resort in options:
            if is_last_resort and best > -HOPELESS:
                break
            if cell == _NO_MOVE:
                best = guess if best == -WIN else max(best, -HOPELESS)
                break
            after = patterns.play(marks, sums, side, cell)
            score = self.of_move(after, other, ply + 1, left, reduced_by, alpha, beta, not tried)
            if score > best:
                best = score
                if score >= beta:
                    favourite = cell
                    rate = _LEARNING * (max(depth, 0) + PLY) // PLY
                    self.order.learn(side, cell, tried, min(rate, 255))
                    break
                if score > alpha:
                    alpha, favourite = score, cell
            tried.append(cell)
        bounds = best if best > first_alpha else -WIN, best if best < beta else WIN
        self._table[marks] = depth, *bounds, favourite
        return best

    def of_move(
        self,
        after: tuple[int, int],
        side: int,
        ply: int,
        depth: int,
        reduced_by: int,
        alpha: int,
        beta: int,
        is_first: bool,
    ) -> int:
        """The worth of the move that led here. A later move need only be shown to be no better."""
        marks, sums = after
        if not is_first:
            score = -self.score(marks, sums, side, ply, depth - reduced_by, -alpha - 1, -alpha)
            if score > alpha and depth > 0 and reduced_by:
                score = -self.score(marks, sums, side, ply, depth, -alpha - 1, -alpha)
            if not alpha < score < beta:
                return score
        return -self.score(marks, sums, side, ply, depth, -beta, -alpha)

    def _evaluate(self, board: bytes, side: int, mine: bytes, theirs: bytes) -> int:
        """A guess at a quiet position. The sums have its shapes, but not how they cross."""
        units = int.from_bytes(board[self._patterns.units[side]], "little")
        for_me, for_them = self._weights.my_crossings, self._weights.their_crossings
        for code in mine:
            units += for_me[code]
        for code in theirs:
            units += for_them[code]
        return output(units)

    def _promising(
        self, board: bytes, side: int, stance: int, depth: int, favourite: int
    ) -> Iterator[_Option]:
        """The best few moves of a quiet position. `_NO_MOVE` then stands for all the rest."""
        left, rank = depth - PLY, 0
        if favourite != _NO_MOVE:
            yield favourite, left, 0, False
            rank = 1
        promise, most = self.order.promise(board, side, stance), 0
        width = _WIDTH + _WIDTH_A_PLY * depth // PLY
        widest_gap = _GAP + _GAP_A_PLY * depth // PLY
        for cell in best_first(promise):
            most = most or promise[cell]
            if rank >= width + _LAST_RESORTS:
                break
            if cell != favourite:
                gap = most - promise[cell]
                reduced_by = reduction(rank) + 2 * gap // 5  # 25 less promise costs a ply.
                yield cell, left, reduced_by, rank >= width or gap > widest_gap
                rank += 1
        yield _NO_MOVE, 0, 0, False

    def _defences(self, board: bytes, side: int, depth: int, favourite: int) -> Iterator[_Option]:
        """The moves against a coming fork. With no depth left, the first that holds is enough."""
        stoppers, fours = self.order.defences(board, side)
        most = max(stoppers.values(), default=0)
        options = [
            (cell, depth - _DEFENCE, _LATE_DEFENCE + (most - promise) // 3)
            for cell, promise in stoppers.items()
        ]
        for cell in fours:
            options.append((cell if depth > _LAST_FOUR else _NO_MOVE, depth - PLY, _LATE_DEFENCE))
        if depth > 0 and favourite != _NO_MOVE:
            options.sort(key=lambda option: option[0] != favourite)
        for rank, (cell, left, reduced_by) in enumerate(options):
            yield cell, left, reduced_by, rank > 0 and depth <= 0


def reduction(rank: int) -> int:
    """For a quiet move. The first has rank 0."""
    return _LATE * (rank.bit_length() - 1)
