from pathlib import Path

import numpy as np

from bench.tuning.five.__main__ import FIRST_TABLES, source
from bench.tuning.five.features import CROSSINGS, SHAPES, Features, features
from bench.tuning.five.fit import fit
from bench.tuning.five.games import self_play
from game.search.counter import NodeCounter
from game.solver.five import tuned
from game.solver.five.guesses import TUNED
from game.solver.five.patterns import Patterns
from game.solver.five.search import AlphaBetaSearch
from game.solver.five.weights import DEFENDING, LOGIT, PatternWeights


def worth(position, weights):
    patterns = Patterns(position, weights)
    return AlphaBetaSearch(patterns, weights, NodeCounter()).worth(patterns.board(), position.turn)


def quiet(examples):
    return [example for example in examples if example.stance != DEFENDING]


def test_the_engine_judges_by_the_network_of_the_counts_that_the_tuner_sees():
    examples = quiet(self_play(TUNED, 30, "7"))
    assert len(examples) > 5
    for example in examples:
        units = np.array(tuned.TABLES.bias)
        tables = tuned.TABLES.mine, tuned.TABLES.theirs
        for table, counts in zip(tables, features(example).counts, strict=True):
            for pattern, count in zip([*SHAPES, *CROSSINGS], counts, strict=True):
                units += int(count) * np.array(table.get(pattern, 0))
        expected = units[0] + abs(units[1:7]).sum() - abs(units[7:]).sum()
        assert worth(example.position, TUNED) == expected


def test_a_fit_judges_its_examples_better_than_the_first_weights_and_repeats():
    def error(weights):
        leads = np.array([worth(example.position, weights) / LOGIT for example in judged])
        return np.mean((1 / (1 + np.exp(-leads)) - [example.points for example in judged]) ** 2)

    examples = [one for game in "13567" for one in self_play(TUNED, 30, game)]
    judged = quiet(examples)[::4]
    data = Features(*map(np.array, zip(*map(features, examples), strict=True)))
    tables = fit(data)
    assert error(PatternWeights(tables)) < 0.8 * error(PatternWeights(FIRST_TABLES))
    assert tables.shape_promise[3, 3, True] > tables.shape_promise[1, 1, False]
    assert fit(data) == tables


def test_the_weights_are_as_the_tuner_wrote_them():
    assert Path(tuned.__file__).read_text(encoding="utf-8") == source(tuned.TABLES)
