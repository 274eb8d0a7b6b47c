"""What Play's controls and labels say is what they do."""

from random import Random

import pytest

from bench.browser.pretend import PretendTab
from game import Position
from game.play.link import BrokenLink, read_fields, read_round
from game.play.match import Match
from game.play.words import grid, notices, settings


def match_of(link):
    return Match(read_round(read_fields(link)))


def test_send_says_whose_turn_it_is():
    match = match_of("O=human&X-name=Ann&O-name=Bo&moves=b2")
    assert notices.move_copied(match).endswith(
        "no move has been made here yet. It is still Bo’s turn."
    )
    match.play(0)
    assert notices.move_copied(match) == "Link copied. Paste it in a message: it is Ann’s turn."


@pytest.mark.parametrize(
    ("link", "label", "seats"),
    [
        ("size=5", "Opponent", ("human", "easy", "normal")),
        ("size=5&players=3", "Both opponents", ("human", "easy", "easy")),
        ("size=5&players=3&T=human", "O is played by", ("human", "easy", "human")),
    ],
)
def test_the_opponent_menu_changes_the_seats_that_its_label_names(link, label, seats):
    match = match_of(link)
    assert settings.opponent_label(match.setup, "O") == label
    assert match.setup.with_opponent("O", "easy").seats == seats
    match.catch_up(["O:easy"])
    assert match.setup.seats == seats


def test_custom_says_that_it_leaves_a_variant_before_it_does_and_after():
    setup = match_of("variant=ultimate").setup
    assert settings.custom_warning(setup.rules).startswith(
        "Ultimate has its own board and players."
    )
    chosen = setup.with_choice("players", "3")
    said = settings.mended(setup.rules, chosen, chosen.suited())
    assert said == "This is no longer Ultimate: it is 3 in a row on 9×9."
    assert settings.custom_warning(chosen.rules) == ""


def test_vanishings_labels_give_the_order_of_both_players_marks():
    def notes(moves):
        position = Position.from_moves(moves, variant="vanishing")
        return {position.name(cell): note for cell, note in grid.square_notes(position).items()}

    xs = {"b3": "vanishes next", "b1": "second oldest", "a3": "newest", "a1": "newest"}
    assert notes("b3,c3,b1,c2,a3,a1") == xs | {"c3": "oldest", "c2": "second oldest"}
    assert notes("b3,c2,b1,c3,a3,a1") == xs | {"c2": "oldest", "c3": "second oldest"}


def long_game_of_vanishing(length):
    """It never comes back to a position, so it is never drawn."""
    rng, path, seen = Random(1), [Position.start(variant="vanishing")], set()
    while len(path) <= length:
        afters = [path[-1].play(cell) for cell in path[-1].legal_moves]
        fresh = [one for one in afters if not one.outcome and (one.turn, one.memory) not in seen]
        if fresh:
            path.append(rng.choice(fresh))
            seen.add((path[-1].turn, path[-1].memory))
        else:
            path.pop()
    return path[-1]


def test_a_game_of_1400_moves_opens_from_its_own_address():
    end = long_game_of_vanishing(1400)
    tab = PretendTab(f"#variant=vanishing&O=human&moves={','.join(map(end.name, end.history))}")
    tab.do("undo")
    tab.do("wait", while_loading=True)
    assert tab.match.position.history == end.history[:-1]


@pytest.mark.parametrize("key", ["size", "moves", "X", "lab-board"])
@pytest.mark.parametrize("filler", [".", "%41", "a1,", "?a"])
def test_a_long_link_of_nonsense_is_refused_in_few_words(key, filler):
    with pytest.raises(BrokenLink) as refusal:
        match_of(f"k=9&{key}=x{filler * 150_000}")
    assert len(str(refusal.value)) < 300
