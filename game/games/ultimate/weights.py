"""What the evaluation sees in a small board, and what its weights mean."""

from functools import cache
from typing import NamedTuple

from game.games.ultimate import tuned
from game.rules import CLASSIC
from game.solver.nine_squares import CELLS_OF, HAS_LINE

#: The score that multiplies a player's odds by e.
LOGIT = 256
#: Strength, attack and defence are stored in these parts of one. It is a power of two, so scores
#: are exact though they are floats, and the same on every machine.
PARTS = 64

#: For each of the 512 sets of places: the places that would make a line.
FINISHING = [CLASSIC.board.winning_squares(places, 511 ^ places) for places in range(512)]
#: The kind of each place, and of each small board: 0 for a corner, 1 for an edge, 2 for the centre.
KINDS = (0, 1, 0, 1, 2, 1, 0, 1, 0)
_PLACES_OF_KIND = {"corner": 0b101_000_101, "edge": 0b010_101_010, "centre": 0b000_010_000}

#: The columns of a feature's weights. Each is summed into the part of a `Rating` of that name.
STRENGTH, BONUSES, ATTACK, DEFENCE, TEMPO = 0, (1, 2, 3), 4, 5, 6
COLUMNS = 7

#: Each name, with how many times it counts.
Features = tuple[tuple[str, int], ...]


class Weights(NamedTuple):
    #: The worth of being free to choose the board.
    free_move: int
    #: The row of weights for each name that `features` gives.
    features: dict[str, tuple[int, ...]]


TUNED = Weights(tuned.FREE_MOVE, tuned.FEATURES)


def features(own: int, other: int) -> Features:
    """A small board, as seen by the player whose places are `own`."""
    if HAS_LINE[own]:
        return (("won", 1),)
    if HAS_LINE[other] or own | other == 511:
        return ()
    mine, theirs = _prospects(own, other), _prospects(other, own)
    counts = [
        (f"{mine.standing} against {theirs.standing}", 1),
        (f"{(511 ^ own ^ other).bit_count()} empty", 1),
        ("empty lines", mine.empty_lines),
        ("shared threats", (mine.threats & theirs.threats).bit_count()),
    ]
    for whose, marks, prospects in ("my", own, mine), ("their", other, theirs):
        counts.append((f"{whose} started lines", prospects.started_lines))
        counts.append((f"{whose} ways to fork", prospects.forks.bit_count()))
        for kind, places in _PLACES_OF_KIND.items():
            counts.append((f"{whose} {kind} marks", (marks & places).bit_count()))
            counts.append((f"{whose} {kind} threats", (prospects.threats & places).bit_count()))
    return tuple([feature for feature in counts if feature[1]])


def can_be_won(own: int, other: int) -> bool:
    return HAS_LINE[511 ^ other] and not HAS_LINE[other]


def expected_points(score: float) -> float:
    """From 0 to 1: the logistic curve, without `exp`, whose last digit varies between machines."""
    odds = 1 + abs(score) / LOGIT / 1024
    for _ in range(10):
        odds *= odds
    return 1 - 1 / (1 + odds) if score > 0 else 1 / (1 + odds)


class _Prospects(NamedTuple):
    standing: str
    #: Lines with no mark, and with just one of this player's.
    empty_lines: int
    started_lines: int
    #: Masks of places: those that win the board, and those on two started lines.
    threats: int
    forks: int


def _prospects(own: int, other: int) -> _Prospects:
    empty_lines = started_lines = on_one = forks = 0
    for line in _lines_without(other):
        if not line & own:
            empty_lines += 1
        elif len(CELLS_OF[line & own]) == 1:
            started_lines += 1
            forks |= on_one & line
            on_one |= line & ~own
    threats = FINISHING[own] & ~other
    if threats:
        standing = "fork" if threats.bit_count() > 1 else "threat"
    elif started_lines:
        standing = "started"
    else:
        standing = "unstarted" if empty_lines else "blocked"
    return _Prospects(standing, empty_lines, started_lines, threats, forks)


@cache
def _lines_without(places: int) -> list[int]:
    return [line for line in CLASSIC.board.lines if not line & places]
