"""Tic-tac-toe from 3×3 to 20×20: the rules, the engines, and what can be proved.

The names in `__all__` here, and those that docs/ describes, are public. The rest is internal.
"""

from typing import TYPE_CHECKING

from game.engines import Choice, Context, EngineError, candidates, choose_move
from game.rules import IllegalMove, InvalidPosition, Outcome, Position
from game.solver import Verdict, analyse

if TYPE_CHECKING:
    from game.engines.grading import grade
    from game.proof.grader import Grade
else:

    def __getattr__(name: str) -> object:
        """The grader is imported when it is first asked for, to spare the page's start."""
        if name not in ("Grade", "grade"):
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        from game.engines import grading

        return getattr(grading, name)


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
