"""Every answer that an engine can give: it is asked once for each way that its dice can fall."""

import builtins
import gc
import random
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import wraps
from math import prod
from types import FrameType
from typing import Any, NamedTuple

from game.engines.apart import RunsApart
from game.engines.contract import Choice, Context, Engine
from game.rules import Position

#: With more ways than this in one position, as in a shuffle of six moves, they are not listed.
MOST_WAYS = 200
# Watching slows an engine several times over, so a long search is watched only as it begins.
_CALLS_WATCHED = 600
# An answer that makes this many calls and returns is a search. A look-up or a rule makes far fewer.
_LONG_SEARCH = 2000
_PLAIN = frozenset((list, dict, set, tuple, str, int))


class Query(NamedTuple):
    position: Position
    #: With a seed, the engine is asked for one answer. Without, for all that it can give.
    seed: float | None = None
    #: Whether to find out if that one answer is a long search, which slows it.
    is_measured: bool = False


class Answers(NamedTuple):
    """What an engine answered in one position."""

    #: Each cell with its probability. Empty if they rest on chance that cannot be listed.
    chances: dict[int, float]
    #: The work of the first answer.
    nodes: int
    is_long_search: bool = False
    #: Why it gave no legal move, from a player that is forgiven for that.
    fault: str = ""


#: It takes many queries at once, so that an engine in another process never waits for the next.
#: It may raise `ValueError`.
Player = Callable[[Sequence[Query]], list[Answers]]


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


def answers_to(
    queries: Sequence[Query], ask: Callable[[list[tuple[Position, Dice]]], list[Choice | str]]
) -> list[Answers]:
    """Each round puts every query that needs another answer to `ask`. A text is a fault."""
    # An answer with a seed may use `random` unwatched.
    shared = _RandomState() if all(query.seed is None for query in queries) else None
    inquiries = [_Inquiry(query, shared) for query in queries]
    while questions := {one: (one.position, one.dice) for one in inquiries if one.dice}:
        for inquiry, choice in zip(questions, ask(list(questions.values())), strict=True):
            inquiry.note(choice)
    return [inquiry.answers for inquiry in inquiries]


class _RandomState:
    """The state of `random` is slow to read, so one answer starts from the last one's reading."""

    last: object = None


class _Inquiry:
    """One query. To list the answers, it counts through the engine's draws like an odometer."""

    def __init__(self, query: Query, shared: _RandomState | None) -> None:
        self.position, self._asked, self._shared = query.position, 0, shared
        self.answers = Answers({}, 0)
        #: For the next answer; `None` once no more is needed.
        self.dice: Dice | None = (
            ScriptedDice((), shared)
            if query.seed is None
            else SeededDice(query.seed, query.is_measured)
        )

    def note(self, choice: Choice | str) -> None:
        dice, self.dice = self.dice, None
        assert dice
        if isinstance(choice, str):
            self.answers = Answers({}, 0, fault=choice)
            return
        self._asked += 1
        if self._asked == 1:
            self.answers = Answers({}, choice.nodes, dice.seen.is_long_search)
        chances, sides = self.answers.chances, dice.seen.sides
        chances[choice.cell] = chances.get(choice.cell, 0) + 1 / prod(sides)
        if not isinstance(dice, ScriptedDice):
            return
        # One that draws less than before has remembered an earlier draw.
        if not dice.seen.is_listable or len(sides) < len(dice.script):
            chances.clear()
        elif script := _next_script(dice.script, sides):
            if self._asked < MOST_WAYS:
                self.dice = ScriptedDice(script, self._shared)
            else:
                chances.clear()


def _next_script(script: tuple[int, ...], sides: tuple[int, ...]) -> tuple[int, ...]:
    """Empty after the last."""
    drawn = [*script, *[0] * (len(sides) - len(script))]
    while drawn and drawn[-1] + 1 == sides[len(drawn) - 1]:
        drawn.pop()
    return (*drawn[:-1], drawn[-1] + 1) if drawn else ()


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

    def __init__(self, script: tuple[int, ...], shared: _RandomState | None = None) -> None:
        super().__init__(0)
        self.script, self._state = script, shared or _RandomState()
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
