"""The best few moves of a position: the searches in turn, on one budget."""

from collections.abc import Iterable
from typing import NamedTuple

from game.rules import Position
from game.rules.symmetry import distinct_moves
from game.search.counter import NodeCounter
from game.solver.five.patterns import Patterns, only_five
from game.solver.five.search import LATE, PLY, PROVED, WIN, AlphaBetaSearch
from game.solver.five.squares import FOURS, can_fork, cells_with, defences, promise_of
from game.solver.five.threats import FORK_PLIES
from game.solver.five.weights import TUNED, PatternWeights

#: How many of the most promising moves are searched.
_WIDTH = 20
#: The parts of the budget for a win by threats: mine, and theirs after my best move.
_ATTACK_PART, _DEFENCE_PART = 6, 5
_DEEPEST = 20 * PLY


class Guess(NamedTuple):
    cell: int
    #: For the side to move. Every 1,000 makes its odds of winning about e times better.
    score: int

    @property
    def wins(self) -> bool:
        """Whether the move is proved to win."""
        return self.score >= PROVED

    @property
    def loses(self) -> bool:
        """Whether the move is proved to lose. Another, which was not searched, may not."""
        return self.score <= -PROVED


def best_guesses(
    position: Position,
    counter: NodeCounter,
    count: int = 1,
    among: Iterable[int] | None = None,
    weights: PatternWeights = TUNED,
) -> list[Guess]:
    """The best `count` moves, best first, of all or of those `among`. Two play five in a row.

    It spends at most what `counter` has left. A move that it did not search scores 0: so does a
    forced move, which it gives at once if `count` is 1 and there is no `among`.
    """
    position.require_unfinished()
    root = _Root(position, counter, weights)
    if among is None and count == 1:
        root.find_a_move()
    else:
        root.shortlist(position.legal_moves if among is None else among, count)
        root.search(count)
    return root.guesses()[:count]


class _Root:
    """The moves of one turn, and what is known of each so far."""

    def __init__(self, position: Position, counter: NodeCounter, weights: PatternWeights) -> None:
        self._position, self._counter, self._side = position, counter, position.turn
        self._patterns = patterns = Patterns(position, weights)
        self._search = AlphaBetaSearch(patterns, weights, counter)
        self._weights, self._board = weights, patterns.board()
        self._promise = promise_of(patterns, weights, self._board, self._side)
        self._budget = counter.left
        #: The moves that are proved to win or to lose.
        self._proved: dict[int, int] = {}
        #: The others, best first, and their scores when they were last among the best.
        self._open: list[int] = []
        self._scores: dict[int, int] = {}
        self._depth = 0

    def guesses(self) -> list[Guess]:
        proved = [Guess(*item) for item in self._proved.items()]
        proved.sort(key=lambda guess: -guess.score)
        unproved: list[Guess] = []
        for cell in (cell for cell in self._open if cell not in self._proved):
            # A score from a shallower search must not contradict the order of a deeper one.
            most = unproved[-1].score if unproved else WIN
            unproved.append(Guess(cell, min(self._scores.get(cell, 0), most)))
        return [one for one in proved if one.wins] + unproved + [one for one in proved if one.loses]

    def find_a_move(self) -> None:
        self.shortlist(distinct_moves(self._position), 1)
        if len(self._open) < 2 or self._wins() or not self._position.ply:
            return
        patterns, threats = self._patterns, self._search.threats
        start = patterns.marks, patterns.sums, self._side
        if fork := self._fork():
            self._proved[fork[0]] = WIN - FORK_PLIES
        elif plies := self._counter.attempt(self._budget // _ATTACK_PART, threats.win, *start):
            self._proved[threats.first_moves[patterns.marks]] = WIN - plies
        else:
            self.search(1)

    def shortlist(self, cells: Iterable[int], count: int) -> None:
        """Settle the moves that win or lose at once, and keep the most promising of the rest."""
        position, patterns, board, side = self._position, self._patterns, self._board, self._side
        wins, blocks = position.threats(), position.blocks()
        must_defend = not (wins or blocks) and can_fork(
            board, 1 - side, board[patterns.codes[1 - side]]
        )
        stoppers, fours = defences(patterns, self._weights, board, side)

        def rank(cell: int) -> tuple[bool, int, int]:
            row, column = (2 * part + 1 - position.size for part in divmod(cell, position.size))
            return cell not in blocks, -self._promise[cell], row * row + column * column

        for cell in sorted(cells, key=rank):
            if cell in wins:
                self._proved[cell] = WIN - 1
            elif blocks and blocks != (cell,):
                self._proved[cell] = 2 - WIN
            elif must_defend and cell not in stoppers + fours:
                self._proved[cell] = 1 + FORK_PLIES - WIN
            elif len(self._open) < max(_WIDTH, count):
                self._open.append(cell)

    def search(self, count: int) -> None:
        """Deepen, and then see whether threats refute the best. If they do, go on without it."""
        counter = self._counter
        reserve = self._budget // _DEFENCE_PART // 2
        while self._open and self._wins() < count:
            counter.attempt(counter.left - reserve, self._deepen, count)
            checked = len(self._proved)
            for cell in self._open[: count - self._wins()]:
                after = *self._after(cell), 1 - self._side
                nodes = self._budget // _DEFENCE_PART // count
                if plies := counter.attempt(nodes, self._search.threats.win, *after):
                    self._settle(cell, 1 + plies - WIN)
            if len(self._proved) == checked:
                return
            reserve = counter.left // 2

    def _deepen(self, count: int) -> None:
        # Each pass is one ply deeper, and starts with the best moves of the last.
        while self._depth < min(_DEEPEST, self._position.free.bit_count() * PLY):
            best: list[int] = []
            for rank, cell in enumerate(list(self._open)):
                wanted = count - self._wins()
                if not wanted:
                    return
                bar = self._scores[best[wanted - 1]] if len(best) >= wanted else -WIN
                score = self._score(cell, rank, bar)
                if abs(score) >= PROVED:
                    self._settle(cell, score)
                elif score > bar:
                    self._scores[cell] = score
                    best = sorted([*best, cell], key=self._scores.__getitem__, reverse=True)
                    self._open = best + [other for other in self._open if other not in best]
            if not self._open or (len(self._open) == 1 == count and self._depth):
                return
            self._depth += PLY

    def _score(self, cell: int, rank: int, bar: int) -> int:
        """The move's score if that is over `bar`, and otherwise a bound on it."""
        after, side, less = self._after(cell), 1 - self._side, LATE * (rank.bit_length() - 1)
        return self._search.of_move(after, side, 1, self._depth, less, bar, WIN, bar == -WIN)

    def _fork(self) -> list[int]:
        fives = ((cell, self._after(cell)[1] >> self._patterns.fives_at) for cell in self._fours())
        return [cell for cell, plane in fives if only_five(plane) is None]

    def _fours(self) -> list[int]:
        return cells_with(self._board[self._patterns.codes[self._side]].translate(FOURS))

    def _after(self, cell: int) -> tuple[int, int]:
        return self._patterns.play(self._patterns.marks, self._patterns.sums, self._side, cell)

    def _settle(self, cell: int, score: int) -> None:
        self._open.remove(cell)
        self._proved[cell] = score

    def _wins(self) -> int:
        return sum(score > 0 for score in self._proved.values())
