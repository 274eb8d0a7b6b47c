"""Learns Ultimate's weights from self-play, and rewrites game/games/ultimate/tuned.py.

It starts from a fixed, crude guess and not from the present weights, so a run always repeats.
"""

from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from functools import cache
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from game import Position
from game.games.ultimate import tuned
from game.games.ultimate.negamax import UltimateSearch
from game.games.ultimate.small_boards import SmallBoards
from game.games.ultimate.state import LINES, UltimateState, stakes
from game.games.ultimate.weights import (
    ATTACK,
    BONUSES,
    COLUMNS,
    DEFENCE,
    KINDS,
    PARTS,
    STRENGTH,
    TEMPO,
    Weights,
    can_be_won,
    expected_points,
    features,
)
from game.rules import ULTIMATE, cells_of
from game.search.counter import NodeCounter

#: Random moves begin each game: more than in the openings of `python -m bench ultimate`.
_OPENING_PLIES = 4
#: The share of later moves that are random, since most of what a search has to judge is unsound.
_CARELESS = 0.1
#: A position's target is this much the next one's, and for the rest its own search: TD(λ).
_LAMBDA = 0.7
#: The games of each round. The first rounds are short, since their play is poor.
_ROUNDS = (200, 400, 1200, 4000)
_NODES = 500
_PASSES = 8
_BATCH = 200

#: About how far a weight of each column moves in one batch.
_RATES = (1.0, 0.4, 0.4, 0.4, 0.6, 0.6, 0.6)
_FIRST_STRENGTHS = {"unstarted": 3, "started": 4, "threat": 6, "fork": 7, "won": 11}

_BOARDS = [(own, other) for own in range(512) for other in range(512) if not own & other]
_NAMES = sorted({name for board in _BOARDS for name, _ in features(*board)})
#: All the weights are in one list: each feature's row in turn, and then the free move.
_FREE_MOVE = len(_NAMES) * COLUMNS


class View(NamedTuple):
    """A small board, as one player sees it."""

    #: Where each feature's row starts, as many times as the feature counts.
    rows: list[int]
    can_be_won: bool


class Example(NamedTuple):
    #: The nine boards, for the player to move and for the other.
    mine: list[View]
    theirs: list[View]
    choice: tuple[int, ...]
    #: What the player to move can expect, from 0 to 1.
    points: float


def first_weights() -> Weights:
    """Strength goes by a player's own standing on the board, and nothing else counts."""
    rows = {}
    for name in _NAMES:
        strength = PARTS * _FIRST_STRENGTHS.get(name.split()[0], 0)
        rows[name] = (strength, *[0] * (COLUMNS - 1))
    return Weights(0, rows)


def self_play(family: SmallBoards, nodes: int, rng: Random) -> Iterator[Example]:
    """One game's positions, from the last to the first."""
    state = UltimateState(Position.empty(ULTIMATE), family)
    for _ in range(_OPENING_PLIES):
        state = state.play(rng.choice(state.legal_moves))
    played = []
    while not (state.is_dead or state.can_win):
        best = UltimateSearch(state, NodeCounter(nodes)).best_moves()[0]
        cell = rng.choice(state.legal_moves) if rng.random() < _CARELESS else best.cell
        played.append((state, expected_points(best.score), cell == best.cell))
        state = state.play(cell)
    points = 0.5 if state.is_dead else 1.0
    for state, searched, is_best in reversed(played):
        points = _LAMBDA * (1 - points) + (1 - _LAMBDA) * searched if is_best else searched
        yield example(state, points)


def example(state: UltimateState, points: float) -> Example:
    me = state.to_move
    mine = [_view(board.marks[me], board.marks[1 - me]) for board in state.boards]
    theirs = [_view(board.marks[1 - me], board.marks[me]) for board in state.boards]
    return Example(mine, theirs, cells_of(state.choice), points)


@cache
def _view(own: int, other: int) -> View:
    rows = [_NAMES.index(name) * COLUMNS for name, n in features(own, other) for _ in range(n)]
    return View(rows, can_be_won(own, other))


