"""`python -m bench.ultimate_tuner` tunes Ultimate's weights by self-play, and prints them.

It is SPSA: nudge every weight up or down at random, play that set against the opposite nudge, and
step towards the winner. It never meets the rival that `bench variants` measures against.
"""

from random import Random

from game.rules import ULTIMATE, Position
from game.search.counter import NodeCounter
from game.solver.ultimate.search import UltimateSearch
from game.solver.ultimate.small_boards import Weights, small_board
from game.solver.ultimate.state import UltimateState

_GUESS = Weights(24, 2, 6, 26, 14, 10, 64, 110)
_NUDGES = Weights(8, 1, 3, 10, 8, 8, 24, 24)
_STEPS, _PAIRS_A_STEP, _FINAL_PAIRS = 80, 8, 100
_NODES, _RANDOM_PLIES = 400, 4
_RATE = 1.2


def _share(ours: Weights, theirs: Weights, pairs: int, rng: Random) -> float:
    """The share of the points that `ours` takes, in pairs of games from random openings."""
    points = 0.0
    for _ in range(pairs):
        opening = Position.empty(ULTIMATE)
        for _ in range(_RANDOM_PLIES):
            opening = opening.play(rng.choice(opening.legal_moves))
        for mark in "XO":
            position = opening
            while not position.outcome:
                state = UltimateState(position, ours if position.to_move == mark else theirs)
                position = position.play(UltimateSearch(state, NodeCounter(_NODES)).best_move().cell)
            points += {mark: 1, None: 0.5}.get(position.outcome.winner, 0)
    small_board.cache_clear()
    return points / (2 * pairs)


def main() -> None:
    rng, weights = Random("tuning"), list(map(float, _GUESS))
    for step in range(_STEPS):
        nudges = [rng.choice((-size, size)) for size in _NUDGES]
        up = Weights(*(round(w + nudge) for w, nudge in zip(weights, nudges, strict=True)))
        down = Weights(*(round(w - nudge) for w, nudge in zip(weights, nudges, strict=True)))
        gain = _RATE * (1 - step / _STEPS / 2) * (_share(up, down, _PAIRS_A_STEP, rng) - 0.5)
        weights = [w + gain * nudge for w, nudge in zip(weights, nudges, strict=True)]
    tuned = Weights(*map(round, weights))
    print(f"{tuned} takes {_share(tuned, _GUESS, _FINAL_PAIRS, rng):.0%} from the first guess.")


if __name__ == "__main__":
    main()
