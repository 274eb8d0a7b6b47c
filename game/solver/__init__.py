"""What is provable about a position. docs/solver.md explains how."""

from game.solver.analysis import analyse
from game.solver.games import Verdict

__all__ = ["Verdict", "analyse"]
