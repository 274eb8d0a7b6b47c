"""The Lab keeps what a visitor has set up and found."""

from playwright.sync_api import expect

from tests.browser.lab_page import LabPage

FIVE_BY_FIVE = "XXXX./OOOO./...../...../....."


def by_way_of_the_index(visitor, page, name):
    page[".lab-back"].click()
    visitor[f'.lab-index [data-page="{name}"]'].click()
    expect(page.root).to_be_visible()


def test_a_report_and_a_stopped_batch_outlive_a_visit_to_the_index(visit):
    visitor = visit()
    page = LabPage(visitor, "matches", "&lab-games=5&lab-seed=9")
    page.run()
    tables = page.tables
    by_way_of_the_index(visitor, page, "matches")
    expect(page[".lab-conclusion"]).to_be_visible()
    assert page.tables == tables

    page = LabPage(visitor, "2048-batch", "&lab-games=3")
    page.press("Run")
    expect(page['[data-part="now"]']).to_contain_text("seed 1")
    page.press("Stop")
    by_way_of_the_index(visitor, page, "2048-batch")
    expect(page['[data-action="run"]']).to_have_text("Carry on")


def test_a_typed_board_keeps_the_line_length(visit):
    visitor = visit("#size=5&k=5")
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
