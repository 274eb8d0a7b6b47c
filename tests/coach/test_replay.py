"""Stepping through Review, and trying again."""

import re

from game import candidates, choose_move
from game.coach import hint
from game.coach.replay import Replay
from game.coach.words.review import MISSED_A_WIN
from game.play import promise
from game.play.link import read_fields, read_round
from game.play.match import Match
from game.play.round import Cost
from game.play.words import standing
from tests.coach.reviews import answer
from tests.listener import Listener

LOST_BY_O = "O=human&moves=a1,a2,b1,b2,c1"


def reviewing(link):
    match, heard = Match(read_round(read_fields(link))), Listener()
    return match, Replay(match, heard), heard


def step(replay, *steps):
    for by in steps:
        replay.step(by)
        answer(replay)


def play_out(match, choose):
    while not match.position.ending:
        if turn := match.turn:
            match.answer(turn, choose_move(turn.position, "unbeatable", seed=1).cell, Cost(0, 0))
        else:
            match.play(choose(match.position))


def test_lose_review_and_try_again_to_a_flawless_draw():
    match, replay, heard = reviewing("O=unbeatable&seed=1&moves=b1,b2,b3")
    given = match.round.moves[1]
    promise.audit(match.round, given, candidates(given.before, "unbeatable"))
    play_out(match, lambda position: position.legal_moves[-1])
    replay.open()
    answer(replay)
    assert len(replay.annotations[1]) == 6
    step(replay, -1, 1)
    mistake = (
        "Move 3 threw away the draw. You played b3. O could then force a win. "
        "Playing a1, c1, a2, c2, a3 or c3 was safe."
    )
    back = (
        f"Move 2 of {match.position.ply}. Computer played b2. It was safe, and no move was better."
    )
    assert heard == [mistake, back, mistake]

    assert replay.retry().detail == "This is practice, so the score stays as it is."
    assert (str(match.position), replay.is_open) == (".X./.O./...", False)
    play_out(match, lambda position: hint(position).cell)
    assert (standing.status(match), match.tally) == ("A draw. Well played!", {"O": 1})
    replay.open()
    answer(replay)
    assert heard[-1] == "Summary. A flawless game! You never threw away a win or a draw."


def test_it_opens_at_the_turning_point_each_time_and_the_summary_shows_where_a_retry_starts():
    match, replay, _ = reviewing(LOST_BY_O)
    for _ in range(2):
        replay.close()
        replay.open()
        answer(replay)
        assert (replay.ply, replay.named) == (1, {3, 4})
        assert replay.remark.headline == "Move 2 threw away the draw"
        step(replay, *[1] * 9)
        assert not replay.is_on_a_move and "to learn from" in replay.remark.headline
    shown = replay.position
    replay.retry()
    assert str(match.position) == str(shown) == "X../.../..."


def test_a_step_before_the_moves_are_judged_stays_where_it_is():
    _, replay, heard = reviewing(LOST_BY_O)
    replay.open()
    replay.step(-1)
    assert (replay.question.ply, replay.remark.detail) == (4, "Checking this move…")
    answer(replay)
    assert (replay.ply, heard) == (4, ["Move 5 of 5. X played c1. That won the game."])


def test_it_closes_when_its_game_leaves_the_board_or_the_view():
    match, replay, _ = reviewing(LOST_BY_O)
    replay.open()
    replay.follow()
    assert replay.is_open
    replay.follow(is_in_view=False)
    assert (replay.is_open, replay.question) == (False, None)
    replay.open()
    match.undo()
    replay.follow()
    assert not replay.is_open


def test_a_missed_win_is_offered_only_once_it_is_proved_to_be_a_puzzle():
    _, replay, heard = reviewing("O=easy&moves=a1,a2,b1,b2,c3,c2")
    replay.open()
    answer(replay, is_proved=False)
    assert replay.puzzle_ply is None and MISSED_A_WIN not in heard
    replay.open()
    answer(replay)
    assert (replay.puzzle_ply, heard[-1]) == (4, MISSED_A_WIN)
    replay.close()
    assert replay.puzzle_ply is None


def test_review_calls_people_by_their_names():
    _, replay, heard = reviewing("O=human&X-name=Ann&O-name=Bo&moves=a1,a2,b2,b1,c3")
    replay.open()
    step(replay, *[-1] * 5, *[1] * 5)
    said = " ".join(heard)
    assert "From here Ann can force a win." in said and "Ann could then force a win." in said
    assert "too late: Ann could" in said and not re.search(r"\b[XO]\b", said)
