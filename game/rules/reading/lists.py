"""A board as lists or an array, flat or by rows: the objects, or text that shows them."""

import re
from numbers import Real
from typing import Any

from game.rules.board import SIZES
from game.rules.errors import InvalidPosition, quoted
from game.rules.reading.characters import normalised
from game.rules.reading.drawings import drawn_rows
from game.rules.reading.squares import rows_of

_NOTHING = ("none", "null", "nan", "empty")
_TOKEN = re.compile(r"""[\[\]()]|"[^"\n]*"|'[^'\n]*'|[^\s,\[\]()]+""")


def listed_rows(board: Any) -> list[str]:
    values = _as_list(board)
    if values is None:
        raise InvalidPosition(
            f"a board is text such as XO./.X./..., lists or an array, not {type(board).__name__}"
        )
    rows = list(map(_as_list, values))
    is_drawing = all(isinstance(row, str) and len(row) > 2 for row in values)
    if is_drawing and len(values) <= SIZES[-1] and not {*map(str.lower, values)} & {*_NOTHING}:
        return drawn_rows(normalised("\n".join(values)))
    if any(row is None for row in rows):
        rows = [values]
    return rows_of([list(map(_square, row or ())) for row in rows])


def written_list(text: str) -> list[Any] | None:
    """The lists in Python, JSON or NumPy's print, or `None` if this is some other drawing."""
    opening, closing = "[]" if "[" in text else "()"
    lists = text[text.find(opening) : text.rfind(closing) + 1] if opening in text else ""
    # A bracket round each square is a drawing, and round a word or two it is a caption.
    if all(len(re.findall(r"[^\s,]+", run)) < SIZES[0] for run in re.split(r"[\[\]()]", lists)):
        return None
    stack: list[list[Any]] = [[]]
    for token in _TOKEN.findall(lists):
        if token in "[(":
            stack.append([])
        elif token not in "])":
            stack[-1].append(token.strip("'\""))
        elif len(stack) > 1:
            stack[-2].append(stack[-1])
            stack.pop()
    if len(stack) > 1:
        raise InvalidPosition("the board opens a bracket that it never closes")
    return stack[0][0] if len(stack[0]) == 1 else stack[0]


def _as_list(value: Any) -> list[Any] | None:
    for method in "to_numpy", "tolist":  # A pandas frame, and then any kind of array.
        value = getattr(value, method)() if hasattr(value, method) else value
    if not isinstance(value, list | tuple):
        return None
    if len(value) > SIZES[-1] ** 2:
        raise InvalidPosition(f"a list of {len(value):,} is too long for a board")
    return list(value)


def _square(value: Any) -> str:
    if isinstance(value, str):
        text = normalised(value).strip()
        return "" if text.lower() in _NOTHING else text
    if value is None or (isinstance(value, Real) and value != value):
        return ""
    if isinstance(value, Real) and not isinstance(value, bool) and value in range(-1, 401):
        return f"{float(value) + 0:g}"
    raise InvalidPosition(
        f"{quoted(value)} is not a mark; use X, O and ., or 1 for X, -1 or 2 for O, and 0 for empty"
    )
