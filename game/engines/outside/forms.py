"""The forms in which people write an engine, each turned into the one contract."""

from collections.abc import Callable
from functools import cache
from inspect import Parameter, signature
from operator import index
from typing import Any

from game.engines.contract import Context, Engine, IllegalAnswer
from game.rules import CLASSIC, IllegalMove, Position
from game.rules.errors import quoted

_POSITIONAL = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)


#: As CS50 has it: three rows of `"X"`, `"O"` and `None`.
Board = list[list[str | None]]


def own_engine(
    function: Callable[..., Any], name: str, label: str, about: str, takes_board: bool | None = None
) -> Engine:
    """An entry for `choose(position, context)`, `choose(position)` or `minimax(board)`."""
    takes_context = _takes_context(function)
    if takes_board is None:
        takes_board = name.rpartition(":")[2] == "minimax" and not takes_context

    def choose(position: Position, context: Context) -> int:
        given = as_board(position) if takes_board else position
        answer = function(given, context) if takes_context else function(given)
        try:
            if isinstance(answer, str):
                return position.cell(answer)
            return as_cell(answer) if takes_board else answer
        except IllegalMove as error:
            raise IllegalAnswer(error) from None

    vars(choose)["__wrapped__"] = function
    return Engine(name, label, about, choose, (2,) if takes_board else (2, 3))


def _takes_context(function: Callable[..., Any]) -> bool:
    try:
        parameters = signature(function, follow_wrapped=False).parameters.values()
        if any(one.kind is one.VAR_POSITIONAL for one in parameters):
            parameters = signature(function).parameters.values()
    except (TypeError, ValueError):
        return getattr(function, "__wrapped__", None) is None
    second = [one for one in parameters if one.kind in _POSITIONAL][1:2]
    if not second:
        return any(one.kind is one.VAR_POSITIONAL for one in parameters)
    # In `choose(position, depth=9)`, it is the author's own.
    name, annotation = second[0].name.strip("_"), str(second[0].annotation)
    is_context = "context".startswith(name) or name == "ctx" or "Context" in annotation
    return second[0].default is Parameter.empty or is_context


def as_board(position: Position) -> Board:
    """Fresh lists, which the engine may change. Whoever moved first is X, as it assumes."""
    squares = _squares(position)
    return [squares[:3], squares[3:6], squares[6:]]


@cache  # A grade asks for each board a dozen times.
def _squares(position: Position) -> list[str | None]:
    if position.rules != CLASSIC:
        raise ValueError("minimax(board) plays only on 3×3, by the classic rules")
    x, o = position.stones if position.first == "X" else position.stones[::-1]
    return ["X" if x >> cell & 1 else "O" if o >> cell & 1 else None for cell in range(9)]


def as_cell(answer: Any) -> int:
    try:
        row, column = map(index, answer)
    except (TypeError, ValueError):
        row = column = -1
    if not (0 <= row < 3 and 0 <= column < 3):
        raise IllegalMove(f"a move is (row, column), each from 0 to 2, not {quoted(answer)}")
    return 3 * row + column
