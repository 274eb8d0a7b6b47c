"""Every answer that an engine can give: it is asked once for each way that its dice can fall."""

from collections.abc import Callable, Sequence
from math import prod
from typing import NamedTuple

from game.engines.contract import Choice
from game.engines.dice import MOST_WAYS, Dice, RandomState, ScriptedDice, SeededDice
from game.rules import Position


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


def answers_to(
    queries: Sequence[Query], ask: Callable[[list[tuple[Position, Dice]]], list[Choice | str]]
) -> list[Answers]:
    """Each round puts every query that needs another answer to `ask`. A text is a fault."""
    # An answer with a seed may use `random` unwatched.
    shared = RandomState() if all(query.seed is None for query in queries) else None
    inquiries = [_Inquiry(query, shared) for query in queries]
    while questions := {one: (one.position, one.dice) for one in inquiries if one.dice}:
        for inquiry, choice in zip(questions, ask(list(questions.values())), strict=True):
            inquiry.note(choice)
    return [inquiry.answers for inquiry in inquiries]


class _Inquiry:
    """One query. To list the answers, it counts through the engine's draws like an odometer."""

    def __init__(self, query: Query, shared: RandomState | None) -> None:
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
