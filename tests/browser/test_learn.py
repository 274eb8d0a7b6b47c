"""Learn's layout and wiring. tests/coach/test_practice.py has the exercises' behaviour."""

from playwright.sync_api import expect

from tests.browser.learn_page import TRAP
from tests.browser.visitor import PHONE


def test_the_guide_reads_without_javascript(browser, host):
    with browser.new_context(java_script_enabled=False, **PHONE) as context:
        page = context.new_page()
        page.goto(host.url)
        diagrams = page.locator("#learn .diagram").all()
        assert diagrams and all(diagram.bounding_box()["width"] > 90 for diagram in diagrams)
        expect(page.locator(f"{TRAP} .response")).to_be_hidden()
        page.locator(f"{TRAP} summary").tap()
        expect(page.locator(f"{TRAP} .answer")).to_be_visible()


def test_puzzles_on_a_phone(visit):
    measure_before_python = """addEventListener("DOMContentLoaded", () => {
      window.firstHeight = document.getElementById("learn").offsetHeight;
    })"""
    visitor = visit("#learn-defence", script=measure_before_python, **PHONE)
    expect(visitor["#learn-defence"]).to_be_in_viewport()
    assert visitor["#learn"].evaluate("learn => learn.offsetHeight - firstHeight") == 0
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == 360
    assert visitor["[data-cell]"].count() == 9

    def square(cell):
        return visitor[f'{TRAP} [data-square="{cell}"]']

    assert visitor[f"{TRAP} .coordinates"].text_content() == "abc123"
    assert visitor[f"{TRAP} [data-named]"].count() == 2
    square(2).tap()
    visitor.clock.wait_for(f"{TRAP} [data-winning]")
    expect(visitor[f"{TRAP} .feedback"]).to_contain_text("X wins at b3.")
    assert visitor[f"{TRAP} [data-named]"].count() == 4
    visitor[f"{TRAP} .again"].tap()
    assert visitor[f"{TRAP} .mark"].count() == 3

    square(6).tap()
    square(0).press("ArrowRight")
    visitor.page.keyboard.press("Enter")
    visitor.hears("Yes!")
    visitor.outwait_the_computer()
    assert visitor[f"{TRAP} .mark"].count() == 4
    assert visitor.accessibility_faults() == []

    visitor["#learn .go[data-starts-in]"].tap()
    expect(visitor["#board"]).to_be_in_viewport(ratio=1)
    assert (visitor["#computer"].input_value(), visitor.marks) == ("unbeatable", ".........")
