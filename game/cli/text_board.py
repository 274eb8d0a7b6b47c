"""A scene as text for a terminal. Colour only repeats what the characters say."""

import os
import sys
from collections.abc import Collection, Iterable
from typing import TextIO

from game.rules import Position
from game.rules.notation import COLUMNS, EMPTY
from game.rules.scene import Scene

#: The page's red, blue and purple, in shades that can be read on black and on white.
_COLOURS = {"X": "38;5;166", "O": "38;5;32", "T": "38;5;134"}
_BOLD, _FAINT, _REVERSED = "1", "2", "7"
#: On a wider board, lines between all the squares would not fit 24 rows.
_WIDEST_RULED = 8
_LABEL_WIDTH = 2


def allows_colour(stream: TextIO) -> bool:
    if not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    # The old Windows console would print the codes. Windows Terminal names itself.
    return sys.platform != "win32" or "WT_SESSION" in os.environ


class TextBoard:
    """`[X]` is a latest move, `*X*` is in the line that ended the game, and `x` vanishes next."""

    def __init__(self, *, in_colour: bool) -> None:
        self._in_colour = in_colour

    def drawn(self, position: Position, latest: Collection[int], hinted: int | None = None) -> str:
        scene, size = position.scene, position.size
        # Where marks have ages, each is followed by a digit.
        width = 4 if position.rules.oldest_age > 1 else 3
        borders = scene.borders or (range(1, size) if size <= _WIDEST_RULED else ())
        squares = {cell: _square(scene, cell, cell in latest) for cell in range(size * size)}
        if hinted is not None:
            squares[hinted] = "(?)", _REVERSED

        def across(parts: Iterable[str], border: str) -> str:
            return "".join(border * (at in borders) + part for at, part in enumerate(parts))

        margin = " " * (_LABEL_WIDTH + 1)
        letters = margin + across((f" {name}".ljust(width) for name in COLUMNS[:size]), " ")
        lines = [letters]
        for row in range(size):
            if row in borders:
                lines.append(margin + self._styled(across(["-" * width] * size, "+"), _FAINT))
            cells = (squares[row * size + column] for column in range(size))
            parts = (self._styled(text, style) + " " * (width - len(text)) for text, style in cells)
            line = f"{row + 1:>{_LABEL_WIDTH}} {across(parts, self._styled('|', _FAINT))}"
            lines.append(f"{line} {row + 1}" if position.rules.is_big else line)
        if position.rules.is_big:
            lines.append(letters)
        return "\n".join(map(str.rstrip, lines))

    def _styled(self, text: str, style: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self._in_colour and style else text


def _square(scene: Scene, cell: int, is_latest: bool) -> tuple[str, str]:
    """Its text and its style. A region that has been won is filled with its winner's mark."""
    winner = next((region.winner for region in scene.regions if cell in region.cells), None)
    mark = winner or scene.marks.get(cell)
    if mark is None:
        return "" if cell in scene.barred else f" {EMPTY}", ""
    text, style = mark, f"{_BOLD};{_COLOURS[mark]}"
    if cell == scene.fading:
        text, style = mark.lower(), _COLOURS[mark]
    if cell in scene.ages:
        text += str(scene.orders[cell])
    if any(cell in line for line in scene.lines):
        return f"*{text}*", f"{style};{_REVERSED}"
    return f"[{text}]" if is_latest else f" {text}", style
