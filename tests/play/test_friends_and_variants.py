"""Names, and the variants as rounds and links."""

import pytest

from bench.browser.pretend import PretendTab
from game import IllegalMove
from game.play.link import BrokenLink, read_fields, read_round, round_fields, write_fields
from game.play.match import Match
from game.play.promise import promise
from game.play.tally import DRAW
from game.play.words import players, spoken, standing

CIRCLE = ("a1,b1,c1,b2,a2,c2,b3,a3," * 3).split(",")


def opened(link):
    return Match(read_round(read_fields(link)))


def test_a_repetition_is_a_draw_in_the_tally_and_undo_takes_it_back():
    match = opened("variant=vanishing&O=human&moves=" + ",".join(CIRCLE[:21]))
    match.play(match.position.cell(CIRCLE[21]))
    assert match.tally == {DRAW: 1} and not match.awaits_person
    assert standing.result(match.round).cause == "The same position came up three times"
    with pytest.raises(IllegalMove, match="repetition"):
        match.play(match.position.legal_moves[0])
    match.undo()
    assert not match.tally and match.awaits_person


@pytest.mark.parametrize(
    ("link", "cell", "said"),
    [
        (
            "variant=misere&moves=a1,b2,b1,a3",
            2,
            "You played c1. Computer wins. You made three in a row, and that loses: a1 to c1.",
        ),
        (
            "variant=vanishing&O=human&moves=a1,b2,c1,b1,b3,a2",
            5,
            "X played c2. The mark on a1 vanished. O’s turn. The O on b2 vanishes next.",
        ),
        (
            "variant=ultimate&O=human&O-name=Bo&moves=e5,d4,b2,e4,e2",
            32,
            "Bo played f4. That won the middle board. X’s turn. Play in the top right board.",
        ),
    ],
)
def test_a_move_is_announced_with_what_it_did(link, cell, said):
    match = opened(link)
    match.play(cell)
    assert spoken.move_spoken(match) == said


@pytest.mark.parametrize(
    ("variant", "first", "is_unbeatable"),
    [("misere", "X", 1), ("misere", "O", 1), ("vanishing", "X", 0), ("vanishing", "O", 1)],
)
def test_it_is_called_unbeatable_only_where_that_is_proved(variant, first, is_unbeatable):
    match = opened(f"variant={variant}&first={first}&O=unbeatable")
    assert bool(promise(match.round, "O")) == is_unbeatable
    assert not promise(opened(f"variant=ultimate&first={first}&O=unbeatable").round, "O")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("variant=chess", "no variant called 'chess'"),
        ("variant=vanishing&size=5", "Vanishing is played on 3×3, and has no size 5"),
        ("variant=ultimate&moves=e5,a1", "at move 2, a1 cannot be played"),
        ("variant=vanishing&moves=" + ",".join(CIRCLE), "drawn by repetition after 22 moves"),
    ],
)
def test_a_bad_link_says_why(link, cause):
    with pytest.raises(BrokenLink, match=cause):
        opened(link)


@pytest.mark.parametrize("name", ["Zoë", "A&B=C#1+2%", "<b>Jr.</b>", "李小龙 🐉", "Ann, Jr."])
def test_a_name_travels_in_the_link(name):
    match = opened("variant=ultimate&O=human&moves=e5")
    match.rename("O", name)
    there = opened(write_fields(round_fields(match.round)))
    assert (there.setup, there.position) == (match.setup, match.position)
    assert standing.status(there) == f"{name}’s turn"
    assert standing.detail(there) == "X played e5. Play in the middle board."


def test_a_name_is_read_as_it_was_typed_and_kept_short():
    setup = opened("O=human&x-NAME=+Mary++Jane%0A%E2%80%AE&O-name=" + "w" * 99).setup
    assert setup.names[:2] == ("Mary Jane", "w" * 20)
    assert "O-name" not in round_fields(opened("O=easy&O-name=Bo").round)


@pytest.mark.parametrize("names", ["", "&X-name=Sam&O-name=sam", "&X-name=O", "&O-name=Player+X"])
def test_two_people_are_never_called_the_same(names):
    round_ = opened("O=human" + names).round
    assert len({players.tally_name(round_, mark).lower() for mark in "XO"}) == 2
    assert len({players.player_name(round_.setup, mark).lower() for mark in "XO"}) == 2


def test_renaming_keeps_the_game_and_the_tally_but_other_people_start_afresh():
    match = opened("O=human&moves=a1,a2,b1,b2")
    match.play(2)
    match.rename("X", "Ann")
    assert (standing.status(match), match.tally) == ("Ann wins!", {"X": 1})
    match.new_round()
    assert match.tally == {"X": 1}
    match.open(opened("O=human&X-name=Cy").round)
    assert not match.tally


def test_a_friends_reply_carries_the_round_on_and_its_end_is_tallied():
    tab = PretendTab("#O=human&seed=5&moves=a1,a2,b1,b2")
    tab.do("play", "8")
    tab.do("paste", "O=human&O-name=Bo&seed=5&moves=a1,a2,b1,b2,c3,c2")
    assert (standing.status(tab.match), tab.match.displaced) == ("Bo wins!", None)
    assert tab.match.tally == {"O": 1}
    tab.do("paste", "O=human&O-name=Bo&seed=6&moves=a1,a2,b1,b2,c3,c2")
    assert tab.match.tally == {"O": 1} and tab.match.displaced
