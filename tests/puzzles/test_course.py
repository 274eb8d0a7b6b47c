"""Stars, the next puzzle, the calendar and the shared result."""

import re
import time
from datetime import UTC, date, datetime, timedelta

import pytest

from game import daily_puzzle, puzzle
from game.puzzles.course import Course, on_day, on_trail
from game.puzzles.daily import streak
from game.puzzles.progress import Achievements
from game.puzzles.rulings import Response, Ruling, respond
from game.puzzles.solving import Solving
from game.puzzles.trail import NUMBERS
from game.puzzles.words import coaching, results

DAY = date(2027, 1, 1)


def days(*offsets):
    return {DAY + timedelta(offset): "RR" for offset in offsets}


def go(task, *, wrong=0, hints=0, slower=0, finish=True):
    solving = Solving(task.puzzle)
    for _ in range(hints):
        solving.take_hint()
    others = [
        cell for cell in task.puzzle.position.legal_moves if cell not in task.puzzle.solutions
    ]
    for cell, ruling in zip(
        others, [Ruling.WRONG] * wrong + [Ruling.SLOWER] * slower, strict=False
    ):
        solving.take(cell, Response(ruling))
        solving.take(cell, Response(ruling))
    while finish and not solving.is_solved:
        cell = solving.step.solutions[-1]
        solving.take(cell, respond(solving.step, cell))
    return solving


@pytest.mark.parametrize(
    ("slips", "stars"),
    [({}, 3), ({"slower": 2}, 3), ({"wrong": 1}, 2), ({"hints": 1}, 2), ({"hints": 9}, 1)],
)
def test_a_wrong_move_or_a_hint_costs_a_star_and_a_slower_win_none(slips, stars):
    assert go(on_trail(12), **slips).stars == stars


def test_the_whole_trail_is_won_in_just_its_moves_and_leads_to_the_endless_puzzles():
    course = Course(Achievements())
    task, numbers = course.opening(DAY), []
    while task.number:
        solving, start = go(task), task.puzzle.position
        assert coaching.idea(task.puzzle).detail
        if task.puzzle.plies:
            end = solving.position
            assert (end.outcome.winner, end.ply) == (start.to_move, start.ply + task.puzzle.plies)
        course.credit(task, solving)
        numbers.append(task.number)
        task = course.following(task)
    assert numbers == list(NUMBERS) and task.level == task.puzzle.length == 4


def test_a_second_go_keeps_the_best_on_the_trail_and_the_first_on_a_day():
    course = Course(Achievements())
    for task in on_trail(12), on_day(DAY + timedelta(3)):
        for hints in 1, 0, 2:
            course.share_slips(task, Solving(task.puzzle), task.day)
            course.credit(task, go(task, hints=hints))
        assert course.earned(task) == (3 if task.number else 2)


def test_a_skipped_puzzle_earns_nothing_and_waits_for_the_next_visit():
    course = Course(Achievements(stars={1: 3, 3: 1}))
    course.credit(on_trail(2), go(on_trail(2), finish=False))
    assert (course.following(on_trail(2)).number, course.opening(DAY).number) == (4, 2)


def test_endless_puzzles_follow_the_players_level():
    course, levels, seen = Course(Achievements(seeds={1: 0, 2: 0, 3: 0})), [], set()
    for slips in [{}] * 5 + [{"hints": 1}, {"finish": False}, {"hints": 2}, {}]:
        task = course.endless()
        for _ in range(2):
            course.credit(task, go(task, **slips))
        levels.append(task.level)
        seen.add(task)
    assert levels == [1, 1, 2, 2, 2, 3, 3, 3, 2] and len(seen) == len(levels)
    assert (course.endless(5).level, course.level) == (5, 5)


@pytest.mark.parametrize(
    ("solved", "length"),
    [
        ((), 0),
        ((-2, -1, 0), 3),
        ((-2, -1), 2),  # today's is still to come
        ((-3, -2), 0),  # yesterday was missed
        ((-3, -2, 0), 1),
        ((-1, 0, 1), 3),  # after a flight to the west
        ((0, 400), 1),  # the clock was once wrong
    ],
)
def test_the_streak(solved, length):
    assert streak(days(*solved), DAY) == length


def test_a_player_with_a_streak_is_met_by_the_daily_puzzle():
    opened = [Course(Achievements(days=days(*s))).opening(DAY).day for s in ((-1,), (-1, 0), (-2,))]
    assert opened == [DAY, None, None]


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="this system cannot change its time zone")
def test_today_is_on_the_players_own_calendar(monkeypatch):
    puzzles = []
    for zone, hours in ("EAST-14", 14), ("WEST+12", -12):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            before = datetime.now(UTC) + timedelta(hours=hours)
            puzzles.append(daily_puzzle())
        time.tzset()
        assert puzzles[-1] in (daily_puzzle(before), daily_puzzle(before + timedelta(minutes=1)))
    assert puzzles[0] != puzzles[1]


def test_the_puzzle_changes_at_midnight_and_only_then():
    first, last = datetime(2027, 1, 1), datetime(2027, 1, 1, 23, 59, 59)
    assert daily_puzzle(first) == daily_puzzle(last) == daily_puzzle(DAY)
    assert daily_puzzle(last + timedelta(seconds=1)) != daily_puzzle(DAY)
    assert daily_puzzle(date.min).solutions and daily_puzzle(date.max).solutions


def test_a_shared_result_names_no_square():
    text = results.shared(daily_puzzle(DAY), DAY, "RSHRR", 4, "https://example.org/")
    assert text.splitlines() == [
        "Tic-Tac-Toe daily puzzle, 1 January 2027",
        "Win in 3 moves ★★☆",
        "🟩🟨💡🟩🟩",
        "4 days in a row.",
        "https://example.org/",
    ]
    assert not re.search(r"\b[a-t]\d+\b", text)


def test_a_friends_endless_puzzle_leaves_a_newcomer_on_the_trail():
    course, sent = Course(Achievements()), puzzle(4, 3)
    task = course.linked(sent.position, sent.history, date(2027, 1, 1))
    assert (task.puzzle, task.level, course.following(task).number) == (sent, None, 1)
