"""The moves of one turn, searched one ply deeper each time, until the nodes run out."""

from collections.abc import Collection, Mapping
from itertools import chain
from typing import NamedTuple

from game.rules import Position
from game.rules.symmetry import distinct_moves
from game.search.counter import NodeCounter
from game.solver.five.patterns import Patterns, only_five
from game.solver.five.search import PLY, PROVED, WIN, AlphaBetaSearch, reduction
from game.solver.five.shapes import FOUR
from game.solver.five.squares import can_fork
from game.solver.five.threats import FORK_PLIES
from game.solver.five.weights import DEFENDING, PatternWeights, stance_at

#: How many of the most promising moves are searched.
_SHORTLIST = 20
#: One part in this many of the budget looks for a win by threats.
_ATTACK_PART = 25
MOST_PLIES = 20
#: A choice is plain once it has held for so many more passes, or its score is this far from even.
_STEADY_PASSES, _DECIDED = 2, 1500
#: Even a plain choice gets one part in this many of the budget.
_LEAST_PART = 3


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

    @property
    def is_proved(self) -> bool:
        return self.wins or self.loses


class Aim(NamedTuple):
    """What a search of the root is for."""

    #: How many of the best moves need a score of their own.
    moves: int = 1
    #: So do all that are within this much of those.
    margin: int = 0
    plies: int = MOST_PLIES
    #: By the cell: what a weaker player wrongly adds to the move's score.
    errors: Mapping[int, int] = {}
    #: Whether a plain choice is made on part of the budget. Hard ones can then have a bigger one.
    stops_early: bool = False
    #: Whether a move that turns out to be forced is searched on, for its score.
    scores_forced: bool = False
    #: Whether it first looks for a win by threats, which may be far longer than `plies`.
    follows_threats: bool = True


