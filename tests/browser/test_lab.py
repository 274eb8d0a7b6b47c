import re

import pytest
from playwright.sync_api import expect

from bench.results import saved
from game.arena.report import Table
from game.lab.experiments.catalogue import EXPERIMENTS
from game.lab.experiments.compare import Compare
from tests.browser.inspector import Inspector, Screen
from tests.browser.lab_page import LabPage, is_at_rest
from tests.browser.visitor import PHONE
from tests.lab.running import finished

GAME = "#O=human&seed=3&moves=b2,a1,c1"
FOUR_BY_FOUR = "XXOO/OOXX/XXOO/...."
FIVE_BY_FIVE = "XXXX./OOOO./...../...../....."
SMALL = {
    "proof": {"engine": "minimax", "depth": 1},
    "pruning": {},
    "matches": {"engine": "normal", "games": 20, "seed": 7},
    "depth": {"games": 3, "seed": 7},
    "speed": {"positions": 4, "seed": 7},
    "counts": {},
    "check": {},
}


@pytest.fixture
def visitor(open_link):
    return open_link(GAME, "phone")


def cpythons_tables(name, **values):
    """With no settings, they are saved: tests/bench/test_published.py holds those to the code."""
    if not EXPERIMENTS[name].fields:
        return [Table(**table) for table in saved(name)["tables"]]
    return finished(name, **values).tables


def counts(tables, reference):
    """The cells that do not depend on the device's speed."""
    return [
        [
            [cell for cell, name in zip(row, like.columns, strict=True) if not name.endswith(" ms")]
            for row in table
        ]
        for table, like in zip(tables, reference, strict=True)
    ]


def assert_shows(page, tables):
    assert counts(page.tables, tables) == counts([table.shown() for table in tables], tables)
    expect(page[".lab-conclusion"]).to_be_visible()
    assert page[".chart rect"].count() > 0
    assert page.visitor.heard[-1] == page[".lab-conclusion"].text_content()


def test_every_experiment_gives_cpythons_counts_fits_every_screen_and_leaves_the_game_alone(visit):
    visitor = visit(GAME, reduced_motion="reduce")
    inspector = Inspector(visitor)
    game, tally = visitor.link, visitor.tally
    visitor["nav >> text=Lab"].click()
    expect(visitor[".lab-index"]).to_be_visible()
    listed = visitor[".lab-index a"].evaluate_all("all => all.map(link => link.dataset.page)")
    assert set(listed) > set(EXPERIMENTS) == set(SMALL)

    for name, values in SMALL.items():
        page = LabPage(visitor, name, "".join(f"&lab-{k}={v}" for k, v in values.items()))
        page.run()
        assert_shows(page, cpythons_tables(name, **values))
        inspector.open_drawers()
        inspector.look(name)

    page = LabPage(visitor, "compare")
    page.run()
    compare = Compare({"board": "O.X/.X./..."})
    list(compare.run())
    assert_shows(page, compare.report().tables)
    inspector.open_drawers()
    inspector.look("compare")
    inspector.assert_no_faults()
    inspector.use(Screen(**PHONE["viewport"]))
    # One audit of the index and all the reports together takes far less than one of each.
    every_page = visitor["#lab-title, .lab-index, .lab-page"]
    every_page.evaluate_all("all => all.forEach(page => page.hidden = false)")
    assert visitor[".lab-report:visible"].count() == len(SMALL) + 1
    assert page.faults() == []
    page.field("Board, row by row").fill(FOUR_BY_FOUR)
    page.field("Board, row by row").press("Enter")
    expect(page[".lab-tables caption"]).to_have_text(f"X to move in {FOUR_BY_FOUR}")

    assert visitor.python("import sys; return [m for m in sys.modules if 'tiles' in m]") == []
    visitor["nav >> text=Play"].click()
    assert (visitor.link, visitor.marks, visitor.tally) == (game, "O.X.X....", tally)


