from itertools import pairwise

import pytest

from game.lab.watch.layout import close_up, lay_out
from game.lab.watch.lesson import Lesson
from game.rules import Position

SMALL = {"board": "XOX/OO./.X.", "depth": 3}
LESSONS = [
    SMALL,
    {"board": "X../.O./...", "depth": 3, "order": "centre"},
    {"board": "..../.X../..../....", "depth": 2},
    {"board": "XO./T../...", "depth": 2, "engine": "maxn"},
]


@pytest.mark.parametrize("columns", [4, 6, 16])
@pytest.mark.parametrize("values", LESSONS)
def test_every_step_shows_its_whole_line_with_nothing_overlapping(values, columns):
    trace = (lesson := Lesson(values)).trace(lesson.record())
    for step in range(len(trace)):
        slots, used = lay_out(trace, step, columns)
        assert used <= columns
        assert {s.number for s in slots if s.kind == "node"} >= set(trace.frame(step).path)
        assert all(0.5 <= slot.column <= used - 0.5 for slot in slots)
        places = sorted((slot.level, slot.column) for slot in slots)
        for (level, column), (next_level, next_column) in pairwise(places):
            assert level != next_level or next_column - column >= 1


def test_in_a_tree_that_fits_no_board_moves_and_cuts_show_only_once_made():
    trace = (lesson := Lesson(SMALL)).trace(lesson.record())
    last = lay_out(trace, len(trace) - 1, 6).slots
    for step in range(len(trace)):
        slots = lay_out(trace, step, 6).slots
        assert {slot for slot in slots if slot.kind != "waiting"} <= set(last)
        assert sum(slot.kind == "cut" for slot in slots) == trace.frame(step).cuts
        assert sum(slot.kind == "node" for slot in slots) == trace.frame(step).positions + 1


def test_a_close_up_is_around_the_move_or_else_the_marks_and_stays_on_the_board():
    position = Position.from_moves("k4 l5 k5", size=15)
    corners = [close_up(position, position.cell(name), 5) for name in ("a1", "h3", "o14")]
    assert corners == [(0, 0), (5, 0), (10, 10)]
    assert (close_up(position, None, 5), close_up(Position.start(15), None, 5)) == ((8, 2), (5, 5))


def test_moves_that_do_not_fit_are_counted():
    trace = (lesson := Lesson({"board": "..../.X../..../....", "depth": 1})).trace(lesson.record())
    for step in range(len(trace)):
        row = [slot for slot in lay_out(trace, step, 6).slots if slot.level == 1]
        assert sum(slot.number if slot.kind == "more" else 1 for slot in row) == 15
