"""The six functions that CS50 asks for beside `minimax`: each call, and its right answer."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from game.engines.outside.forms import Board, as_board, as_cell
from game.engines.tracebacks import described
from game.rules import Position
from game.rules.errors import quoted
from game.rules.reachable import reachable_positions

_LETTERS = {"X": "X", "O": "O", None: "."}
_ACTIONS = [str(divmod(cell, 3)) for cell in range(9)]


class Call(NamedTuple):
    position: Position
    #: For `result`, the action as (row, column).
    actions: tuple[tuple[int, int], ...] = ()


class Function(NamedTuple):
    #: Whether CS50 says what it must return here.
    is_asked: Callable[[Position], bool]
    #: What it must return, by the rules.
    right: Callable[..., object]
    #: An answer as short text, alike for answers that are as good. It raises on any other shape.
    as_text: Callable[[Any], str]


class FunctionAnswers(NamedTuple):
    #: One for each of `calls`, as far as it answered.
    texts: list[str]
    #: What it did in place of the next.
    fault: str = ""


NOT_DEFINED = FunctionAnswers([], "is not defined")


def _mark(answer: Any) -> str:
    return {"X": "'X'", "O": "'O'", None: "None"}[answer]


def _actions(answer: Any) -> str:
    cells = sorted(set(map(as_cell, answer)))
    return "{" + ", ".join([_ACTIONS[cell] for cell in cells]) + "}"


def _board(answer: Any) -> str:
    if list(map(len, answer)) != [3, 3, 3]:
        raise ValueError
    return "/".join([_LETTERS[a] + _LETTERS[b] + _LETTERS[c] for a, b, c in answer])


def _winner(position: Position) -> str | None:
    return position.outcome.winner if position.outcome else None


def _is_unfinished(position: Position) -> bool:
    return not position.outcome


FUNCTIONS = {
    "player": Function(_is_unfinished, lambda position: position.to_move, _mark),
    "actions": Function(
        _is_unfinished,
        lambda position: [divmod(cell, 3) for cell in position.legal_moves],
        _actions,
    ),
    "result": Function(
        _is_unfinished, lambda position, action: as_board(position.play(as_cell(action))), _board
    ),
    "winner": Function(lambda position: True, _winner, _mark),
    "terminal": Function(
        lambda position: True, lambda position: position.outcome, lambda answer: str(bool(answer))
    ),
    "utility": Function(
        lambda position: bool(position.outcome),
        lambda position: {"X": 1, "O": -1, None: 0}[_winner(position)],
        lambda answer: {1: "1", -1: "-1", 0: "0"}[answer],
    ),
}


def is_cs50(names: Mapping[str, object]) -> bool:
    """One may be missing. With fewer, they are the student's own helpers, and may mean anything."""
    return len(FUNCTIONS.keys() - names.keys()) <= 1


@cache
def calls(name: str) -> list[Call]:
    """Those with the fewest marks come first."""
    positions = filter(FUNCTIONS[name].is_asked, reachable_positions(Position.start()))
    if name != "result":
        return list(map(Call, positions))
    return [Call(one, (divmod(cell, 3),)) for one in positions for cell in one.legal_moves]


@cache
def right_texts(name: str) -> list[str]:
    """One for each of `calls`."""
    _, right, as_text = FUNCTIONS[name]
    return [as_text(right(position, *actions)) for position, actions in calls(name)]


def answers_of(name: str, function: Callable[..., object] | None) -> FunctionAnswers:
    if function is None:
        return NOT_DEFINED
    texts: list[str] = []
    for position, actions in calls(name):
        board: Board = as_board(position)
        try:
            answer = function(board, *actions)
        except BaseException as error:
            return FunctionAnswers(texts, f"raised {described(error, function)}")
        if actions and board != as_board(position):
            return FunctionAnswers(texts, "changed the board that it was given")
        try:
            texts.append(FUNCTIONS[name].as_text(answer))
        except Exception:
            return FunctionAnswers(texts, f"returned `{quoted(answer)}`")
    return FunctionAnswers(texts)
