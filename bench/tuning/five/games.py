"""Self-play, and what a search makes of the positions in and around each game.

Half the examples are a few careless moves away from the game. Most of what a search has to judge
is of that kind, and weights fitted to sound play alone misjudge it.
"""

from functools import reduce
from itertools import islice
from math import exp
from random import Random
from typing import NamedTuple

from game import Position
from game.rules import Cells
from game.search.counter import NodeCounter
from game.solver.five import best_guesses
from game.solver.five.openings import balanced_opening, random_opening
from game.solver.five.order import best_first
from game.solver.five.patterns import Patterns, only_five
from game.solver.five.search import AlphaBetaSearch
from game.solver.five.squares import can_fork
from game.solver.five.weights import DEFENDING, LOGIT, PatternWeights, stance_at

#: Never 15×15, so that the published matches start from openings that tuning cannot have seen.
_SIZES = (12, 14, 16, 16)
#: A longer game is mostly level positions, which teach little.
_MOST_PLIES = 44
#: An example is at most this many unforced moves away, each among so many of the most promising.
_MOST_MOVES_AWAY, _MOST_CHOICES = 3, 12
#: The best move is weighed against the others of the most promising squares.
SQUARES = 24
#: The λ of TD(λ): how far a later position's worth counts towards that of the one before.
_LAMBDA = 0.8


class Example(NamedTuple):
    position: Position
    stance: int
    #: The move that a search chose, and then its rivals; or none, if all lose.
    squares: Cells
    #: What the side to move can expect, from 0 to 1.
    points: float


class _State(NamedTuple):
    position: Position
    marks: int
    sums: int


def self_play(weights: PatternWeights, nodes: int, name: str) -> list[Example]:
    """One game's examples, each searched with this many nodes."""
    rng = Random(f"tuning {name}")
    start = Position.start(rng.choice(_SIZES), 5)
    if rng.random() < 1 / 2:
        opening = balanced_opening(start, NodeCounter(6 * nodes), rng, weights)
    else:
        opening = random_opening(start.size, rng)
    return _Game(reduce(Position.play, opening, start), weights, nodes, rng).examples()


def _with_hindsight(line: list[Example]) -> list[Example]:
    """Half of each example's points come from its own search, and half from how play went on."""
    blended: list[Example] = []
    for_x = None
    for example in reversed(line):
        is_x = example.position.turn == 0
        own = example.points if is_x else 1 - example.points
        for_x = own if for_x is None else (1 - _LAMBDA) * own + _LAMBDA * for_x
        mean = (own + for_x) / 2
        blended.append(example._replace(points=mean if is_x else 1 - mean))
    return blended


class _Game:
    def __init__(self, start: Position, weights: PatternWeights, nodes: int, rng: Random) -> None:
        self._weights, self._nodes, self._rng = weights, nodes, rng
        self._patterns = Patterns(start, weights)
        self._search = AlphaBetaSearch(self._patterns, weights, NodeCounter())
        self._start = _State(start, self._patterns.marks, self._patterns.sums)

    def examples(self) -> list[Example]:
        line, nearby = [], []
        state = self._after_blocks(self._start)
        while state and state.position.ply < _MOST_PLIES:
            example, is_proved = self._searched(state)
            line.append(example)
            if is_proved or not example.squares:
                break
            if near := self._quiet_position_near(state):
                nearby.append(self._searched(near)[0])
            state = self._after_blocks(self._after(state, example.squares[0]))
        return _with_hindsight(line) + nearby

    def _searched(self, state: _State) -> tuple[Example, bool]:
        """The example, and whether its result is proved."""
        guess = best_guesses(state.position, NodeCounter(self._nodes), weights=self._weights)[0]
        stance, cells = self._choices(state, SQUARES)
        rivals = [cell for cell in cells if cell != guess.cell][: SQUARES - 1]
        squares = () if guess.loses else (guess.cell, *rivals)
        points = 1 / (1 + exp(-max(-30, min(guess.score / LOGIT, 30))))
        return Example(state.position, stance, squares, points), guess.is_proved

    def _quiet_position_near(self, start: _State) -> _State | None:
        """A position that a search would judge by the network, unless the moves end in a win."""
        state: _State | None = start
        moves_left = self._rng.randint(1, _MOST_MOVES_AWAY)
        while state:
            stance, cells = self._choices(state, self._rng.randint(1, _MOST_CHOICES))
            if stance != DEFENDING and moves_left <= 0:
                side = state.position.turn
                codes = self._board(state)[self._patterns.codes[side]]
                is_won = self._search.threats.by_fours(state.marks, state.sums, side, codes)
                return None if is_won else state
            if not cells:
                break
            state = self._after_blocks(self._after(state, self._rng.choice(cells)))
            moves_left -= 1
        return None

    def _choices(self, state: _State, most: int) -> tuple[int, list[int]]:
        """The stance of the side to move, and its most promising moves."""
        board, side, order = self._board(state), state.position.turn, self._search.order
        if can_fork(board, 1 - side, board[self._patterns.codes[1 - side]]):
            stoppers, _ = order.defences(board, side)
            return DEFENDING, list(stoppers)
        stance = stance_at(self._search.worth(board, side))
        return stance, list(islice(best_first(order.promise(board, side, stance)), most))

    def _after_blocks(self, state: _State) -> _State | None:
        """Once each four has been blocked; or `None`, if the game is as good as over."""
        while fives := state.sums >> self._patterns.fives_at:
            if (block := only_five(fives)) is None:
                return None
            state = self._after(state, block)
        board, side = self._board(state), state.position.turn
        has_fork = can_fork(board, side, board[self._patterns.codes[side]])
        return None if has_fork or state.position.outcome else state

    def _after(self, state: _State, cell: int) -> _State:
        position, marks, sums = state
        return _State(position.play(cell), *self._patterns.play(marks, sums, position.turn, cell))

    def _board(self, state: _State) -> bytes:
        return state.sums.to_bytes(self._patterns.length, "little")
