"""Where each board of a search tree goes.

A tree that fits is laid out whole, once, so nothing moves from step to step. A wider one shows
the line being searched, with the moves beside it at each level.
"""

from typing import Literal, NamedTuple

from game.lab.watch.tree import TreeTrace
from game.rules import Position, cells_of


class Slot(NamedTuple):
    """A place in the picture: a visited node, a move cut off or not yet tried, or many moves."""

    kind: Literal["node", "cut", "waiting", "more"]
    #: The node's number, the cell that was cut off, or how many more there are.
    number: int
    #: The centre, in columns from the left.
    column: float
    level: int
    #: The centre of the node above.
    parent_column: float = 0


class Layout(NamedTuple):
    slots: list[Slot]
    columns: int


def lay_out(trace: TreeTrace, step: int, columns: int) -> Layout:
    """The picture at `step`, in no more than `columns`, which must be at least 4."""
    widths: dict[int, int] = {}
    if _measure(trace, 0, columns, widths) > columns:
        columns = min(columns, len(trace.position.legal_moves))
        return Layout(_line(trace, step, columns), columns)
    slots = [Slot("node", 0, widths[0] / 2, 0)]
    _place_children(trace, step, slots[0], widths, slots)
    return Layout(slots, widths[0])


def close_up(position: Position, cell: int | None, side: int) -> tuple[int, int]:
    """The first column and row of the `side` squares around `cell`, or else around the marks."""
    size = position.size
    marks = [one for stones in position.stones for one in cells_of(stones)]
    cells = [cell] if cell is not None else marks or [size // 2 * (size + 1)]

    def first(lines: list[int]) -> int:
        return min(max(sorted(lines)[len(lines) // 2] - side // 2, 0), size - side)

    return first([one % size for one in cells]), first([one // size for one in cells])


def _measure(trace: TreeTrace, number: int, room: int, widths: dict[int, int]) -> int:
    """The columns that a finished subtree takes. It gives up once they are more than `room`."""
    node = trace.node(number, -1)
    width = len(node.skipped)
    for child in node.children:
        if width > room:
            break
        width += _measure(trace, child, room - width, widths)
    widths[number] = max(width, 1)
    return widths[number]


def _moves(trace: TreeTrace, number: int, step: int) -> list[Slot]:
    """A slot for each move of a node, not yet placed."""
    now, finally_ = trace.node(number, step), trace.node(number, -1)
    slots = [Slot("node" if c in now.children else "waiting", c, 0, 0) for c in finally_.children]
    return slots + [Slot("cut" if now.skipped else "waiting", c, 0, 0) for c in finally_.skipped]


def _place_children(
    trace: TreeTrace, step: int, parent: Slot, widths: dict[int, int], slots: list[Slot]
) -> None:
    left = parent.column - widths[parent.number] / 2
    searched = len(trace.node(parent.number, -1).children)
    for index, move in enumerate(_moves(trace, parent.number, step)):
        width = widths[move.number] if index < searched else 1
        slots.append(
            Slot(move.kind, move.number, left + width / 2, parent.level + 1, parent.column)
        )
        if move.kind == "node":
            _place_children(trace, step, slots[-1], widths, slots)
        left += width


def _line(trace: TreeTrace, step: int, columns: int) -> list[Slot]:
    frame = trace.frame(step)
    path = [*frame.path, trace.chosen] if frame.kind == "choose" else list(frame.path)
    slots = [above := Slot("node", 0, columns / 2, 0)]
    for level, number in enumerate(path, 1):
        moves, tried = _moves(trace, number, step), trace.node(number, step).children
        focus = tried.index(path[level]) if level < len(path) else max(len(tried) - 1, 0)
        row = _around(moves, focus, columns)
        left = min(max(above.column - len(row) / 2, 0), columns - len(row))
        placed = [
            Slot(move.kind, move.number, left + index + 0.5, level, above.column)
            for index, move in enumerate(row)
        ]
        slots += placed
        if level < len(path):
            above = placed[row.index(moves[focus])]
    return slots


def _around(moves: list[Slot], focus: int, columns: int) -> list[Slot]:
    """As many moves as fit, with `focus` among them, and a count in place of those that do not."""
    if len(moves) <= columns:
        return moves
    # A page at a time, so that boards seldom move.
    page = columns - 2
    start = min(max(focus - 1, 0) // page * page, len(moves) - columns)
    row = moves[start : start + columns]
    if start:
        row[0] = Slot("more", start + 1, 0, 0)
    if hidden := len(moves) - start - columns:
        row[-1] = Slot("more", hidden + 1, 0, 0)
    return row
