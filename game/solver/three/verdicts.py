"""The verdicts of k in a row for three: exact on 3×3, and elsewhere what a budget can prove."""

from game.rules import Cells, Position
from game.search.counter import NodeCounter
from game.solver.roles import Verdict
from game.solver.three.exact import ThreePlayerSolver


def verdicts(counter: NodeCounter, position: Position, cells: Cells) -> dict[int, Verdict]:
    """Of some moves of a canonical position."""
    solver = ThreePlayerSolver(position, counter)
    found: dict[int, Verdict] = {}

    def deepen() -> None:
        for plies in range(1, position.free.bit_count() + 1):
            mine = plies % 3 == 1  # Only the player who makes the last move can win by it.
            for cell in cells:
                if cell not in found and solver.ends_within(cell, plies, mine):
                    found[cell] = Verdict("win" if mine else "loss", plies)
        for cell in cells:
            found.setdefault(cell, Verdict("draw"))

    if position.rules.is_small:
        deepen()
    else:
        counter.attempt(counter.budget, deepen)
    return found