class Regression:
    """`UltimateState.estimate` with weights that are not whole, and its gradient."""

    def __init__(self, weights: Weights) -> None:
        self._values = [float(value) for name in _NAMES for value in weights.features[name]]
        self._values.append(float(weights.free_move))
        self._gradient = [0.0] * len(self._values)

    def weights(self) -> Weights:
        whole = list(map(round, self._values))
        rows = [tuple(whole[row : row + COLUMNS]) for row in range(0, _FREE_MOVE, COLUMNS)]
        return Weights(whole[_FREE_MOVE], dict(zip(_NAMES, rows, strict=True)))

    def fit(self, examples: list[Example], rng: Random) -> float:
        """RMSProp, slowing to a stop. Gives the last pass's mean squared error in points."""
        mean_squares = [0.0] * len(self._values)
        total = 0.0
        for done in range(_PASSES):
            shuffled, total = rng.sample(examples, len(examples)), 0.0
            for start in range(0, len(shuffled), _BATCH):
                for one in shuffled[start : start + _BATCH]:
                    error = self.learn_from(one)
                    total += error * error
                self._step(mean_squares, 1 - (done + start / len(shuffled)) / _PASSES)
        return total / len(examples)

    def learn_from(self, one: Example) -> float:
        """Adds the slope of the log loss to the gradient, and gives the error in points."""
        mine, theirs = list(map(self._strength, one.mine)), list(map(self._strength, one.theirs))
        my_stakes, their_stakes = stakes(mine), stakes(theirs)

        def worth_of_a_move(n: int) -> float:
            attack, defence = self._sum(one.mine[n], ATTACK), self._sum(one.mine[n], DEFENCE)
            gain = (attack * my_stakes[n] + defence * their_stakes[n]) / PARTS
            return gain + self._sum(one.mine[n], TEMPO)

        chosen, is_free = max(one.choice, key=worth_of_a_move), len(one.choice) > 1
        score = worth_of_a_move(chosen) + (self._values[_FREE_MOVE] if is_free else 0.0)
        for a, b, c in LINES:
            score += mine[a] * mine[b] * mine[c] - theirs[a] * theirs[b] * theirs[c]
        for n, kind in enumerate(KINDS):
            score += self._sum(one.mine[n], BONUSES[kind]) - self._sum(one.theirs[n], BONUSES[kind])
        error = expected_points(score) - one.points

        view = one.mine[chosen]
        self._add(view, ATTACK, error * my_stakes[chosen] / PARTS)
        self._add(view, DEFENCE, error * their_stakes[chosen] / PARTS)
        self._add(view, TEMPO, error)
        if is_free:
            self._gradient[_FREE_MOVE] += error
        # The move counts as so much strength gained and taken, which changes the other stakes.
        mine[chosen] += self._sum(view, ATTACK) / PARTS
        theirs[chosen] -= self._sum(view, DEFENCE) / PARTS
        for views, strengths, slope in (one.mine, mine, error), (one.theirs, theirs, -error):
            for n, stake in enumerate(stakes(strengths)):
                self._add(views[n], BONUSES[KINDS[n]], slope)
                if views[n].can_be_won:
                    self._add(views[n], STRENGTH, slope * stake / PARTS)
        return error

    def _strength(self, view: View) -> float:
        return max(self._sum(view, STRENGTH), 1.0) / PARTS if view.can_be_won else 0.0

    def _sum(self, view: View, column: int) -> float:
        # Not `sum`, which rounds otherwise from Python 3.12 on.
        total = 0.0
        for row in view.rows:
            total += self._values[row + column]
        return total

    def _add(self, view: View, column: int, slope: float) -> None:
        for row in view.rows:
            self._gradient[row + column] += slope

    def _step(self, mean_squares: list[float], scale: float) -> None:
        for number, slope in enumerate(self._gradient):
            mean_squares[number] += (slope * slope - mean_squares[number]) / 50
            rate = scale * _RATES[number % COLUMNS]
            self._values[number] -= rate * slope / sqrt(mean_squares[number] + 0.01)
            self._gradient[number] = 0.0


def rounds(games: Sequence[int], nodes: int) -> Iterator[tuple[Weights, float]]:
    """The weights after each round, and their mean squared error."""
    weights, rng = first_weights(), Random("tuning")
    regression = Regression(weights)
    examples: list[Example] = []
    for count in games:
        family = SmallBoards(weights)
        del examples[: len(examples) // 2]
        for _ in range(count):
            examples += self_play(family, nodes, rng)
        error = regression.fit(examples, rng)
        weights = regression.weights()
        yield weights, error


def source(weights: Weights) -> str:
    lines = [
        '"""Written by `python -m bench.tuning.ultimate`. weights.py gives the units."""',
        "",
        f"FREE_MOVE = {weights.free_move}",
        "#: Strength; the bonus in a corner, on an edge and in the centre; attack; defence; tempo.",
        "FEATURES: dict[str, tuple[int, ...]] = {",
        *(f'    "{name}": {row},' for name, row in weights.features.items()),
        "}",
    ]
    return "\n".join(lines) + "\n"


def main() -> None:
    ArgumentParser(prog="python -m bench.tuning.ultimate", description=__doc__).parse_args()
    for number, (weights, error) in enumerate(rounds(_ROUNDS, _NODES), 1):
        Path(tuned.__file__).write_text(source(weights), encoding="utf-8", newline="\n")
        print(f"Round {number} of {len(_ROUNDS)}: mean squared error {error:.4f}", flush=True)


if __name__ == "__main__":
    main()
