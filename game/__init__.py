"""Tic-tac-toe from 3×3 to 20×20: the rules, the engines, and what can be proved.

The names in `__all__` here, and those that docs/ describes, are public. The rest is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from game.engines import Choice, Context, EngineError, candidates, choose_move
from game.rules import IllegalMove, InvalidPosition, Outcome, Position
from game.solver import Verdict, analyse

if TYPE_CHECKING:
    from game.engines.grading import grade
    from game.lab.league import play_game, tournament
    from game.proof.grader import Grade
    from game.puzzles import Puzzle, daily_puzzle, puzzle
else:
    _LATE = {
        **dict.fromkeys(("Grade", "grade"), "game.engines.grading"),
        **dict.fromkeys(("Puzzle", "daily_puzzle", "puzzle"), "game.puzzles"),
        **dict.fromkeys(("play_game", "tournament"), "game.lab.league"),
    }

    def __getattr__(name: str) -> object:
        """These are imported when they are first asked for, to spare the page's start."""
        if name == "rl":
            return import_module("game.rl")
        if name not in _LATE:
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        return getattr(import_module(_LATE[name]), name)


__all__ = [
    "Choice",
    "Context",
    "EngineError",
    "Grade",
    "IllegalMove",
    "InvalidPosition",
    "Outcome",
    "Position",
    "Puzzle",
    "Verdict",
    "analyse",
    "candidates",
    "choose_move",
    "daily_puzzle",
    "grade",
    "play_game",
    "puzzle",
    "tournament",
]
