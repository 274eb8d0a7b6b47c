"""One step of a tree search, as a picture of little boards and as a nested list."""

from game.lab.watch.layout import Slot, close_up, lay_out
from game.lab.watch.tree import NodeView, TreeTrace
from game.lab.watch.words import PLAIN, SHORT, score, value_lines
from game.rules import Position
from game.view.lab.markup import board_picture, small_board, square_tint, tag, text
from game.view.lab.watch import words
from game.view.lab.words import position_said

# In the picture's own units, which are about a pixel on a phone and grow with the room.
_COLUMN = 52
# From this width up, a column has room for "loss in 2" in place of "L2".
_WORDY_COLUMN = 76
_WIDEST_COLUMN = 90
_BOARD = 42
_GUTTER = 16
_NAME = 13
_LINE = 12
_EDGE = 16
_FEWEST_COLUMNS = 4
_LARGEST_SCALE = 1.9
# In squares. A wider board would be a blur in the tree, which shows a close-up of it.
_WIDEST_BOARD = 6
_CLOSE_UP = 5


def whole_board(trace: TreeTrace, step: int) -> str:
    """This step's board, where the tree has only close-ups."""
    size, frame = trace.position.size, trace.frame(step)
    if size <= _WIDEST_BOARD:
        return ""
    node = trace.node(trace.chosen if frame.kind == "choose" else frame.path[-1], step)
    marked = "" if node.cell is None else square_tint(node.cell, size, "square-marked")
    board = small_board(node.position, node.cell)
    picture = board_picture(size, position_said(node.position), board, marked)
    return picture + text("figcaption", words.WHOLE_BOARD)


def _tree_board(position: Position, last: int | None) -> str:
    size, board = position.size, small_board(position, last)
    if size > _WIDEST_BOARD:
        left, top = close_up(position, last, _CLOSE_UP)
        size = _CLOSE_UP
        board = tag("svg", board, viewBox=f"{left} {top} {size} {size}", width=size, height=size)
        board += tag("rect", class_="small-frame", width=size, height=size, rx=0.2)
    return tag("g", board, transform=f"translate({-_BOARD / 2} {_NAME}) scale({_BOARD / size:.4f})")


