"""The marks from which a round begins under Fair start."""

from random import Random

from game.games import game_for
from game.rules import Cells, Position
from game.search.counter import NodeCounter, WorkListener

_NODES = 30_000


def fair_start(start: Position, seed: int, on_work: WorkListener | None = None) -> Cells:
    """As many marks for each player, so that whoever goes first still has the first choice."""
    solver = game_for(start.rules).solver
    return solver.balanced_opening(start, NodeCounter(_NODES, on_work), Random(f"fair {seed}"))
