"""A second opinion that shares nothing with the solver or the coach: plain text and loops."""

from functools import cache
from operator import itemgetter
from typing import NamedTuple

WORTH = {"loss": -1, "draw": 0, "win": 1}


@cache
def lines(size, k):
    found = []
    for row in range(size):
        for column in range(size):
            for down, across in ((0, 1), (1, 0), (1, 1), (1, -1)):
                line = [(row + n * down, column + n * across) for n in range(k)]
                if all(0 <= r < size and 0 <= c < size for r, c in line):
                    found.append(tuple(r * size + c for r, c in line))
    return found


@cache
def readers(size, k):
    """For each line, a function that picks its squares out of a board's text."""
    return [itemgetter(*line) for line in lines(size, k)]


class Grid(NamedTuple):
    squares: str
    size: int = 3
    k: int = 3

    @classmethod
    def of(cls, position):
        return cls(str(position).replace("/", ""), position.size, position.k)

    @property
    def empty(self):
        return [cell for cell, square in enumerate(self.squares) if square == "."]

    def put(self, cell, mark):
        assert self.squares[cell] == "."
        return Grid(self.squares[:cell] + mark + self.squares[cell + 1 :], self.size, self.k)

    def held(self, line):
        return "".join(itemgetter(*line)(self.squares))

    def has_won(self, mark):
        return (mark,) * self.k in [read(self.squares) for read in readers(self.size, self.k)]

    def open_lines(self, cell, mark):
        through = (line for line in lines(self.size, self.k) if cell in line)
        return [line for line in through if set(self.held(line)) <= {mark, "."}]

    def turns_left(self, players, wait):
        """For the player who moves after `wait` others."""
        return len(self.empty[wait::players])

    def lines_to_finish(self, cell, mark, turns):
        return [ln for ln in self.open_lines(cell, mark) if self.held(ln).count(".") <= turns]

    def threats(self, mark):
        return _threats(self, mark)

    def forks(self, mark):
        """The squares that add two threats or more."""
        had = self.threats(mark)
        return {c for c in self.empty if len(self.put(c, mark).threats(mark) - had) > 1}


@cache
def _threats(grid, mark):
    nearly = (ln for ln in lines(grid.size, grid.k) if grid.held(ln).count(mark) == grid.k - 1)
    return {cell for line in nearly for cell in line if grid.squares[cell] == "."}


def other(mark):
    return "O" if mark == "X" else "X"


@cache
def verdicts(grid, mark):
    """Each move's result and plies, for two players."""
    found = {}
    for cell in grid.empty:
        after = grid.put(cell, mark)
        if after.has_won(mark):
            found[cell] = ("win", 1)
        elif not after.empty:
            found[cell] = ("draw", None)
        else:
            result, plies = max(verdicts(after, other(mark)).values(), key=merit)
            found[cell] = {"draw": ("draw", None)}.get(result) or (
                "loss" if result == "win" else "win",
                plies + 1,
            )
    return found


def merit(verdict):
    result, plies = verdict
    return WORTH[result], -WORTH[result] * (plies or 0)


def results(position):
    found = verdicts(Grid.of(position), position.to_move)
    return {cell: result for cell, (result, _) in found.items()}
