"""2048 written the slow, obvious way, to hold the real rules and search against."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from hypothesis import strategies as st

from game.search.expectimax import CHANCE
from game.tiles import DIRECTIONS, SCORES

LEFT_TURNS = {"left": 0, "up": 1, "right": 2, "down": 3}


def boards(values=(0, 0, 2, 2, 4, 4, 8, 16, 2048, 32768)):
    row = st.tuples(*[st.sampled_from(values)] * 4)
    return st.tuples(row, row, row, row)


def drawn(text):
    return tuple(
        tuple(int(word.replace(".", "0")) for word in line.split())
        for line in text.strip().splitlines()
    )


def turned_left(rows, times):
    for _ in range(times % 4):
        rows = tuple(zip(*rows, strict=True))[::-1]
    return rows


def squeezed(tiles):
    if len(tiles) < 2:
        return tiles, 0
    if tiles[0] == tiles[1]:
        rest, points = squeezed(tiles[2:])
        return [2 * tiles[0], *rest], points + 2 * tiles[0]
    rest, points = squeezed(tiles[1:])
    return [tiles[0], *rest], points


@cache
def slid(rows, direction):
    """The board after a slide, with no new tile, and the points won."""
    lines = [squeezed([t for t in row if t]) for row in turned_left(rows, LEFT_TURNS[direction])]
    after = tuple((*tiles, 0, 0, 0, 0)[:4] for tiles, _ in lines)
    return turned_left(after, -LEFT_TURNS[direction]), sum(points for _, points in lines)


def with_tile(rows, cell, value):
    return tuple(
        tuple(value if 4 * y + x == cell else held for x, held in enumerate(row))
        for y, row in enumerate(rows)
    )


def ranks_of(rows):
    return [[value.bit_length() - 1 if value else 0 for value in row] for row in rows]


@cache
def expected(rows, depth, score):
    if depth == 0:
        ranks = ranks_of(rows)
        across = sum(SCORES[score].row(n, row) for n, row in enumerate(ranks))
        return across + sum(SCORES[score].column(n, [row[n] for row in ranks]) for n in range(4))
    empty = [cell for cell in range(16) if not rows[cell // 4][cell % 4]]
    tenths = {2: 9, 4: 1} if len(empty) <= 2 else {2: 10}
    total = 0
    for cell in empty:
        for value, share in tenths.items():
            board = with_tile(rows, cell, value)
            afters = {slid(board, direction)[0] for direction in DIRECTIONS} - {board}
            total += share * max([0, *(expected(after, depth - 1, score) for after in afters)])
    return total // (10 * len(empty))


class Board(NamedTuple):
    """2048 as a `State`, with the solver's own short cut: a 4 comes only on a crowded board."""

    rows: tuple
    to_move: str = "player"

    @property
    @cache  # noqa: B019 (a tuple, kept like any other argument)
    def legal_moves(self):
        if self.to_move != CHANCE:
            return [way for way in DIRECTIONS if slid(self.rows, way)[0] != self.rows]
        empty = [cell for cell in range(16) if not self.rows[cell // 4][cell % 4]]
        tenths = {2: 9, 4: 1} if len(empty) <= 2 else {2: 10}
        return [
            (c, tile, Fraction(n, 10 * len(empty))) for c in empty for tile, n in tenths.items()
        ]

    @property
    def outcome(self):
        return None if self.legal_moves else "lost"

    def probability(self, move):
        return move[2]

    def play(self, move):
        if self.to_move == CHANCE:
            return Board(with_tile(self.rows, *move[:2]))
        return Board(slid(self.rows, move)[0], CHANCE)

    def worth(self, score):
        return 0 if self.outcome else max(0, expected(self.rows, 0, score))
