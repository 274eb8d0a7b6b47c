import pytest

from game import IllegalMove
from game.play.link import read_fields, read_round
from game.play.match import Match
from game.play.round import Cost
from game.play.words import settings, standing

X_WINS, O_WINS, DRAWN = (0, 3, 1, 4, 2), (0, 3, 1, 4, 8, 5), (0, 1, 2, 4, 3, 5, 7, 6, 8)


def linked(fragment):
    return read_round(read_fields(fragment))


def play(match, *cells):
    """Play these cells, whoever's turn each is."""
    for cell in cells:
        if match.turn:
            assert match.answer(match.turn, cell, Cost(0, 0))
        else:
            match.play(cell)
    return match


def choose(match, menu, value):
    """Returns what the page says of choices that had to give way."""
    before, chosen = match.setup.rules, match.setup.with_choice(menu, value)
    match.new_round(chosen)
    return settings.mended(before, chosen, match.setup)


def test_the_tally_counts_finished_rounds_and_outlasts_new_games_and_levels():
    match = Match()
    for game in (X_WINS, O_WINS, O_WINS, DRAWN, (4, 0)):
        play(match, *game).new_round()
    choose(match, "O", "easy")
    assert match.tally == {"X": 1, "O": 2, "draw": 1}


@pytest.mark.parametrize(("menu", "away", "back"), [("O", "easy", "human"), ("size", "5", "3")])
def test_a_menu_that_is_changed_back_before_anyone_moves_keeps_the_tally(menu, away, back):
    match = play(Match(linked("O=human&X-name=Ana&O-name=Ben")), *X_WINS)
    match.new_round()
    choose(match, menu, away)
    assert not match.tally
    choose(match, menu, back)
    assert play(match, *O_WINS).tally == {"X": 1, "O": 1}


def test_a_game_that_names_nobody_keeps_the_names_here():
    match = play(Match(linked("O=human&X-name=Ana&O-name=Ben")), *X_WINS)
    match.open_here(linked("O=human&moves=b2"))
    assert (match.setup.names[:2], match.tally) == (("Ana", "Ben"), {"X": 1})
    match.open_here(linked("O=human&O-name=Cy"))
    assert match.setup.names[:2] == ("", "Cy")


def test_a_long_series_keeps_its_tally_and_takes_no_more_room():
    match, notes = Match(linked("O=human")), []
    for number in range(300):
        match.new_round()
        play(match, *((0, 3, 1, 4, 2) if number % 3 else (8, 3, 1, 4, 2, 5)))
        notes.append(match.memory.to_json())
    assert len(notes[-1]) < 1.02 * len(notes[110])
    reloaded = Match()
    reloaded.memory.merge(notes[-1])
    reloaded.memory.merge(notes[50])  # An entry that is gone back to.
    reloaded.resume(match.saved())
    assert reloaded.tally == match.tally == {"X": 200, "O": 100}
    match.undo()
    for names in ("Ada", "Ben"), ("Ben", "Ada"):
        match.rename("X", names[0], is_whole=False)
        match.rename("O", names[1])
    assert match.tally == {"O": 199, "X": 100}


def test_undo_takes_the_point_back_too():
    match = play(Match(linked("O=human")), *O_WINS)
    match.undo()
    assert match.tally == {}
    match.undo()
    play(match, 2)
    assert (standing.status(match), match.tally) == ("X wins", {"X": 1})


def test_points_never_pass_to_another_player():
    match = Match(linked("O=unbeatable"))
    for _ in range(3):
        play(match, *O_WINS).new_round()
    assert match.tally == {"O": 3}
    for mark, seat in ("X", "unbeatable"), ("O", "human"):
        choose(match, mark, seat)
        assert match.tally == {}


def test_computers_try_again_with_a_fresh_seed_and_a_person_with_the_same():
    for link, same in ("X=easy", False), ("X=human", True):
        match = play(Match(linked(f"{link}&seed=-1")), *O_WINS)
        match.retry(2)
        assert (match.round.cells, match.round.seed == -1) == ([0, 3], same)


def test_a_retry_and_a_finished_link_are_not_counted():
    match = play(Match(), *O_WINS)
    match.retry(4)
    play(match, 2)
    match.open(linked("moves=a1,a2,b1,b2,c1"))
    assert match.tally == {"O": 1}


