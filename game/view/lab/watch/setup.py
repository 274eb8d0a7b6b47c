"""Choosing a lesson: what each control, and each tap on the board, does to its settings."""

from game.lab.settings import (
    FIELDS,
    POSITION_FIELDS,
    position_values,
    read_settings,
    suited_to_board,
)
from game.lab.watch.lesson import Lesson, watchable
from game.rules import MARKS, Position
from game.view.lab.forms import Control, Form, control_for, engine_options, form_markup
from game.view.lab.markup import button, buttons, drawer, tag, text
from game.view.lab.page import refusal_markup
from game.view.lab.watch import words

#: X must block. Alpha-Beta cuts twice row by row, and never with the centre first.
FIRST_LESSON = {"board": "XOX/OO./.X.", "depth": 3}

_SEARCH = ("engine", "depth", "order", "simulations", "seed")


def search_markup() -> str:
    engine = Control("engine", FIELDS["engine"].label, options=engine_options(watchable(2)))
    return form_markup("watch", [engine, *map(_without_blank, _SEARCH[1:])])


def position_markup() -> str:
    board = tag("div", class_="board", role="grid", aria_label=words.SET_UP_BOARD)
    return drawer(
        words.SET_UP,
        text("p", words.SET_UP_HELP, class_="lab-note"),
        tag("div", board, class_="board-frame"),
        refusal_markup("setup-refusal"),
        buttons(button("clear", words.CLEAR), button("game", words.USE_GAME)),
        form_markup(
            "watch", map(_without_blank, ("variant", "board", "moves", "size", "k", "players"))
        ),
        data_part="setup",
    )


def _without_blank(name: str) -> Control:
    control = control_for(name)
    return control._replace(options={v: said for v, said in (control.options or {}).items() if v})


def fill(form: Form, lesson: Lesson) -> None:
    position, mcts = lesson.position, lesson.engine.name == "mcts"
    form.offer("engine", engine_options(watchable(position.players)))
    game = {"variant": position.variant, "moves": "", "size": position.size}
    form.fill(lesson.settings.recorded(_SEARCH) | game | position_values(position))
    form.suit_variant()
    form.reveal(("depth", "order"), not mcts)
    form.reveal(("simulations", "seed"), mcts)


def with_position(lesson: Lesson, position: Position) -> Lesson:
    values: dict[str, object] = {**lesson.settings.recorded(_SEARCH), **position_values(position)}
    if position.players not in lesson.engine.players:
        del values["engine"]
    if position.rules.is_big and not lesson.position.rules.is_big:
        values.pop("depth", None)
    return Lesson(values)


def with_choice(lesson: Lesson, name: str, form: dict[str, str]) -> Lesson:
    """The lesson once the control `name` has changed. ValueError names what is wrong."""
    old, value = lesson.position, form[name]
    if name in _SEARCH:
        return Lesson({**lesson.settings.recorded(_SEARCH), **position_values(old), name: value})
    if name in ("board", "k"):
        # A board that was just refused is still in the form, and may suit this line length.
        typed = form | {"first": old.first if form["board"] == str(old) else ""}
        typed = suited_to_board(typed) if name == "board" else typed
        position = read_settings(typed, (*POSITION_FIELDS, "size")).position()
    elif name == "moves":
        position = Position.from_moves(value, first=old.first, variant=old.variant)
    elif name == "variant":
        position = Position.start(variant=value)
    elif name == "size":
        position = Position.start(int(value), players=old.players, variant=old.variant)
    else:
        position = Position.start(old.size, players=int(value))
    return with_position(lesson, position)


def with_tap(lesson: Lesson, cell: int) -> Lesson:
    old = lesson.position
    if not old.mark_at(cell):
        return with_position(lesson, old.play(cell))
    if old.history:
        if cell != old.history[-1]:
            raise ValueError(words.ONLY_THE_LAST_MOVE)
        earlier = Position.from_moves(old.history[:-1], first=old.first, variant=old.variant)
        return with_position(lesson, earlier)
    last = (old.turn - 1) % old.players
    if old.mark_at(cell) != MARKS[last]:
        raise ValueError(words.only_the_last_mover(MARKS[last]))
    stones = tuple(mask & ~(1 << cell) for mask in old.stones)
    return with_position(lesson, Position(old.rules, stones, last))
