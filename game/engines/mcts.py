"""A released path: the search is in `game.search.mcts`."""

from game.engines.registry import ENGINES
from game.search.mcts import mcts

__all__ = ["choose", "mcts"]

choose = ENGINES["mcts"].choose
