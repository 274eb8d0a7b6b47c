"""Rounds that begin from a few marks which nobody chose."""

import json

import pytest

from bench.browser.pretend import PretendTab
from game import IllegalMove, Position
from game.coach.advice import Advice
from game.coach.replay import Replay
from game.coach.words.reading import last_move_read
from game.engines import fair_start
from game.play.link import BrokenLink, round_fields
from game.play.match import Match
from game.play.remembered import settings_record
from game.play.words import spoken
from tests.listener import Listener
from tests.play.test_match import choose, linked, play

FIVE = "size=9&k=5&fair=1"
MARKS = "e5 e6 a9 i9"
X_WINS = "a5 a1 b5 c1 c5 e1 d5"


def begun(more=""):
    match = Match(linked(f"{FIVE}&{more}"))
    assert match.lay_opening(match.round, match.position.cells(MARKS))
    return match


def play_on(match, squares):
    return play(match, *match.position.cells(squares))


@pytest.mark.parametrize("variant", ["classic", "exact-five"])
def test_the_seed_gives_each_player_as_many_marks(monkeypatch, variant):
    monkeypatch.setattr(fair_start, "_NODES", 800)
    start = Position.start(15, 5, variant=variant)
    one, again, other = (fair_start.fair_start(start, seed) for seed in (1, 1, 2))
    assert one == again != other
    assert len(start.cells(one)) in (2, 4, 6)


@pytest.mark.parametrize("first", "XO")
def test_nobody_moves_until_the_marks_are_laid_and_then_whoever_goes_first(first):
    match = Match(linked(f"{FIVE}&first={first}"))
    assert (match.turn, match.awaits_person) == (None, False)
    assert spoken.state_spoken(match) == "Finding a fair start…"
    with pytest.raises(IllegalMove, match="still being found"):
        match.play(0)
    assert begun(f"first={first}").position.to_move == first


def test_the_marks_are_spoken_and_are_nobodys_last_move():
    match = begun("O=human")
    said = "Fair start. X is on e5 and a9. O is on e6 and i9. X’s turn."
    assert spoken.opening_spoken(match) == said
    assert last_move_read(match.round, 4) == "Nobody has moved yet."
    opened = Match(linked(f"{FIVE}&O=human&opening=4&moves=e5,e6,a9,i9"))
    assert (opened.sent_move, spoken.link_opened(opened)) == (None, spoken.LINK_OPENED)


def test_marks_that_come_after_new_game_are_dropped():
    match = Match(linked(FIVE))
    earlier = match.round
    match.new_round()
    assert not match.lay_opening(earlier, (0, 1))
    assert match.round.awaits_opening


def test_if_none_can_be_found_the_game_goes_on_without():
    match = Match(linked(FIVE))
    match.lay_opening(match.round, ())
    assert match.awaits_person and not match.setup.fair_start


def test_undo_stops_at_the_marks():
    match = play_on(begun(), "a5 a1")
    assert match.undo() and not match.can_undo and not match.undo()
    assert match.position.ply == 4


def test_the_marks_alone_use_up_no_turn_and_do_not_bury_the_last_game():
    match = play_on(begun("first=alternate"), "a5 a1")
    for _ in range(2):
        match.new_round()
        match.lay_opening(match.round, (0, 1))
        assert match.position.to_move == "O"
    assert match.undo() and match.position.ply == 6


def test_a_round_from_a_fair_start_is_tallied():
    assert play_on(begun(), X_WINS).tally["X"] == 1


def test_review_neither_judges_the_marks_nor_steps_into_them():
    match = play_on(begun(), X_WINS)
    replay = Replay(match, Listener())
    replay.open()
    assert replay.review.plies == [4, 6, 8, 10]
    for _ in range(20):
        replay.step(-1)
    assert replay.ply == 4
    replay.retry()
    assert (match.position.ply, match.round.followed_plies) == (4, [])


def test_no_hint_is_worked_out_for_the_empty_board():
    match = Match(linked(f"{FIVE}&X=easy"))
    match.paused = True
    advice = Advice(match, Listener())
    advice.ask_for_hint()
    assert advice.question is None
    match.lay_opening(match.round, (0, 1))
    advice.follow()
    assert advice.question.position.ply == 2


def test_a_reload_and_back_keep_the_marks():
    tab = PretendTab(f"#{FIVE}&O=human")
    laid = tab.look().link
    tab.do("play", str(tab.match.position.legal_moves[0]))
    tab.do("new", while_loading=True)
    assert tab.look().link["seed"] != laid["seed"]
    tab.do("go", "-1")
    tab.do("undo")
    tab.do("undo")
    assert tab.look().link == laid


def test_the_device_remembers_the_switch_but_not_the_marks():
    record = json.loads(settings_record(f"#{FIVE}&seed=3&opening=2&moves=a1,b1"))
    assert record["link"] == FIVE


def test_it_is_dropped_where_it_does_not_apply():
    match = begun()
    choose(match, "size", "15")
    assert match.round.awaits_opening
    choose(match, "k", "4")
    assert match.awaits_person and "fair" not in round_fields(match.round)
    assert not linked("fair=1").awaits_opening


@pytest.mark.parametrize(
    ("link", "error"),
    [
        ("size=9&k=5&fair=yes", "fair must be 1 or 0, not 'yes'"),
        (f"{FIVE}&opening=3&moves=a1,b1", "opening must be from 0 to the 2 moves, not 3"),
        (f"{FIVE}&opening=-1", "opening must be from 0"),
        ("opening=2&moves=a1,b1", "3×3, 3 in a row has no Fair start"),
        (f"{FIVE}&opening=8&moves=a1,a2,b1,b2,c1,c2,d1,d2", "leaves no game to play"),
        (f"{FIVE}&opening=9&moves=a1,a2,b1,b2,c1,c2,d1,d2,e1", "leaves no game to play"),
    ],
)
def test_a_link_with_an_impossible_opening_says_so(link, error):
    with pytest.raises(BrokenLink, match=error):
        linked(link)
