"""Random generators that stand in for an engine's own, and notice what other chance it uses."""

import builtins
import gc
import random
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import wraps
from types import FrameType
from typing import Any, NamedTuple

from game.engines.apart import RunsApart
from game.engines.contract import Context, Engine
from game.rules import Position

#: With more ways than this in one position, as in a shuffle of six moves, they are not listed.
MOST_WAYS = 200
# Watching slows an engine several times over, so a long search is watched only as it begins.
_CALLS_WATCHED = 600
# An answer that makes this many calls and returns is a search. A look-up or a rule makes far fewer.
_LONG_SEARCH = 2000
_PLAIN = frozenset((list, dict, set, tuple, str, int))


class Observation(NamedTuple):
    """What was seen of an engine while it gave one answer."""

    #: How many sides each of its draws had.
    sides: tuple[int, ...] = ()
    #: Whether those draws were all its chance.
    is_listable: bool = False
    is_long_search: bool = False


class Dice(random.Random, ABC):
    """A `context.rng` for one answer. The engine's own process calls `watch`."""

    seen = Observation()

    @abstractmethod
    def watch(self, choose: Callable[[], int]) -> int:
        """The answer, with what was noticed meanwhile left in `seen`."""


def watched(engine: Engine) -> Engine:
    """The engine, for a context whose `rng` is `Dice`."""
    if isinstance(engine.choose, RunsApart):
        return engine

    @wraps(engine.choose)
    def choose(position: Position, context: Context) -> int:
        assert isinstance(context.rng, Dice)
        return context.rng.watch(lambda: engine.choose(position, context))

    return engine._replace(choose=choose)


def unwatched(listener: Callable[[int], None]) -> Callable[[int], None]:
    """`listener`, whose own use of a clock is not taken for the engine's."""

    def listen(nodes: int) -> None:
        detector = sys.getprofile()
        if not callable(detector):
            return listener(nodes)
        sys.setprofile(None)
        listener(nodes)
        return sys.setprofile(detector)

    return listen


class RandomState:
    """The state of `random` is slow to read, so one answer starts from the last one's reading."""

    last: object = None


class SeededDice(Dice):
    """An ordinary generator. It measures a search in calls, so that every machine agrees."""

    def __init__(self, seed: float, is_measured: bool) -> None:
        super().__init__(seed)
        self._seed, self._is_measured = seed, is_measured

    def __reduce__(self) -> tuple[Any, ...]:
        return SeededDice, (self._seed, self._is_measured)

    def watch(self, choose: Callable[[], int]) -> int:
        if not self._is_measured:
            return choose()
        with _Watcher(_LONG_SEARCH) as watcher:
            cell = choose()
        self.seen = Observation(is_long_search=watcher.has_seen_enough)
        return cell


class ScriptedDice(Dice):
    """Its whole-number draws give the numbers in `script`, and then zeros.

    `choice`, `randrange`, `randint`, `shuffle` and `sample` all draw through `_randbelow`. Any
    other use, and a draw with too many ways, reaches the real generator.
    """

    def __init__(self, script: tuple[int, ...], shared: RandomState | None = None) -> None:
        super().__init__(0)
        self.script, self._state = script, shared or RandomState()
        self._sides: list[int] = []
        self._ways = 1
        self._left_script = False

    def __reduce__(self) -> tuple[Any, ...]:
        return ScriptedDice, (self.script,)

    def watch(self, choose: Callable[[], int]) -> int:
        before, self._state.last = self._state.last or random.getstate(), None  # It may raise.
        with _Watcher(_CALLS_WATCHED) as watcher:
            cell = choose()
        self._state.last = after = random.getstate()
        has_other_chance = watcher.saw_chance or self._left_script or after != before
        self.seen = Observation(tuple(self._sides), not has_other_chance)
        return cell

    def random(self) -> float:
        self._left_script = True
        return super().random()

    def getrandbits(self, bits: int, /) -> int:
        self._left_script = True
        return super().getrandbits(bits)

    def _randbelow(self, sides: int) -> int:
        drawn = len(self._sides)
        result = self.script[drawn] if drawn < len(self.script) else 0
        if self._ways * sides > MOST_WAYS or result >= sides:
            return self.getrandbits(sides.bit_length() + 64) % sides
        self._sides.append(sides)
        self._ways *= sides
        return result


class _Watcher:
    """Watches this thread's first calls, for one to any random generator or to a clock."""

    def __init__(self, most_calls: int) -> None:
        self._most_calls = most_calls
        self.saw_chance = self.has_seen_enough = False

    def __enter__(self) -> "_Watcher":
        calls_left = self._most_calls

        # A closure, since it runs millions of times in a grade, and a method costs twice as much.
        def watch(frame: FrameType, event: str, function: Any) -> None:
            nonlocal calls_left
            calls_left -= 1
            if event == "c_call" and _is_chance(function):
                self.saw_chance = True
            if calls_left <= 0:
                self.has_seen_enough = True
                sys.setprofile(None)  # Even if `unwatched` has put it back after its end.
                self.__exit__()

        self._watch: object = watch
        # The collector runs other people's code, which may well read a clock.
        self._was_collecting = gc.isenabled()
        gc.disable()
        if sys.getprofile() is None:
            sys.setprofile(watch)
        return self

    def __exit__(self, *_: object) -> None:
        if self._watch and sys.getprofile() is self._watch:
            sys.setprofile(None)
        self._watch = None
        if self._was_collecting:
            gc.enable()


def _is_chance(function: Any) -> bool:
    owner = getattr(function, "__self__", None)
    if owner is builtins or type(owner) in _PLAIN:
        return False
    return (
        isinstance(owner, random.Random)
        or type(owner).__module__.startswith("numpy.random")
        or function.__module__ == "time"
        or function.__name__ in ("urandom", "now")
    )
