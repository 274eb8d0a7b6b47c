"""Three players beyond 3×3: Monte Carlo tree search over the moves that make sense.

Paranoid sees a loss everywhere, since two players who combine nearly always win. MaxN stakes all
on the others' playing just as it would. This search averages over what they may do: each plays to
win and blocks what nobody else can, but now and then overlooks a threat.

`seats` holds the three players' prospects (see prospects.py), with the player to move first.
A `ply` counts from the root, so the searcher moves when `ply % 3` is 0.
"""

from __future__ import annotations

from dataclasses import dataclass
from math import sqrt
from random import Random

from game.rules import Cells, Position, cells_of
from game.rules.symmetry import distinct_moves
from game.search.counter import NodeCounter
from game.solver.nearby import is_wide, squares_near
from game.solver.prospects import lines_for
from game.solver.three.exact import ThreePlayerSolver

#: Nodes a move. A node is a simulated move, or as much work in choosing one.
BUDGET = 30_000

_EXPLORATION = 4
#: The worth of a draw, between a loss at 0 and a win at 1.
_DRAW = 0.25
#: How many moves are tried at the root, and below it.
_ROOT_WIDTH, _WIDTH = 24, 12
#: How often an opponent overlooks the next player's threat, and the last player's fork.
_OVERLOOKS = {1: 0.1, 2: 0.5}
#: How often a playout makes a threat if it can; failing that, how often it adds to its best line.
_THREATENS, _BUILDS = 0.9, 0.5
_LONGEST_PLAYOUT = 36
#: The wins that are looked for exactly, by their plies.
_SURE_WINS = (4, 7)
_NOBODY = -1

_Seats = tuple[int, int, int]


@dataclass(slots=True)
class _Branch:
    cell: int
    #: How good the move looked, as a share of all that were tried beside it.
    prior: float
    children: list[_Branch]
    visits: int = 0
    #: What the simulations through here were worth to the player who made the move.
    worth: float = 0.0


