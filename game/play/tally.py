"""The results of a tab's finished rounds, and the tally that follows from them."""

from collections import Counter
from typing import NamedTuple

from game.play.memory import TabMemory
from game.play.round import Round
from game.play.settings import Setup

DRAW = "draw"

_KIND = "result"
# No browser keeps more entries to go back to.
_SERIES_KEPT = 50


class RoundResult(NamedTuple):
    series: int
    #: A mark or `DRAW`. It is empty once the last move has been taken back.
    winner: str
    #: As `Setup.seats`.
    seats: list[str]
    #: What the person who played each mark was called.
    names: dict[str, str]


class Results:
    def __init__(self, memory: TabMemory) -> None:
        self._memory = memory

    def of_series(self, round_: Round) -> dict[str, RoundResult]:
        """The results that share a tally with `round_`, by slot and in the order of play."""
        results = sorted(self._all().items())
        return {slot: one for slot, one in results if one.series == round_.series and one.winner}

    def ending_with(self, round_: Round) -> list[RoundResult]:
        """Those of its series up to its own, or none if it has no result."""
        results, slot = self.of_series(round_), str(round_.slot)
        return list(results.values())[: list(results).index(slot) + 1] if slot in results else []

    def tally(self, round_: Round) -> Counter[str]:
        """By `DRAW`, or the mark that the winner plays in `round_`."""
        tally: Counter[str] = Counter()
        for result in self.of_series(round_).values():
            marks = _present_marks(result.names, round_.setup)
            tally[marks.get(result.winner, result.winner)] += 1
        return tally

    def add(self, round_: Round, winner: str | None) -> None:
        setup = round_.setup
        result = RoundResult(round_.series, winner or DRAW, list(setup.seats), _names(setup))
        self._memory.put(_KIND, str(round_.slot), list(result))
        results = self._all()
        latest_first = dict.fromkeys(one.series for one in reversed(results.values()))
        dropped = list(latest_first)[_SERIES_KEPT:]
        self._memory.forget(_KIND, [slot for slot, one in results.items() if one.series in dropped])

    def remove(self, round_: Round) -> None:
        if result := self.of_series(round_).get(str(round_.slot)):
            self._memory.put(_KIND, str(round_.slot), list(result._replace(winner="")))

    def learn_names(self, round_: Round) -> None:
        """People who played without a name have one now, by which their points can follow them."""
        setup = round_.setup
        for slot, result in self.of_series(round_).items():
            names = dict(result.names)
            for then, now in _present_marks(result.names, setup).items():
                if not names[then] and setup.name(now) not in names.values():
                    names[then] = setup.name(now)
            self._memory.put(_KIND, slot, list(result._replace(names=names)))

    def _all(self) -> dict[str, RoundResult]:
        return {slot: RoundResult(*note) for slot, note in self._memory.all(_KIND).items()}


def _names(setup: Setup) -> dict[str, str]:
    return {mark: setup.name(mark) for mark in setup.people}


def _present_marks(then: dict[str, str], setup: Setup) -> dict[str, str]:
    """For each mark that a person played, the mark that they play now."""
    now, found = _names(setup), {}
    for mark, name in then.items():
        bearers = [other for other in now if now[other].casefold() == name.casefold()]
        namesakes = [other for other in then if then[other].casefold() == name.casefold()]
        if name and len(bearers) == len(namesakes) == 1:
            found[mark] = bearers[0]
    # Whoever is not known by name has stayed in their seat or, if that is taken, has the free one.
    found |= {mark: mark for mark in then if mark not in found and mark not in found.values()}
    moved = [mark for mark in then if mark not in found]
    free = [mark for mark in now if mark not in found.values()]
    return found | dict(zip(moved, free, strict=False))
