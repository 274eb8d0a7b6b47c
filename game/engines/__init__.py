"""Computer players: the contract, the registry, the textbook engines, and the levels."""

from game.engines.analysis import analyse
from game.engines.choosing import EngineLike, as_engine, candidates, choose_move, timed_move
from game.engines.contract import Cancelled, Choice, Context, Engine, EngineError
from game.engines.registry import (
    ENGINES,
    LADDER,
    TOP_LEVEL_NAMES,
    engine_named,
    engine_names,
    engines_for,
    register,
)
from game.search.counter import WorkListener

__all__ = [
    "ENGINES",
    "LADDER",
    "TOP_LEVEL_NAMES",
    "Cancelled",
    "Choice",
    "Context",
    "Engine",
    "EngineError",
    "EngineLike",
    "WorkListener",
    "analyse",
    "as_engine",
    "candidates",
    "choose_move",
    "engine_named",
    "engine_names",
    "engines_for",
    "register",
    "timed_move",
]