class Root:
    """Some moves of a position, and what is known of each so far."""

    def __init__(
        self,
        position: Position,
        cells: Collection[int],
        counter: NodeCounter,
        weights: PatternWeights,
        aim: Aim,
    ) -> None:
        self._position, self._cells, self._counter, self._aim = position, cells, counter, aim
        self._budget = counter.left
        self._patterns = Patterns(position, weights)
        self._search = AlphaBetaSearch(self._patterns, weights, counter)
        self._board, self._side = self._patterns.board(), position.turn
        #: The moves that are proved to win or to lose.
        self._proved: dict[int, int] = {}
        #: The others, best first, and their latest scores.
        self._undecided: list[int] = []
        self._scores: dict[int, int] = {}
        #: Those whose score is itself, and not just the most that it can be.
        self._exact: set[int] = set()
        self._shortlist()

    @property
    def is_forced(self) -> bool:
        return len(self._undecided) < 2

    def guesses(self) -> list[Guess]:
        """Best first. An unsearched move scores 0, or as the one before if that is less."""
        proved = sorted((Guess(*item) for item in self._proved.items()), key=lambda one: -one.score)
        unproved: list[Guess] = []
        for cell in self._undecided:
            # A score from a shallower search must not contradict the order of a deeper one.
            most = unproved[-1].score if unproved else WIN
            unproved.append(Guess(cell, min(self._scores.get(cell, 0), most)))
        return [one for one in proved if one.wins] + unproved + [one for one in proved if one.loses]

    def near_best(self) -> list[Guess]:
        """The best move, and any that were shown to be within the margin of it."""
        best, *rest = self.guesses()
        if best.is_proved:
            return [best]
        least = best.score - self._aim.margin
        scored = (one for one in rest if one.cell in self._exact and not one.loses)
        return [best, *(one for one in scored if one.score > least)]

    def search(self) -> None:
        if self._aim.follows_threats:
            self._attack()
        self._counter.attempt(self._counter.left, self._deepen)

    def _shortlist(self) -> None:
        """Settle the moves that win or lose at once, and keep the most promising of the rest."""
        position, board, side, search = self._position, self._board, self._side, self._search
        wins, blocks = position.threats(), position.blocks()
        theirs = board[self._patterns.codes[1 - side]]
        must_defend = not (wins or blocks) and can_fork(board, 1 - side, theirs)
        defences = set(chain(*search.order.defences(board, side))) if must_defend else ()
        stance = DEFENDING if must_defend else stance_at(search.worth(board, side))
        promise = search.order.promise(board, side, stance)

        def rank(cell: int) -> tuple[bool, int, int]:
            return cell not in blocks, -promise[cell], off_centre(position.size, cell)

        for cell in sorted(self._cells, key=rank):
            if cell in wins:
                self._proved[cell] = WIN - 1
            elif blocks and blocks != (cell,):
                self._proved[cell] = 2 - WIN
            elif must_defend and cell not in defences:
                self._proved[cell] = 1 + FORK_PLIES - WIN
            elif self._is_fork(cell):
                self._proved[cell] = WIN - FORK_PLIES
            elif len(self._undecided) < max(_SHORTLIST, self._aim.moves):
                self._undecided.append(cell)

    def _attack(self) -> None:
        """Look for a win by threats, which finds a long one far sooner than alpha-beta does."""
        if self.is_forced or self._wins() or self._position.threats():
            return
        threats, marks, sums = self._search.threats, self._patterns.marks, self._patterns.sums
        nodes = self._counter.left // _ATTACK_PART
        if plies := self._counter.attempt(nodes, threats.win, marks, sums, self._side):
            # That search tries every square. Its win counts if our moves hold it, or its twin.
            first = threats.first_moves.get(marks)
            for twins in distinct_moves(self._position).values():
                if first in twins and (ours := [cell for cell in twins if cell in self._cells]):
                    self._settle(ours[0], WIN - plies)

    def _deepen(self) -> None:
        choices: list[int] = []
        for plies in range(min(self._aim.plies, self._position.free.bit_count())):
            self._search_all(plies * PLY)
            if self._wins() >= self._aim.moves or not self._undecided:
                return
            if plies and self.is_forced and self._aim.moves == 1 and not self._aim.scores_forced:
                return
            choices.append(self._undecided[0])
            if self._aim.stops_early and self._is_plain(choices):
                return

    def _is_plain(self, choices: list[int]) -> bool:
        """Whether more search is unlikely to matter, given the best move of each pass so far."""
        if (self._budget - self._counter.left) * _LEAST_PART < self._budget:
            return False
        best = choices[-1]
        is_steady = choices[-1 - _STEADY_PASSES :] == [best] * (1 + _STEADY_PASSES)
        return is_steady or abs(self._scores[best]) >= _DECIDED

    def _search_all(self, depth: int) -> None:
        """The last best moves go first, so whatever beats them is of use even if nodes run out."""
        aim, scores = self._aim, self._scores
        best: list[int] = []
        for rank, cell in enumerate(list(self._undecided)):
            wanted, error = aim.moves - self._wins(), aim.errors.get(cell, 0)
            if wanted < 1:
                return
            bar = scores[best[wanted - 1]] - aim.margin - error if len(best) >= wanted else -WIN
            score = self._score(cell, depth, reduction(rank), bar)
            if abs(score) >= PROVED:
                self._settle(cell, score)
                continue
            scores[cell] = score + error
            if score > bar:
                self._exact.add(cell)
                best = sorted([*best, cell], key=scores.__getitem__, reverse=True)
                self._undecided = best + [other for other in self._undecided if other not in best]
            else:
                self._exact.discard(cell)

    def _score(self, cell: int, depth: int, less: int, bar: int) -> int:
        """The move's score if that is over `bar`, and otherwise a bound on it."""
        after, other = self._after(cell), 1 - self._side
        return self._search.of_move(after, other, 1, depth, less, bar, WIN, bar == -WIN)

    def _is_fork(self, cell: int) -> bool:
        if self._board[self._patterns.codes[self._side]][cell] < FOUR:
            return False
        fives = self._after(cell)[1] >> self._patterns.fives_at
        return only_five(fives) is None

    def _after(self, cell: int) -> tuple[int, int]:
        return self._patterns.play(self._patterns.marks, self._patterns.sums, self._side, cell)

    def _settle(self, cell: int, score: int) -> None:
        self._undecided = [other for other in self._undecided if other != cell]
        self._proved[cell] = score

    def _wins(self) -> int:
        return sum(score > 0 for score in self._proved.values())


def off_centre(size: int, cell: int) -> int:
    """The square of twice the distance."""
    row, column = (2 * part + 1 - size for part in divmod(cell, size))
    return row * row + column * column
