"""MaxN: Minimax for many. A state has a score for each player, and each picks their own best."""

from collections.abc import Collection, Mapping
from functools import cache
from math import inf
from typing import Any

from game.search.counter import NodeCounter
from game.search.state import Aids, Decision, State, depth_for, payoff

Scores = Mapping[Any, float]


def maxn(
    state: State,
    depth: int | None = None,
    *,
    players: Collection[Any],
    counter: NodeCounter | None = None,
    **aids: Any,
) -> Decision:
    evaluate, order, observer = Aids(**aids)
    work = counter or NodeCounter()

    @cache
    def payoffs(winner: Any, depth: int) -> Scores:
        return {player: payoff(winner, player, depth) for player in players}

    def search(state: State, depth: int) -> tuple[Scores, Any]:
        """What the state is worth to each player, and the move that its player would choose."""
        if (outcome := state.outcome) is not None:
            return payoffs(outcome.winner, depth), None
        if depth == 0:
            return evaluate(state) if "evaluate" in aids else payoffs(None, 0), None

        work.check()
        mover, best = state.to_move, -inf
        for move in order(state):
            work.nodes += 1
            if observer:
                observer.visit(move)
            scores, _ = search(state.play(move), depth - 1)
            if observer:
                observer.rise(scores)
            if scores[mover] > best:
                best, best_scores, best_move = scores[mover], scores, move
        return best_scores, best_move

    before = work.nodes
    scores, move = search(state, depth_for(state, depth))
    return Decision(move, scores[state.to_move], work.nodes - before)
