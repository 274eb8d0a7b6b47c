"""Why a record is refused, and what a player should know of one that is read."""

from collections.abc import Mapping

from game.language import _, joined, ngettext
from game.play.words.grid import refusal
from game.play.words.players import mark_name
from game.rules import SIZES, Position
from game.rules.errors import brief, quoted

# A move that cannot be played


def not_a_square(number: int, text: str) -> str:
    return _(
        "At move {number}, “{value}” is not a square. A square has a name such as b2.",
        number=number,
        value=_shown(text),
    )


def unreadable_move(number: int, text: str) -> str:
    return _("At move {number}, “{value}” can’t be read.", number=number, value=_shown(text))


def off_the_board(number: int, square: str, position: Position) -> str:
    return _(
        "At move {number}, {square} is off the board, which runs from a1 to {last}.",
        number=number,
        square=_shown(square),
        last=position.name(position.size**2 - 1),
    )


def cannot_play(number: int, cell: int, position: Position) -> str:
    square, ending = position.name(cell), position.ending
    if ending and ending.winner:
        return _(
            "At move {number}, {square} comes after the game is over: {mark} has won.",
            number=number,
            square=square,
            mark=mark_name(ending.winner),
        )
    if ending:
        return _(
            "At move {number}, {square} comes after the game is over: it is a draw.",
            number=number,
            square=square,
        )
    if mark := position.mark_at(cell):
        return _(
            "At move {number}, {square} is already taken by {mark}.",
            number=number,
            square=square,
            mark=mark_name(mark),
        )
    refused = _("At move {number}, {square} is not allowed.", number=number, square=square)
    return joined(refused, refusal(position, cell))


def out_of_turn(number: int, square: str, mover: str, due: str) -> str:
    return _(
        "At move {number}, {player} plays {square}, but it is {rival}’s turn.",
        number=number,
        square=_shown(square),
        player=mark_name(mover),
        rival=mark_name(due),
    )


def passed(number: int) -> str:
    return _("At move {number}, a player passes, which is not allowed here.", number=number)


def misnumbered(number: int, written: str) -> str:
    return _(
        "At move {number}, the list has the number {value}. A move may be missing, or this may "
        "be a second game.",
        number=number,
        value=written,
    )


def after_the_result(number: int, square: str) -> str:
    return _(
        "At move {number}, {square} comes after the result. Open one game at a time.",
        number=number,
        square=square,
    )


def marks_changed(number: int) -> str:
    return _("Before move {number}, marks are added or taken away out of turn.", number=number)


def impossible_setup() -> str:
    return _("This record starts with marks on the board that no game could lead to.")


def six_may_not_win() -> str:
    return _("If six in a row did not win in this game, open it as Exactly five.")


# The game that it names


def not_square(width: int, height: int) -> str:
    return _(
        "This record’s board is {width}×{height}, but boards here are square.",
        width=width,
        height=height,
    )


def no_such_size(size: int) -> str:
    return _(
        "This record’s board is {size}×{size}, but boards here go from {first}×{first} to "
        "{last}×{last}.",
        size=size,
        first=SIZES[0],
        last=SIZES[-1],
    )


def another_game() -> str:
    return _("This is a record of a game that can’t be played here.")


def game_of_go() -> str:
    return _("This looks like a game of Go, which can’t be played here.")


def contradicted(stated: Mapping[str, object], keywords: Mapping[str, object]) -> str:
    """Only a program or a command gives keywords, so this is not translated."""
    says, asked = (
        ", ".join(f"{key}={quoted(value)}" for key, value in game.items())
        for game in (stated, keywords)
    )
    return f"The record’s own game has {says}, which does not fit {asked}."


# Text that cannot be read


def no_game() -> str:
    return _("There is no game here. Give a link, a list of moves, or a .psq or SGF file.")


def several_games(count: int) -> str:
    return ngettext(
        "There is {count} game here. Open one game at a time.",
        "There are {count} games here. Open one game at a time.",
        count,
    )


def link_runs_on() -> str:
    return _("The squares after the link may or may not be its moves. Give just the link.")


def damaged(line: int, text: str) -> str:
    return _(
        "Line {number} of this record can’t be read: “{value}”.", number=line, value=_shown(text)
    )


def unreadable(text: str) -> str:
    return _("This part of the record can’t be read: “{value}”.", value=_shown(text))


def cut_short() -> str:
    return _("The end of this record is missing. Copy the whole of it again.")


def too_long(megabytes: int) -> str:
    return _("This is too long for a game. The limit is {limit} MB.", limit=megabytes)


def too_many_moves(most: int) -> str:
    return _("This game has too many moves. The limit is {limit}.", limit=most)


def too_deep(most: int) -> str:
    return _(
        "This record has too many variations inside each other. The limit is {limit}.",
        limit=most,
    )


# Remarks on a record that is read


def other_rules(rules: str) -> str:
    return _(
        "This game was played by other rules ({value}). Here no move is forbidden, and five in "
        "a row always wins.",
        value=_shown(rules),
    )


def six_did_not_win() -> str:
    return _("Six in a row did not win this game, so it is read as Exactly five.")


def size_assumed(size: int) -> str:
    return _("This record gives no size for its board, so it is read as {size}×{size}.", size=size)


def may_be_go() -> str:
    return _("This record may be a game of Go. It is read as five in a row.")


def lines_joined() -> str:
    return _("The lines of this list are read as one game.")


# Saving


def not_for_sgf() -> str:
    return _("This game can’t be saved as SGF.")


def not_for_psq() -> str:
    return _("A .psq file holds only five in a row for two players, from an empty board.")


def _shown(text: str) -> str:
    """Short, on one line, and with nothing that a terminal would obey."""
    return "".join(char if char.isprintable() else " " for char in brief(text.strip()))
