"""A visit to Puzzles, without the page."""

import json
from datetime import date, timedelta

import pytest

from bench.browser.pretend import PretendBrowser
from game import daily_puzzle
from game.play.history import History, HistoryEntry
from game.puzzles.course import on_day, on_trail
from game.puzzles.progress import PROGRESS_KEY, Achievements
from game.puzzles.rulings import NoPuzzle, Ruling, respond, solve
from game.puzzles.session import PuzzlePage, PuzzleSession
from game.puzzles.words import saving, tasks
from tests.device_storage import Device
from tests.listener import Listener

MONDAY = date(2027, 1, 4)
DAILY = "#view=puzzles&page=daily"


class Tab:
    def __init__(self, link="#view=puzzles", device=None, today=MONDAY):
        self.browser, self.today = PretendBrowser(link), today
        self.device = Device() if device is None else device
        self.reload()

    def reload(self):
        self.history, self.heard = History(self.browser), Listener()
        self.history.arrive()
        self.session = PuzzleSession(self.history, self.device, self.heard, lambda: self.today)
        self._show()

    def paste(self, link):
        self.browser.write(HistoryEntry(link), push=True)
        self.history.arrive()
        self._show()

    def back(self):
        self.browser.index -= 1
        self.history.arrive()
        self._show()

    def _show(self):
        session = self.session
        session.show(self.history.view)
        if session.unproved:
            assert session.page is PuzzlePage.WAIT
            try:
                session.take_proof(solve(session.unproved[0]))
            except NoPuzzle as error:
                session.refuse_link(error)

    @property
    def marks(self):
        return str(self.session.board.frame.position)

    def move(self, cell):
        """As far as the reply. A miss is still on the board."""
        board = self.session.board
        board.pick(cell)
        board.take_ruling(respond(board.trial.step, cell))
        self.session.go_on()

    def slip(self):
        step = self.session.solving.step
        others = (cell for cell in step.position.legal_moves if cell not in step.solutions)
        self.move(next(cell for cell in others if respond(step, cell).ruling is Ruling.WRONG))
        self.session.go_on()

    def solve(self):
        while not self.session.solving.is_solved:
            self.move(self.session.solving.step.solutions[0])

    def stored(self):
        return json.loads(self.device[PROGRESS_KEY])


def test_a_wrong_move_is_answered_and_taken_back_and_costs_a_star():
    tab = Tab()
    start = tab.marks
    assert tab.heard[-1].startswith("1. Threats. You are X. Win in 1 move. 3 in a row")
    tab.move(3)
    remark = "Not that one. O blocks at a3, and can stop you from winning. Try again."
    assert (tab.heard[-1], tab.marks) == (f"You played a2. {remark}", ".OX/XXO/O..")
    assert tab.session.board.frame.is_locked and tab.session.board.named == (6,)
    tab.session.go_on()
    assert (tab.marks, tab.heard[-1]) == (start, "Your move is taken back.")
    tab.solve()
    assert tab.heard[-1] == (
        f"You played a3. Well done! You won in 1 move. 2 stars. {saving.OFFER_SPOKEN}"
    )
    assert tab.device == {} and tab.session.offers_to_remember
    tab.session.remember(True)
    assert tab.stored()["stars"] == {"1": 2} and not tab.session.offers_to_remember


def test_a_tap_on_a_miss_only_takes_it_back_and_one_during_a_ruling_does_nothing():
    tab = Tab()
    board, start = tab.session.board, tab.marks
    tab.move(3)
    board.pick(6)
    assert (tab.marks, board.trial) == (start, None)
    board.pick(0)
    board.pick(6)
    tab.session.give_hint()
    assert (board.trial.cell, tab.session.solving.hinted) == (0, 0)


def test_a_small_square_takes_two_taps_and_a_taken_one_none():
    tab = Tab()
    board = tab.session.board
    board.pick(4)
    assert tab.heard[-1] == "b2 is already taken by X."
    board.pick(6, needs_confirming=True)
    assert (board.trial, board.message.remark.headline) == (None, "Tap a3 again to play it.")
    board.pick(6, needs_confirming=True)
    assert board.trial.cell == 6


