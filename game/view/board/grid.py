"""A board on the page: draws a position, and reports which square was picked."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.play.words import grid
from game.rules import Position
from game.rules.notation import COLUMNS, square_name
from game.solver.threats import Threat
from game.view.board.aiming import FingerAim
from game.view.board.confetti import Confetti
from game.view.board.lines import BoardLines
from game.view.board.regions import RegionsOverlay
from game.view.browser.dom import Element, Event, document, listen, put, window

_MARK = '<svg class="mark" data-shape="{0}" aria-hidden="true"><use href="#mark-{0}"/></svg>'


class _SquareLook(NamedTuple):
    mark: str | None = None
    last: bool = False
    winning: bool = False
    preview: str | None = None
    fading: bool = False
    #: Where marks leave the board: its place in its player's queue, from 1 for the first to go.
    order: int | None = None
    #: Whether the rules keep the next move off this square, though the game goes on.
    barred: bool = False
    note: str = ""


def _attributes(look: _SquareLook) -> dict[str, str | bool | None]:
    return {
        "data-mark": look.mark or "",
        "data-last": look.last,
        "data-winning": look.winning,
        "data-preview": bool(look.preview),
        "data-fading": look.fading,
        "data-order": str(look.order) if look.order else None,
        "data-barred": look.barred,
    }


def _edge_markup(kind: str, labels: Iterable[object], bold: set[int]) -> str:
    marked = (
        f"<b>{label}</b>" if index in bold else f"<span>{label}</span>"
        for index, label in enumerate(labels)
    )
    return f'<div class="{kind}">{"".join(marked)}</div>'


class BoardView:
    """Drives a `.board` element inside a `.board-frame`.

    It is one tab stop, which follows the focus as user-input.js moves that by the arrow keys.
    On squares too small to hit for sure, `on_aim` is told where a finger would like the preview,
    and `on_pick` that the pick needs confirming.
    """

    def __init__(
        self,
        element: Element,
        on_pick: Callable[[int, bool], None],
        cell_attribute: str = "data-square",
        *,
        keeps_coordinates: bool = False,
        on_aim: Callable[[int | None], None] | None = None,
    ) -> None:
        self.element = element
        #: The previewed square, or else the one that the mouse or the keyboard last came to.
        self._pointed: int | None = None
        self._preview: int | None = None
        self._visited: int | None = None
        self.squares: list[Element] = []
        self._on_pick = on_pick
        self._cell_attribute = cell_attribute
        self._looks: list[_SquareLook | None] = []
        self._size = 0
        self._tab_stop = 0
        self._is_locked = False
        self._position: Position | None = None
        # Each layer goes under those made before it.
        self.confetti = Confetti(element)
        self._lines = BoardLines(element)
        self.regions = RegionsOverlay(element)
        self._is_big = False
        self._named: set[int] = set()
        self._named_by: dict[str, set[int]] = {}
        self._keeps_coordinates = keeps_coordinates
        element.insertAdjacentHTML("afterend", '<div class="coordinates" aria-hidden="true"></div>')
        self._coordinates = element.nextElementSibling
        self._aim = FingerAim(element, on_aim) if on_aim else None
        listen(element, "click", self._clicked)
        listen(element, "focusin", self._focused)
        listen(element, "pointerover", self._hovered)
        listen(element, "pointerleave", lambda _: self._visit(self._keyboard_cell()))
        listen(element, "focusout", lambda _: self._visit(None))

    def show(
        self,
        position: Position,
        last: int | None = None,
        *,
        locked: bool = False,
        preview: int | None = None,
        threats: Iterable[Threat] = (),
    ) -> None:
        """Draw `position`, touching only the squares that changed."""
        if position.size != self._size:
            self._is_big = position.rules.is_big
            self._lay_out(position.size)
        scene, notes = position.scene, grid.square_notes(position)
        winning, barred = {cell for line in scene.lines for cell in line}, scene.barred
        orders = {} if position.ending else scene.orders
        for cell, drawn in enumerate(self._looks):
            look = _SquareLook(
                mark=scene.marks.get(cell),
                last=cell == last,
                winning=cell in winning,
                preview=position.to_move if cell == preview else None,
                fading=cell == scene.fading,
                order=orders.get(cell),
                barred=cell in barred,
                note=notes.get(cell, ""),
            )
            if look != drawn:
                self._draw(cell, position.name(cell), look)
        put(self.element, "data-turn", "over" if position.ending else position.to_move)
        put(self.element, "data-regions", bool(scene.regions))
        put(self.element, "data-won", bool(scene.lines))
        put(self.element, "data-lines-lose", scene.lines_lose)
        put(self.element, "data-locked", locked)
        self._lines.show(position.size, scene.lines, threats)
        if self._aim:
            self._aim.follow(None if locked else position, preview)
        if position != self._position:
            self.confetti.clear()
            self.regions.show(position)
        self._position, self._preview, self._is_locked = position, preview, locked
        self._visit(self._visited)

    def point_out(self, cells: Iterable[int], source: str = "") -> None:
        """Light the squares that words name, and show the coordinates. With none, hide both.

        They stay until the next call from that `source`, or until another size is shown.
        A big board always has its coordinates.
        """
        self._named_by[source] = set(cells)
        named = set[int]().union(*self._named_by.values())
        if named == self._named:
            return
        for cell in named ^ self._named:
            put(self.squares[cell], "data-named", cell in named)
        self._named = named
        self._draw_coordinates()

    def focus(self, cell: int | None = None, *, scrolls: bool = True) -> None:
        self.squares[self._tab_stop if cell is None else cell].focus(preventScroll=not scrolls)

    def _draw_coordinates(self) -> None:
        named, size = self._named, self._size
        is_shown = named or self._keeps_coordinates or self._is_big
        if self._is_big and self._pointed is not None:
            named = {self._pointed}
        letters = _edge_markup("letters", COLUMNS[:size], {cell % size for cell in named})
        numbers = _edge_markup("numbers", range(1, size + 1), {cell // size for cell in named})
        self._coordinates.innerHTML = letters + numbers if is_shown else ""

    def _lay_out(self, size: int) -> None:
        had_focus = self.element.contains(document.activeElement)
        # The grid drawn before Python is kept, along with its focus and a tap in progress.
        is_kept = self.element.querySelectorAll("button").length == size * size
        if not is_kept:
            self.element.innerHTML = "".join(self._row_markup(row, size) for row in range(size))
        self.squares = list(self.element.querySelectorAll("button"))
        self._size, self._tab_stop = size, 0
        self._looks = [None if is_kept else _SquareLook()] * len(self.squares)
        put(self.element, "data-size", str(size))
        self._named, self._named_by = set(), {}
        self._preview = None
        self._visit(None)
        self._draw_coordinates()
        if had_focus:
            focused = self._cell_of(document.activeElement)
            self._move_tab_stop(focused or 0)
            self.focus()

    def _row_markup(self, row: int, size: int) -> str:
        cells = "".join(
            f'<div role="gridcell"><button type="button" {self._cell_attribute}="{cell}" '
            f'data-mark="" tabindex="{-1 if cell else 0}" '
            f'aria-label="{grid.square_label(square_name(cell, size), None)}">'
            "</button></div>"
            for cell in range(row * size, (row + 1) * size)
        )
        return f'<div role="row">{cells}</div>'

    def _draw(self, cell: int, name: str, look: _SquareLook) -> None:
        """Each call into the browser is slow, and a move of Ultimate changes most squares."""
        square, shape, before = self.squares[cell], look.mark or look.preview, self._looks[cell]
        if before is None or (before.mark or before.preview) != shape:
            drawn = square.querySelector(".mark")
            if (drawn.dataset.shape if drawn else None) != shape:
                square.innerHTML = _MARK.format(shape) if shape else ""
        written = _attributes(before) if before else {}
        for attribute, value in _attributes(look).items():
            if attribute not in written or written[attribute] != value:
                put(square, attribute, value)
        if before is None or (before.mark, before.note) != (look.mark, look.note):
            put(square, "aria-label", grid.square_label(name, look.mark, look.note))
        self._looks[cell] = look

    def _cell_of(self, target: Element) -> int | None:
        square = target.closest(f"[{self._cell_attribute}]")
        return int(square.getAttribute(self._cell_attribute)) if square else None

    def _clicked(self, event: Event) -> None:
        if self._aim and self._aim.took(event):
            return
        if (cell := self._cell_of(event.target)) is not None:
            self._on_pick(cell, window.userInput.needsConfirming(event, self.squares[cell]))

    def _focused(self, event: Event) -> None:
        if (cell := self._cell_of(event.target)) is not None:
            self._move_tab_stop(cell)
            if event.target.matches(":focus-visible"):
                self._visit(cell)

    def _hovered(self, event: Event) -> None:
        if event.pointerType != "touch":
            self._visit(self._cell_of(event.target))

    def _keyboard_cell(self) -> int | None:
        return self._tab_stop if self.element.querySelector(":focus-visible") else None

    def _visit(self, cell: int | None) -> None:
        self._visited = cell
        pointed = cell if self._preview is None else self._preview
        if pointed != self._pointed:
            self._pointed = pointed
            if self._is_big:
                self._draw_coordinates()
        self.regions.point_at(None if self._is_locked else pointed)

    def _move_tab_stop(self, cell: int) -> None:
        self.squares[self._tab_stop].tabIndex = -1
        self.squares[cell].tabIndex = 0
        self._tab_stop = cell
