"""The tally: whose points they are, and how long they last."""

import pytest

from bench.browser.pretend import PretendTab
from game.play.link import read_fields, read_round
from game.play.match import Match
from game.play.round import Cost
from game.play.words import players

X_WINS, O_WINS = (0, 3, 1, 4, 2), (0, 3, 1, 4, 8, 5)


def match_of(link):
    return Match(read_round(read_fields(link)))


def finish(match, cells):
    for cell in cells:
        if turn := match.turn:
            match.answer(turn, cell, Cost(0, 0))
        else:
            match.play(cell)
    match.new_round()


def type_name(match, mark, name):
    for length in range(len(name)):
        match.rename(mark, name[:length], is_whole=False)
    match.rename(mark, name)


def columns(match):
    return {players.tally_name(match.round, mark): match.tally[mark] for mark in match.setup.marks}


def test_changing_an_engine_whose_name_heads_a_column_restarts_the_tally():
    match = match_of("X=easy&O=unbeatable")
    finish(match, O_WINS)
    assert match.tally == {"O": 1}
    match.new_round(match.setup.with_choice("O", "random"))
    assert columns(match) == {"Easy": 0, "Random": 0}


def test_the_computers_column_goes_on_at_another_level():
    match = match_of("O=normal")
    finish(match, O_WINS)
    match.new_round(match.setup.with_choice("O", "easy"))
    assert columns(match) == {"You": 0, "Computer": 1}


@pytest.mark.parametrize("is_named_first", [True, False])
@pytest.mark.parametrize(
    "typing", ["X:Bo O:Ann", "O:Ann X:Bo", "X: O:Ann X:Bo", "X:Cy O:Ann X:Bo", "X: O: X:Bo O:Ann"]
)
def test_points_follow_friends_who_swap_their_names(typing, is_named_first):
    match = match_of("O=human&X-name=Ann&O-name=Bo" if is_named_first else "O=human")
    for cells in X_WINS, X_WINS, O_WINS:
        finish(match, cells)
    for typed in f"X:Ann O:Bo {typing}".split():
        type_name(match, *typed.split(":"))
    assert (match.setup.name("X"), columns(match)) == ("Bo", {"Ann": 2, "Bo": 1})
    finish(match, O_WINS)
    assert columns(match) == {"Ann": 3, "Bo": 1}


def test_a_mended_name_keeps_its_points_and_a_link_with_the_names_swapped_does_too():
    match = match_of("O=human&X-name=Anm&O-name=Bo")
    finish(match, X_WINS)
    type_name(match, "X", "Ann")
    assert columns(match) == {"Ann": 1, "Bo": 0}
    match.open(read_round(read_fields("O=human&X-name=Bo&O-name=Ann")))
    assert columns(match) == {"Ann": 1, "Bo": 0}


def test_the_tally_outlasts_a_reload_even_with_back_while_it_loads_and_is_not_stored():
    tab = PretendTab("#O=human")
    for cells in X_WINS, O_WINS:
        tab.do("new")
        for cell in cells:
            tab.do("play", str(cell))
    tab.do("wait", while_loading=True)
    assert tab.look().tally == {"X": 1, "O": 1}
    tab.do("go", "-1", while_loading=True)
    assert (tab.look().tally, tab.device) == ({"X": 1, "O": 1}, {})
    tab.do("undo")
    tab.do("go", "1", while_loading=True)
    assert tab.look().tally == {"O": 1}


def test_a_name_typed_after_sending_stays_when_the_reply_is_opened():
    match = match_of("O=human&seed=1")
    match.play(4)
    match.rename("X", "Ann")
    assert match.carry_on(read_round(read_fields("O=human&seed=1&O-name=Bo&moves=b2,a1")))
    match.play(1)
    match.rename("X", "Annie")
    reply = "O=human&seed=1&X-name=Ann&O-name=Bob&moves=b2,a1,b1,b3"
    assert match.carry_on(read_round(read_fields(reply)))
    assert match.setup.names[:2] == ("Annie", "Bob")