def test_the_daily_puzzle_counts_for_the_day_on_which_it_was_opened():
    tab, puzzle = Tab(DAILY), daily_puzzle(MONDAY)
    session = tab.session
    session.give_hint()
    assert session.task.puzzle == puzzle and session.board.frame.starred == ()
    session.give_hint()
    assert session.board.frame.starred == puzzle.solutions[:1]
    tab.today += timedelta(1)
    assert session.shared_result(session.task, "https://example.org/") is None
    tab.solve()
    assert session.shared_result(session.task, "https://example.org/").splitlines() == [
        "Tic-Tac-Toe daily puzzle, 4 January 2027",
        "Win in 2 moves ★☆☆",
        "💡💡🟩🟩",
        "https://example.org/#view=puzzles&page=daily&day=2027-01-04",
    ]


def test_a_go_that_is_left_is_taken_up_again():
    tab = Tab()
    tab.session.go_to(on_day(MONDAY))
    tab.slip()
    tab.move(tab.session.solving.step.solutions[0])
    marks = tab.marks
    tab.session.go_to(on_trail(5))
    tab.back()
    assert (tab.marks, tab.session.solving.stars) == (marks, 2)
    assert tab.session.board.message.remark.detail == "Now win!"


@pytest.mark.parametrize(
    ("moves", "cause"), [("b2,b2", "b2 is already taken"), ("b2,a1", "X has no win to find")]
)
def test_a_bad_link_says_why_and_leaves_the_puzzle(moves, cause):
    tab = Tab()
    tab.paste(f"#view=puzzles&puzzle-moves={moves}")
    assert cause in tab.heard.notice
    assert (tab.session.page, tab.session.task) == (PuzzlePage.PUZZLE, on_trail(1))


def test_any_position_is_a_puzzle_once_it_is_proved():
    tab = Tab("#view=puzzles&puzzle-moves=a1,a2,b1,b2")
    assert (tab.marks, tab.session.task.puzzle.solutions) == ("XX./OO./...", (2,))


def test_another_tab_earns_a_star_and_then_spoils_the_record():
    tab = Tab()
    tab.solve()
    tab.session.remember(True)
    assert Tab(device=tab.device).session.task == on_trail(2)
    tab.device[PROGRESS_KEY] = json.dumps(tab.stored() | {"stars": {"9": 3}})
    tab.session.sync()
    assert tab.stored()["stars"] == {"1": 3, "9": 3}
    tab.device[PROGRESS_KEY] = "[]"
    tab.session.sync()
    assert "cannot be read" in tab.heard.notice and tab.stored() == []
    tab.session.remember(False)
    assert (tab.device, tab.heard.notice) == ({}, saving.FORGOTTEN)


def test_a_go_outlasts_a_reload_with_its_slips_its_hint_and_its_moves():
    tab = Tab(DAILY)
    tab.slip()
    tab.session.give_hint()
    tab.session.give_hint()
    starred = tab.session.board.frame.starred
    tab.reload()
    assert (tab.session.board.frame.starred, tab.session.solving.stars) == (starred, 1)
    tab.slip()  # The same square again costs nothing more.
    tab.move(starred[0])
    marks = tab.marks
    tab.reload()
    assert tab.marks == marks
    tab.solve()
    assert "★☆☆\n🟥💡💡🟩🟩" in tab.session.shared_result(tab.session.task, "")
    assert tab.device == {}


def test_with_remember_on_every_tab_has_the_days_slips():
    first = Tab(DAILY)
    first.session.remember(True)
    already_open = Tab(DAILY, first.device)
    first.slip()
    opened_later = Tab(DAILY, first.device)
    assert "can still get 2 stars" in opened_later.session.board.message.remark.detail
    opened_later.session.give_hint()
    already_open.solve()
    assert (already_open.session.stars, first.stored()["days"]) == (1, {"2027-01-04": "WHRR"})
    assert "begun" not in first.stored()


def test_a_daily_puzzle_that_is_reloaded_after_midnight_counts_for_its_own_day():
    tab = Tab(DAILY, today=MONDAY - timedelta(1))
    tab.solve()
    tab.today = MONDAY
    tab.paste(DAILY)
    tab.today += timedelta(1)
    tab.reload()
    assert tasks.place(tab.session.task) == "Daily, 4 January"
    tab.solve()
    assert tab.session.result.detail == "2 days in a row. Today has a new puzzle!"


