"""Look-up tables for the search, filled as lines turn up, so that importing costs nothing.

A line is packed in one small integer, five bits to a rank, its first cell lowest:

    2 . 8 4   ->   ranks 1 0 3 2   ->   00010 00011 00000 00001

A board is its four rows and its four columns. A slide moves one set of lines, and so changes the
other, the crossing lines. Each moved line gives one cell to each crossing line, so the crossing
lines are sums of four shares, and a new tile changes the share of only one line.
"""

from collections.abc import Sequence
from functools import cache
from operator import sub
from typing import Any

from game.tiles.rules import DIRECTIONS, SIDE, landings
from game.tiles.scores import SCORES, Score

Lines = tuple[int, ...]

# What sliding a line gives: 1 if it moved, else 0; its score; its share of each crossing line;
# the line itself. Scores are whole numbers held in floats, which Python adds faster.
Effect = tuple[int, float, int, int, int, int, int]

# A new tile in a line: the slots that it stands for, then the amount it adds to each field of the
# line's Effect. Tiles that slide to the same result share one Spawn.
Spawn = tuple[tuple[int, ...], int, float, int, int, int, int, int]

# A line's Effect, then its Spawns for a new 2, then those for a new 2 or 4.
Entry = tuple[int, float, int, int, int, int, int, tuple[Spawn, ...], tuple[Spawn, ...]]

# A new 2 has its cell's number for a slot, and a new 4 that number plus CELLS.
CELLS = SIDE * SIDE
_BITS = 5
_SHIFTS = range(0, SIDE * _BITS, _BITS)


def pack(ranks: Sequence[int]) -> int:
    first, second, third, fourth = ranks
    return first | second << _BITS | third << 2 * _BITS | fourth << 3 * _BITS


def unpack(line: int) -> list[int]:
    return [line >> shift & (1 << _BITS) - 1 for shift in _SHIFTS]


@cache
def empty_count(line: int) -> int:
    return unpack(line).count(0)


class Way:
    """The tables for one direction under one score.

    They are plain dicts, which the search reads itself: a subclass with `__missing__` is slower.
    After a KeyError it asks `entries_of` or `crossing_score`, which fill the gap.
    """

    def __init__(self, direction: str, score: Score) -> None:
        self.direction = direction
        self.vertical = direction in ("up", "down")
        self._backwards = direction in ("down", "right")
        self._score_along = score.column if self.vertical else score.row
        self._score_across = score.row if self.vertical else score.column
        self.entries: tuple[dict[int, Entry], ...] = tuple({} for _ in range(SIDE))
        self.crossing: tuple[dict[int, float], ...] = tuple({} for _ in range(SIDE))
        self._effects: tuple[dict[int, Effect], ...] = tuple({} for _ in range(SIDE))

    def entries_of(self, lines: Lines) -> list[Entry]:
        for number, line in enumerate(lines):
            if line not in self.entries[number]:
                twos, fours = self._spawns(number, line, 1), self._spawns(number, line, 2)
                self.entries[number][line] = (*self._effect(number, line), twos, twos + fours)
        return [table[line] for table, line in zip(self.entries, lines, strict=True)]

    def crossing_score(self, lines: Lines) -> float:
        total = 0.0
        for number, line in enumerate(lines):
            table = self.crossing[number]
            if line not in table:
                table[line] = float(self._score_across(number, unpack(line)))
            total += table[line]
        return total

    def slide(self, rows: Lines, columns: Lines) -> tuple[Lines, Lines]:
        """The rows and the columns after this slide."""
        lines = columns if self.vertical else rows
        effects = [self._effect(number, line) for number, line in enumerate(lines)]
        slid = tuple(effect[6] for effect in effects)
        crossing = tuple(map(sum, zip(*(effect[2:6] for effect in effects), strict=True)))
        return (crossing, slid) if self.vertical else (slid, crossing)

    def _effect(self, number: int, line: int) -> Effect:
        effects = self._effects[number]
        if line not in effects:
            slid = _slid(line, self._backwards)
            ranks = unpack(slid)
            a, b, c, d = (rank << number * _BITS for rank in ranks)
            score = float(self._score_along(number, ranks))
            effects[line] = (int(slid != line), score, a, b, c, d, slid)
        return effects[line]

    def _spawns(self, number: int, line: int, rank: int) -> tuple[Spawn, ...]:
        slots: dict[Effect, list[int]] = {}
        for place, held in enumerate(unpack(line)):
            if not held:
                cell = place * SIDE + number if self.vertical else number * SIDE + place
                effect = self._effect(number, line | rank << place * _BITS)
                slots.setdefault(effect, []).append(cell + (rank - 1) * CELLS)
        base = self._effect(number, line)
        spawns: list[Any] = [
            (tuple(group), *map(sub, effect, base)) for effect, group in slots.items()
        ]
        return tuple(spawns)


@cache
def ways_for(score: str) -> tuple[Way, ...]:
    return tuple(Way(direction, SCORES[score]) for direction in DIRECTIONS)


@cache
def _slid(line: int, backwards: bool) -> int:
    step = -1 if backwards else 1
    before, after = unpack(line)[::step], [0] * SIDE
    for start, end in landings(before):
        after[end] = before[start] + 1 if after[end] else before[start]
    return pack(after[::step])
