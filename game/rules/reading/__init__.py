"""Reads a board as people draw it, or as programs hold it. docs/api.md lists the ways."""

import codecs
import re

from game.rules.errors import InvalidPosition
from game.rules.reading.characters import normalised
from game.rules.reading.drawings import drawn_rows
from game.rules.reading.lists import listed_rows, written_list

_LONGEST_TEXT = 10_000
_WHOSE_TURN = re.compile(
    r"""(?<![\w']) ([XOT]) (?:'s\ (?:turn|move|go) | \ (?:to\ (?:move|play)|moves|plays|is\ next)
                          | ,?\ your\ (?:turn|move)) \b (?:\ next)? [:.!]?
      | \b (?:turn|next|next\ player|current\ player|to\ move) \ *[:=]\ * ([XOT]) (?=\ *$)""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)


def read_board(board: object) -> tuple[list[str], str | None]:
    """The rows, each made only of marks and `EMPTY`; and whose turn it is, if a caption says."""
    if isinstance(board, bytes | bytearray):
        board = decoded(bytes(board))
    if not isinstance(board, str):
        return listed_rows(board), None
    if len(board) > _LONGEST_TEXT:
        raise InvalidPosition(f"the text is {len(board):,} characters long, too long for a board")
    if re.fullmatch(r"[XOT./]*", board) and set(map(len, rows := board.split("/"))) == {len(rows)}:
        return rows, None  # As `str` writes it.
    text = normalised(board)
    if caption := _WHOSE_TURN.search(text):
        text = "\n".join(map(_without_turn, text.splitlines()))
    values = written_list(text)
    rows = drawn_rows(text) if values is None else listed_rows(values)
    return rows, (caption[1] or caption[2]).upper() if caption else None


def _without_turn(line: str) -> str:
    """A caption has its line to itself, unless the whole board is on that line too."""
    if not _WHOSE_TURN.search(line):
        return line
    return _WHOSE_TURN.sub("", line).strip(" ,()") if re.search(r"/.*/|\[", line) else ""


def decoded(data: bytes) -> str:
    """A file as text, in the encodings that editors and Windows shells save."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if 0 in data and len(data) % 2 == 0:
        is_little = data[1::2].count(0) > data[::2].count(0)
        return data.decode("utf-16-le" if is_little else "utf-16-be", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
