"""The top level against two players beyond 3×3: Paranoid, on a state stripped down for speed."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.search.paranoid import paranoid
from game.search.state import Decision, Restricted
from game.solver.open_lines import Marks, OpenLines, worths_of_three


class _End(NamedTuple):
    winner: int | None


_DRAW, _WINS = _End(None), (_End(0), _End(1), _End(2))


def quick_paranoid(root: Restricted, depth: int, **options: Any) -> Decision:
    """Paranoid's very move and nodes, for a position with X to move."""
    position, marks = root.state, OpenLines(root.state).marks
    start = _TeamState(list(map(marks, position.stones)), 0, list(position.legal_moves), marks)
    return paranoid(
        Restricted(start, root.legal_moves), depth, **options | {"evaluate": _lead_of_x}
    )


class _TeamState:
    __slots__ = ("cell", "free", "marks", "outcome", "seats", "to_move")
    cell: int

    def __init__(
        self, seats: list[Marks], to_move: int, free: list[int], marks: Callable[[int], Marks]
    ) -> None:
        self.seats, self.to_move, self.marks = seats, to_move, marks
        #: Until `legal_moves` is asked, which at the horizon is never, this still holds `cell`.
        self.free = free
        self.outcome: _End | None = None

    @property
    def legal_moves(self) -> list[int]:
        self.free = self.free.copy()
        self.free.remove(self.cell)
        return self.free

    def play(self, cell: int) -> "_TeamState":
        mover, seats = self.to_move, self.seats.copy()
        moved = seats[mover] = self.marks(seats[mover][0] | 1 << cell)
        child = _TeamState(seats, (mover + 1) % 3, self.free, self.marks)
        child.cell = cell
        if moved[1] or len(self.free) == 1:
            child.outcome = _WINS[mover] if moved[1] else _DRAW
        return child


def _lead_of_x(state: _TeamState, _: int) -> int:
    x, o, t = worths_of_three(state.seats)
    return 2 * x - o - t
