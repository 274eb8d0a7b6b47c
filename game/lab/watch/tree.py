"""A real tree search's events, as steps to go through forwards and back."""

from collections.abc import Iterable
from math import inf
from typing import Any, Literal, NamedTuple

from game.rules import Position

MOST_POSITIONS = 25_000

_Kind = Literal["visit", "rise", "cut", "choose"]
#: The name of an observer's method, then its arguments. The last is the move chosen.
TreeEvent = tuple[Any, ...]


class TreeRecorder:
    """The observer that a search is handed."""

    def __init__(self) -> None:
        self.events: list[TreeEvent] = []
        self._positions = 0

    def visit(self, move: int, alpha: float = -inf, beta: float = inf) -> None:
        self._positions += 1
        if self._positions > MOST_POSITIONS:
            raise ValueError(
                f"this search visits more than {MOST_POSITIONS:,} positions, too many to "
                "step through; lower the depth, or start from a fuller board"
            )
        self.events.append(("visit", move, alpha, beta))

    def cut(self) -> None:
        self.events.append(("cut",))

    def rise(self, score: object) -> None:
        self.events.append(("rise", score))


class NodeView(NamedTuple):
    """A node as it stands at one step."""

    position: Position
    #: The move that led here; `None` at the root.
    cell: int | None
    maximises: bool
    #: Its value so far, for the root's player; `None` until it has one. MaxN has one for each mark.
    score: Any
    #: -1 if its true value may be lower than `score`, 1 if higher, and else 0.
    bound: int
    alpha: float
    beta: float
    #: Whether its search is over.
    done: bool
    #: The numbers of the children visited so far, for `TreeTrace.node`.
    children: tuple[int, ...]
    #: The cells that were cut off.
    skipped: tuple[int, ...]


class TreeFrame(NamedTuple):
    kind: _Kind
    #: The numbers of the nodes from the root, which is 0, to the one that this step is about.
    path: tuple[int, ...]
    #: The counts so far. The root is not counted.
    positions: int
    cuts: int


#: A step, and a node's score, α and β from then on.
_Moment = tuple[int, Any, float, float]


class _NodeRecord:
    """What happened to one node.

    A trace keeps plain tuples, since the garbage collector stops scanning those. With lists and
    named tuples, its pauses over a big search stall the page.
    """

    __slots__ = ("cell", "children", "done_step", "moments", "position")

    def __init__(self, position: Position, cell: int | None) -> None:
        self.position, self.cell = position, cell
        self.children: tuple[int, ...] = ()
        self.moments: tuple[_Moment, ...] = ()
        self.done_step = 0


class TreeTrace:
    """`len(trace)` steps. `frame(step)` and `node(number, step)` may be asked in any order."""

    cell: int
    #: The number of the node that its move leads to.
    chosen: int

    def __init__(self, position: Position, engine: str, depth: int) -> None:
        self.position, self.engine, self.depth = position, engine, depth
        self.prunes = engine in ("alphabeta", "paranoid")
        self._nodes: list[_NodeRecord] = []
        self._frames: list[tuple[_Kind, tuple[int, ...], int, int]] = []
        self._path: tuple[int, ...] = ()
        self._cut_steps: list[int] = []
        self._visit(None, -inf, inf)

    def extend(self, events: Iterable[TreeEvent]) -> None:
        handlers: dict[str, Any] = {
            "visit": self._visit,
            "cut": self._cut,
            "rise": self._rise,
            "choose": self._choose,
        }
        for name, *arguments in events:
            handlers[name](*arguments)

    def __len__(self) -> int:
        return len(self._frames)

    def frame(self, step: int) -> TreeFrame:
        return TreeFrame(*self._frames[step])

    def node(self, number: int, step: int) -> NodeView:
        """The node as it stands at `step`, by which it must have been visited."""
        node, step = self._nodes[number], step % len(self)
        _, score, alpha, beta = next(one for one in reversed(node.moments) if one[0] <= step)
        # A score outside the window that the node was given may not be its true value.
        _, _, given_alpha, given_beta = node.moments[0]
        done = node.done_step <= step
        is_searched = done and bool(node.children) and self.prunes
        bound = (score >= given_beta) - (score <= given_alpha) if is_searched else 0
        tried = {self._nodes[child].cell for child in node.children}
        newest = self.frame(step).positions
        moves = node.position.legal_moves if is_searched else ()
        return NodeView(
            node.position,
            node.cell,
            self._maximises(node),
            score,
            bound,
            alpha,
            beta,
            done,
            tuple(child for child in node.children if child <= newest),
            tuple(cell for cell in moves if cell not in tried),
        )

    def next_cut(self, step: int) -> int | None:
        """The first step after `step` that makes a cut, if any does."""
        return next((later for later in self._cut_steps if later > step), None)

    def _step(self, kind: _Kind) -> int:
        self._frames.append((kind, self._path, len(self._nodes) - 1, len(self._cut_steps)))
        return len(self._frames) - 1

    def _visit(self, cell: int | None, alpha: float, beta: float) -> None:
        node = _NodeRecord(self.position, cell)
        if cell is not None:
            parent = self._nodes[self._path[-1]]
            parent.children += (len(self._nodes),)
            node.position = parent.position.play(cell)
        self._path += (len(self._nodes),)
        self._nodes.append(node)
        node.moments = ((self._step("visit"), None, alpha, beta),)

    def _cut(self) -> None:
        node = self._nodes[self._path[-1]]
        if len(node.children) < len(node.position.legal_moves):
            self._cut_steps.append(len(self._frames))
            self._step("cut")

    def _rise(self, score: Any) -> None:
        parent, node = (self._nodes[number] for number in self._path[-2:])
        step, _, alpha, beta = node.moments[-1]
        node.moments = (*node.moments[:-1], (step, score, alpha, beta))
        node.done_step = len(self._frames) - 1

        _, best, alpha, beta = parent.moments[-1]
        if best is None or self._rank(parent, score) > self._rank(parent, best):
            best = score
        if self.prunes and self._maximises(parent):
            alpha = max(alpha, score)
        elif self.prunes:
            beta = min(beta, score)
        parent.moments += ((self._step("rise"), best, alpha, beta),)
        self._path = self._path[:-1]

    def _choose(self, cell: int) -> None:
        root = self._nodes[0]
        root.done_step = self._step("choose")
        self.cell, self.chosen = cell, next(n for n in root.children if self._nodes[n].cell == cell)

    def _maximises(self, node: _NodeRecord) -> bool:
        return self.engine == "maxn" or node.position.turn == self.position.turn

    def _rank(self, chooser: _NodeRecord, score: Any) -> float:
        own: float = score[chooser.position.to_move] if self.engine == "maxn" else score
        return own if self._maximises(chooser) else -own