def test_nobody_moves_out_of_turn():
    with pytest.raises(IllegalMove, match="computer's turn"):
        play(Match(), 4).play(0)


@pytest.mark.parametrize(
    "interrupt", [Match.new_round, Match.undo, lambda m: choose(m, "O", "easy")]
)
def test_an_answer_to_a_turn_that_has_passed_is_dropped(interrupt):
    match = play(Match(), 4)
    turn = match.turn
    interrupt(match)
    assert not match.answer(turn, 0, Cost(0, 0))
    assert match.round.cells == []


@pytest.mark.parametrize(
    ("link", "cells", "left"),
    [
        ("", (4, 0, 8, 2), [4, 0]),
        ("", (4, 0, 8), [4, 0]),
        ("first=O", (4, 0, 8), [4]),
        ("O=human", (4, 0, 8), [4, 0]),
        ("players=3", (4, 0, 8, 1, 2, 3), [4, 0, 8]),
        ("X=easy", (4, 0), [4]),
    ],
)
def test_undo_goes_back_to_the_last_choice_that_a_person_made(link, cells, left):
    match = play(Match(linked(link)), *cells)
    assert match.undo()
    assert match.round.cells == left
    assert match.awaits_person or match.paused


def test_undo_never_takes_back_the_computers_opening():
    match = play(Match(linked("first=O")), 4, 0, 8)
    assert (match.undo(), match.undo(), match.round.cells) == (True, False, [4])


def test_undo_brings_back_an_abandoned_round_and_its_tally_after_several_slips():
    match = play(Match(), *X_WINS)
    match.new_round()
    play(match, 4, 0)
    choose(match, "first", "O")
    play(match, 8)
    choose(match, "size", "5")
    assert match.tally == {}
    match.undo()
    assert (match.round.cells, match.setup.first, match.tally) == ([4, 0], "X", {"X": 1})


def test_undo_after_a_step_between_engines_goes_one_move_back():
    match = play(Match(), 4, 0)
    choose(match, "X", "easy")
    play(match, 8, 7).undo()
    assert (match.round.cells, match.paused) == ([8], True)


def test_a_move_in_the_new_round_gives_the_old_one_up():
    match = play(Match(), 4, 0)
    match.new_round()
    play(match, 8)
    assert (match.undo(), match.undo(), match.round.cells) == (True, False, [])


def test_taking_turns_goes_round_all_the_players():
    match = Match(linked("players=3"))
    choose(match, "first", "alternate")
    starters = []
    for _ in range(4):
        starters.append(match.position.to_move)
        play(match, 0, 1, 2).new_round()
    assert starters == ["X", "O", "T", "X"]


def test_a_round_that_nobody_has_played_on_uses_up_no_turn():
    match = play(Match(linked("turns=alternate")), *X_WINS)
    match.new_round()
    play(match, 4).new_round()
    assert match.position.to_move == "O"


def test_each_round_has_a_fresh_seed():
    match, seeds = Match(), set()
    for _ in range(5):
        seeds.add(match.round.seed)
        match.new_round()
    assert len(seeds) > 1


@pytest.mark.parametrize(
    ("link", "games", "offered"),
    [
        ("", [O_WINS] * 3, True),
        ("", [O_WINS] * 2, False),
        ("", [O_WINS, O_WINS, DRAWN, O_WINS], False),
        ("O=easy", [O_WINS] * 3, False),
        ("O=human", [O_WINS] * 3, False),
    ],
)
def test_easy_is_offered_after_three_losses_in_a_row(link, games, offered):
    match = Match(linked(link))
    for game in games:
        match.new_round()
        play(match, *game)
    assert (match.offer and match.offer.engine.name) == ("easy" if offered else None)


def test_choices_that_stop_suiting_are_replaced_and_said():
    match = Match(linked("size=6&k=5&players=3&first=T&O=maxn"))
    assert choose(match, "size", "4") == "5 in a row does not fit, so 4 in a row wins."
    assert choose(match, "players", "2") == (
        "The third player has left, so X goes first. MaxN needs 3 players, so Normal now plays O."
    )


def test_a_person_may_move_for_an_engine_that_failed():
    match = play(Match(), 4)
    match.give_up(match.turn)
    match.play(0)
    match.play(8)
    assert match.turn is not None
