"""The tuner of Ultimate's weights."""

from pathlib import Path
from random import Random

import pytest

from bench.tuning import ultimate
from game.arena.games import sampled_position
from game.games.ultimate import tuned
from game.games.ultimate.small_boards import SmallBoards
from game.games.ultimate.state import UltimateState
from game.games.ultimate.weights import TUNED, expected_points
from game.rules import ULTIMATE, Position


def test_it_fits_the_evaluation_that_the_engine_uses():
    regression = ultimate.Regression(TUNED)
    for number in range(20):
        state = UltimateState(sampled_position(Position.empty(ULTIMATE), 1, number))
        example = ultimate.example(state, expected_points(state.estimate()))
        assert regression.learn_from(example) == pytest.approx(0)


def test_a_short_run_repeats_and_judges_other_games_better_than_its_start():
    ((weights, _),) = ultimate.rounds([6], nodes=20)
    assert [weights] == [again for again, _ in ultimate.rounds([6], nodes=20)]
    family, rng = SmallBoards(TUNED), Random(1)
    examples = [one for _ in range(4) for one in ultimate.self_play(family, 20, rng)]

    def error(weights):
        regression = ultimate.Regression(weights)
        return sum(regression.learn_from(one) ** 2 for one in examples)

    assert error(TUNED) < error(weights) < error(ultimate.first_weights())


def test_the_shipped_file_is_as_it_writes_it():
    assert ultimate.source(TUNED) == Path(tuned.__file__).read_text("utf-8")
