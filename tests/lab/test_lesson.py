"""The lesson in the manual says what the page will show."""

import re
from pathlib import Path

from game.lab.watch.lesson import Lesson
from game.lab.watch.words import sentence as step_said
from game.play.link import read_fields

MANUAL = Path(__file__).parents[2] / "docs" / "lessons.md"


def test_each_link_of_the_lesson_opens_at_the_sentence_quoted_under_it():
    manual = MANUAL.read_text(encoding="utf-8")
    quotations = re.findall(r"`(#view=lab&page=watch\S+)`\n +> (.+)", manual)
    assert len(quotations) == manual.count("page=watch&") > 0
    for link, sentence in quotations:
        fields = read_fields(link)
        lesson, step = Lesson.from_link(fields), int(fields.get("watch-step", 1)) - 1
        assert step_said(lesson.trace(lesson.record()), step) == sentence


def test_a_big_board_gets_a_depth_that_can_be_stepped_through():
    lesson = Lesson({"board": "X" + "." * 399, "k": 5, "engine": "minimax"})
    assert sum(event[0] == "visit" for event in lesson.record()) == 399


def test_watch_names_the_winner_of_misere():
    lesson = Lesson({"variant": "misere", "board": "XX./OO./..."})
    assert step_said(lesson.trace(lesson.record()), 1).startswith("Try X on c1. O wins")
