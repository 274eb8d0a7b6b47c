"""What a board shows. The rules describe it, and the page, the notebook and `game.rl` draw it."""

from collections import Counter
from collections.abc import Mapping
from math import isqrt
from typing import NamedTuple

from game.rules.board import Cells


class Region(NamedTuple):
    """A square part of the board that is played for by itself."""

    name: str
    #: Row by row.
    cells: Cells
    #: The mark that has won it, if one has.
    winner: str | None
    #: Whether the next move may go in it.
    is_in_play: bool

    @property
    def width(self) -> int:
        return isqrt(len(self.cells))


class Scene(NamedTuple):
    size: int
    #: The mark on each square that has one.
    marks: Mapping[int, str]
    #: The lines that ended the game, and whether they lost it for whoever made them.
    lines: tuple[Cells, ...]
    lines_lose: bool
    regions: tuple[Region, ...]
    #: The mark that is the next to leave the board.
    fading: int | None
    #: In a game where it matters, each mark's age: 1 for its player's newest.
    ages: Mapping[int, int]

    @property
    def orders(self) -> dict[int, int]:
        """Where marks have ages, the order in which each player's came: 1 for the oldest."""
        counts = Counter(self.marks.values())
        return {cell: counts[self.marks[cell]] + 1 - age for cell, age in self.ages.items()}

    @property
    def barred(self) -> set[int]:
        """The squares of the regions where the next move may not go, while there is one to make."""
        idle = [region for region in self.regions if not region.is_in_play]
        if len(idle) == len(self.regions):
            return set()
        return {cell for region in idle for cell in region.cells}

    @property
    def borders(self) -> list[int]:
        """How many squares from the left edge, and so from the top, one region meets the next."""
        return sorted({region.cells[0] % self.size for region in self.regions} - {0})
