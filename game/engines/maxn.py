"""A released path: the search is in `game.search.maxn`."""

from game.engines.registry import ENGINES
from game.search.maxn import maxn

__all__ = ["choose", "maxn"]

choose = ENGINES["maxn"].choose
