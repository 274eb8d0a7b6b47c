"""Boards, squares and marks as text: written one way, read the ways people type them."""

import re
from math import isqrt

from game.rules.board import SIZES
from game.rules.errors import IllegalMove, InvalidPosition, counted, listed, quoted

MARKS = ("X", "O", "T")
EMPTY = "."
COLUMNS = "abcdefghijklmnopqrst"

_LONGEST_BOARD_TEXT = 10_000
# Word processors turn three dots into an ellipsis and hyphens into dashes; spreadsheets add quotes.
_AS_TYPED = str.maketrans(
    {"…": EMPTY * 3} | dict.fromkeys("-_–—−·", EMPTY) | dict.fromkeys("\"'“”’\ufeff\u200b", "")
)
_SEPARATORS = ",;|\t"


def square_name(cell: int, size: int) -> str:
    row, column = divmod(cell, size)
    return f"{COLUMNS[column]}{row + 1}"


def read_square(name: str, size: int) -> int:
    """The cell that a name such as `b2` stands for."""
    corners = f"a1 to {square_name(size * size - 1, size)}"
    found = isinstance(name, str) and re.fullmatch(r"\s*([a-z])\s*([0-9]{1,3})\s*", name.lower())
    if not found:
        raise IllegalMove(f"{quoted(name)} is not a square; squares are named {corners}")
    column, row = ord(found[1]) - ord("a"), int(found[2]) - 1
    if column >= size or not 0 <= row < size:
        raise IllegalMove(f"{found[1]}{found[2]} is off the board, which runs from {corners}")
    return row * size + column


def read_mark(mark: str, players: int) -> int:
    """The number of the player who draws `mark`: 0 for X, 1 for O, 2 for T."""
    marks = MARKS[:players]
    cleaned = mark.strip().upper() if isinstance(mark, str) else mark
    if cleaned not in marks:
        raise InvalidPosition(f"the first player must be {listed(marks, 'or')}, not {quoted(mark)}")
    return marks.index(cleaned)


def read_rows(text: str) -> list[str]:
    """Board text as a square of rows, each made only of marks and `EMPTY`."""
    if not isinstance(text, str):
        raise InvalidPosition(f"a board is text such as XO./.X./..., not {type(text).__name__}")
    if len(text) > _LONGEST_BOARD_TEXT:
        raise InvalidPosition(f"the text is {len(text):,} characters long, too long for a board")
    lines = text.translate(_AS_TYPED).replace("/", "\n").splitlines()
    bare = (re.sub(rf"[\s{_SEPARATORS}]", "", line) for line in lines)
    rows = _table_rows(lines) or list(filter(None, bare))
    if not rows:
        raise InvalidPosition("the board has no squares; write it like XO./.X./...")
    for number, row in enumerate(rows, 1):
        if stray := re.search(r"[^XOTxot.]", row):
            raise InvalidPosition(
                f"{quoted(stray[0])} in row {number} is not a mark; "
                "use X, O, T, or . for an empty square"
            )
    rows = [row.upper() for row in rows]
    return _fold(rows[0]) if len(rows) == 1 else _require_square(rows)


def _table_rows(lines: list[str]) -> list[str] | None:
    """The rows of a square table, such as a spreadsheet saves, where an empty square is blank."""
    for separator in _SEPARATORS:
        table = [line.split(separator) for line in lines if line.strip() or separator in line]
        if separator == "|" and all(len(row) == len(table) + 2 for row in table):
            table = [row[1:-1] for row in table if not (row[0] + row[-1]).strip()]
        squares = [[field.strip() or EMPTY for field in row] for row in table]
        if len(table) in SIZES and all(list(map(len, row)) == [1] * len(table) for row in squares):
            return ["".join(row) for row in squares]
    return None


def _fold(run: str) -> list[str]:
    size = isqrt(len(run))
    if size * size != len(run) or size not in SIZES:
        raise InvalidPosition(
            f"{counted(len(run), 'square')} cannot make a board; "
            f"it takes 9, 16, 25 and so on, up to {SIZES[-1] ** 2}"
        )
    return [run[start : start + size] for start in range(0, len(run), size)]


def _require_square(rows: list[str]) -> list[str]:
    widths = [len(row) for row in rows]
    width = len(rows) if len(rows) in widths else max(widths, key=widths.count)
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InvalidPosition(
                f"row {number} has {counted(len(row), 'square')}, but the board is {width} wide"
            )
    if width != len(rows):
        raise InvalidPosition(
            f"the board has {len(rows)} rows of {counted(width, 'square')}, but it must be "
            "as tall as it is wide; write . for an empty square"
        )
    return rows
