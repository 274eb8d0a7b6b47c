"""Self-play, and what each position of a game turned out to be worth."""

from collections.abc import Iterator
from math import exp
from random import Random
from typing import NamedTuple

from bench.openings import opening
from game import Position
from game.search.counter import NodeCounter
from game.solver.five import Guess, best_guesses
from game.solver.five.weights import LOGIT, PatternWeights

_SIZES = (10, 12, 15, 15)
#: Games longer than this are nearly all drawn, and teach little.
_LONGEST = 60
#: How much of a position's label comes from the rest of the game, and not from its own search.
_HINDSIGHT = 0.75
#: The share of moves that are a second thought, since a search must also judge poorer positions.
_STRAYS = 0.06


class Lesson(NamedTuple):
    position: Position
    best: int
    #: The points that the side to move can expect, from 0 to 1.
    points: float


def expected_points(logits: float) -> float:
    return 1 / (1 + exp(-max(-30, min(logits, 30))))


def self_play(name: str, weights: PatternWeights, nodes: int) -> list[Lesson]:
    """One game's searched positions that were not yet decided."""
    lessons = []
    points: float | None = None
    for position, guess, strayed in reversed(list(_moves(name, weights, nodes))):
        later = None if points is None or strayed else 1 - points
        if guess is None:
            points = later
            continue
        own = expected_points(guess.score / LOGIT)
        points = own if later is None else own + _HINDSIGHT * (later - own)
        if not guess.loses:
            lessons.append(Lesson(position, guess.cell, points))
    return lessons


def _moves(
    name: str, weights: PatternWeights, nodes: int
) -> Iterator[tuple[Position, Guess | None, bool]]:
    """Each position, the search's move unless it was forced, and whether another was played."""
    rng = Random(f"tuning {name}")
    # Four marks or more, so that no game starts from an opening of the published matches.
    position = opening(
        rng.choice(_SIZES), f"tuning opening {name}", rng.randint(4, 7), rng.randint(2, 5)
    )
    while not position.outcome and position.ply < _LONGEST:
        counter = NodeCounter(nodes)
        guess = best_guesses(position, counter, weights=weights)[0]
        cell, strays = guess.cell, counter.nodes > 0 and rng.random() < _STRAYS
        if strays:
            others = (other for other in position.legal_moves if other != guess.cell)
            cell = best_guesses(position, NodeCounter(nodes // 10), 1, others, weights)[0].cell
        yield position, guess if counter.nodes or guess.score else None, strays
        if guess.wins or guess.loses:
            return
        position = position.play(cell)
