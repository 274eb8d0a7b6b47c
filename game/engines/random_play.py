"""Random: any legal square, each as likely as the next."""

from game.engines.contract import Context
from game.rules import Cells, Position


def choose(position: Position, context: Context) -> int:
    return context.rng.choice(position.legal_moves)


def candidates(position: Position, context: Context) -> Cells:
    return position.legal_moves
