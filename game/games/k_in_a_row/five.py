"""The solver of five in a row for two, on boards too big to prove."""

from game.games.k_in_a_row.for_two import KInARowForTwo
from game.rules import Position
from game.search.counter import NodeCounter
from game.solver.five.solver import FiveSolver
from game.solver.lines.strategy import LATE
from game.solver.roles import BestMoves, Verdict


class FiveInARowSolver(FiveSolver, KInARowForTwo):
    """The lines solver still gives the verdicts, and plays the end, where it can prove a draw."""

    def best_moves(self, position: Position, counter: NodeCounter, depth: int | None) -> BestMoves:
        if depth is not None or position.free.bit_count() <= LATE:
            return KInARowForTwo.best_moves(self, position, counter, depth)
        return super().best_moves(position, counter, depth)

    def verdicts(self, position: Position, counter: NodeCounter) -> dict[int, Verdict]:
        return KInARowForTwo.verdicts(self, position, counter)
