"""The best few moves of a position, on one budget."""

from collections.abc import Collection
from functools import partial

from game.rules import Position
from game.search.counter import NodeCounter
from game.solver.five.order import MoveOrder
from game.solver.five.patterns import Patterns
from game.solver.five.root import Aim, Guess, Root, off_centre
from game.solver.five.tuned import TABLES
from game.solver.five.weights import AHEAD, LOGIT, PROMISE_LOGIT, PatternWeights

TUNED = PatternWeights(TABLES)
#: A square that makes five has no shape. At a glance, it has this much promise.
_BLOCK_PROMISE, _WIN_PROMISE = 125, 170


def best_guesses(
    position: Position,
    counter: NodeCounter,
    count: int = 1,
    among: Collection[int] | None = None,
    weights: PatternWeights = TUNED,
) -> list[Guess]:
    """The best `count` moves, best first, of all or of those `among`. Two play five in a row.

    It spends at most what `counter` has left. Even a forced move is searched, for its score.
    """
    position.require_unfinished()
    cells = position.legal_moves if among is None else among
    root = Root(position, cells, counter, weights, Aim(count))
    root.search()
    return root.guesses()[:count]


def good_moves(
    position: Position, counter: NodeCounter, aim: Aim, among: Collection[int]
) -> list[Guess]:
    """The moves to choose between, best first. A forced one, or the first, takes no search."""
    root = Root(position, among, counter, TUNED, aim)
    if position.ply and not root.is_forced:
        root.search()
    return root.near_best()


def scored_moves(
    position: Position, counter: NodeCounter, aim: Aim, among: Collection[int]
) -> list[Guess]:
    """As `good_moves` searches. It gives all that are proved, and the `aim.moves` best others."""
    root = Root(position, among, counter, TUNED, aim._replace(scores_forced=True))
    root.search()
    guesses = root.guesses()
    unproved = [guess for guess in guesses if not guess.is_proved]
    return [guess for guess in guesses if guess not in unproved[aim.moves :]]


def at_a_glance(position: Position, among: Collection[int]) -> dict[int, int]:
    """How good some moves look by their shapes alone, as scores. Idle ones are left out."""
    patterns = Patterns(position, TUNED)
    promise = MoveOrder(patterns, TUNED).promise(patterns.board(), position.turn, AHEAD)
    looks = {cell: promise[cell] for cell in among if promise[cell]}
    for cells, value in (position.blocks(), _BLOCK_PROMISE), (position.threats(), _WIN_PROMISE):
        looks |= {cell: value for cell in cells if cell in among}
    if not looks:
        looks = {min(among, key=partial(off_centre, position.size)): 0}
    return {cell: value * LOGIT // PROMISE_LOGIT for cell, value in looks.items()}
