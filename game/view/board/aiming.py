"""Aiming with a finger at squares that are smaller than it: press, slide, and lift."""

from collections.abc import Callable
from itertools import product
from math import dist

from game.rules import Position
from game.view.browser.dom import Element, Event, listen, overlay, put, window

# A tap wobbles, and must not slip to the next square.
_WOBBLE_PIXELS = 6
_MAGNIFIER_PIXELS = 120
# From the point of touch to the magnifier's edge: more than a fingertip covers.
_CLEARANCE_PIXELS = 32
_NEAR = range(-2, 3)


class FingerAim:
    """Keeps the preview under the finger, and magnifies what the finger hides.

    It never plays a move. That takes a second tap, which starts and ends on the previewed square.
    """

    def __init__(self, board: Element, on_aim: Callable[[int | None], None]) -> None:
        self._board, self._on_aim = board, on_aim
        self._magnifier = overlay(board, "magnifier")
        put(self._magnifier, "viewBox", "-180 -215 360 360")
        self._position: Position | None = None
        self._preview: int | None = None
        #: Where the finger came down; `None` when no finger is aiming.
        self._start: tuple[float, float] | None = None
        self._is_sliding = False
        self._under: int | None = None
        self._has_aimed = False
        put(board, "data-aims", True)
        listen(board, "pointerdown", self._pressed)
        listen(board, "pointermove", self._moved)
        listen(board, "pointerup", lambda _: self._stop())
        listen(board, "pointercancel", self._cancelled)

    def follow(self, position: Position | None, preview: int | None) -> None:
        """What the board shows. With no position, it takes no moves."""
        if position != self._position:
            self._stop()
        self._position, self._preview = position, preview

    def took(self, click: Event) -> bool:
        """Whether this click only ends the touch that placed the preview."""
        has_aimed, self._has_aimed = self._has_aimed, False
        return has_aimed and click.detail > 0

    def _pressed(self, event: Event) -> None:
        self._has_aimed = False
        square = event.target.closest("button")
        if self._position and event.isPrimary and square and window.userInput.isUnderFinger(square):
            self._start, self._is_sliding = (event.clientX, event.clientY), False
            self._aim(self._position, event)

    def _moved(self, event: Event) -> None:
        if self._start and self._position and event.isPrimary:
            self._is_sliding |= dist(self._start, (event.clientX, event.clientY)) > _WOBBLE_PIXELS
            if self._is_sliding:
                self._aim(self._position, event)

    def _cancelled(self, _: Event) -> None:
        """The browser took the touch, for a pinch."""
        if self._start:
            self._stop()
            self._on_aim(None)

    def _stop(self) -> None:
        self._start = self._under = None
        self._magnifier.innerHTML = ""

    def _aim(self, position: Position, event: Event) -> None:
        box, size = self._board.getBoundingClientRect(), position.size
        x, y = event.clientX - box.left, event.clientY - box.top
        row, column = int(y * size // box.height), int(x * size // box.width)
        under = row * size + column if 0 <= row < size and 0 <= column < size else None
        self._place_magnifier(x, y, box)
        if under == self._under:
            return
        self._under = under
        aimed = under if under in position.legal_moves else None
        if aimed != self._preview:
            self._has_aimed = aimed is not None
            self._on_aim(aimed)
        self._magnifier.innerHTML = "" if under is None else _magnified(position, under, aimed)

    def _place_magnifier(self, x: float, y: float, box: Element) -> None:
        """Above the finger, or beside it where the screen ends."""
        half = _MAGNIFIER_PIXELS / 2
        reach = half + _CLEARANCE_PIXELS
        if box.top + y >= reach + half:
            x, y = min(max(x, half), box.width - half), y - reach
        else:
            x, y = x + (reach if x < box.width / 2 else -reach), half - box.top
        self._magnifier.style.cssText = (
            f"left:{x - half:.0f}px;top:{y - half:.0f}px;width:{_MAGNIFIER_PIXELS}px"
        )


def _magnified(position: Position, centre: int, aimed: int | None) -> str:
    """The squares round `centre`, 100 units each, under its name."""
    size, parts = position.size, []
    for down, across in product(_NEAR, _NEAR):
        row, column = centre // size + down, centre % size + across
        if not (0 <= row < size and 0 <= column < size):
            continue
        cell, x, y = row * size + column, 100 * across - 50, 100 * down - 50
        kind = "aimed" if cell == aimed else "square"
        parts.append(f'<rect class="{kind}" x="{x + 3}" y="{y + 3}" width="94" height="94"/>')
        if shape := position.to_move if cell == aimed else position.mark_at(cell):
            parts.append(
                f'<use class="mark" data-shape="{shape}" href="#mark-{shape}" '
                f'x="{x - 10}" y="{y - 10}" width="120" height="120"/>'
            )
    return (
        f'{"".join(parts)}<rect class="name" x="-180" y="-215" width="360" height="65"/>'
        f'<text y="-164">{position.name(centre)}</text>'
    )
