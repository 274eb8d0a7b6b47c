"""The games in which the coach can prove least, and their seeded openings."""

from random import Random
from typing import NamedTuple

from bench.strength.openings import match_opening, ultimate_opening
from game import Position
from game.rules import ULTIMATE, Rules

#: The budget of the top level's search, where a benchmark cannot afford its own.
QUICK_NODES = 15_000


class CoachedGame(NamedTuple):
    rules: Rules
    #: The plies at which a careless move may be planted.
    middle_game: range


FIVE = CoachedGame(Rules(15, 5), range(8, 21))
GAMES = FIVE, CoachedGame(ULTIMATE, range(11, 31))


def opening(game: CoachedGame, purpose: str, seed: int, number: int) -> Position:
    rng = Random(f"{purpose} {seed} {number}")
    if game == FIVE:
        return match_opening(game.rules.size, rng.getrandbits(32), number, 2 * QUICK_NODES)
    return ultimate_opening(rng)
