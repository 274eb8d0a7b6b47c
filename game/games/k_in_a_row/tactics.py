"""What a person can see of k in a row: open lines, threats and forks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain

from game.rules import MARKS, Cells, Position, cells_of
from game.solver.reasons import Gain, Line, Point, Reason
from game.solver.tactics import Squares, Tactics, opponents
from game.solver.threats import threats_on


class LineTactics(Tactics):
    def point(self, cell: int) -> Point:
        """A win is given by each k squares that it completes, where the rules give whole runs."""
        if cell in self._wins:
            return Point(Reason.WINS, tuple(self._wins[cell]), self.position.to_move)
        return next(self.points(cell), Point(Reason.LOOKS_AHEAD))

    def points(self, cell: int) -> Iterator[Point]:
        for mark, dangers in self._dangers.items():
            if cell in dangers:
                yield Point(Reason.BLOCKS, tuple(dangers[cell]), mark)
        # A threat forces nothing from a player who can simply win.
        if not any(self._dangers.values()):
            yield from self._tactical_points(cell)
        if self.lines_through(cell) == max(self._line_counts.values(), default=None):
            yield Point(Reason.MOST_LINES, self._open_through(cell), self.position.to_move)

    def gains(self, cell: int) -> Iterator[tuple[Gain, tuple[Line, ...]]]:
        position, mark = self.position, self.position.to_move
        after = position.play(cell)
        made = [one for one in threats_on(after) if one.mark == mark and cell in one.marks]
        lines = tuple(threat.marks for threat in made)
        if len({square for threat in made for square in threat.wins_at}) > 1:
            yield Gain.FORK, lines
        if len({_heading(line, position.size) for line in lines}) > 1:
            yield Gain.TWO_THREATS, lines
        if made:
            yield Gain.THREAT if made[0].wins_at else Gain.OPEN_THREE, lines
        # In each direction, the marks of the fullest line through the square.
        own = after.stones[position.turn]
        fullest: dict[int, Line] = {}
        for line in self._open_through(cell):
            marks = tuple(square for square in line if own >> square & 1)
            step = line[1] - line[0]
            if len(marks) > len(fullest.get(step, (cell,))):
                fullest[step] = marks
        if fullest:
            yield Gain.LONGER_LINES, tuple(fullest.values())
        for dangers in self._dangers.values():
            if cell in dangers:
                yield Gain.BLOCK, ()

    def threats(self, player: int) -> Squares:
        return self._lacking(player, 1)

    def forks(self, player: int) -> Squares:
        return {
            cell: lines
            for cell, lines in self._lacking(player, 2).items()
            if len(gaps(self.position, lines, cell)) > 1
        }

    def lines_through(self, cell: int) -> int:
        return self._line_counts[cell]

    def _open_through(self, cell: int) -> tuple[Line, ...]:
        open_lines = self._open[self.position.turn]
        return tuple(cells_of(line) for line in open_lines if line >> cell & 1)

    def _lacking(self, player: int, missing: int) -> Squares:
        """Through each empty square, the player's open lines that lack just so many marks."""
        free = self.position.free
        squares: Squares = {}
        for line in (line for line, lacks in self._open[player].items() if lacks == missing):
            for cell in cells_of(line & free):
                squares.setdefault(cell, []).append(cells_of(line))
        return dict(sorted(squares.items()))

    # Every move's point is read from these, so each is worked out once.

    @cached_property
    def _wins(self) -> Squares:
        return self.threats(self.position.turn)

    @cached_property
    def _attacks(self) -> Squares:
        return self._lacking(self.position.turn, 2)

    @cached_property
    def _open(self) -> list[dict[int, int]]:
        return [_open_lines(self.position, player) for player in range(self.position.players)]

    @cached_property
    def _line_counts(self) -> Counter[int]:
        """Through each empty square, how many lines are open to the player to move."""
        free, lines = self.position.free, self._open[self.position.turn]
        return Counter(chain.from_iterable([cells_of(line & free) for line in lines]))

    @cached_property
    def _dangers(self) -> dict[str, Squares]:
        return {MARKS[other]: self.threats(other) for other in opponents(self.position)}

    @cached_property
    def _forks(self) -> dict[str, Squares]:
        return {MARKS[other]: self.forks(other) for other in opponents(self.position)}

    def _tactical_points(self, cell: int) -> Iterator[Point]:
        me, attacks = self.position.to_move, tuple(self._attacks.get(cell, ()))
        threatened = gaps(self.position, attacks, cell)
        if len(threatened) > 1:
            yield Point(Reason.FORKS, attacks, me, threatened)
        for mark, forks in self._forks.items():
            if forks and not any(self._survives(*fork, cell) for fork in forks.items()):
                square = cell if cell in forks else next(iter(forks))
                yield Point(Reason.STOPS_FORK, tuple(forks[square]), mark, (square,))
        if threatened:
            reason = Reason.COUNTERS_FORK if self._diverts(cell, *threatened) else Reason.FORCES
            yield Point(reason, attacks, me, threatened)

    def _diverts(self, cell: int, reply: int) -> bool:
        """Whether the one opponent could have made a fork, and the forced reply is not one."""
        forks, *third_player = self._forks.values()
        if third_player or not forks:
            return False
        return not self._survives(reply, forks.get(reply, ()), cell)

    def _survives(self, square: int, lines: Sequence[Line], taken: int) -> bool:
        """Whether a fork on `square` can still be made once `taken` is gone."""
        left = (line for line in lines if taken not in line)
        return len(gaps(self.position, left, square)) > 1


def _open_lines(position: Position, player: int) -> dict[int, int]:
    """The lines that the player has turns enough left to finish, and how many marks each lacks."""
    free = position.free
    turns = len(
        range((player - position.turn) % position.players, free.bit_count(), position.players)
    )
    lines = position.rules.open_lines(position.stones, player)
    return {line: lacks for line in lines if 0 < (lacks := (line & free).bit_count()) <= turns}


def _heading(line: Line, size: int) -> tuple[bool, int]:
    """Which way a line runs: whether down the board, and 1, 0 or -1 across it."""
    (top, left), (bottom, right) = divmod(line[0], size), divmod(line[-1], size)
    return bottom > top, (right > left) - (right < left)


def gaps(position: Position, lines: Iterable[Line], filled: int) -> Cells:
    """The squares of these lines that are still empty once `filled` has been marked."""
    free = position.free & ~(1 << filled)
    return tuple(sorted({cell for line in lines for cell in line if free >> cell & 1}))