def test_links_refusals_stopping_and_a_lost_game(visitor):
    visitor.paste_link(f"{GAME}&view=lab")
    visitor['.lab-index [data-page="matches"]'].press("Enter")
    expect(visitor["#lab-matches h2"]).to_be_focused()
    visitor.page.go_back()
    expect(visitor['.lab-index [data-page="matches"]']).to_be_focused()

    page = LabPage(visitor, "matches", "&lab-engine=<b>nobody</b>")
    page.run()
    assert "no engine called" in page.text("refusal")
    assert "<b>nobody</b>" in page.text("refusal")
    page.field("Matches").select_option("own")
    page.field("X is played by").select_option("easy")
    page.field("O is played by").select_option("unbeatable")
    page.field("Games").fill("1000000000")
    page.run()
    assert "from 1 to 100,000" in page.text("refusal") == visitor.heard[-1]

    page.field("Games").fill("100000")
    for leave in (lambda: page.press("Stop"), visitor["nav >> text=Learn"].click):
        page.run_until_it_shows_progress()
        visitor.clock.wait_until(f"clock.wakings() > {visitor.clock.wakings}")
        leave()
        expect(page["[data-part=status]"]).to_contain_text("Stopped after")
        assert is_at_rest(visitor)

    visitor.page.go_back()
    expect(page.field("Games")).to_have_value("100000")
    page.field("Games").fill("10")
    page.run()
    assert visitor.link.items() >= {"lab-seat-x": "easy", "lab-games": "10"}.items()
    expect(page[".lab-conclusion"]).to_be_in_viewport()
    page.leave_and_return()
    assert_shows(page, cpythons_tables("matches", seats="easy,unbeatable", games=10))
    page[".lab-lost a"].click()
    expect(visitor["#board"]).to_be_visible()
    assert visitor.position.outcome.winner == "O"
    visitor["#undo"].click()
    assert visitor.marks == "O.X.X...."


def test_a_step_that_takes_long_shows_the_time_and_can_be_stopped(visitor):
    page = LabPage(visitor, "proof", "&lab-size=10")
    page.press("Run")
    visitor.clock.wait_while_a_worker_thinks(3)
    expect(page["[data-part=status]"]).to_contain_text(re.compile(r", \d+ s$"))
    page.press("Stop")
    assert page.text("status").startswith("Stopped after")
    visitor.clock.wait_while_a_worker_thinks(2)  # The page then gives up on the worker.
    assert is_at_rest(visitor)


def test_a_typed_board_keeps_the_line_length(visitor):
    visitor.paste_link("size=5&k=5")
    page = LabPage(visitor, "compare")
    page.field("Board, row by row").fill(FIVE_BY_FIVE)
    page.field("Board, row by row").press("Tab")
    expect(page[".lab-position figcaption"]).to_have_text("X to move")
    expect(page.field("In a row")).to_have_value("5")

    page = LabPage(visitor, "watch")
    page["summary >> text=Set up a position"].click()
    page.field("In a row").select_option("5")
    page.field("Board, row by row").fill(FIVE_BY_FIVE)
    page.field("Board, row by row").press("Tab")
    page.wait_until_idle()
    assert page.text("setup-refusal") == ""
    assert (visitor.link["watch-board"], visitor.link["watch-k"]) == (FIVE_BY_FIVE, "5")


def test_a_visitors_engine_may_have_any_name_and_fails_alone(visit, host_with_engines):
    visitor = visit(url=host_with_engines.url)
    page = LabPage(visitor, "matches", "&lab-suite=own&lab-games=2&lab-seat-o=random")
    page.field("X is played by").select_option(label="smith,ada")
    page.run()
    assert page.tables[0][0][1:4] == ["smith,ada", "Random", "2"]

    page = LabPage(visitor, "speed", "&lab-positions=1")
    page.run()
    assert {"smith,ada", "Minimax"} <= {row[0] for row in page.tables[0]}
    expect(page[".lab-conclusion"]).to_contain_text("Left out, because broken.py:choose crashed")