def best_move(position: Position, counter: NodeCounter) -> tuple[int, bool]:
    """For a canonical position: the move, and whether it is proved to win."""
    if wins := position.threats():
        return wins[0], True
    tree = _ThreePlayerTree(position, counter)
    solver = ThreePlayerSolver(position, counter)
    cells = [branch.cell for branch in tree.root.children]

    def sure_win() -> int | None:
        tries = ((cell, plies) for plies in _SURE_WINS for cell in cells)
        return next((cell for cell, plies in tries if solver.ends_within(cell, plies, True)), None)

    if (cell := counter.attempt(counter.left // 8, sure_win)) is not None:
        return cell, True
    if len(cells) > 1:
        counter.attempt(counter.left, tree.grow)
    return tree.ranked()[0].cell, False


def chances(position: Position, counter: NodeCounter, among: Cells) -> list[tuple[int, float]]:
    """With X to move: the most promising of some moves, best first, and what each seems worth."""
    tree = _ThreePlayerTree(position, counter, among)
    counter.attempt(counter.left, tree.grow)
    return [(branch.cell, branch.worth / max(branch.visits, 1)) for branch in tree.ranked()]


class _ThreePlayerTree:
    """Its random numbers are fixed, so the position alone decides the move."""

    def __init__(self, position: Position, counter: NodeCounter, among: Cells = ()) -> None:
        self._lines = lines = lines_for(position.board)
        self._tick, self._free = counter.tick, position.free
        self._random = Random(0).random
        taken = sum(position.stones)
        mine, following, last = (lines.prospects(own, taken ^ own) for own in position.stones)
        self._seats = mine, following, last
        self._near = squares_near(position, 2) if is_wide(position.rules) else position.legal_moves
        distinct = distinct_moves(position)
        cells = self._forced(self._seats, self._free)[1] or self._near
        cells = among or tuple(cell for cell in cells if cell in distinct) or cells
        self.root = _Branch(-1, 1, self._promising(self._seats, cells, _ROOT_WIDTH), visits=1)

    def grow(self) -> None:
        """Simulate until the counter stops it."""
        while True:
            path: list[_Branch] = []
            winner = self._descend(path)
            self.root.visits += 1
            for ply, branch in enumerate(path):
                branch.visits += 1
                if winner == _NOBODY:
                    branch.worth += _DRAW
                elif winner == ply % 3:
                    branch.worth += 1

    def ranked(self) -> list[_Branch]:
        return sorted(self.root.children, key=lambda branch: (-branch.visits, -branch.worth))

    def _descend(self, path: list[_Branch]) -> int:
        """Follow the tree to a new branch, noting the way in `path`. Returns who then wins."""
        seats, free, branch = self._seats, self._free, self.root
        while branch.visits and free and not seats[0] & self._lines.block:
            threatener, cells = self._forced(seats, free)
            if cells and self._overlooks(threatener, len(path)):
                return (len(path) + threatener) % 3
            if not branch.children:
                cells = cells or self._free_near(free)
                self._count(len(cells) // 3)
                branch.children = self._promising(seats, cells, _WIDTH)
            branch = _select(branch)
            path.append(branch)
            seats, free = self._play(seats, branch.cell), free ^ 1 << branch.cell
        return self._playout(seats, free, len(path))

    def _playout(self, seats: _Seats, free: int, start: int) -> int:
        for ply in range(start, start + _LONGEST_PLAYOUT):
            if not any(seats):
                break
            if seats[0] & self._lines.block:
                return ply % 3
            threatener, cells = self._forced(seats, free)
            if cells and self._overlooks(threatener, ply):
                return (ply + threatener) % 3
            cell = self._any_of(cells or self._likely(seats[0], free))
            if not free >> cell & 1:
                cell = self._any_of(self._free_near(free))
            seats, free = self._play(seats, cell), free ^ 1 << cell
        return _NOBODY

    def _play(self, seats: _Seats, cell: int) -> _Seats:
        self._tick()
        mover, following, last = seats
        through = self._lines.through[cell]
        advanced = mover & through
        mover = mover ^ advanced | advanced >> self._lines.count
        return following ^ following & through, last ^ last & through, mover

    def _forced(self, seats: _Seats, free: int) -> tuple[int, Cells]:
        """Whose threats the mover must block, and where. One of the last player's can wait."""
        lines = self._lines
        if seats[1] & lines.block:
            return 1, cells_of(lines.squares(seats[1], 1, free))
        threats = lines.squares(seats[2], 1, free) if seats[2] & lines.block else 0
        return 2, cells_of(threats) if threats.bit_count() > 1 else ()

    def _overlooks(self, threatener: int, ply: int) -> bool:
        return ply % 3 != 0 and self._random() < _OVERLOOKS[threatener]

    def _promising(self, seats: _Seats, cells: Cells, width: int) -> list[_Branch]:
        """The moves on most lines. Lines with marks count more, the mover's most."""
        lines = self._lines
        anyones = seats[0] | seats[1] | seats[2]
        begun = (1 << (lines.k - 1) * lines.count) - 1
        marked, mine = anyones & begun, seats[0] & begun
        marked_twice = anyones & begun >> lines.count
        scores = {}
        for cell in cells:
            through = lines.through[cell]
            scores[cell] = (
                1
                + (anyones & through).bit_count()
                + 2 * (marked & through).bit_count()
                + 3 * (mine & through).bit_count()
                + 6 * (marked_twice & through).bit_count()
            )
        best = sorted(cells, key=scores.__getitem__, reverse=True)[:width]
        total = sum(scores[cell] for cell in best)
        return [_Branch(cell, scores[cell] / total, []) for cell in best]

    def _likely(self, prospects: int, free: int) -> Cells:
        """The squares that a playout picks from. Some may be taken."""
        if self._random() < _THREATENS and (squares := self._most_threatening(prospects, free)):
            return cells_of(squares)
        if prospects and self._random() < _BUILDS:
            return cells_of(self._best_line(prospects) & free)
        return self._near

    def _most_threatening(self, prospects: int, free: int) -> int:
        """The squares that make three threats, or failing that two, or one."""
        once = twice = thrice = 0
        gaps = self._lines.gaps(prospects, 2, free)
        self._count(len(gaps) // 4)
        for gap in set(gaps):
            thrice |= twice & gap
            twice |= once & gap
            once |= gap
        return thrice or twice or once

    def _best_line(self, prospects: int) -> int:
        """One of the lines that need fewest marks: the first below a random place."""
        lines = self._lines
        while not (best := prospects & lines.block):
            prospects >>= lines.count
        below = best & (1 << int(self._random() * lines.count)) - 1
        return lines.masks[(below or best).bit_length() - 1]

    def _free_near(self, free: int) -> Cells:
        return tuple([cell for cell in self._near if free >> cell & 1]) or cells_of(free)

    def _any_of(self, cells: Cells) -> int:
        return cells[int(self._random() * len(cells))]

    def _count(self, nodes: int) -> None:
        for _ in range(nodes):
            self._tick()


def _select(branch: _Branch) -> _Branch:
    """PUCT. It needs only a square root, which every machine rounds alike."""
    curiosity = _EXPLORATION * sqrt(branch.visits)
    best, most = branch.children[0], -1.0
    for child in branch.children:
        value = (child.worth + _DRAW + curiosity * child.prior) / (child.visits + 1)
        if value > most:
            best, most = child, value
    return best
