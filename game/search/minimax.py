"""Minimax: try every move, assume the best reply, and so on to the end.

Scores are for the player at the root, who takes the highest. The opponent takes the lowest.
"""

from typing import Any

from game.search.counter import NodeCounter
from game.search.state import Aids, Decision, State, depth_for, payoff


def minimax(
    state: State, depth: int | None = None, *, counter: NodeCounter | None = None, **aids: Any
) -> Decision:
    evaluate, order, observer = Aids(**aids)
    me = state.to_move
    work = counter or NodeCounter()

    def search(state: State, depth: int) -> tuple[float, Any]:
        """What the state is worth to me, and the move that its player would choose."""
        if (outcome := state.outcome) is not None:
            return payoff(outcome.winner, me, depth), None
        if depth == 0:
            return evaluate(state, me), None

        if work.nodes >= work.next_check:
            work.check()
        my_turn = state.to_move == me
        best: Any = None
        for move in order(state) if order else state.legal_moves:
            work.nodes += 1
            if observer:
                observer.visit(move)
            score, _ = search(state.play(move), depth - 1)
            if observer:
                observer.rise(score)
            if best is None or (score > best if my_turn else score < best):
                best, best_move = score, move
        return best, best_move

    before = work.nodes
    score, move = search(state, depth_for(state, depth))
    return Decision(move, score, work.nodes - before)
