from playwright.sync_api import expect

from game.lab.experiments.catalogue import EXPERIMENTS
from game.lab.experiments.compare import Compare
from game.site.build import one_file_game
from tests.browser.lab_page import COUNT_WAKINGS, LabPage, is_at_rest
from tests.browser.visitor import PHONE
from tests.lab.running import finished

GAME = "#O=human&seed=3&moves=b2,a1,c1"
SMALL = {
    "proof": {"engine": "minimax", "depth": 4},
    "pruning": {},
    "matches": {"engine": "normal", "games": 20, "seed": 7},
    "depth": {"games": 3, "seed": 7},
    "speed": {"positions": 4, "seed": 7},
    "counts": {},
    "check": {},
}


def counts(tables, reference):
    """The cells that do not depend on the device's speed."""
    return [
        [
            [cell for cell, name in zip(row, like.columns, strict=True) if not name.endswith(" ms")]
            for row in table
        ]
        for table, like in zip(tables, reference.tables, strict=True)
    ]


def assert_shows(page, report):
    assert counts(page.tables, report) == counts([t.shown() for t in report.tables], report)
    assert page[".chart rect"].count() > 0
    assert page.visitor.heard[-1] == page[".lab-conclusion"].text_content()


def downloaded(page):
    with page.visitor.page.expect_download() as download:
        page.root.get_by_text("Download CSV").click()
    return download.value.suggested_filename, download.value.path().read_bytes().decode("utf-8-sig")


def test_every_experiment_gives_cpythons_counts_and_leaves_the_game_alone(visit):
    visitor = visit(GAME, **PHONE)
    game = visitor.link
    visitor["nav >> text=Lab"].click()
    assert visitor.accessibility_faults() == []
    listed = visitor[".lab-index a"].evaluate_all("all => all.map(link => link.dataset.page)")
    assert set(listed) > set(EXPERIMENTS) == set(SMALL)

    for name, values in SMALL.items():
        page = LabPage(visitor, name, "".join(f"&lab-{k}={v}" for k, v in values.items()))
        page.run()
        assert_shows(page, finished(name, **values))
        assert page.faults() == []

    page = LabPage(visitor, "compare")
    page.run()
    compare = Compare({"board": "O.X/.X./..."})
    list(compare.run())
    assert_shows(page, compare.report())
    assert page.faults() == []
    page.field("Board, row by row").fill("X.../..../..../....")
    page.field("Board, row by row").press("Enter")
    expect(page[".lab-tables caption"]).to_have_text("O to move in X.../..../..../....")

    assert visitor.python("import sys; return [m for m in sys.modules if 'tiles' in m]") == []
    visitor["nav >> text=Play"].click()
    assert (visitor.link, visitor.marks, visitor.tally) == (game, "O.X.X....", (0, 0, 0))


def test_links_refusals_stopping_and_a_lost_game(visit):
    visitor = visit(f"{GAME}&view=lab", script=COUNT_WAKINGS)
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
        page.press("Run")
        expect(page["progress"]).not_to_have_js_property("value", 0)
        leave()
        assert page.text("status").startswith("Stopped after")
        assert is_at_rest(visitor)

    visitor.page.go_back()
    expect(page.field("Games")).to_have_value("100000")
    page.field("Games").fill("10")
    page.run()
    assert visitor.link.items() >= {"lab-seat-x": "easy", "lab-games": "10"}.items()
    assert_shows(page, finished("matches", seats="easy,unbeatable", games=10))
    page[".lab-lost a"].click()
    expect(visitor["#board"]).to_be_visible()
    assert visitor.position.outcome.winner == "O"
    visitor["#undo"].click()
    assert visitor.marks == "O.X.X...."


def test_the_one_file_runs_stops_and_downloads(visit, runtime, tmp_path):
    (saved := tmp_path / "game.html").write_bytes(one_file_game(runtime))
    visitor = visit(url=saved.as_uri(), script=COUNT_WAKINGS, offline=True)
    page = LabPage(visitor, "matches", "&lab-games=100000")
    page.press("Run")
    expect(page["progress"]).not_to_have_js_property("value", 0)
    assert not is_at_rest(visitor)
    page.press("Stop")
    assert is_at_rest(visitor)

    page.field("Games").fill("5")
    page.run()
    report = finished("matches", engine="unbeatable", games=5)
    assert downloaded(page) == ("matches.csv", report.csv())

    page = LabPage(visitor, "proof", "&lab-size=10")
    page.press("Run")
    expect(page["[data-part=status]"]).to_contain_text(" s")
    page.press("Stop")
    assert page.text("status").startswith("Stopped after")
