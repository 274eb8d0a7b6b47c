from itertools import pairwise

import pytest
from playwright.sync_api import expect

from game.lab.experiments.tiles import tiles_report
from game.lab.tiles_batch import Batch
from game.tiles import Game, choose_slide
from tests.browser.lab_page import LabPage, is_at_rest, long_hosted_visit
from tests.browser.visitor import pinch

# Seeds on which the solver loses early, so that whole games are quick.
SHORT_GAME, SHORT_SNAKE_GAMES = 175, 37
NOTE_WRITES = """window.writes = [];
const replace = history.replaceState.bind(history);
history.replaceState = (...all) => (writes.push(performance.now()), replace(...all));"""


@pytest.fixture(scope="module")
def visitor(browser, site):
    with long_hosted_visit(browser, site, NOTE_WRITES) as visitor:
        yield visitor


def assert_shows(page, game):
    """The table that is read out, and the topmost tile that is drawn on each cell."""
    spoken = page[".tiles td"].all_text_contents()
    assert spoken == [str(value or "empty") for value in game.cells]
    drawn = page[".tile"].evaluate_all(
        "all => all.map(tile => [4 * tile.dataset.y + +tile.dataset.x, +tile.textContent])"
    )
    assert dict(drawn) == {cell: value for cell, value in enumerate(game.cells) if value}
    assert (page.text("points"), page.text("moves")) == (f"{game.points:,}", f"{game.moves:,}")


def swipe(page, across, down):
    box = page["[data-part=board]"].bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    touch = page.visitor.page.context.new_cdp_session(page.visitor.page)
    for kind, points in (
        ("touchStart", [{"x": x, "y": y}]),
        ("touchMove", [{"x": x + across, "y": y + down}]),
        ("touchEnd", []),
    ):
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


def animations(page):
    return set(page[".tile"].evaluate_all("all => all.map(t => getComputedStyle(t).animationName)"))


def test_keys_swipes_and_buttons_play_and_a_seed_gives_cpythons_game(visitor):
    visitor.page.emulate_media(reduced_motion="no-preference")
    page, game = LabPage(visitor, "2048", "&lab-seed=5"), Game.start(5)
    page.press("Slide left")
    assert visitor.heard[-1] == "Nothing can slide left."
    for direction, move in (
        ("down", lambda: swipe(page, 10, 80)),
        ("right", lambda: swipe(page, 80, -10)),
        ("up", lambda: page.press("Slide up")),
        ("left", lambda: visitor.page.keyboard.press("ArrowLeft")),
    ):
        move()
        game = game.slide(direction).game
        expect(page["[data-part=moves]"]).to_have_text(str(game.moves))
        assert_shows(page, game)
        assert visitor.heard[-1].startswith(f"{direction.capitalize()}. ")
    assert game.moves == 4
    assert "tile-slides" in animations(page)
    visitor.page.emulate_media(reduced_motion="reduce")
    assert animations(page) == {"none"}

    page.leave_and_return()
    assert_shows(page, game)

    page.press("Hint")
    expect(page["[data-hinted]"]).to_have_attribute("data-action", choose_slide(game.rows))
    page.press("Let it play")
    expect(page["[data-part=moves]"]).not_to_have_text("4")
    page.press("Pause")
    assert is_at_rest(visitor)

    page, game = LabPage(visitor, "2048", f"&lab-seed={SHORT_GAME}"), Game.start(SHORT_GAME)
    heard = len(visitor.heard)
    page.field("Speed").select_option("fastest")
    page.press("Let it play")
    while not game.over:
        game = game.slide(choose_slide(game.rows)).game
    page.wait_until_idle()
    assert_shows(page, game)
    assert visitor.heard[heard + 1 :] == ["Reached 256.", "Reached 512.", page.text("status")]
    assert page.faults() == []
    page.press("New game")
    assert_shows(page, Game.start(int(visitor.link["lab-seed"])))


def test_the_game_lives_in_the_address_and_2048_is_a_win(visitor):
    cells = (1024, 1024, *[0] * 13, 2)
    keys = f"&lab-seed=5&tiles={','.join(map(str, cells))}&tiles-points=9000&tiles-moves=900"
    page, board = LabPage(visitor, "2048", keys), visitor["[data-tiles]"]
    game = Game([cells[start : start + 4] for start in (0, 4, 8, 12)], 5, 900, 9000)
    visitor.page.evaluate("writes.length = 0")
    board.press("ArrowLeft")
    expect(page["[data-part=win]"]).to_contain_text("You win!")
    visitor.page.keyboard.press("ArrowDown")
    game = game.slide("left").game
    assert_shows(page, game)
    assert page.faults() == []
    visitor.page.keyboard.press("Enter")
    for direction in ("down", "right", "up", "left") * 3:
        visitor.page.keyboard.press(f"Arrow{direction.capitalize()}")
        game = game.slide(direction).game
    expect(page["[data-part=win]"]).to_be_hidden()
    visitor.page.wait_for_url(f"**tiles-moves={game.moves}")
    times = visitor.page.evaluate("writes")
    assert min(later - time for time, later in pairwise(times)) >= 500

    visitor.reload()
    # The Lab is loaded after the page is ready.
    expect(page[".tiles td"]).to_have_count(16)
    assert_shows(page, game)
    assert board.get_attribute("data-tiles") == ",".join(map(str, game.cells))
    for direction in "down", "right":
        board.press(f"Arrow{direction.capitalize()}")
        game = game.slide(direction).game
    page.press("New game")
    fresh = board.get_attribute("data-tiles")
    visitor.page.keyboard.press("Space")
    assert board.get_attribute("data-tiles") == fresh
    visitor.page.go_back()
    expect(page["[data-part=moves]"]).to_have_text(str(game.moves))

    visitor.paste_link("view=lab&page=2048&tiles=3" + ",0" * 15)
    expect(visitor["#notice"]).to_contain_text("a tile is 0 or a power of two")
    pinch(visitor, "[data-tiles]")
    assert_shows(page, game)
    # The zoom would outlast this test.
    session = visitor.page.context.new_cdp_session(visitor.page)
    session.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})


def test_a_batch_reports_as_games_finish_and_is_resumed_after_a_stop(visitor):
    page = LabPage(
        visitor, "2048-batch", f"&lab-score=snake&lab-games=2&lab-seed={SHORT_SNAKE_GAMES}"
    )
    # Stop from inside the page, the moment that the first game is charted.
    page[".lab-chart"].evaluate(
        """(chart) => new MutationObserver((_, observer) => {
          observer.disconnect();
          setTimeout(() => chart.closest(".lab-page").querySelector("[data-action=run]").click());
        }).observe(chart, { childList: true })"""
    )
    page.run()
    assert page.text("status") == "Stopped after 1 of 2 games."
    assert (page[".chart-interval"].count(), len(page.tables[1])) == (3, 1)
    assert page.faults() == []

    page.leave_and_return()
    page.press("Resume")
    batch = Batch(2, seed=SHORT_SNAKE_GAMES, score="snake")
    while not batch.done:
        batch.advance()
    page.wait_until_idle()
    assert page.tables == [table.shown() for table in tiles_report([batch]).tables]
