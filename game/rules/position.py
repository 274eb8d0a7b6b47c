"""A position: whose marks are where, and whose turn it is."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from game.language import N_, message_of
from game.rules.board import Board, Cells, cells_of, mask_of
from game.rules.errors import IllegalMove, quoted, whole
from game.rules.notation import EMPTY, MARKS, read_mark, read_square, square_name
from game.rules.rules import DRAW, Memory, Outcome, Rules, Stones
from game.rules.scene import Scene
from game.rules.variants import rules_for


class Position:
    """An immutable, hashable position. Make one with `start`, `parse` or `from_moves`."""

    rules: Rules
    stones: Stones
    #: The player to move, as a number and as a mark.
    turn: int
    to_move: str
    memory: Memory
    #: The moves that led here, if the rules need them. They play no part in equality.
    history: Cells
    #: The mask of the empty squares.
    free: int
    #: How the game ended, or `None` while it goes on.
    outcome: Outcome | None
    #: On 3×3, the position after each move that has been played from here.
    _children: dict[int, Position]

    __slots__ = (
        *("rules", "stones", "turn", "to_move", "memory", "history", "free", "outcome"),
        *("_children", "__weakref__"),
    )

    def __init__(
        self, rules: Rules, stones: Stones, turn: int, memory: Memory = None, history: Cells = ()
    ) -> None:
        free = rules.board.full ^ sum(stones)
        last = (turn - 1) % rules.players
        assign = object.__setattr__  # Our own refuses.
        assign(self, "rules", rules)
        assign(self, "stones", stones)
        assign(self, "turn", turn)
        assign(self, "to_move", MARKS[turn])
        assign(self, "memory", memory)
        assign(self, "history", history)
        assign(self, "free", free)
        assign(self, "outcome", rules.outcome(stones, free, last))
        assign(self, "_children", {})

    def __setattr__(self, name: str, value: object = None) -> None:
        raise AttributeError("a position cannot be changed; play() gives the next one")

    __delattr__ = __setattr__

    @classmethod
    def empty(cls, rules: Rules, first: str = "X") -> Position:
        return cls(rules, (0,) * rules.players, read_mark(first, rules.players), rules.first_memory)

    @classmethod
    def start(
        cls,
        size: int | None = None,
        k: int | None = None,
        players: int = 2,
        first: str = "X",
        variant: str = Rules.variant,
    ) -> Position:
        """The empty board: 3×3, or whatever size the variant has."""
        return cls.empty(rules_for(variant, size, k, players), first)

    @classmethod
    def from_moves(cls, moves: str | Iterable[str | int], **start: Any) -> Position:
        """The position after moves such as `b2 a1 c3`. It takes the keywords of `start`."""
        position = cls.start(**start)
        for cell in position.cells(moves):
            position = position.play(cell)
        return position

    @classmethod
    def parse(
        cls,
        text: object,
        k: int | None = None,
        players: int | None = None,
        first: str | None = None,
        variant: str = Rules.variant,
    ) -> Position:
        """Read a board such as `XO./.X./...`: any drawing of it, lists, or an array.

        Unless told, there are three players when the board holds a T, and the first player is
        the one that the counts of marks imply: X when they are equal.
        """
        from game.rules.reading.positions import read_position  # The page starts without it.

        return cls(*read_position(text, k, players, first, variant))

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
    def variant(self) -> str:
        return self.rules.variant

    @property
    def first(self) -> str:
        """The mark that moved first, or is about to."""
        return MARKS[(self.turn - self.ply) % self.players]

    @property
    def ply(self) -> int:
        """How many moves have been played."""
        return len(self.history) or sum(self.stones).bit_count()

    @property
    def most_plies(self) -> int:
        """How long the game can still go on."""
        return self.rules.most_plies(self.free)

    @property
    def ending(self) -> Outcome | None:
        """How the game that came this way ended: as `outcome`, or drawn by repetition."""
        return self.outcome or (DRAW if self.rules.is_repetition(self.history) else None)

    @property
    def legal_moves(self) -> Cells:
        """The cells that may be played, ascending; none once the game is over."""
        return () if self.outcome else self.rules.moves(self.free, self.memory)

    @property
    def scene(self) -> Scene:
        """What a picture of the position shows."""
        rules, ending = self.rules, self.ending
        lines = ending.lines if ending else ()
        last_mover = MARKS[(self.turn - 1) % rules.players]
        owners = zip(rules.marks, self.stones, strict=True)
        return Scene(
            size=rules.size,
            marks={cell: mark for mark, stones in owners for cell in cells_of(stones)},
            lines=lines,
            lines_lose=bool(ending and lines and ending.winner != last_mover),
            regions=rules.regions(self.stones, self.memory, is_over=ending is not None),
            fading=None if ending else rules.fading(self.memory, self.turn),
            ages=rules.ages(self.memory),
        )

    def play(self, cell: int | str) -> Position:
        """The position after the player to move marks `cell`, which may be a name such as `b2`."""
        if type(cell) is int and cell in self._children:
            return self._children[cell]
        cell, rules = self._require_legal(cell), self.rules
        stones, memory = rules.mark(self.stones, self.memory, self.turn, cell)
        turn = (self.turn + 1) % rules.players
        if rules.is_small:
            self._children[cell] = _made_once(rules, stones, turn, memory)
            return self._children[cell]
        history = (*self.history, cell) if rules.needs_moves else ()
        return Position(rules, stones, turn, memory, history)

    def threats(self, later: int = 0) -> Cells:
        """The squares on which the player to move, or one so many turns later, would win."""
        rules, free = self.rules, self.free
        player = (self.turn + later) % self.players
        if later == 0 and not rules.is_k_in_a_row:
            free = mask_of(self.legal_moves)
        return cells_of(rules.winning_squares(self.stones, self.memory, free, player))

    def blocks(self) -> Cells:
        """The threats of the first opponent who has any, and whose turn will come."""
        turns = range(1, min(self.players, self.free.bit_count()))
        return next(filter(None, map(self.threats, turns)), ())

    def require_unfinished(self) -> None:
        """Raise `IllegalMove` if the game is over."""
        if self.outcome and self.outcome.winner:
            raise IllegalMove(N_("the game is over: {mark} has won", mark=self.outcome.winner))
        if self.outcome:
            raise IllegalMove(N_("the game is over: it is a draw"))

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

    def cells(self, moves: str | Iterable[str | int]) -> Cells:
        """The cells of moves made from here, given as text, or as names or cells."""
        if isinstance(moves, str):
            moves = re.findall(r"[^\s,;+\ufeff]+", moves)
        elif not isinstance(moves, Iterable):
            raise IllegalMove(f"moves are text such as b2 a1, or a list, not {quoted(moves)}")
        position, cells = self, []
        for number, move in enumerate(moves, 1):
            try:
                cells.append(self._on_board(move))
                position = position.play(cells[-1])
            except IllegalMove as error:
                #: Why a list of moves cannot be played. It follows a colon, and has no full stop.
                said = N_("at move {number}, {cause}", number=number, cause=message_of(error))
                raise IllegalMove(said) from None
        return tuple(cells)

    def name(self, cell: int) -> str:
        """The name of a cell's square: 4 is `b2` on 3×3."""
        return square_name(self._on_board(cell), self.size)

    def _require_legal(self, cell: int | str) -> int:
        cell = self._on_board(cell)
        self.require_unfinished()
        if not self.free >> cell & 1:
            raise IllegalMove(
                N_(
                    "{square} is already taken by {mark}",
                    square=self.name(cell),
                    mark=self.mark_at(cell),
                )
            )
        if not self.rules.is_k_in_a_row and cell not in self.legal_moves:
            reason = self.rules.why_not(self.stones, self.memory, cell)
            raise IllegalMove(
                N_("{square} cannot be played: {cause}", square=self.name(cell), cause=reason)
            )
        return cell

    def _on_board(self, move: int | str) -> int:
        last = self.rules.board.area - 1
        cell = self.cell(move) if isinstance(move, str) else whole(move)
        if isinstance(cell, bool) or not isinstance(cell, int):
            raise IllegalMove(f"a move is a square's number from 0 to {last}, not {quoted(cell)}")
        if not 0 <= cell <= last:
            raise IllegalMove(
                f"square {quoted(cell)} is off the board, whose squares are 0 to {last}"
            )
        return cell

    @property
    def fields(self) -> tuple[Rules, Stones, int, Memory, Cells]:
        return self.rules, self.stones, self.turn, self.memory, self.history

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return False
        own = self.stones, self.turn, self.memory, self.rules
        return own == (other.stones, other.turn, other.memory, other.rules)

    def __hash__(self) -> int:
        # Before Python 3.12, the hash of `None` differs from run to run.
        return hash((self.stones, self.turn, self.memory or 0))

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return Position, self.fields

    @property
    def text(self) -> str:
        """Board text or, where that cannot hold the position, the moves that reach it."""
        return " ".join(map(self.name, self.history)) if self.rules.needs_moves else str(self)

    def __str__(self) -> str:
        size = self.size
        squares = [EMPTY] * size**2
        for player, stones in enumerate(self.stones):
            for cell in cells_of(stones):
                squares[cell] = MARKS[player]
        return "/".join(["".join(squares[at : at + size]) for at in range(0, size**2, size)])

    def _repr_svg_(self) -> str:
        from game.rules.picture import svg  # Only a notebook needs it.

        return svg(self.scene, f"{self.rules}: {self}")

    def _repr_html_(self) -> str:
        from game.rules.picture import scene_html  # JupyterLab shows no SVG that it does not trust.

        return scene_html(self.scene, str(self.rules))

    def __repr__(self) -> str:
        rules = self.rules
        if rules != rules_for(rules.variant, rules.size, rules.k, rules.players):
            return f"Position{self.fields}"
        maker = "from_moves" if rules.needs_moves else "parse"
        game = f"variant={self.variant!r}"
        if rules.is_k_in_a_row:
            game = f"k={self.k}, players={self.players}"
        return f"Position.{maker}({self.text!r}, {game}, first={self.first!r})"


# 3×3 has so few positions that each is kept. A search that meets one again finds its children made.
_made_once = cache(Position)


def as_position(board: object) -> Position:
    """A position as it is, or else whatever `Position.parse` reads."""
    return board if isinstance(board, Position) else Position.parse(board)
