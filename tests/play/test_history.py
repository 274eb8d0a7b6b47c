"""A match in a pretend browser. tests/browser/test_states.py tries the real one."""

from collections import Counter

import pytest

from bench.browser.pretend import PretendBrowser, PretendTab
from bench.browser.states import use_a_tab
from game import candidates
from game.engines import ENGINES
from game.play import promise
from game.play.history import History, HistoryEntry
from game.play.words import players, settings


def do(tab, script):
    """Actions with commas between. A `!` in front reloads, and acts while the page loads."""
    for line in script.split(","):
        action, _, value = line.strip().partition(" ")
        tab.do(action.lstrip("!"), value.replace(";", ","), while_loading=action[0] == "!")
        seen = tab.look()
    return seen


def test_random_use_never_loses_or_miscounts_anything():
    done = sum(map(use_a_tab, range(4)), Counter())
    on_play = "reload", "Back to a displaced round", "A round tallied", "swap", "fair"
    elsewhere = "midnight", "A day added to a streak", "slide", "mark"
    assert [name for name in (*on_play, *elsewhere) if not done[name]] == []


def test_back_while_reloading_loses_no_move():
    tab = PretendTab("#O=human&moves=b2,a1")
    assert do(tab, "view learn, view play, play 1, play 2, !go -1").view == "learn"
    assert do(tab, "go 1").squares == "OXO.X...."
    assert do(tab, "go -2").squares == "OXO.X...."


def test_undo_after_back_takes_back_a_move_of_the_game_returned_to():
    tab = PretendTab("#O=human")
    assert do(tab, "play 4, play 0, paste O=human&moves=c3, go -1, undo").squares == "....X...."
    assert do(tab, "go 1").squares == "........X"


def test_undo_after_trying_again_returns_to_the_reviewed_game():
    seen = do(PretendTab("#O=human"), "play 4, paste O=human&moves=a1;a2;b1;b2;c1, retry 1, undo")
    assert seen.squares == "XXXOO...."


def test_undo_brings_a_game_back_even_after_a_reload():
    assert do(PretendTab("#O=human"), "play 4, new, new, !wait, undo").squares == "....X...."


def test_rounds_that_nobody_played_on_do_not_fill_the_history():
    tab = PretendTab("#first=O")
    do(tab, "new, choose size:4, new")
    assert len(tab.browser.entries) == 1


@pytest.mark.parametrize("action", ["choose size:4", "new", "!wait"])
def test_paused_engines_stay_paused(action):
    tab = PretendTab("#O=easy")
    assert do(tab, f"watch, step, {action}").paused


def test_ones_own_game_is_no_link_after_a_reload_and_a_link_is_checked_once():
    own, linked = PretendTab("#size=5&O=unbeatable"), PretendTab("#O=unbeatable&moves=a1,b2")
    do(own, "play 12")
    (move,) = promise.unaudited(linked.match.round)
    promise.audit(linked.match.round, move, candidates(move.before))
    for tab in own, linked:
        do(tab, "view play, !wait")
        assert players.engine_label(tab.match.round, "O", ENGINES["unbeatable"]) == "Unbeatable"
        assert "link" not in settings.about(tab.match.round)


def test_a_reload_does_not_make_a_links_bad_move_the_computers_own():
    tab = PretendTab("#O=unbeatable&moves=a1,b1")
    (move,) = promise.unaudited(tab.match.round)
    promise.audit(tab.match.round, move, candidates(move.before))
    do(tab, "view play, !wait")
    assert promise.promise(tab.match.round, "O") is None


def test_a_write_that_the_browser_ignored_is_made_up_for(monkeypatch):
    tab = PretendTab("#O=human")
    do(tab, "play 4")
    with monkeypatch.context() as patch:
        patch.setattr(tab.browser, "write", lambda entry, push: None)
        do(tab, "new")
    tab.browser.let_time_pass()
    assert tab.look().link.get("moves") is None
    assert do(tab, "play 0, go -1").squares == "....X...."


def test_a_move_never_overwrites_a_link_that_has_yet_to_be_announced():
    tab = PretendTab("#O=human")
    tab.browser.write(HistoryEntry("#moves=c3,a1"), push=True)
    tab.match.play(4)
    tab.history.save()
    assert tab.browser.read() == HistoryEntry("#moves=c3,a1")


@pytest.mark.parametrize("state", ["12345678901234567890", "{}", "[1]", "not JSON"])
def test_an_entry_left_by_another_release_opens_as_a_link(state):
    tab = PretendTab()
    tab.browser.entries = [HistoryEntry("#O=human&moves=b2", state)]
    assert do(tab, "!wait").squares == "....X...."


def test_nonsense_under_the_early_key_does_no_harm():
    tab = PretendTab("#O=human&early=O:deepblue,size:99,play:77,play:x,first:Q,:,play:4")
    assert (tab.look().squares, tab.look().link["O"]) == ("....X....", "human")


def test_moves_answered_while_loading_are_the_seats_own_and_a_links_are_not():
    for state, given in ("slot 5 own", 0), ("slot 5", 2):
        browser = PretendBrowser()
        browser.write(HistoryEntry("#O=unbeatable&seed=7&moves=b2,a1", state), push=False)
        (history := History(browser)).arrive()
        assert (history.match.round.given, history.match.round.played_on) == (given, True)


def test_an_embedded_page_stays_so_but_the_link_that_it_shares_is_not():
    tab = PretendTab("#embed=1&O=human")
    tab.do("play", "4")
    tab.do("new")
    assert tab.look().link["embed"] == "1"
    assert "embed" not in tab.history.fragment


@pytest.mark.parametrize("is_key_held", [True, False])
def test_a_stream_of_changes_is_written_once_in_each_wait_and_its_last_always(is_key_held):
    browser, written = PretendBrowser("#view=lab"), []
    (history := History(browser)).arrive()
    history.is_key_held = is_key_held
    for step in range(1, 300):
        history.view = {"view": "lab", "step": str(step)}
        history.save() if is_key_held else history.save_soon()
        if step % 100 == 0:
            browser.let_time_pass()
        written.append(browser.read().fragment.rpartition("=")[2])
    assert sorted(set(written)) == ["1", "100", "200"]
    browser.let_time_pass()
    assert browser.read().fragment.endswith("step=299")
    browser.let_time_pass()
    assert browser.timers == []


@pytest.mark.parametrize("notes", ["[]", "7", '{"result": 1}', '{"result": {"1": [null, 1]}}', "{"])
def test_an_entry_whose_memory_cannot_be_read_keeps_its_round(notes):
    tab = PretendTab("#O=human")
    do(tab, "play 4")
    fragment, state = tab.browser.read()
    tab.browser.entries = [HistoryEntry(fragment, f"{state.splitlines()[0]}\n{notes}")]
    assert do(tab, "!wait").squares == "....X...."


def test_a_reload_keeps_the_switches_and_a_link_leaves_them_out():
    tab = PretendTab("#O=human")
    link, switches = tab.history.fragment, tab.history.match.switches
    assert (switches.shows_outcomes, switches.shows_threats) == (False, True)
    switches.shows_outcomes, switches.shows_threats = True, False
    tab.history.save()
    do(tab, "!wait")
    reloaded = tab.history.match.switches
    assert reloaded is not switches and tab.history.fragment == link
    assert (reloaded.shows_outcomes, reloaded.shows_threats) == (True, False)