class TreePicture:
    def __init__(self, trace: TreeTrace, step: int, width: int, height: int) -> None:
        self._trace, self._step, self._frame = trace, step, trace.frame(step)
        # Bigger boards need more pixels each, and three values need more lines.
        smallest = min(1 + (trace.position.size - 3) * 0.1, 1.4)
        self._value_lines = 3 if trace.engine == "maxn" else 1
        self._pill = 5 + _LINE * self._value_lines
        self._card = _NAME + _BOARD + 3 + self._pill
        self._level = self._card + (2 * _LINE + 3 if trace.prunes else 0) + _EDGE

        columns = max(int((width / smallest - _GUTTER) / _COLUMN), _FEWEST_COLUMNS)
        self._slots, columns = lay_out(trace, step, columns)
        self._nodes = {
            s.number: trace.node(s.number, step) for s in self._slots if s.kind == "node"
        }
        self._height = trace.depth * self._level + self._card + 4
        fitting = width / (_GUTTER + columns * _COLUMN)
        self._scale = min(fitting, max(height / self._height, smallest), _LARGEST_SCALE)
        self._column = min(round((width / self._scale - _GUTTER) / columns), _WIDEST_COLUMN)
        self._width = _GUTTER + columns * self._column
        self._style = PLAIN if self._column >= _WORDY_COLUMN else SHORT

    def svg(self) -> str:
        levels = {s.level: self._nodes[s.number] for s in self._slots if s.kind == "node"}
        return tag(
            "svg",
            *(self._level_label(n, node) for n, node in levels.items() if n < self._trace.depth),
            *(self._edge(slot) for slot in self._slots[1:]),
            *map(self._slot, self._slots),
            self._rising_value(),
            class_="tree",
            role="img",
            aria_label=words.tree_label(position_said(self._trace.position)),
            viewBox=f"0 0 {self._width} {self._height}",
            width=int(self._width * self._scale),
        )

    def outline(self, number: int = 0) -> str:
        """For those who cannot see the picture: its boards, and all moves tried along this line."""
        node = self._trace.node(number, self._step)
        listed = (one for one in node.children if number in self._frame.path or one in self._nodes)
        below = list(map(self.outline, listed))
        if node.skipped:
            below.append(text("li", words.skipped_said(self._trace, node)))
        said = text("span", words.node_said(self._trace, node, number == self._frame.path[-1]))
        item = tag("li", said, tag("ul", *below) if below else "")
        return item if number else tag("ul", item)

    def _x(self, column: float) -> float:
        return _GUTTER + column * self._column

    def _state(self, slot: Slot) -> str | None:
        frame = self._frame
        if slot.kind != "node":
            return None
        if frame.kind == "choose" and slot.number == self._trace.chosen:
            return "chosen"
        if slot.number == frame.path[-1]:
            return "current"
        return "open" if slot.number in frame.path else None

    def _level_label(self, level: int, node: NodeView) -> str:
        place = f"translate(10 {level * self._level + _NAME + _BOARD / 2}) rotate(-90)"
        mark = node.position.to_move
        return text(
            "text", words.level(node), class_="tree-level", transform=place, data_shape=mark
        )

    def _edge(self, slot: Slot) -> str:
        bottom = slot.level * self._level + 1
        start, end, top = self._x(slot.parent_column), self._x(slot.column), bottom - _EDGE + 1
        middle = (top + bottom) / 2
        curve = f"M{start} {top}C{start} {middle} {end} {middle} {end} {bottom}"
        return tag(
            "path", class_="tree-edge", d=curve, data_kind=slot.kind, data_state=self._state(slot)
        )

    def _slot(self, slot: Slot) -> str:
        empty = tag(
            "rect", class_="tree-empty", x=-_BOARD / 2, y=_NAME, width=_BOARD, height=_BOARD, rx=4
        )
        middle = _NAME + _BOARD / 2 + 4
        if slot.kind == "node":
            inside = self._node(slot.number)
        elif slot.kind == "cut":
            name = text("text", self._trace.position.name(slot.number), class_="tree-name", y=10)
            inside = name + empty + text("text", words.CUT, y=middle)
        elif slot.kind == "more":
            inside = text("text", words.more(slot.number), y=middle)
        else:
            inside = empty
        place = f"translate({self._x(slot.column)} {slot.level * self._level})"
        return tag("g", inside, transform=place, data_kind=slot.kind, data_state=self._state(slot))

    def _node(self, number: int) -> str:
        node = self._nodes[number]
        position = node.position
        parts = [_tree_board(position, node.cell), self._value(node)]
        if node.cell is not None:
            parts.append(text("text", position.name(node.cell), class_="tree-name", y=10))
        # Where the search stops there is no choice, so α and β play no part.
        if self._trace.prunes and self._trace.node(number, -1).children:
            for line, (name, points) in enumerate((("α", node.alpha), ("β", node.beta)), 1):
                y, cut = self._card + line * _LINE, bool(node.skipped)
                bound = f"{name} {score(self._trace, points, self._style)}"
                parts.append(text("text", bound, class_="tree-bound", y=y, data_cut=cut))
        return "".join(parts)

    def _value(self, node: NodeView) -> str:
        top, width = self._card - self._pill, min(self._column, _WORDY_COLUMN) - 6
        lines = value_lines(self._trace, node, self._style) or ["?"]
        longest = max(map(len, lines))
        return tag(
            "g",
            tag("rect", x=-width / 2, y=top, width=width, height=self._pill, rx=8),
            *(
                text(
                    "text",
                    line,
                    y=top + 0.5 + _LINE * n,
                    font_size=min(11, int(1.7 * width / longest)),
                )
                for n, line in enumerate(lines, 1)
            ),
            class_="tree-value",
            data_done=node.done,
        )

    def _rising_value(self) -> str:
        """A copy of the value, which the style sheet flies from its own board to the one above."""
        slot = next(slot for slot in self._slots if self._state(slot) == "current")
        if self._frame.kind != "rise":
            return ""
        above = self._x(slot.parent_column)
        own = f"translate({self._x(slot.column) - above} {self._level})"
        copy = tag("g", self._value(self._nodes[slot.number]), class_="tree-rising", transform=own)
        return tag("g", copy, transform=f"translate({above} {(slot.level - 1) * self._level})")
