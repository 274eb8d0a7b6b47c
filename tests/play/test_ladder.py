"""The ten levels on the page: which menus have them, their links, and the offer of another."""

import pytest

from bench.browser.pretend import PretendTab
from game.play import promise
from game.play.link import BrokenLink, round_fields
from game.play.match import Match
from game.play.words import settings, spoken, standing
from tests.play.test_match import DRAWN, O_WINS, X_WINS, choose, linked, play


@pytest.mark.parametrize(
    ("link", "count"),
    [
        ("size=15&k=5", 10),
        ("variant=ultimate", 10),
        ("variant=exact-five", 10),
        ("", 0),
        ("variant=vanishing", 0),
        ("size=6&k=4", 0),
        ("size=9&players=3", 0),
        ("O=level7", 10),
    ],
)
def test_the_menu_has_the_levels_where_nothing_is_proved_or_one_is_seated(link, count):
    assert len(linked(link).setup.ladder("O")) == count


def test_a_link_seats_a_level_anywhere_in_a_game_for_two():
    fields = round_fields(linked("X=Level+2&O=LEVEL10"))
    assert (fields["X"], fields["O"]) == ("level2", "level10")
    with pytest.raises(BrokenLink, match="Level 7 needs 2 players"):
        linked("players=3&T=level7")


def test_a_third_player_unseats_a_level():
    said = choose(Match(linked("O=level7")), "players", "3")
    assert said == "Level 7 needs 2 players, so Normal now plays O."


def test_level_10_has_the_top_levels_promise_and_its_check_of_a_link():
    assert "same as Unbeatable. Unbeatable is proved" in settings.about(linked("O=level10"))
    assert promise.unaudited(linked("O=level10&moves=b2,b1"))
    assert standing.status(play(Match(linked("O=level10")), *DRAWN)) == "A draw. Well played!"
    assert "proved" not in settings.about(linked("O=level9"))


def test_a_level_is_not_described_as_easy_and_normal_are():
    assert "where it sends you" not in settings.about(linked("variant=ultimate&O=level8"))


def after_rounds(link, *games):
    match = Match(linked(link))
    for game in games:
        match.new_round()
        play(match, *game)
    return match


@pytest.mark.parametrize(
    ("link", "games", "offered"),
    [
        ("O=level4", [X_WINS] * 2, "level5"),
        ("O=level4", [X_WINS], None),
        ("O=level4", [X_WINS, DRAWN, X_WINS], None),
        ("O=level4", [O_WINS] * 3, "level3"),
        ("O=level4", [X_WINS, O_WINS, O_WINS], None),
        ("X=level9&O=human", [O_WINS] * 2, "level10"),
        ("O=level10", [X_WINS] * 2, None),
        ("O=level1", [O_WINS] * 3, None),
        ("O=normal", [X_WINS] * 2, None),
        ("X=level5&O=level4", [X_WINS] * 3, None),
    ],
)
def test_two_wins_offer_the_next_level_and_three_losses_the_one_below(link, games, offered):
    offer = after_rounds(link, *games).offer
    assert (offer and offer.engine.name) == offered


def test_an_offer_is_spoken_after_the_result_and_taking_it_loses_nothing():
    match = after_rounds("O=level4", X_WINS, X_WINS)
    said = spoken.move_spoken(match)
    assert "You win!" in said and said.endswith("Ready for more? Choose Try Level 5.")
    match.accept_offer()
    assert (match.setup.seat("O"), match.tally["X"], match.offer) == ("level5", 2, None)
    match.undo()
    assert match.offer.engine.name == "level5"


def test_wins_against_another_level_do_not_count():
    match = after_rounds("O=level4", X_WINS, X_WINS)
    match.accept_offer()
    assert play(match, *X_WINS).offer is None


def test_an_offer_goes_with_the_win_that_is_taken_back_and_a_retry_earns_none():
    match = after_rounds("O=level4", X_WINS, X_WINS)
    match.retry(4)
    assert play(match, X_WINS[-1]).offer is None
    match = after_rounds("O=level4", X_WINS, X_WINS)
    match.undo()
    assert match.offer is None


def test_an_offer_outlasts_a_reload_and_belongs_to_its_own_round():
    tab = PretendTab("#O=level4")
    for _ in range(2):
        tab.do("new")
        play(tab.match, *X_WINS)
        tab.history.save()
    tab.do("wait", while_loading=True)
    assert tab.match.offer.engine.name == "level5"
    tab.do("go", "-1")
    assert tab.match.position.ending and tab.match.offer is None
