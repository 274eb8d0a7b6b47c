"""The opponent that the page offers after a run of wins or of losses."""

from typing import NamedTuple

from game.engines import ENGINES, LADDER, Engine
from game.play.settings import EASY, HUMAN, Setup
from game.play.tally import RoundResult

_WINS_TO_GO_UP = 2
_LOSSES_TO_GO_DOWN = 3


class Offer(NamedTuple):
    engine: Engine
    is_harder: bool


def offer_after(setup: Setup, results: list[RoundResult]) -> Offer | None:
    """For one person: the next level up or down the ladder, or Easy in place of anyone else."""

    def won_the_last(count: int, marks: list[str]) -> bool:
        wins = [one.winner in marks and tuple(one.seats) == setup.seats for one in results[-count:]]
        return wins == [True] * count

    if not setup.solo:
        return None
    strong = [mark for mark in setup.marks if setup.seat(mark) not in (HUMAN, EASY, "random")]
    keeps_losing = won_the_last(_LOSSES_TO_GO_DOWN, strong)
    level = next((name for name in map(setup.seat, strong) if name in LADDER), None)
    if level is None:
        return Offer(ENGINES[EASY], is_harder=False) if keeps_losing else None
    levels, place = list(LADDER.values()), list(LADDER).index(level)
    if keeps_losing and place > 0:
        return Offer(levels[place - 1], is_harder=False)
    if won_the_last(_WINS_TO_GO_UP, [setup.solo]) and place + 1 < len(levels):
        return Offer(levels[place + 1], is_harder=True)
    return None
