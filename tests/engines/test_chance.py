import random
import sys
from functools import partial

from game import Position
from game.engines import as_engine
from game.engines.chance import Query
from game.engines.choosing import player_for
from game.engines.dice import ScriptedDice, unwatched

START = Position.start()


def chances(engine):
    return player_for(as_engine(engine), START)([Query(START)])[0].chances


def test_an_answer_is_weighed_by_its_probability_and_not_by_its_ways():
    def engine(position, context):
        return context.rng.randrange(4) and 1 + context.rng.randrange(2) * 0

    assert chances(engine) == {0: 0.25, 1: 0.75}


def test_a_shuffle_with_too_many_ways_is_given_up_at_once():
    asked = []

    def engine(position, context):
        asked.append(context.rng.shuffle([*range(9)]))
        return 0

    assert (chances(engine), len(asked)) == ({}, 1)


def test_a_report_that_comes_just_as_the_watching_ends_does_not_start_it_again():
    listen = unwatched(lambda nodes: None)
    for calls in range(280, 310):
        ScriptedDice(()).watch(lambda calls=calls: ([abs(0) for _ in range(calls)], listen(0)))
        left_on, _ = sys.getprofile(), sys.setprofile(None)
        assert left_on is None


def test_a_draw_from_random_that_no_watch_sees_counts_against_its_own_answer_alone():
    boards = ["X../.../...", ".X./.../...", "..X/.../...", ".../X../...", ".../.X./..."]
    positions = list(map(Position.parse, boards))

    def engine(position, context):
        if position in (positions[1], positions[3]):
            partial(random.random)()  # From C to C, which a profiler is not told of.
        return 1 // 0 if position == positions[3] else 8

    player = player_for(as_engine(engine), Position.start(), forgives=lambda error: True)
    answers = player(list(map(Query, positions)))
    assert [one.chances for one in answers] == [{8: 1}, {}, {8: 1}, {}, {8: 1}]
