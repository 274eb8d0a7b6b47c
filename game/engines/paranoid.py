"""A released path: the search is in `game.search.paranoid`."""

from game.engines.registry import ENGINES
from game.search.paranoid import paranoid

__all__ = ["choose", "paranoid"]

choose = ENGINES["paranoid"].choose
