"""Plays every opposing move against every move that a player may choose.

It shares only the rules with the solver, so that a mistake there cannot hide itself here.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from operator import or_
from typing import NamedTuple

from game.proof.guard import is_sheltered
from game.proof.variants import broken_line, imperfect_line
from game.rules import MARKS, Cells, Position, cells_of
from game.rules.rules import Stones

#: Gives every cell that the player may choose.
Policy = Callable[[Position], Cells]

# By the board's size: the ply from which the theorem ends a sheltered line. It could do so sooner,
# but the opening is cheap to walk.
_SHELTER_FROM = {5: 7, 6: 4}

_Counts = tuple[int, int, int]
_WIN, _DRAW, _LOSS, _UNCOUNTED = (1, 0, 0), (0, 1, 0), (0, 0, 1), (0, 0, 0)


class Proof(NamedTuple):
    """What a walk found, from the engine's side."""

    start: Position
    #: The lines of play that end each way. They add up to all of them only if `every_line`.
    wins: int
    draws: int
    losses: int
    every_line: bool
    #: The positions in which the engine was asked for its moves.
    positions: int
    #: Both sides' moves in a game that breaks the claim: a loss, or a win that is not in time.
    losing_line: Cells | None

    @property
    def holds(self) -> bool:
        return self.losing_line is None


def prove(
    start: Position,
    mark: str,
    policy: Policy,
    *,
    wins_within: int | None = None,
    guarded: bool = False,
) -> Proof:
    """Check that `policy`, playing `mark` from `start`, never loses, or wins by ply `wins_within`.

    If it is `guarded`, the walk leaves out the lines that the guard settles (see guard.py), and
    stops at the first line that breaks the claim.
    """
    if mark not in start.rules.marks:
        raise ValueError(f"the engine must play one of {', '.join(start.rules.marks)}")
    start.require_unfinished()
    if not start.rules.is_k_in_a_row:
        return _walked(start, policy, lambda asked: broken_line(start, mark, asked, wins_within))
    walk = _Walk(start, MARKS.index(mark), policy, wins_within, guarded)
    counts = walk.run()
    return Proof(start, *counts, not guarded, walk.positions, walk.losing_line)


def prove_perfect(start: Position, policy: Policy) -> Proof:
    """Check that in no position of a variant does `policy` give up a win or a draw."""
    return _walked(start, policy, lambda asked: imperfect_line(start, asked))


def _walked(start: Position, policy: Policy, walk: Callable[[Policy], Cells | None]) -> Proof:
    """A variant's walk counts no lines, since they may be endless."""
    asked = cache(policy)
    line = walk(asked)
    return Proof(start, 0, 0, 0, False, asked.cache_info().currsize, line)


@dataclass
class _Walk:
    start: Position
    seat: int
    policy: Policy
    wins_within: int | None
    guarded: bool
    positions: int = 0
    losing_line: Cells | None = None

    def run(self) -> _Counts:
        start = self.start
        self._board = board = start.board
        self._last_ply = self.wins_within or board.area
        # 4×4 is walked to the end, which is how the guard itself is checked.
        self._shelter_from = _SHELTER_FROM.get(start.size, board.area)
        self._seen: dict[int, _Counts] = {}
        self._line: list[int] = []
        # Only the guard makes a player treat a turned or mirrored board alike.
        symmetries = board.symmetries if self.guarded else board.symmetries[:1]
        # An image is a whole position as one integer. `_bits[player][cell]` has a bit for each.
        self._bits = [
            [[1 << offset + way[cell] for way in symmetries] for cell in range(board.area)]
            for offset in range(0, start.players * board.area, board.area)
        ]
        images = [0] * len(symmetries)
        for player, stones in enumerate(start.stones):
            for cell in cells_of(stones):
                images = self._marked(images, player, cell)
        return self._visit(start.stones, start.turn, images)

    def _marked(self, images: list[int], player: int, cell: int) -> list[int]:
        return list(map(or_, images, self._bits[player][cell]))

    def _visit(self, stones: Stones, turn: int, images: list[int]) -> _Counts:
        key = min(images)
        if key not in self._seen:
            self._seen[key] = self._expand(stones, turn, images)
        return self._seen[key]

    def _expand(self, stones: Stones, turn: int, images: list[int]) -> _Counts:
        board, free = self._board, self._board.full ^ sum(stones)
        ply = board.area - free.bit_count()
        if not free or ply >= self._last_ply:
            return self._broken(_DRAW) if self.wins_within else _DRAW
        winning = board.winning_squares(stones[turn], free)
        if turn != self.seat:
            cells = cells_of(winning) if winning and self.guarded else self._replies(stones, ply)
        elif self._cannot_lose(position := Position(self.start.rules, stones, turn), ply):
            return _UNCOUNTED
        else:
            self.positions += 1
            cells = self.policy(position)
            if not cells or any(not free >> cell & 1 for cell in cells):
                raise ValueError(f"the engine offers no legal moves in {position}")

        wins = draws = losses = 0
        for cell in cells:
            self._line.append(cell)
            if winning >> cell & 1:
                counts = _WIN if turn == self.seat else self._broken(_LOSS)
            else:
                after = (*stones[:turn], stones[turn] | 1 << cell, *stones[turn + 1 :])
                following = (turn + 1) % len(stones)
                counts = self._visit(after, following, self._marked(images, turn, cell))
            self._line.pop()
            wins, draws, losses = wins + counts[0], draws + counts[1], losses + counts[2]
            if self.guarded and self.losing_line is not None:
                break
        return wins, draws, losses

    def _replies(self, stones: Stones, ply: int) -> Cells:
        """The opponent's moves, less those that leave the engine a win in one, and in time."""
        free = self._board.full ^ sum(stones)
        if not self.guarded or ply + 2 > self._last_ply:
            return cells_of(free)
        threats = self._board.winning_squares(stones[self.seat], free)
        return tuple(cell for cell in cells_of(free) if not threats & ~(1 << cell))

    def _cannot_lose(self, position: Position, ply: int) -> bool:
        """Whether the opponent has no open line, or the guard will keep its shelter."""
        if not self.guarded or self.wins_within:
            return False
        own = position.stones[self.seat]
        if all(line & own for line in self._board.lines):
            return True
        return ply >= self._shelter_from and is_sheltered(position)

    def _broken(self, counts: _Counts) -> _Counts:
        if self.losing_line is None:
            self.losing_line = tuple(self._line)
        return counts
