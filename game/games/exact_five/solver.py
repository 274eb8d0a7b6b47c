"""The solver of Exactly five.

Nothing in game/solver/lines/ may serve it: those proofs take it that an extra mark never hurts.
"""

from random import Random

from game.games.exact_five.open_lines import ExactOpenLines
from game.games.k_in_a_row.solver import KInARowSolver
from game.rules import Position
from game.search.counter import NodeCounter
from game.solver.five.solver import FiveSolver
from game.solver.roles import BestMoves, Skill


class ExactFiveSolver(FiveSolver, KInARowSolver):
    open_lines = ExactOpenLines

    def best_moves(self, position: Position, counter: NodeCounter, depth: int | None) -> BestMoves:
        """Within a `depth`, it plays as a level that sees so far and misjudges nothing."""
        if depth is None:
            return super().best_moves(position, counter, depth)
        skill = Skill(depth, nodes=counter.left, error=0)
        cell = self.level_move(position, counter, position.legal_moves, skill, Random(0))
        return BestMoves((cell,), proved=False)
