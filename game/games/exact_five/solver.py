"""The solver of Exactly five.

Nothing in game/solver/lines/ may serve it: those proofs take it that an extra mark never hurts.
"""

from game.games.exact_five.open_lines import ExactOpenLines
from game.games.k_in_a_row.solver import KInARowSolver
from game.solver.five.solver import FiveSolver


class ExactFiveSolver(FiveSolver, KInARowSolver):
    open_lines = ExactOpenLines
