"""The results of a tab's finished rounds, and the tally that follows from them."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from game.play.memory import TabMemory
from game.play.round import Round
from game.play.settings import Setup

DRAW = "draw"

_KIND, _EARLIER = "result", "earlier results"
# No browser keeps more entries to go back to, so older rounds can no longer change.
_SERIES_KEPT, _ROUNDS_KEPT = 50, 100


class RoundResult(NamedTuple):
    series: int
    #: A mark or `DRAW`. It is empty once the last move has been taken back.
    winner: str
    #: As `Setup.seats`.
    seats: list[str]
    #: What the person who played each mark was called.
    names: dict[str, str]


class _Earlier(NamedTuple):
    """The old rounds of a series, of which only the totals are kept."""

    last_slot: str = ""
    #: Each is a winner, the names as in `RoundResult`, and how many rounds ended so.
    totals: Sequence[list[Any]] = ()

    def plus(self, slot: str, result: RoundResult) -> "_Earlier":
        key = [result.winner, result.names]
        rounds = sum(total[-1] for total in self.totals if total[:2] == key)
        others = [total for total in self.totals if total[:2] != key]
        return _Earlier(slot, [*others, [*key, rounds + 1]] if result.winner else others)


class Results:
    def __init__(self, memory: TabMemory) -> None:
        self._memory = memory

    def of_series(self, round_: Round) -> dict[str, RoundResult]:
        """The results that share a tally with `round_`, by slot and in the order of play."""
        return {slot: one for slot, one in self._recent(round_).items() if one.winner}

    def ending_with(self, round_: Round) -> list[RoundResult]:
        """Those of its series up to its own, or none if it has no result."""
        results, slot = self.of_series(round_), str(round_.slot)
        return list(results.values())[: list(results).index(slot) + 1] if slot in results else []

    def tally(self, round_: Round) -> Counter[str]:
        """By `DRAW`, or the mark that the winner plays in `round_`."""
        recent = ([one.winner, one.names, 1] for one in self.of_series(round_).values())
        tally: Counter[str] = Counter()
        for winner, names, rounds in *self._earlier(round_).totals, *recent:
            tally[_present_marks(names, round_.setup).get(winner, winner)] += rounds
        return tally

    def add(self, round_: Round, winner: str | None) -> None:
        setup = round_.setup
        result = RoundResult(round_.series, winner or DRAW, list(setup.seats), _names(setup))
        self._memory.put(_KIND, str(round_.slot), list(result))
        earlier = self._earlier(round_)
        for slot, old in list(self._recent(round_).items())[:-_ROUNDS_KEPT]:
            earlier = earlier.plus(slot, old)
            self._memory.put(_EARLIER, str(round_.series), list(earlier))
            self._memory.forget(_KIND, [slot])
        results = self._all()
        latest_first = dict.fromkeys(one.series for one in reversed(results.values()))
        dropped = list(latest_first)[_SERIES_KEPT:]
        self._memory.forget(_KIND, [slot for slot, one in results.items() if one.series in dropped])
        self._memory.forget(
            _EARLIER, [one for one in self._memory.all(_EARLIER) if int(one) in dropped]
        )

    def remove(self, round_: Round) -> None:
        if result := self.of_series(round_).get(str(round_.slot)):
            self._memory.put(_KIND, str(round_.slot), list(result._replace(winner="")))

    def learn_names(self, round_: Round) -> None:
        """People who played without a name have one now, by which their points can follow them."""
        setup = round_.setup
        for slot, result in self.of_series(round_).items():
            named = result._replace(names=_learnt(result.names, setup))
            self._memory.put(_KIND, slot, list(named))
        last_slot, totals = self._earlier(round_)
        if totals:
            totals = [[winner, _learnt(names, setup), rounds] for winner, names, rounds in totals]
            self._memory.put(_EARLIER, str(round_.series), [last_slot, totals])

    def _earlier(self, round_: Round) -> _Earlier:
        return _Earlier(*self._memory.get(_EARLIER, str(round_.series)) or ())

    def _recent(self, round_: Round) -> dict[str, RoundResult]:
        """An older entry may bring back results that are in the totals by now."""
        last_slot, results = self._earlier(round_).last_slot, sorted(self._all().items())
        return {
            slot: one for slot, one in results if one.series == round_.series and slot > last_slot
        }

    def _all(self) -> dict[str, RoundResult]:
        return {slot: RoundResult(*note) for slot, note in self._memory.all(_KIND).items()}


def _names(setup: Setup) -> dict[str, str]:
    return {mark: setup.name(mark) for mark in setup.people}


def _learnt(then: dict[str, str], setup: Setup) -> dict[str, str]:
    names = dict(then)
    for mark, now in _present_marks(then, setup).items():
        if not names[mark] and setup.name(now) not in names.values():
            names[mark] = setup.name(now)
    return names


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
