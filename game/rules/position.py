"""A position: whose marks are where, and whose turn it is."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from operator import index
from typing import NamedTuple

from game.rules.board import Board, board_for, cells_of, mask_of
from game.rules.errors import IllegalMove, InvalidPosition, quoted
from game.rules.notation import EMPTY, MARKS, read_mark, read_rows, read_square, square_name

PLAYER_COUNTS = (2, 3)


def default_k(size: int, players: int) -> int:
    return 4 if size != 3 and players == 2 else 3


class Outcome(NamedTuple):
    """How a game ended: the winner's mark and lines, or `None` and no lines for a draw."""

    winner: str | None
    lines: tuple[tuple[int, ...], ...]


@dataclass(frozen=True, repr=False)
class Position:
    """An immutable, hashable position. Make one with `start` or `parse`.

    The three fields are the integer core: `stones[player]` is the mask of a player's marks, and
    `turn` is the player to move, where X is 0, O is 1 and T is 2.
    """

    board: Board
    stones: tuple[int, ...]
    turn: int

    @classmethod
    def start(
        cls, size: int = 3, k: int | None = None, players: int = 2, first: str = "X"
    ) -> Position:
        """The empty board."""
        if not isinstance(players, int) or players not in PLAYER_COUNTS:
            raise InvalidPosition(f"a game has 2 or 3 players, not {quoted(players)}")
        board = board_for(size, default_k(size, players) if k is None else k)
        return cls(board, (0,) * players, read_mark(first, players))

    @classmethod
    def parse(
        cls, text: str, k: int | None = None, players: int | None = None, first: str | None = None
    ) -> Position:
        """Read board text such as `XO./.X./...`.

        Unless told, there are three players when the board holds a T, and the first player is
        the one that the counts of marks imply: X when they are equal.
        """
        rows = read_rows(text)
        squares = "".join(rows)
        if players is None:
            players = 3 if "T" in squares or str(first).strip().upper() == "T" else 2
        board = cls.start(len(rows), k, players).board
        if "T" in squares and players == 2:
            raise InvalidPosition("the board holds a T, but only X and O play in a game for two")
        stones = tuple(
            mask_of(cell for cell, square in enumerate(squares) if square == mark)
            for mark in MARKS[:players]
        )
        position = cls(board, stones, _whose_turn(stones, first))
        _require_timely_end(position)
        return position

    @property
    def size(self) -> int:
        return self.board.size

    @property
    def k(self) -> int:
        return self.board.k

    @property
    def players(self) -> int:
        return len(self.stones)

    @property
    def to_move(self) -> str:
        return MARKS[self.turn]

    @property
    def first(self) -> str:
        """The mark that moved first, or is about to."""
        return MARKS[(self.turn - self.ply) % self.players]

    @property
    def ply(self) -> int:
        """How many moves have been played."""
        return sum(self.stones).bit_count()

    @property
    def free(self) -> int:
        """The mask of the empty squares."""
        return self.board.full ^ sum(self.stones)

    @cached_property
    def outcome(self) -> Outcome | None:
        """How the game ended, or `None` while it goes on."""
        last = (self.turn - 1) % self.players
        if self.board.has_line(self.stones[last]):
            return Outcome(MARKS[last], self.board.runs(self.stones[last]))
        return None if self.free else Outcome(None, ())

    @property
    def legal_moves(self) -> tuple[int, ...]:
        """The cells that may be played, ascending; none once the game is over."""
        return () if self.outcome else cells_of(self.free)

    def play(self, cell: int) -> Position:
        """The position after the player to move marks `cell`."""
        cell = self._on_board(cell)
        self.require_unfinished()
        if not self.free >> cell & 1:
            raise IllegalMove(f"{self.name(cell)} is already taken by {self.mark_at(cell)}")
        stones = list(self.stones)
        stones[self.turn] |= 1 << cell
        return Position(self.board, tuple(stones), (self.turn + 1) % len(stones))

    def blocks(self) -> tuple[int, ...]:
        """The squares on which the first opponent with a threat would win, if their turn comes."""
        for later in range(1, min(self.players, self.free.bit_count())):
            stones = self.stones[(self.turn + later) % self.players]
            if squares := self.board.winning_squares(stones, self.free):
                return cells_of(squares)
        return ()

    def require_unfinished(self) -> None:
        """Raise `IllegalMove` if the game is over."""
        if self.outcome:
            winner = self.outcome.winner
            ending = f"{winner} has won" if winner else "it is a draw"
            raise IllegalMove(f"the game is over: {ending}")

    def mark_at(self, cell: int) -> str | None:
        """The mark on `cell`, or `None` if it is empty."""
        cell = self._on_board(cell)
        for player, stones in enumerate(self.stones):
            if stones >> cell & 1:
                return MARKS[player]
        return None

    def cell(self, name: str) -> int:
        """The cell of a square's name: `b2` is 4 on 3×3."""
        return read_square(name, self.size)

    def name(self, cell: int) -> str:
        """The name of a cell's square: 4 is `b2` on 3×3."""
        return square_name(self._on_board(cell), self.size)

    def _on_board(self, cell: int) -> int:
        last = self.board.area - 1
        if isinstance(cell, bool) or not hasattr(cell, "__index__"):
            raise IllegalMove(f"a move is a square's number from 0 to {last}, not {quoted(cell)}")
        if not 0 <= index(cell) <= last:
            raise IllegalMove(f"square {cell} is off the board, whose squares are 0 to {last}")
        return index(cell)

    def __str__(self) -> str:
        squares = "".join(self.mark_at(cell) or EMPTY for cell in range(self.board.area))
        return "/".join(
            squares[start : start + self.size] for start in range(0, len(squares), self.size)
        )

    def __repr__(self) -> str:
        return (
            f"Position.parse({str(self)!r}, k={self.k}, players={self.players}, "
            f"first={self.first!r})"
        )


def _whose_turn(stones: tuple[int, ...], first: str | None) -> int:
    players = len(stones)
    counts = [mask.bit_count() for mask in stones]
    rounds, extra = divmod(sum(counts), players)
    for starter in range(players) if first is None else [read_mark(first, players)]:
        if counts == [rounds + ((seat - starter) % players < extra) for seat in range(players)]:
            return (starter + extra) % players
    tally = [f"{count} {mark}" for count, mark in zip(counts, MARKS, strict=False)]
    order = "players take turns" if first is None else f"{first.strip().upper()} goes first"
    raise InvalidPosition(
        f"the board has {', '.join(tally[:-1])} and {tally[-1]}, which cannot happen when {order}"
    )


def _require_timely_end(position: Position) -> None:
    """Refuse a board on which play went on after somebody had won."""
    board, last = position.board, (position.turn - 1) % position.players
    winners = [player for player, mask in enumerate(position.stones) if board.has_line(mask)]
    if len(winners) > 1:
        raise InvalidPosition(
            f"{MARKS[winners[0]]} and {MARKS[winners[1]]} both have {board.k} in a row, "
            "but the game ends at the first win"
        )
    if not winners:
        return
    winner, stones = MARKS[winners[0]], position.stones[winners[0]]
    if winners[0] != last:
        raise InvalidPosition(
            f"{MARKS[last]} moved after {winner} had already won (with {position.first} first)"
        )
    if all(board.has_line(stones ^ 1 << cell) for cell in cells_of(stones)):
        raise InvalidPosition(f"{winner} has more lines than one last move could have made")
