"""Show me and Explore."""

import pytest

from game.coach import Review
from game.coach.replay import Replay
from game.coach.words.chances import caption
from game.play.link import read_fields, read_round
from game.play.match import Match
from tests.coach.reviews import answer
from tests.listener import Listener

LOST = "size=9&k=5&O=human&moves=e5,e6,f5,f4,g5,a1,d5,c5,h5"


@pytest.fixture
def opened():
    match, heard = Match(read_round(read_fields(LOST))), Listener()
    replay = Replay(match, heard)
    replay.review = Review(match.round, nodes=600)
    replay.open()
    answer(replay)
    assert replay.ply == 5
    return match, replay, heard


def test_show_me_steps_through_the_win_to_its_end(opened):
    _, replay, heard = opened
    replay.show_line()
    assert not replay.can_go_on
    answer(replay)
    assert heard[-1].startswith("How X wins. X plays ") and heard[-1].endswith("That made a fork.")
    while replay.can_go_on:
        replay.step(1)
    assert (replay.position.outcome.winner, len(replay.exploration.own_moves)) == ("X", 3)
    for _ in range(5):
        replay.step(-1)
    assert replay.position == replay.review.positions[6]
    replay.stop_exploring()
    assert heard[-1].startswith("Move 6 likely cost the game.")


def test_exploring_plays_either_side_and_leaves_the_game_alone(opened):
    match, replay, heard = opened
    before = match.saved()
    replay.explore()
    replay.step(-1)
    answer(replay)
    best = replay.exploration.best_moves
    assert {replay.position.name(move.cell) for move in best} == {"d5", "h5"}
    assert "O to move." in heard[-1] and "Best moves: " in heard[-1] and "about" in heard[-1]
    replay.play_best(1)
    replay.pick(0)
    replay.pick(0)
    assert heard[-1] == "a1 is already taken by X."
    answer(replay)
    replay.step(1)  # Past the line's end, by the best move.
    assert replay.exploration.own_moves[:2] == (best[1].cell, 0)
    replay.step(-1)
    replay.step(-1)
    replay.step(1)
    assert replay.last_cell == 0
    replay.stop_exploring()
    assert (replay.position, match.saved()) == (replay.review.positions[6], before)


def test_an_answer_that_comes_after_the_player_has_moved_on_is_not_shown(opened):
    _, replay, _ = opened
    replay.show_line()
    replay.stop_exploring()
    replay.explore()
    answer(replay, most=1)
    assert (replay.exploration.own_moves, replay.exploration.best_moves) == ((), ())
    replay.pick(80)
    answer(replay, most=1)
    assert replay.exploration.best_moves == ()
    answer(replay)
    assert replay.exploration.best_moves


def test_the_chart_fills_in_from_the_end_and_a_step_is_judged_first():
    replay = Replay(Match(read_round(read_fields(LOST))), Listener())
    replay.open()
    answer(replay, most=2)
    known = [ply for ply in range(9) if replay.review.chance(ply) is not None]
    assert known == [6, 7, 8]
    replay.go_to(1)
    answer(replay, most=3)
    assert replay.judgement and 4 not in replay.review.appraisals


def test_a_game_without_estimates_shows_guesses_and_no_chances():
    match, heard = Match(read_round(read_fields("size=6&k=4&O=human&moves=a1"))), Listener()
    replay = Replay(match, heard)
    replay.review = Review(match.round, nodes=200)
    replay.open()
    answer(replay)
    assert caption(replay.review, 0) == "I cannot tell who is ahead"
    replay.explore()
    answer(replay)
    assert "a guess, not proved" in heard[-1] and "%" not in heard[-1]
    assert "estimate" not in heard[-1]


def test_where_every_move_loses_the_blocks_come_first(opened):
    _, replay, _ = opened
    replay.go_to(6)
    replay.explore()
    answer(replay)
    assert {replay.position.name(move.cell) for move in replay.exploration.best_moves[:2]} == {
        "c5",
        "h5",
    }


def test_a_tap_that_is_refused_is_shown_until_the_review_moves_on(opened):
    _, replay, heard = opened
    replay.pick(80)
    assert heard.notice == "To try a move here, choose Explore."
    replay.explore()
    assert heard.notice == ""
