"""Easy and Normal: the top level's move, with random ones mixed in."""

from game.engines import random_play, unbeatable
from game.engines.contract import Context
from game.rules import Position


def mixed_move(rate: float, position: Position, context: Context) -> int:
    choose = random_play.choose if context.rng.random() < rate else unbeatable.choose
    return choose(position, context)