@pytest.mark.parametrize("days_later", [-1, 1])
def test_a_shared_link_opens_that_days_puzzle_which_counts_only_on_its_day(days_later):
    sender = Tab(DAILY)
    sender.solve()
    link = sender.session.shared_result(sender.session.task, "page").splitlines()[-1]
    tab = Tab(link.removeprefix("page"), today=MONDAY + timedelta(days_later))
    assert tab.session.task.puzzle == daily_puzzle(MONDAY)
    assert tab.session.board.message.remark.detail == tasks.ANOTHER_DAY
    tab.solve()
    assert (tab.session.streak, tab.session.result.detail) == (0, tasks.ANOTHER_DAY)
    tab.today = MONDAY
    tab.reload()
    tab.solve()
    assert tab.session.streak == 1


@pytest.mark.parametrize("day", ["2027-02-30", "today", "0000-01-01", "٢٠٢٧"])
def test_a_link_to_no_day_says_so(day):
    assert "its day must be a date such as 2027-01-04" in Tab(f"{DAILY}&day={day}").heard.notice


def test_with_remember_off_a_reload_keeps_an_endless_puzzles_level_and_rates_it_once():
    tab = Tab()
    tab.session.go_to(tab.session.course.endless(2))
    task, skill = tab.session.task, tab.session.course.progress.skill
    for _ in range(2):
        tab.reload()
        tab.session.start_again()
        tab.solve()
        assert (tab.session.task, tab.session.course.progress.skill) == (task, skill + 1)
    assert task.level == 2 and tab.device == {}


def test_with_remember_off_a_reload_keeps_a_solved_daily_and_the_way_back_to_it():
    tab = Tab(DAILY)
    tab.slip()
    tab.solve()
    tab.session.decline()
    before = tab.marks, tab.session.result, tab.session.shared_result(tab.session.task, "")
    tab.reload()
    tab.session.go_to_list()
    tab.reload()
    tab.session.go_to(tab.session.task)
    assert (
        tab.marks,
        tab.session.result,
        tab.session.shared_result(tab.session.task, ""),
    ) == before
    assert not tab.session.offers_to_remember


def test_a_second_go_at_the_daily_says_that_the_first_result_stands():
    tab = Tab(DAILY)
    tab.slip()
    tab.solve()
    tab.session.start_again()
    assert tab.session.board.message.remark.detail.endswith("2 stars. That result stands.")
    tab.solve()
    assert tab.heard[-1].endswith("Solved again! Your first result stands: 2 stars.")
    assert tab.session.stars == tab.session.shared_result(tab.session.task, "").count("★") == 2


def old_phone():
    tab = Tab()
    days = {MONDAY - timedelta(back): "RWR" for back in range(1, 900) if back % 50}
    tab.session.course.progress.absorb(Achievements({1: 1, 2: 3}, days, {2: 418}))
    tab.session.course.progress.skill = 7
    return tab


def test_progress_moves_by_a_link_and_is_merged_only_when_the_player_agrees():
    old, new = old_phone(), Tab()
    new.solve()
    link = old.session.link_to_progress()
    new.paste(link)
    assert new.heard[-1].endswith("It has 4 stars from the trail, and 882 daily puzzles.")
    new.session.answer_incoming(is_accepted=False)
    assert (new.session.course.progress, new.device) == (Achievements({1: 3}), {})
    new.paste(link)
    new.reload()
    new.session.answer_incoming(is_accepted=True)
    old.session.course.progress.stars[1] = 3
    later = Tab("#view=puzzles&page=all", new.device).session
    assert (later.course.progress, later.streak) == (old.session.course.progress, 49)
    assert new.history.view == {"view": "puzzles", "page": "all"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("&end=1", "", "its end is missing"),
        ("2:3", "2:9", "has been changed"),
        ("2:3", "2", "has been changed"),
        ("RWR", "<b>", "has been changed"),
        ("days=", "days=R,", "has been changed"),
        ("days=", "days=9999-12-31:R,R,", "has been changed"),
        ("skill=7", "skill=99", "has been changed"),
    ],
)
def test_a_damaged_link_of_progress_adds_nothing(old, new, cause):
    tab = Tab(old_phone().session.link_to_progress().replace(old, new))
    assert cause in tab.heard.notice and tab.session.incoming is None
