"""Which game is played: k in a row on a square board. Another game is a subclass, in one file."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.board import Board, Cells, board_for, cells_of
from game.rules.errors import InvalidPosition, quoted
from game.rules.notation import MARKS

PLAYER_COUNTS = (2, 3)

#: For each player, the mask of their marks. X is player 0, O is 1 and T is 2.
Stones = tuple[int, ...]


class Outcome(NamedTuple):
    """How a game ended: the winner's mark and lines, or `None` and no lines for a draw."""

    winner: str | None
    lines: tuple[Cells, ...]


_DRAW = Outcome(None, ())


def default_k(size: int, players: int) -> int:
    return 4 if size != 3 and players == 2 else 3


@dataclass(frozen=True)
class Rules:
    """A variant overrides `moves`, `mark` and `outcome`, or some of them.

    Whatever it must know beyond the marks, such as their order, it keeps in a position's `memory`.
    """

    size: int = 3
    k: int = 3
    players: int = 2
    board: Board = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if not isinstance(self.players, int) or self.players not in PLAYER_COUNTS:
            raise InvalidPosition(f"a game has 2 or 3 players, not {quoted(self.players)}")
        object.__setattr__(self, "board", board_for(self.size, self.k))

    def __str__(self) -> str:
        return f"{self.size}×{self.size}, {self.k} in a row"

    @property
    def marks(self) -> tuple[str, ...]:
        return MARKS[: self.players]

    @property
    def has_usual_k(self) -> bool:
        return self.k == default_k(self.size, self.players)

    @property
    def is_small(self) -> bool:
        """Whether the whole game can be searched."""
        return self.size == 3

    @property
    def is_k_in_a_row(self) -> bool:
        """Whether threats, open lines and mirrors mean what the solver takes them to."""
        return type(self) is Rules

    def moves(self, free: int, memory: Hashable) -> Cells:
        return cells_of(free)

    def mark(
        self, stones: Stones, memory: Hashable, player: int, cell: int
    ) -> tuple[Stones, Hashable]:
        """The marks and the memory after a move."""
        after = list(stones)
        after[player] |= 1 << cell
        return tuple(after), memory

    def outcome(self, stones: Stones, free: int, last: int) -> Outcome | None:
        """How the game stands once player `last` has moved."""
        if lines := self.board.runs(stones[last]):
            return Outcome(MARKS[last], lines)
        return None if free else _DRAW


CLASSIC = Rules()
