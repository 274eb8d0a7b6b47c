"""A released path: the search is in `game.search.minimax`."""

from game.engines.registry import ENGINES
from game.search.minimax import minimax

__all__ = ["choose", "minimax"]

choose = ENGINES["minimax"].choose
