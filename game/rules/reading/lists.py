"""A board as lists or an array, flat or by rows: the objects, or text that shows them."""

import re
from math import prod
from numbers import Real
from typing import Any

from game.rules.errors import InvalidPosition, quoted
from game.rules.notation import EMPTY
from game.rules.reading.characters import PROSE, normalised, require_short
from game.rules.reading.squares import Grid

_STRING = re.compile(r"""'[^'\n]*'|"[^"\n]*\"""")


def listed_board(board: Any) -> Grid | str:
    """Its squares, or else the text that it stands for."""
    require_short(prod(getattr(board, "shape", ())))
    if hasattr(board, "to_csv") and board.ndim == 2:  # A pandas frame, whose labels count.
        return str(board.to_csv(index=list(board.index) != list(range(len(board)))))
    if not isinstance(values := _as_list(board), list | tuple):
        kinds = "text such as XO./.X./..., lists or an array"
        raise InvalidPosition(f"a board is {kinds}, not {type(board).__name__}")
    are_rows = [isinstance(one, list | tuple) or getattr(one, "ndim", 0) == 1 for one in values]
    rows = values if all(are_rows) else [values]
    require_short(sum(map(len, rows)))
    require_short(sum(len(one) for row in rows for one in row if isinstance(one, str)))
    if all(isinstance(value, str) and len(normalised(value)) > 2 for value in values):
        return "\n".join(values)
    return [list(map(_square, _as_list(row))) for row in rows]


def without_brackets(text: str) -> str:
    """Lists in Python, JSON or NumPy's print as a drawing, with each row on a line of its own."""
    drawing = re.sub(r"[\[({]([^\[\](){}:]*)[\])}]", _drawn_row, text)
    if drawing == text:
        return text
    if text.count("[") != text.count("]"):
        raise InvalidPosition("the board opens a bracket that it never closes, or the reverse")
    return re.sub(r"(?m)^ *(, *|[][(){}][][(){},; ]*)$", "", drawing)  # The outer list's remains.


def _drawn_row(bracketed: re.Match[str]) -> str:
    inside = re.sub(r"\n\s*", " ", bracketed[1])
    squares = _STRING.sub(lambda string: string[0][1:-1].strip() or EMPTY, inside)
    if len(re.split(r", *| +(?=\S)", squares.strip())) < 3 or PROSE.search(squares):
        return bracketed[0]  # A bracket round each square is a drawing, and round words a caption.
    if re.fullmatch(r"""( *('[^']{3,}'|"[^"]{3,}"),?)+ *""", inside):  # Each string is a row.
        squares = "\n".join(_STRING.findall(inside))
    return f"\n{squares}\n"


def _as_list(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def _square(value: Any) -> str:
    if isinstance(value, str):
        return normalised(value).strip()
    if value is None or (isinstance(value, Real) and value != value):  # NaN is unequal to itself.
        return ""
    if isinstance(value, Real) and not isinstance(value, bool) and value in range(-1, 401):
        return str(round(value))
    raise InvalidPosition(f"{quoted(value)} is not a mark; use X, O and ., or 1, -1 or 2, and 0")
