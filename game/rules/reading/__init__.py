"""Reads a board as people draw it, or as programs hold it. docs/api.md lists the ways."""

import codecs
import re

from game.rules.errors import InvalidPosition
from game.rules.reading.characters import normalised
from game.rules.reading.drawings import drawn_rows
from game.rules.reading.lists import listed_rows, written_list

_LONGEST_TEXT = 10_000
_WHOSE_TURN = re.compile(r"\b([XOT])(?:'s turn|'s move| to move| to play)\b", re.IGNORECASE)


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
    caption, values = _WHOSE_TURN.search(text), written_list(text)
    rows = drawn_rows(text) if values is None else listed_rows(values)
    return rows, caption[1].upper() if caption else None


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
