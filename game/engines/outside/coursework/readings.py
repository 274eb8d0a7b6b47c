"""Which of a student's functions is the engine, and what it takes and returns."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial, wraps
from types import ModuleType
from typing import Any, NamedTuple

from game.engines.contract import Context, Engine
from game.engines.outside.forms import as_cell, own_engine
from game.language import listed
from game.rules import Position

ADAPTER = "adapter"
#: Two for each seat. They are quick to search, and none is lost.
_TRIALS = ("XX./OO./...", "XOX/.O./...", "XX./.O./...", "X.X/OO./.X.")


class Reading(NamedTuple):
    name: str
    engine: Engine

    def answers(self, seats: str) -> bool:
        """Whether it ever gives a legal move."""
        for position in map(Position.parse, _TRIALS):
            if position.to_move in seats:
                with suppress(Exception, SystemExit):
                    position.play(self.engine.choose(position, Context()))
                    return True
        return False


def readings(student: ModuleType, names: Sequence[str], adapter: str) -> Iterator[list[Reading]]:
    """Groups of readings, the likeliest first. Those in one group are as likely as each other."""
    functions = {name: vars(student)[name] for name in names if callable(vars(student).get(name))}
    if adapter:
        yield [_reading(ADAPTER, _adapted(student, adapter), takes_board=False)]
    others = [name for name in functions if name not in ("choose", "minimax")]
    for name, function in functions.items():
        if name == "choose":
            yield [_reading(name, function)]
        elif name == "minimax":
            # One that returns a score too is a helper, if another function gives just the move.
            yield [_reading(name, function if others else _without_score(function))]
    if others:
        yield [
            _reading(name, functions[name], takes_board)
            for name in others
            for takes_board in (False, True)
        ]
    if others and "minimax" in functions:
        yield [_reading("minimax", _without_score(functions["minimax"]))]


def reading_that_answers(groups: Sequence[list[Reading]], seats: str) -> Reading | None:
    for group in groups:
        fitting = {one.name: one for one in reversed(group) if one.answers(seats)}
        if len(fitting) > 1:
            names = sorted(fitting)
            raise ValueError(
                f"{listed(names)} could each be the engine; "
                f"name one, as in file.py:{names[0]}, or give an adapter"
            )
        if fitting:
            return fitting.popitem()[1]
    return None


def _reading(name: str, function: Callable[..., Any], takes_board: bool | None = None) -> Reading:
    return Reading(name, own_engine(function, name, name, "", takes_board))


def _adapted(student: ModuleType, adapter: str) -> Callable[[Position], Any]:
    names: dict[str, Any] = {"__name__": ADAPTER}
    exec(compile(adapter, "the adapter", "exec", dont_inherit=True), names)
    choose = partial(names["choose"], student)

    def adapted(position: Position) -> Any:
        answer = choose(position)
        return as_cell(answer) if _is_pair(answer) else answer

    vars(adapted)["__wrapped__"] = names["choose"]
    return adapted


def _without_score(function: Callable[..., Any]) -> Callable[..., Any]:
    """Of `(score, (row, column))`, in either order, only one part can be the move."""

    @wraps(function)
    def move_only(*arguments: Any) -> Any:
        answer = function(*arguments)
        moves = list(filter(_is_pair, answer)) if _is_pair(answer) else []
        return moves[0] if len(moves) == 1 else answer

    return move_only


def _is_pair(answer: object) -> bool:
    return isinstance(answer, (tuple, list)) and len(answer) == 2
