"""The marks from which a round begins under Fair start."""

from functools import reduce
from random import Random

from game.engines.choosing import choose_move
from game.games import game_for
from game.rules import Cells, Position
from game.search.counter import NodeCounter, WorkListener

_NODES = 60_000


def fair_start(start: Position, seed: int, on_work: WorkListener | None = None) -> Cells:
    """As many marks for each player, so that whoever goes first still has the first choice."""
    solver = game_for(start.rules).solver
    cells = solver.balanced_opening(start, NodeCounter(_NODES, on_work), Random(f"fair {seed}"))
    if len(cells) % 2:
        # A good move keeps the balance.
        position = reduce(Position.play, cells, start)
        reply = choose_move(position, seed=seed, nodes=solver.casual_budget, on_work=on_work)
        return (*cells, reply.cell)
    return cells
