"""The tuned code that the textbook searches are handed: an evaluation and a playout.

A line that only one player has marks on is worth 1 to them with one mark, 10 with two, 100 with
three and 1,000 with four.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import floor
from random import Random

from game.rules import MARKS, Position
from game.solver.lines import lines_for

_SETS_OF_MARKS_KEPT = 50_000

#: One player's marks, whether they have won, the lines that they leave empty, and each other block
#: of their prospects with the worth of a line in it.
Marks = tuple[int, bool, int, list[tuple[int, int]]]


class OpenLines:
    """For the positions that can follow `root`."""

    def __init__(self, root: Position) -> None:
        self._lines, self._free = lines_for(root.board), root.free
        self._prospects = lru_cache(_SETS_OF_MARKS_KEPT)(self._prospects_alone)
        self._has_line = root.board.has_line
        self.marks = lru_cache(_SETS_OF_MARKS_KEPT)(self._marks)
        #: A player's lead over each of the others, added up.
        self.lead = self._lead_of_two if root.players == 2 else self._lead_of_three

    def leads(self, position: Position) -> dict[str, int]:
        x, o, t = worths_of_three(map(self.marks, position.stones))
        return {"X": 2 * x - o - t, "O": 2 * o - x - t, "T": 2 * t - x - o}

    def playout(self, position: Position, rng: Random) -> tuple[str | None, list[int]]:
        """The game that `random_playout` would play, without making its positions."""
        if position.outcome:
            return position.outcome.winner, []
        lines, random = self._lines, rng.random
        through, last_mark, count = lines.through, lines.block, lines.count
        prospects = list(map(self._prospects, position.stones))
        free, player, players, cells = list(position.legal_moves), position.turn, len(prospects), []
        while free:
            cells.append(cell := free.pop(floor(random() * len(free))))
            advanced = prospects[player] & through[cell]
            if advanced & last_mark:
                return MARKS[player], cells
            prospects[player] ^= advanced ^ advanced >> count
            player = (player + 1) % players
        return None, cells

    def _lead_of_two(self, position: Position, mark: str) -> int:
        _, _, x_empty, x_blocks = self.marks(position.stones[0])
        _, _, o_empty, o_blocks = self.marks(position.stones[1])
        lead = 0
        for worth, lines in x_blocks:
            lead += worth * (lines & o_empty).bit_count()
        for worth, lines in o_blocks:
            lead -= worth * (lines & x_empty).bit_count()
        return lead if mark == "X" else -lead

    def _lead_of_three(self, position: Position, mark: str) -> int:
        return self.leads(position)[mark]

    def _prospects_alone(self, stones: int) -> int:
        """The prospects of these marks, were there no others."""
        if not stones:
            return self._lines.prospects(0, 0)
        # Take off a mark made since the root, if there is one: the rest is likely known.
        cell = (stones & self._free or stones).bit_length() - 1
        return self._lines.play(self._prospects(stones ^ 1 << cell), 0, cell)[0]

    def _marks(self, stones: int) -> Marks:
        lines, prospects, blocks = self._lines, self._prospects(stones), []
        for marks in range(lines.k - 1, 0, -1):
            if block := prospects & lines.block:
                blocks.append((10 ** (marks - 1), block))
            prospects >>= lines.count
        return stones, self._has_line(stones), prospects, blocks


def worths_of_three(seats: Iterable[Marks]) -> tuple[int, int, int]:
    # Most of a search's time is spent here, so the players are written out.
    (_, _, x_empty, x_blocks), (_, _, o_empty, o_blocks), (_, _, t_empty, t_blocks) = seats
    x = o = t = 0
    for worth, lines in x_blocks:
        x += worth * (lines & o_empty & t_empty).bit_count()
    for worth, lines in o_blocks:
        o += worth * (lines & x_empty & t_empty).bit_count()
    for worth, lines in t_blocks:
        t += worth * (lines & x_empty & o_empty).bit_count()
    return x, o, t
