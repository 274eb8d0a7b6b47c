"""MaxN: Minimax for many. A state has a score for each player, and each picks their own best."""

from collections.abc import Collection, Mapping
from functools import cache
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
    work = counter or NodeCounter()
    draw = dict.fromkeys(players, 0)
    aids.setdefault("evaluate", lambda state: draw)
    evaluate, order, observer = Aids(**aids)

    @cache
    def won(winner: Any, depth: int) -> Scores:
        return {player: payoff(winner, player, depth) for player in players}

    def search(state: State, depth: int) -> tuple[Scores, Any]:
        """What the state is worth to each player, and the move that its player would choose."""
        if (outcome := state.outcome) is not None:
            return draw if outcome.winner is None else won(outcome.winner, depth), None
        if depth == 0:
            return evaluate(state), None

        if work.nodes >= work.next_check:
            work.check()
        mover = state.to_move
        best: Any = None
        for move in order(state) if order else state.legal_moves:
            work.nodes += 1
            if observer:
                observer.visit(move)
            scores, _ = search(state.play(move), depth - 1)
            if observer:
                observer.rise(scores)
            if best is None or scores[mover] > best[mover]:
                best, best_move = scores, move
        return best, best_move

    before = work.nodes
    scores, move = search(state, depth_for(state, depth))
    return Decision(move, scores[state.to_move], work.nodes - before)
