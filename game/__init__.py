"""Tic-tac-toe from 3×3 to 10×10: the rules, the engines, and what can be proved.

The names in `__all__` here, and those that docs/ describes, are public. The rest is internal.
"""

from game.engines import Choice, Context, EngineError, candidates, choose_move
from game.engines.grading import grade
from game.proof.grader import Grade
from game.rules import IllegalMove, InvalidPosition, Outcome, Position
from game.solver import Verdict, analyse

__all__ = [
    "Choice",
    "Context",
    "EngineError",
    "Grade",
    "IllegalMove",
    "InvalidPosition",
    "Outcome",
    "Position",
    "Verdict",
    "analyse",
    "candidates",
    "choose_move",
    "grade",
]
