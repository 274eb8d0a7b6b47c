"""The tuned code that the textbook searches are handed: an evaluation and a playout.

A line that only one player has marks on is worth 1 to them with one mark, 10 with two, 100 with
three and 1,000 with four.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import floor
from random import Random
from typing import Any

from game.rules import MARKS, Position
from game.solver.prospects import lines_for

SETS_OF_MARKS_KEPT = 50_000

#: One player's marks, the lines that they are one short of, the lines that they leave empty, and
#: each other block of their prospects with the worth of a line in it.
Marks = tuple[int, int, int, list[tuple[int, int]]]


class OpenLines:
    """For the positions that can follow `root`."""

    def __init__(self, root: Position) -> None:
        self._lines, self._free = lines_for(root.board), root.free
        self._prospects = lru_cache(SETS_OF_MARKS_KEPT)(self._prospects_alone)
        self.marks = lru_cache(SETS_OF_MARKS_KEPT)(self._marks)
        self.through = self._lines.through
        #: From each player's `Marks`, their lead over each of the others, added up.
        self._leads = _leads_of_two if root.players == 2 else _leads_of_three

    def evaluate(self, state: Any, player: int | None = None) -> Any:
        """A player's lead in a `big_state` or, for MaxN, everyone's."""
        leads = self._leads(state.seats)
        return leads if player is None else leads[player]

    def leads(self, position: Position) -> dict[str, int]:
        return dict(zip(MARKS, self._leads(map(self.marks, position.stones)), strict=False))

    def lead(self, position: Position, mark: str) -> int:
        return self.leads(position)[mark]

    def playout(self, position: Position, rng: Random) -> tuple[str | None, list[int]]:
        """The game that `random_playout` would play, without making its positions."""
        if position.outcome:
            return position.outcome.winner, []
        lines, random = self._lines, rng.random
        through, last_mark, count = lines.through, lines.block, lines.count
        prospects = list(map(self._prospects, position.stones))
        player, players = position.turn, position.players
        free, cells = list(position.legal_moves), []
        while free:
            cell = free.pop(floor(random() * len(free)))
            cells.append(cell)
            advanced = prospects[player] & through[cell]
            if advanced & last_mark:
                return MARKS[player], cells
            # Only the least that a line needs matters here, so its old bit may stay.
            prospects[player] |= advanced >> count
            player = (player + 1) % players
        return None, cells

    def _prospects_alone(self, stones: int) -> int:
        """The prospects of these marks, were there no others."""
        if not stones:
            return self._lines.prospects(0, 0)
        cell = self._newest(stones)
        return self._lines.play(self._prospects(stones ^ 1 << cell), 0, cell)[0]

    def _newest(self, stones: int) -> int:
        """A mark made since the root, if there is one. The rest have likely been met before."""
        return (stones & self._free or stones).bit_length() - 1

    def _marks(self, stones: int) -> Marks:
        lines, prospects, blocks = self._lines, self._prospects(stones), []
        threats = prospects & lines.block
        for marks in range(lines.k - 1, 0, -1):
            if block := prospects & lines.block:
                blocks.append((10 ** (marks - 1), block))
            prospects >>= lines.count
        return stones, threats, prospects, blocks


# Most of a search's time is spent in these two, so the players are written out.
def _leads_of_two(seats: Iterable[Marks]) -> tuple[int, ...]:
    (_, _, x_empty, x_blocks), (_, _, o_empty, o_blocks) = seats
    lead = 0
    for worth, lines in x_blocks:
        lead += worth * (lines & o_empty).bit_count()
    for worth, lines in o_blocks:
        lead -= worth * (lines & x_empty).bit_count()
    return lead, -lead


def _leads_of_three(seats: Iterable[Marks]) -> tuple[int, ...]:
    (_, _, x_empty, x_blocks), (_, _, o_empty, o_blocks), (_, _, t_empty, t_blocks) = seats
    x = o = t = 0
    for worth, lines in x_blocks:
        x += worth * (lines & o_empty & t_empty).bit_count()
    for worth, lines in o_blocks:
        o += worth * (lines & x_empty & t_empty).bit_count()
    for worth, lines in t_blocks:
        t += worth * (lines & x_empty & o_empty).bit_count()
    return 2 * x - o - t, 2 * o - x - t, 2 * t - x - o
