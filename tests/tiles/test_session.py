"""The 2048 page, without the page."""

import pytest

from game.tiles import Game, choose_slide, words
from game.tiles.session import TilesSession

ALMOST_WON = {
    "lab-seed": "5",
    "tiles": "1024,1024,0,0,0,0,0,0,0,0,0,0,0,0,0,2",
    "tiles-points": "9000",
    "tiles-moves": "900",
}
# The solver loses early on this seed, so that a whole game is quick.
SHORT_GAME = 175


def opened(fields):
    heard = []
    session = TilesSession(heard.append)
    session.open(fields, is_return=False)
    return session, heard


def answer(session):
    while question := session.question:
        session.take_answer(choose_slide(question.rows, score=question.score))


def test_slides_are_played_and_said():
    (session, heard), game = opened({"lab-seed": "5"}), Game.start(5)
    session.slide("left")
    assert (heard, session.game) == (["Nothing can slide left."], game)
    for direction in "down", "right", "up", "left":
        session.slide(direction)
        game = game.slide(direction).game
        assert session.game == game and heard[-1].startswith(f"{direction.capitalize()}. ")
    assert opened(session.fields)[0].game == game


def test_a_hint_lasts_until_the_next_slide_and_is_not_played():
    session, heard = opened({"lab-seed": "5"})
    session.ask_for_hint()
    answer(session)
    assert (session.hinted, session.game) == (choose_slide(session.game.rows), Game.start(5))
    assert heard == [session.status] == [f"The computer would slide {session.hinted}."]
    session.ask_for_hint()
    session.slide("down")
    assert (session.hinted, session.question) == (None, None)


def test_the_solver_plays_to_the_end_and_says_only_the_large_tiles():
    (session, heard), game = opened({"lab-seed": str(SHORT_GAME)}), Game.start(SHORT_GAME)
    session.toggle_solver()
    while question := session.question:
        direction = choose_slide(question.rows)
        session.take_answer(direction)
        game = game.slide(direction).game
    assert game.over and session.game == game
    assert heard == ["The computer is playing.", "Reached 256.", "Reached 512.", session.status]
    session.new_game()
    assert session.game == Game.start(int(session.fields["lab-seed"]))


@pytest.mark.parametrize("stop", [TilesSession.toggle_solver, lambda one: one.slide("down")])
def test_pause_or_a_slide_stops_the_solver(stop):
    session, _ = opened({"lab-seed": "5"})
    session.toggle_solver()
    stop(session)
    assert (session.is_solver_playing, session.question) == (False, None)


def test_2048_is_a_win_that_waits_for_the_choice_to_go_on():
    session, heard = opened(ALMOST_WON)
    session.slide("left")
    won = session.game
    session.slide("down")
    assert session.game == won and heard[-1] == "2048! You win! Can you reach 4096?"
    assert opened(session.fields)[0].winner
    session.go_on()
    session.slide("down")
    assert (session.game.moves, session.winner, session.question) == (902, None, None)


def test_the_solver_stops_at_its_win_and_then_plays_on():
    session, heard = opened(ALMOST_WON)
    session.toggle_solver()
    answer(session)
    assert heard[-1].startswith("2048! Computer wins!")
    reloaded, _ = opened(session.fields)
    assert reloaded.cheer == "2048! Computer wins!"
    reloaded.go_on()
    assert reloaded.is_solver_playing


def test_the_games_of_a_tab_are_taken_up_after_a_reload():
    session, _ = opened({"lab-seed": "5"})
    start = session.fields
    session.slide("down")
    first = session.game
    session.new_game()
    reloaded = TilesSession(print, session.games)
    reloaded.open({}, is_return=False)
    assert reloaded.game == session.game
    reloaded.open(start, is_return=True)
    assert reloaded.game == first


def test_back_goes_between_games_and_never_to_an_earlier_moment():
    session, _ = opened({"lab-seed": "5"})
    earlier = session.fields
    session.slide("down")
    later = session.fields
    session.open(earlier, is_return=True)
    assert session.game.moves == 1
    session.new_game()
    session.open(later, is_return=True)
    assert session.fields == later
    session.open(earlier, is_return=False)
    assert session.game.moves == 0


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"tiles": "3" + ",0" * 15}, "a tile is 0 or a power of two"),
        ({"tiles": "2,2"}, "tiles must be 16 numbers"),
        ({"lab-seed": "x"}, "seed must be a whole number"),
    ],
)
def test_a_broken_link_is_refused_and_the_game_stays(fields, cause):
    session, _ = opened({"lab-seed": "5"})
    with pytest.raises(ValueError, match=cause):
        session.open(fields, is_return=False)
    assert session.game == Game.start(5)


def test_new_game_tells_the_way_back_to_an_unfinished_one_until_it_is_played_on():
    session, heard = opened(ALMOST_WON)
    for _ in range(2):
        session.new_game()
        assert "Back button" in session.status and heard[-1].endswith(session.status)
    session.slide(session.game.legal_slides[0])
    assert session.status == words.HOW
    assert words.figure_names(session.game)["moves"] == "Move"
