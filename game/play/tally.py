"""The results of a tab's finished rounds, and the tally that follows from them."""

from collections import Counter
from typing import NamedTuple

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


class _Total(NamedTuple):
    """How many rounds ended in one way. `winner` and `names` are as in `RoundResult`."""

    winner: str
    names: dict[str, str]
    rounds: int = 1


class _Earlier(NamedTuple):
    """The old rounds of a series, of which only the totals are kept."""

    last_slot: str
    totals: list[_Total]

    def plus(self, slot: str, result: RoundResult) -> "_Earlier":
        winner, names = result.winner, result.names
        same = [one for one in self.totals if (one.winner, one.names) == (winner, names)]
        others = [one for one in self.totals if one not in same]
        total = _Total(winner, names, sum(one.rounds for one in same) + 1)
        return _Earlier(slot, [*others, total] if winner else others)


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
        recent = (_Total(one.winner, one.names) for one in self.of_series(round_).values())
        tally: Counter[str] = Counter()
        for winner, names, rounds in *self._earlier(round_).totals, *recent:
            tally[_present_marks(names, round_.setup).get(winner, winner)] += rounds
        return tally

    def add(self, round_: Round, winner: str | None) -> None:
        setup = round_.setup
        result = RoundResult(round_.series, winner or DRAW, list(setup.seats), _names(setup))
        self._memory.put(_KIND, str(round_.slot), list(result))
        for slot, old in list(self._recent(round_).items())[:-_ROUNDS_KEPT]:
            self._put_earlier(round_, self._earlier(round_).plus(slot, old))
            self._memory.forget(_KIND, [slot])
        self._forget_old_series()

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
            totals = [one._replace(names=_learnt(one.names, setup)) for one in totals]
            self._put_earlier(round_, _Earlier(last_slot, totals))

    def _forget_old_series(self) -> None:
        results = self._all()
        latest_first = dict.fromkeys(one.series for one in reversed(results.values()))
        dropped = list(latest_first)[_SERIES_KEPT:]
        self._memory.forget(_KIND, [slot for slot, one in results.items() if one.series in dropped])
        self._memory.forget(
            _EARLIER, [one for one in self._memory.all(_EARLIER) if int(one) in dropped]
        )

    def _earlier(self, round_: Round) -> _Earlier:
        last_slot, totals = self._memory.get(_EARLIER, str(round_.series)) or ("", [])
        return _Earlier(last_slot, [_Total(*one) for one in totals])

    def _put_earlier(self, round_: Round, earlier: _Earlier) -> None:
        note = [earlier.last_slot, [list(one) for one in earlier.totals]]
        self._memory.put(_EARLIER, str(round_.series), note)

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
