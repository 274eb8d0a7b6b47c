"""A released path: the search is in `game.search.alphabeta`."""

from game.engines.registry import ENGINES
from game.search.alphabeta import alphabeta

__all__ = ["alphabeta", "choose"]

choose = ENGINES["alphabeta"].choose
