"""Expectimax: Minimax against luck. I take my best move, and chance's moves are averaged.

Where `to_move` is `CHANCE`, the state also has `probability(move)`. The depth counts my moves.
"""

from collections.abc import Callable
from typing import Any

from game.search.state import Decision, State, depth_for

CHANCE = "chance"


def expectimax(state: State, depth: int, *, evaluate: Callable[[Any], float]) -> Decision:
    """`evaluate` scores a state where the search stops, whether the game is over or not."""
    nodes = 0

    def value(state: Any, depth: int) -> Any:
        nonlocal nodes
        nodes += 1
        if state.outcome is not None or depth == 0:
            return evaluate(state)
        moves = state.legal_moves
        if state.to_move == CHANCE:
            return sum(state.probability(move) * value(state.play(move), depth) for move in moves)
        return max(value(state.play(move), depth - 1) for move in moves)

    depth = depth_for(state, depth)
    scores = {move: value(state.play(move), depth - 1) for move in state.legal_moves}
    best = max(scores, key=scores.__getitem__)
    return Decision(best, scores[best], nodes)
