"""The checker's walks for a variant. They know a game only through `Position`."""

from collections.abc import Callable

from game.proof.retrograde import solve
from game.rules import Cells, Position

_Policy = Callable[[Position], Cells]


def broken_line(
    start: Position, mark: str, policy: _Policy, wins_within: int | None
) -> Cells | None:
    """A game that `policy` loses with `mark` or, with `wins_within`, has not won by that ply."""
    seen: set[tuple[Position, int]] = set()
    waiting: list[tuple[Position, Cells]] = [(start, ())]
    while waiting:
        position, line = waiting.pop()
        # With a deadline it matters how soon a position is reached.
        key = position, len(line) if wins_within else 0
        if key in seen:
            continue
        seen.add(key)
        if position.outcome or len(line) == wins_within:
            winner = position.outcome.winner if position.outcome else None
            if winner not in ((mark,) if wins_within else (mark, None)):
                return line
        else:
            cells = _offered(policy, position) if position.to_move == mark else position.legal_moves
            waiting += ((position.play(cell), (*line, cell)) for cell in cells)
    return None


def imperfect_line(start: Position, policy: _Policy) -> Cells | None:
    """The moves to any position in which `policy` may give up a draw, or not win at its fastest.

    The last of them is its own. The rules must keep a `history`.
    """
    plies = solve(start)
    for position, best in plies.items():
        for cell in () if position.outcome else _offered(policy, position):
            after = position.play(cell)
            gives_up_draw = best is None and plies[after] is not None
            if gives_up_draw or (best is not None and best > 0 and plies[after] != 1 - best):
                return after.history
    return None


def _offered(policy: _Policy, position: Position) -> Cells:
    if not (cells := policy(position)):
        raise ValueError(f"the engine offers no legal moves in {position}")
    return cells
