"""Reads a board. Each part of it is understood, cannot matter, or is named in a refusal."""

import re

from game.rules.errors import InvalidPosition, quoted
from game.rules.reading.characters import PROSE, normalised, require_short
from game.rules.reading.drawings import drawn_rows
from game.rules.reading.encoding import decoded
from game.rules.reading.labels import labels_in
from game.rules.reading.lists import listed_board, without_brackets
from game.rules.reading.squares import rows_of

_QUOTES_AND_BRACES = r"""["`{}]|(?<!\w)'|'(?!\w)"""  # Not the apostrophe of "O's turn".
# An aside at the end of a line, as in "XO./.X./... (O to play)".
_ASIDE = r"\(([^()]{0,99}[a-z]{3}[^()]{0,99})\) *$"
# A board in one run, as in "Try XO./.X./... next". Unlike a date, it has a mark or a row of three.
_ONE_RUN = r"(?<![-\w./])(?=[-._t\d/]*[xo]|[^/\s]{3}/)([-._xot\d/]{9,})(?!\w)"
# Squares at the end of a line, as in "Board: X O . / . X . / . . ." but not "Winner: XXX".
_AFTER_COLON = r"(?<=[:=])(?! *[xot]+$)((?: *[-._xot0/|,;\t\[\]]){3,} *)$"
_INSIDE_CAPTION = re.compile(f"{_ASIDE}|{_ONE_RUN}|{_AFTER_COLON}", re.IGNORECASE)


def read_board(board: object) -> tuple[list[str], list[str]]:
    """The rows, each made only of marks and `EMPTY`, and the captions round them."""
    if isinstance(board, bytes | bytearray):
        board = decoded(bytes(board))
    text = board if isinstance(board, str) else listed_board(board)
    if isinstance(text, list):
        return rows_of(text), []
    require_short(len(text))
    rows = text.split("/")
    if re.fullmatch(r"[XOT./]*", text) and all(len(row) == len(rows) for row in rows):
        return rows, []  # As `str` writes it.
    text = re.sub(_QUOTES_AND_BRACES, "", without_brackets(normalised(text)))
    drawing, captions = _drawing_and_captions(text)
    return drawn_rows(drawing), captions


def _drawing_and_captions(text: str) -> tuple[str, list[str]]:
    """Words may come above and below the drawing, but not between its rows."""
    lines: list[str] = []
    for line in text.splitlines():
        # Cut up so that no piece holds both words and squares.
        pieces = _INSIDE_CAPTION.split(line) if _is_caption(line) else [line]
        lines += filter(None, pieces)
    captions = {n: line.strip(" ,[]") for n, line in enumerate(lines) if _is_caption(line)}
    drawn = [n for n, line in enumerate(lines) if line.strip() and n not in captions]
    for n, caption in captions.items():
        if not drawn or drawn[0] < n < drawn[-1]:
            raise InvalidPosition(f"{quoted(caption)} is not a row; write rows like XO./.X./...")
    drawing = "\n".join(line for n, line in enumerate(lines) if n not in captions)
    return drawing, list(captions.values())


def _is_caption(line: str) -> bool:
    return bool(PROSE.search(line)) and not labels_in(line)
