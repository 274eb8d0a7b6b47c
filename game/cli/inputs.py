"""A board or a game on the command line: as text, in a file, or on standard input."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from game.cli.arguments import standard_input
from game.records.reading import MOST_BYTES, read_game
from game.records.record import GameRecord
from game.rules import CLASSIC, Position
from game.rules.reading.encoding import decoded

_MOST_BOARD_BYTES = 100_000
_FILE_NAME = re.compile(r"\w\.(txt|csv|tsv|md|json|sgf|psq|pgn)$", re.IGNORECASE)


def given_position(options: Namespace) -> Position:
    """An unfinished one."""
    if (options.board is None) == (options.moves is None):
        raise ValueError('give either a BOARD or --moves; --moves "" is the start (see --help)')
    position = given_game(options.moves, options).end if options.moves else _given_board(options)
    position.require_unfinished()
    return position


def _given_board(options: Namespace) -> Position:
    board = _read(options.board, _MOST_BOARD_BYTES)
    if isinstance(board, bytes) and len(board) > _MOST_BOARD_BYTES:
        raise ValueError(f"the input is over {_MOST_BOARD_BYTES:,} bytes, too long for a board")
    variant = CLASSIC.variant if options.variant is None else options.variant
    position = Position.parse(board, options.k, options.players, options.first, variant)
    if options.size not in (None, position.size):
        raise ValueError(f"the board is {position.size} wide, not {options.size}")
    return position


def given_game(arguments: Sequence[str], options: Namespace) -> GameRecord:
    """The record that the arguments hold or name. Any remarks on it go to standard error."""
    if len(arguments) > 1 and all(map(os.path.isfile, arguments)):
        raise ValueError(f"give one game at a time, not {len(arguments)} files")
    keywords = {key: vars(options)[key] for key in ("size", "k", "players", "first", "variant")}
    source = _read(" ".join(arguments), MOST_BYTES)
    if not (decoded(source) if isinstance(source, bytes) else source).strip():
        given = {key: value for key, value in keywords.items() if value is not None}
        return GameRecord(Position.start(**given))
    record = read_game(source, **keywords)
    for remark in record.remarks:
        print("tictactoe:", remark, file=sys.stderr)
    return record


def _read(text: str, most_bytes: int) -> str | bytes:
    """The text itself, or standard input for `-`, or the file that it names.

    One byte more than the most is read, which shows that there are too many.
    """
    if text == "-":
        return standard_input().buffer.read(most_bytes + 1)
    # It may be a pipe. Path's own tests fail on a name that is too long.
    if os.path.exists(text) and not os.path.isdir(text):  # noqa: PTH110, PTH112
        with Path(text).open("rb") as file:
            return file.read(most_bytes + 1)
    if _FILE_NAME.search(text) and "\n" not in text:
        raise ValueError(f"there is no file {text}")
    return text
