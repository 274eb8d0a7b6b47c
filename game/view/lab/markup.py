"""HTML and SVG as text. Whatever comes from a link or a user's engine goes through `text`."""

from collections.abc import Iterable
from html import escape

from game.rules import Position
from game.rules.notation import COLUMNS

Attribute = str | int | float | bool | None


def tag(element: str, /, *children: str, **attributes: Attribute) -> str:
    """`children` are markup. `class_` is class, and `data_page` is data-page."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{"" if value is True else escape(str(value))}"'
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    return f"<{element}{written}>{''.join(children)}{'' if element == 'input' else f'</{element}>'}"


def text(element: str, content: str, /, **attributes: Attribute) -> str:
    return tag(element, escape(content), **attributes)


def button(action: str, label: str, **attributes: Attribute) -> str:
    return text("button", label, type="button", data_action=action, **attributes)


def drawer(summary: str, *children: str, **attributes: Attribute) -> str:
    return tag("details", text("summary", summary), *children, class_="drawer", **attributes)


def buttons(*children: str) -> str:
    return tag("div", *children, class_="buttons")


def table_frame(title: str, columns: Iterable[str], numeric: Iterable[bool], *bodies: str) -> str:
    """A table, whose `bodies` are markup. A column with no name has no header."""
    head = (
        text("th" if name else "td", name, class_="number" if is_numeric else None)
        for name, is_numeric in zip(columns, numeric, strict=True)
    )
    table = tag("table", text("caption", title), tag("thead", tag("tr", *head)), *bodies)
    # It may scroll sideways, so a keyboard must be able to reach it.
    return tag("div", table, class_="lab-table", role="group", aria_label=title, tabindex=0)


def square_tint(cell: int, size: int, name: str, **attributes: Attribute) -> str:
    """A coloured square, on a board whose squares are one unit wide."""
    row, column = divmod(cell, size)
    return tag(
        "rect",
        class_=name,
        x=column + 0.04,
        y=row + 0.04,
        width=0.92,
        height=0.92,
        rx=0.14,
        **attributes,
    )


def small_board(position: Position, last: int | None = None, under: str = "") -> str:
    """The inside of an SVG whose squares are one unit wide. `under` goes beneath the marks."""
    size, scene = position.size, position.scene
    grid = "".join(f"M{line} 0V{size}M0 {line}H{size}" for line in range(1, size))
    if borders := "".join(f"M{line} 0V{size}M0 {line}H{size}" for line in scene.borders):
        under += f'<path class="small-grid bold" d="{borders}"/>'
    if last is not None:
        under += square_tint(last, size, "small-last", data_shape=position.mark_at(last))
    marks = "".join(
        f'<use class="{"mark faded" if cell == scene.fading else "mark"}" data-shape="{mark}" '
        f'href="#mark-{mark}" x="{cell % size}" y="{cell // size}" width="1" height="1"/>'
        for cell, mark in scene.marks.items()
    )
    frame = f'width="{size}" height="{size}" rx=".2"'
    return (
        f'<rect class="small-paper" {frame}/>{under}<path class="small-grid" d="{grid}"/>{marks}'
        f'<rect class="small-frame" {frame}/>'
    )


def board_picture(size: int, label: str, *children: str, has_coordinates: bool = False) -> str:
    edge = min(0.09 * size, 0.9) if has_coordinates else 0
    box = f"{-0.05 - edge} {-0.05 - edge} {size + 0.1 + edge} {size + 0.1 + edge}"
    if has_coordinates:
        names = "".join(
            f'<text x="{at + 0.5}" y="{-edge / 2}">{COLUMNS[at]}</text>'
            f'<text x="{-edge / 2}" y="{at + 0.5}">{at + 1}</text>'
            for at in range(size)
        )
        children += (f'<g class="small-coordinates" font-size="{0.75 * edge}">{names}</g>',)
    return tag("svg", *children, class_="small-board", viewBox=box, role="img", aria_label=label)
