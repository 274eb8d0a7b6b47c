"""The wiring and layout of Play's controls. tests/play has what they do."""

from threading import Event

from playwright.sync_api import expect

from tests.browser.lab_page import LabPage
from tests.browser.visitor import PHONE, pinch

COUNT_WRITES = """() => {
  window.writes = 0;
  history.replaceState = (...all) => (writes++, History.prototype.replaceState.apply(history, all));
}"""


def double_tap(visitor, selector):
    """Returns what the second tap landed on."""
    box = visitor[selector].bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    visitor.page.touchscreen.tap(x, y)
    under = visitor.page.evaluate(f"document.elementFromPoint({x}, {y}).ariaLabel")
    visitor.page.touchscreen.tap(x, y)
    return under


def double_tap_a_card(visitor, variant):
    visitor["#more-games"].tap()
    visitor["#games"].evaluate("sheet => sheet.getAnimations().forEach(one => one.finish())")
    assert double_tap(visitor, f'[data-game][href*="{variant}"]').endswith("empty")
    assert (visitor.link["variant"], set(visitor.marks)) == (variant, {"."})
    visitor.clock.wait(0.5)


def test_on_a_phone_before_and_after_python(visit, host):
    gate = host.held[next(path for path in host.files if ".wasm" in path)] = Event()
    visitor = visit("#O=human", wait=False, **PHONE)
    double_tap_a_card(visitor, "misere")
    visitor.square(0).focus()
    for key in "ArrowDown", "End", "ArrowLeft", "Enter":
        visitor.page.keyboard.press(key)
    assert (visitor.state, visitor.marks) == ("loading", "....X....")
    gate.set()
    visitor.wait_until_ready()
    assert (visitor.focus, visitor['#board [tabindex="0"]'].count()) == (4, 1)
    double_tap(visitor, "#more-games")
    expect(visitor["#games:not(:has([open]))"]).to_be_visible()
    visitor.page.keyboard.press("Escape")
    double_tap_a_card(visitor, "vanishing")

    visitor.paste_link("variant=vanishing&O=human&moves=b3,c3,b1,c2,a3,a1")
    drawn = visitor["#board button"].evaluate_all(
        "all => all.map(square => getComputedStyle(square, '::after').content).join(' ')"
    )
    assert drawn == '"3" "2" none none none "2" "3" "1" "1"'
    expect(visitor.square(8)).to_have_accessible_name("c3, O, oldest")

    visitor.paste_link("O=human&moves=a1,a2,b1,b2")
    visitor.play(2)
    for mark, name in ("X", "Ann"), ("O", "Bo"), ("X", "Bo"), ("O", "Ann"):
        visitor[f"#{mark}-name"].fill(name)
    assert visitor.tally == (0, 0, 1)
    visitor.reload()
    assert (visitor.tally, visitor.text("#name-O")) == ((0, 0, 1), "Ann")
    assert visitor.page.evaluate("localStorage.length + sessionStorage.length") == 0

    visitor.paste_link("size=10&O=human")
    visitor.square(23).tap()
    assert (visitor.cells("data-preview"), visitor.cells("data-named")) == ([23], [23])
    pinch(visitor, "#board")
    assert set(visitor.marks) == {"."}


def test_on_a_wide_screen(open_link):
    visitor = open_link("O=human")
    visitor.page.set_viewport_size({"width": 1280, "height": 720})
    for link in "size=15&k=5&O=human", "variant=ultimate&O=human":
        visitor.paste_link(link)
        board = visitor["#board"].bounding_box()
        assert board["height"] > 600 and board["y"] + board["height"] <= 720
        for part in "#tally", "#status", "#new-game", "#computer", "#more-games", "#send":
            assert visitor[part].bounding_box()["x"] > board["x"] + board["width"]
            expect(visitor[part]).to_be_in_viewport(ratio=1)

    visitor["#more-games"].click()
    visitor["#setup summary"].click()
    expect(visitor["#setup-warning"]).to_contain_text("Ultimate has its own board")
    visitor["#players"].select_option("3")
    expect(visitor["#setup-note"]).to_contain_text("This is no longer Ultimate")
    visitor.paste_link("size=5&players=3")
    visitor.page.get_by_label("Both opponents").select_option("easy")
    assert (visitor.link["O"], visitor.link["T"]) == ("easy", "easy")

    LabPage(visitor, "watch")
    visitor.page.evaluate(COUNT_WRITES)
    for _ in range(12):
        visitor.page.keyboard.down("ArrowRight")  # From the second on, these are repeats.
        visitor.clock.wait(0.1)
    visitor.page.keyboard.up("ArrowRight")
    visitor.clock.wait(1)
    assert visitor.link["watch-step"] == "13" and visitor.page.evaluate("writes") <= 4
