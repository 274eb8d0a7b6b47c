"""Alpha-Beta: Minimax's move, without the branches that cannot change it.

`alpha` is the score that I am already sure of, and `beta` the most that my opponent need allow.
Once they meet, good play never reaches this state, so its other moves do not matter.
"""

from math import inf
from typing import Any

from game.search.counter import NodeCounter
from game.search.state import Aids, Decision, State, depth_for, payoff


def alphabeta(
    state: State,
    depth: int | None = None,
    *,
    alpha: float = -inf,
    counter: NodeCounter | None = None,
    **aids: Any,
) -> Decision:
    evaluate, order, observer = Aids(**aids)
    me = state.to_move
    work = counter or NodeCounter()

    def search(state: State, depth: int, alpha: float, beta: float) -> tuple[float, Any]:
        """As in Minimax, but a score outside alpha to beta is only a bound."""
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
                observer.visit(move, alpha, beta)
            score, _ = search(state.play(move), depth - 1, alpha, beta)
            if observer:
                observer.rise(score)
            if best is None or (score > best if my_turn else score < best):
                best, best_move = score, move
                if my_turn and best > alpha:
                    alpha = best
                if not my_turn and best < beta:
                    beta = best
                if alpha >= beta:
                    if observer:
                        observer.cut()
                    break
        return best, best_move

    before = work.nodes
    score, move = search(state, depth_for(state, depth), alpha, inf)
    return Decision(move, score, work.nodes - before)
