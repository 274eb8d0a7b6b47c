"""Tic-tac-toe from 3×3 to 20×20: the rules, the engines, and what can be proved.

The names in `__all__` here, and those that docs/ describes, are public. The rest is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

# At once, so that a game's name is known whichever module is imported.
from game import games  # noqa: F401

if TYPE_CHECKING:
    from game.arena.league import play_game, tournament
    from game.coach.evaluation import evaluate
    from game.coach.report import review
    from game.engines import Choice, Context, EngineError, analyse, candidates, choose_move
    from game.grading.grades import Grade
    from game.grading.one_engine import grade
    from game.puzzles import Puzzle, daily_puzzle, puzzle
    from game.records.errors import InvalidRecord
    from game.records.reading import read_game
    from game.records.record import GameRecord
    from game.rules import IllegalMove, InvalidPosition, Outcome, Position
    from game.solver import Verdict
    from game.version import __version__ as __version__
else:
    _HOMES = {
        "coach.evaluation": ("evaluate",),
        "coach.report": ("review",),
        "engines": ("Choice", "Context", "EngineError", "analyse", "candidates", "choose_move"),
        "grading.one_engine": ("Grade", "grade"),
        "arena.league": ("play_game", "tournament"),
        "puzzles": ("Puzzle", "daily_puzzle", "puzzle"),
        "records.errors": ("InvalidRecord",),
        "records.reading": ("read_game",),
        "records.record": ("GameRecord",),
        "rules": ("IllegalMove", "InvalidPosition", "Outcome", "Position"),
        "solver": ("Verdict",),
        "version": ("__version__",),
    }
    _PACKAGES = ("coach", "engines", "lab", "proof", "rl", "rules", "search", "solver", "tiles")

    def __getattr__(name: str) -> object:
        """Each part is imported when it is first asked for, so a program pays for what it uses."""
        if name in _PACKAGES:
            return import_module(f"game.{name}")
        for home, names in _HOMES.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(f"game.{home}"), name))
        raise AttributeError(f"module 'game' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Choice",
    "Context",
    "EngineError",
    "GameRecord",
    "Grade",
    "IllegalMove",
    "InvalidPosition",
    "InvalidRecord",
    "Outcome",
    "Position",
    "Puzzle",
    "Verdict",
    "analyse",
    "candidates",
    "choose_move",
    "daily_puzzle",
    "evaluate",
    "grade",
    "play_game",
    "puzzle",
    "read_game",
    "review",
    "tournament",
]
