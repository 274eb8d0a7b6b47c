"""Monte Carlo tree search (UCT): play many random games, and follow the moves that do well."""

from collections.abc import Callable
from math import floor, log, sqrt
from random import Random
from typing import Any, Protocol

from game.search.counter import NodeCounter
from game.search.state import Decision, State, require_unfinished

SIMULATIONS = 2500

#: Plays a state out at random, and gives the winner and the moves.
Playout = Callable[[Any, Random], tuple[Any, list[Any]]]


class Node:
    """A move, and how the games through it went for the player who made it."""

    def __init__(self, state: State, move: Any = None, mover: Any = None) -> None:
        self.state, self.move, self.mover = state, move, mover
        self.untried = list(state.legal_moves) if state.outcome is None else []
        self.children: list[Node] = []
        self.visits = 0
        self.wins = self.win_rate = self.uncertainty = 0.0


class SimulationObserver(Protocol):
    def simulated(self, path: list[Node], playout: list[Any], winner: Any) -> None:
        """A simulation went down this path from the root, then on by these random moves."""


def random_playout(state: State, rng: Random) -> tuple[Any, list[Any]]:
    moves = []
    while state.outcome is None:
        moves.append(_take_any(list(state.legal_moves), rng))
        state = state.play(moves[-1])
    return state.outcome.winner, moves


def mcts(
    state: State,
    rng: Random | None = None,
    simulations: int = SIMULATIONS,
    *,
    draw: float = 0.5,
    playout: Playout = random_playout,
    counter: NodeCounter | None = None,
    observer: SimulationObserver | None = None,
) -> Decision:
    """The most visited move. A win counts 1 for the winner, and a draw `draw` for everyone."""
    require_unfinished(state)
    if simulations < 1:
        raise ValueError(f"MCTS needs at least 1 simulation, not {simulations}")
    root = Node(state)
    rng = rng or Random()
    work = counter or NodeCounter()
    for _ in range(simulations):
        work.tick()

        # 1. Select: while every move here has been tried, follow the most promising.
        node, path = root, [root]
        while node.children and not node.untried:
            node = _most_promising(node)
            path.append(node)

        # 2. Expand: add one untried move to the tree, unless the game is over.
        if node.untried:
            move = _take_any(node.untried, rng)
            path.append(Node(node.state.play(move), move, node.state.to_move))
            node.children.append(path[-1])

        # 3. Simulate: play at random to the end.
        winner, moves = playout(path[-1].state, rng)

        # 4. Back up: count the result for every move on the path.
        for node in path:
            node.visits += 1
            if winner is None:
                node.wins += draw
            elif winner == node.mover:
                node.wins += 1
            node.win_rate = node.wins / node.visits
            node.uncertainty = 1 / sqrt(node.visits)
        if observer:
            observer.simulated(path, moves, winner)

    best = max(root.children, key=lambda child: (child.visits, child.wins))
    return Decision(best.move, best.win_rate, simulations)


def _most_promising(parent: Node) -> Node:
    """UCB1: the highest win rate + √(2 ln N / n), for N visits to the parent and n to the child."""
    exploration, highest = sqrt(2 * log(parent.visits)), -1.0
    for child in parent.children:
        bound = child.win_rate + exploration * child.uncertainty
        if bound > highest:
            highest, best = bound, child
    return best


def _take_any(moves: list[Any], rng: Random) -> Any:
    # Of Random's methods, only random() is promised to stay the same in every Python.
    return moves.pop(floor(rng.random() * len(moves)))
