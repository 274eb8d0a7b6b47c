"""Leaving for another page freezes this one, Python and all. Back must thaw a game that goes on."""

import pytest

from bench.browser.chromium import launch, wait_for_service_worker
from tests.browser.visits import PROCESS_PER_SITE, THRIFTY

pytestmark = pytest.mark.own_process

ELSEWHERE = b'<!doctype html><link rel="icon" href="data:,"><title>Elsewhere</title>'
NOTE_RETURNS = """addEventListener("pageshow", ({ persisted }) => {
  window.shown = { persisted, turn: document.getElementById("board")?.dataset.turn };
})"""
# In one task, so that the page is on its way out as soon as the computer starts.
CLICK_AND_LEAVE = """(selector) => {
  window.shown = null;
  if (selector) document.querySelector(selector).click();
  location.assign("elsewhere.html");
}"""


@pytest.fixture(scope="module")
def browser(playwright):
    with launch(
        playwright, *THRIFTY, PROCESS_PER_SITE, ignore_default_args=["--disable-back-forward-cache"]
    ) as browser:
        yield browser


@pytest.fixture
def start(visit, host):
    def start(link):
        host.files["elsewhere.html"] = ELSEWHERE
        visitor = visit(link, script=NOTE_RETURNS, service_workers="allow")
        # A service worker that takes over throws frozen pages out of the cache.
        wait_for_service_worker(visitor.page)
        return visitor

    return start


def leave_and_come_back(visitor, after_clicking=None):
    """Returns whose turn it was when the page thawed."""
    page = visitor.page
    page.evaluate(CLICK_AND_LEAVE, after_clicking)
    page.wait_for_url("**/elsewhere.html")
    # Not `go_back`, which waits for a load that a restored page never has.
    with page.expect_event("framenavigated"):
        page.evaluate("history.back()")
    shown = page.wait_for_function("() => window.shown?.turn && shown").json_value()
    assert shown["persisted"], "the page was loaded again, not restored"
    return shown["turn"]


def test_a_game_and_its_tally_go_on_after_back(start):
    visitor = start("#O=human")
    visitor.play(0, 3, 1, 4, 2)
    visitor["#new-game"].click()
    visitor.play(4, 0)
    leave_and_come_back(visitor)
    assert (visitor.marks, visitor.tally) == ("O...X....", (1, 0, 0))
    visitor.play(1, 2, 7)
    assert (visitor.link["moves"], visitor.tally) == ("b2,a1,b1,c1,b3", (2, 0, 0))


def test_a_computer_left_while_it_thinks_replies_once_after_back(start):
    visitor = start("#size=10&k=5&O=mcts&seed=1")
    assert leave_and_come_back(visitor, '#board [data-mark=""]') == "O"
    visitor.wait_for_turn()
    visitor.outwait_the_computer()
    assert visitor.marks.count("X") == visitor.marks.count("O") == 1
    visitor.play(visitor.marks.rindex("."))
    assert visitor.marks.count("X") == visitor.marks.count("O") == 2
