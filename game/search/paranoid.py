"""Paranoid: with three players or more, assume that all the others are a team against me.

That leaves two sides: I take the highest score on my turn, and each of them takes the lowest on
theirs. Alpha-Beta asks only whether the turn is mine, so it is that search, pruning and all.
"""

from typing import Any

from game.search.alphabeta import alphabeta
from game.search.state import Decision, State


def paranoid(state: State, depth: int | None = None, **aids: Any) -> Decision:
    return alphabeta(state, depth, **aids)
