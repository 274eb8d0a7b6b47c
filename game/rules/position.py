"""A position: whose marks are where, and whose turn it is."""

from __future__ import annotations

from collections.abc import Hashable
from operator import index

from game.rules.board import Board, cells_of, mask_of
from game.rules.errors import IllegalMove, InvalidPosition, quoted
from game.rules.notation import EMPTY, MARKS, read_mark, read_rows, read_square, square_name
from game.rules.rules import Outcome, Rules, Stones, default_k


class Position:
    """An immutable, hashable position. Make one with `start` or `parse`."""

    __slots__ = ("_outcome", "free", "memory", "rules", "stones", "turn")

    def __init__(self, rules: Rules, stones: Stones, turn: int, memory: Hashable = None) -> None:
        self.rules, self.stones, self.memory = rules, stones, memory
        #: The player to move.
        self.turn = turn
        #: The mask of the empty squares.
        self.free = free = rules.board.full ^ sum(stones)
        self._outcome = rules.outcome(stones, free, turn - 1)

    @classmethod
    def empty(cls, rules: Rules, first: str = "X") -> Position:
        return position_of(rules, (0,) * rules.players, read_mark(first, rules.players))

    @classmethod
    def start(
        cls, size: int = 3, k: int | None = None, players: int = 2, first: str = "X"
    ) -> Position:
        """The empty board."""
        return cls.empty(Rules(size, default_k(size, players) if k is None else k, players), first)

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
        rules = cls.start(len(rows), k, players).rules
        if "T" in squares and players == 2:
            raise InvalidPosition("the board holds a T, but only X and O play in a game for two")
        stones = tuple(
            mask_of(cell for cell, square in enumerate(squares) if square == mark)
            for mark in MARKS[:players]
        )
        position = position_of(rules, stones, _whose_turn(stones, first))
        _require_timely_end(position)
        return position

    @property
    def board(self) -> Board:
        return self.rules.board

    @property
    def size(self) -> int:
        return self.rules.size

    @property
    def k(self) -> int:
        return self.rules.k

    @property
    def players(self) -> int:
        return self.rules.players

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
    def outcome(self) -> Outcome | None:
        """How the game ended, or `None` while it goes on."""
        return self._outcome

    @property
    def legal_moves(self) -> tuple[int, ...]:
        """The cells that may be played, ascending; none once the game is over."""
        return () if self._outcome else self.rules.moves(self.free, self.memory)

    def play(self, cell: int) -> Position:
        """The position after the player to move marks `cell`."""
        if type(cell) is not int or cell < 0 or self._outcome or not self.free >> cell & 1:
            cell = self._require_legal(cell)
        rules, turn = self.rules, self.turn
        stones, memory = rules.play(self.stones, self.memory, turn, cell)
        return Position(rules, stones, (turn + 1) % rules.players, memory)

    def threats(self, later: int = 0) -> tuple[int, ...]:
        """The squares on which the player to move, or one so many turns later, would win."""
        stones = self.stones[(self.turn + later) % self.players]
        return cells_of(self.board.winning_squares(stones, self.free))

    def blocks(self) -> tuple[int, ...]:
        """The threats of the first opponent who has any, and whose turn will come."""
        turns = range(1, min(self.players, self.free.bit_count()))
        return next(filter(None, map(self.threats, turns)), ())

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

    def _require_legal(self, cell: int) -> int:
        cell = self._on_board(cell)
        self.require_unfinished()
        if not self.free >> cell & 1:
            raise IllegalMove(f"{self.name(cell)} is already taken by {self.mark_at(cell)}")
        if cell not in self.legal_moves:
            raise IllegalMove(f"{self.name(cell)} cannot be played on this turn")
        return cell

    def _on_board(self, cell: int) -> int:
        last = self.board.area - 1
        if isinstance(cell, bool) or not hasattr(cell, "__index__"):
            raise IllegalMove(f"a move is a square's number from 0 to {last}, not {quoted(cell)}")
        if not 0 <= index(cell) <= last:
            raise IllegalMove(f"square {cell} is off the board, whose squares are 0 to {last}")
        return index(cell)

    @property
    def fields(self) -> tuple[Rules, Stones, int, Hashable]:
        return self.rules, self.stones, self.turn, self.memory

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.fields == other.fields

    def __hash__(self) -> int:
        return hash((self.stones, self.turn))

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return position_of, self.fields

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


class _SharedPosition(Position):
    """3×3 has few positions, so each is made once and remembers all that a search asks of it."""

    __slots__ = ("_children", "_known", "legal_moves", "outcome", "to_move")
    legal_moves: tuple[int, ...]
    outcome: Outcome | None
    to_move: str

    def __init__(
        self, rules: Rules, stones: Stones, turn: int, memory: Hashable, known: _Known
    ) -> None:
        Position.__init__(self, rules, stones, turn, memory)
        self.outcome, self.to_move = self._outcome, MARKS[turn]
        self.legal_moves = () if self.outcome else rules.moves(self.free, memory)
        self._children: dict[int, Position] = {}
        self._known = known
        known[stones, turn, memory] = self
        self.__class__ = _SealedPosition

    def play(self, cell: int) -> Position:
        children = self._children
        if type(cell) is int and cell in children:
            return children[cell]
        rules, known, turn = self.rules, self._known, (self.turn + 1) % self.rules.players
        for move in self.legal_moves:
            stones, memory = rules.play(self.stones, self.memory, self.turn, move)
            child = known.get((stones, turn, memory))
            children[move] = child or _SharedPosition(rules, stones, turn, memory, known)
        return children[
            cell if type(cell) is int and cell in children else self._require_legal(cell)
        ]


class _SealedPosition(_SharedPosition):
    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a position cannot be changed; play() gives the next one")


_Known = dict[object, Position]
_KNOWN: dict[Rules, _Known] = {}


def position_of(rules: Rules, stones: Stones, turn: int, memory: Hashable = None) -> Position:
    if not rules.is_small:
        return Position(rules, stones, turn, memory)
    known = _KNOWN.setdefault(rules, {})
    return known.get((stones, turn, memory)) or _SharedPosition(rules, stones, turn, memory, known)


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
