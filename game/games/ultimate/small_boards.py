"""One small board, and what it is worth to each player."""

from __future__ import annotations

from functools import cache, cached_property, partial

from game.games.ultimate.weights import (
    ATTACK,
    BONUSES,
    COLUMNS,
    DEFENCE,
    FINISHING,
    PARTS,
    STRENGTH,
    TEMPO,
    TUNED,
    Weights,
    can_be_won,
    features,
)
from game.rules import CLASSIC, Cells
from game.solver.nine_squares import CELLS_OF, HAS_LINE


def _images(symmetry: Cells) -> list[int]:
    """Each of the 512 sets of places, turned or mirrored."""
    images = [0]
    for place in symmetry:
        images += [image | 1 << place for image in images]
    return images


#: For each set of places, its eight images.
_IMAGES = list(zip(*map(_images, CLASSIC.board.symmetries), strict=True))


def _least_image(x: int, o: int) -> tuple[int, int]:
    return min(zip(_IMAGES[x], _IMAGES[o], strict=True))


class Rating:
    """A small board's worth to one player. state.py puts nine of them together."""

    __slots__ = ("attack", "bonuses", "defence", "other_strength", "strength", "tempo")

    def __init__(self, own: list[int], other: list[int]) -> None:
        """From the sums of the weights, for this player and for the other."""
        #: How good each player's hope of winning the board is, or 0 if there is none.
        self.strength = own[STRENGTH] / PARTS
        self.other_strength = other[STRENGTH] / PARTS
        #: What it is worth apart from its lines: in a corner, on an edge, and in the centre.
        self.bonuses = tuple(float(own[column] - other[column]) for column in BONUSES)
        #: What a move here adds to the one strength, takes from the other, and is worth besides.
        self.attack = own[ATTACK] / PARTS
        self.defence = own[DEFENCE] / PARTS
        self.tempo = float(own[TEMPO])

    def move_worth(self, stake: float, other_stake: float) -> float:
        return self.attack * stake + self.defence * other_stake + self.tempo


class SmallBoard:
    """Get one from `SmallBoards`. Pairs are indexed by player."""

    def __init__(self, family: SmallBoards, x: int, o: int) -> None:
        self._family, self.marks = family, (x, o)
        self.is_won = HAS_LINE[x] or HAS_LINE[o]
        self.empty = 0 if self.is_won else 511 ^ x ^ o
        self.places = CELLS_OF[self.empty]
        self.winning = FINISHING[x] & self.empty, FINISHING[o] & self.empty
        self.ratings = family.ratings(x, o)

    @cached_property
    def after(self) -> tuple[dict[int, SmallBoard], ...]:
        """The board after each of a player's moves, the one that gains most first."""
        (x, o), board = self.marks, self._family.board
        by_x = [(place, board(x | 1 << place, o)) for place in self.places]
        by_o = [(place, board(x, o | 1 << place)) for place in self.places]
        by_x.sort(key=lambda move: move[1].ratings[1].strength - move[1].ratings[0].strength)
        by_o.sort(key=lambda move: move[1].ratings[0].strength - move[1].ratings[1].strength)
        return dict(by_x), dict(by_o)


class SmallBoards:
    """The small boards as one set of weights rates them. Each is made when it is first met."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.free_move = float(weights.free_move)
        self.board = cache(partial(SmallBoard, self))
        self._ratings: dict[tuple[int, int], tuple[Rating, Rating]] = {}

    def ratings(self, x: int, o: int) -> tuple[Rating, Rating]:
        """For X and for O. A board shares them with its mirror images, in either colour."""
        key = _least_image(x, o)
        if key not in self._ratings:
            for_x, for_o = self._sums(x, o), self._sums(o, x)
            ratings = self._ratings[key] = Rating(for_x, for_o), Rating(for_o, for_x)
            self._ratings[_least_image(o, x)] = ratings[1], ratings[0]
        return self._ratings[key]

    def _sums(self, own: int, other: int) -> list[int]:
        rows = [self._weights.features[name] for name, n in features(own, other) for _ in range(n)]
        sums = list(map(sum, zip(*rows, strict=True))) or [0] * COLUMNS
        sums[STRENGTH] = max(sums[STRENGTH], 1) if can_be_won(own, other) else 0
        return sums


SMALL_BOARDS = SmallBoards(TUNED)
