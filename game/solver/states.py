"""K in a row, stripped down for the tree searches: players are numbers, and no move is checked."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules import Position
from game.solver.nine_squares import CELLS_OF, HAS_LINE
from game.solver.open_lines import Marks, OpenLines


@dataclass(slots=True)
class _End:
    winner: int | None


_DRAW = _End(None)


class _SmallState:
    """3×3 has few states, so each is made once, and remembers its children."""

    def __init__(self, known: _Made, players: int, marks: int, to_move: int) -> None:
        self.known = known
        self.players = players
        #: The players' masks laid end to end, nine bits each.
        self.marks = marks
        self.to_move = to_move
        self.children: list[_SmallState | None] = [None] * 9
        self.legal_moves = CELLS_OF[~(marks | marks >> 9 | marks >> 18) & 511]
        self.outcome = None if self.legal_moves else _DRAW
        last = (to_move - 1) % players
        if HAS_LINE[marks >> 9 * last & 511]:
            self.outcome = _End(last)
        known[marks] = self  # Last, so that another thread never finds it half made.

    def play(self, cell: int) -> _SmallState:
        return self.children[cell] or self._find_child(cell)

    def _find_child(self, cell: int) -> _SmallState:
        marks = self.marks | 1 << 9 * self.to_move + cell
        if marks not in self.known:
            _SmallState(self.known, self.players, marks, (self.to_move + 1) % self.players)
        child = self.children[cell] = self.known[marks]
        return child


_Made = dict[int, _SmallState]
#: The states of each game, by its number of players and who went first.
_MADE: dict[tuple[int, str], _Made] = {}


def small_state(position: Position) -> _SmallState:
    known = _MADE.setdefault((position.players, position.first), {})
    marks = sum(mask << 9 * player for player, mask in enumerate(position.stones))
    return known.get(marks) or _SmallState(known, position.players, marks, position.turn)


@dataclass(slots=True)
class _BigState:
    lines: OpenLines
    #: Each player's marks, as the evaluation wants them.
    seats: list[Marks]
    to_move: int
    free: list[int]
    #: The last move stays in `free` until `legal_moves` is asked, as it is before any `play`.
    cell: int | None = None
    outcome: _End | None = None

    @property
    def legal_moves(self) -> list[int]:
        if self.cell is not None:
            self.free = self.free.copy()
            self.free.remove(self.cell)
            self.cell = None
        return self.free

    def play(self, cell: int) -> _BigState:
        lines, mover, seats = self.lines, self.to_move, self.seats.copy()
        stones, threats, _, _ = seats[mover]
        seats[mover] = lines.marks(stones | 1 << cell)
        child = _BigState(lines, seats, (mover + 1) % len(seats), self.free, cell)
        if threats and threats & lines.through[cell]:
            child.outcome = _End(mover)
        elif len(self.free) == 1:
            child.outcome = _DRAW
        return child


def big_state(position: Position, lines: OpenLines) -> _BigState:
    seats = list(map(lines.marks, position.stones))
    return _BigState(lines, seats, position.turn, list(position.legal_moves))
