"""The coach's wiring and layout. tests/coach has its behaviour."""

from playwright.sync_api import expect

from game import analyse
from game.coach import hint


def type_keys(visitor, keys):
    for key in keys.split():
        visitor.page.keyboard.press(key)


def outcomes(visitor):
    return visitor["#board [data-outcome]"].evaluate_all(
        "all => all.map(square => [+square.dataset.cell, square.dataset.outcome])"
    )


def test_a_hint_asked_for_while_loading_then_review_and_learn_by_keyboard_alone(visit):
    ask_while_loading = """addEventListener("DOMContentLoaded", () => {
      for (const part of ['[data-cell="0"]', "#hint"]) document.querySelector(part).click();
      window.hintBox = JSON.stringify(document.getElementById("hint").getBoundingClientRect());
    })"""
    visitor = visit("#O=unbeatable", script=ask_while_loading)
    visitor.clock.wait_for("#board [data-hint]")
    assert visitor.marks == "X...O...."
    assert visitor.cells("data-hint") == [hint(visitor.position).cell]
    assert visitor["#hint"].evaluate("b => JSON.stringify(b.getBoundingClientRect()) === hintBox")

    visitor.paste_link("X=easy&O=easy")
    visitor.square(0).press("?")
    expect(visitor["#board [data-hint]"]).to_have_count(1)
    assert visitor.text("#pause") == "Resume"

    visitor.paste_link("O=unbeatable&seed=1&moves=b1,b2,b3,a1,c2,c3")
    visitor.square(3).press("Enter")
    visitor.hears("The game is over. Computer wins.")
    type_keys(visitor, "Tab Tab Tab")
    assert visitor.focus == "review"
    type_keys(visitor, "Enter")
    visitor.hears("Move 3 threw away the draw.")
    assert visitor["#review-board [data-hint]"].count() == 6
    assert visitor.accessibility_faults() == []
    type_keys(visitor, "ArrowLeft")
    visitor.hears("Computer played b2.")
    type_keys(visitor, "Escape")
    assert visitor.focus == "review"
    type_keys(visitor, "?")
    visitor.hears("Move 3 threw away the draw.")
    type_keys(visitor, "Enter")
    assert (visitor.marks, isinstance(visitor.focus, int)) == (".X..O....", True)
    visitor.hears("This is practice, so the score stays as it is. Your turn.")

    type_keys(visitor, "Shift+Tab Shift+Tab Enter")
    assert visitor.focus == "learn-title"
    expect(visitor["#learn .board"].first).to_be_visible()
    type_keys(visitor, "Tab " * (visitor["#learn .contents a"].count() + 1) + "End Enter")
    visitor.hears("Yes! You win at c1. That is the only square that works.")
    visitor.page.go_back()
    expect(visitor['#board [tabindex="0"]']).to_be_focused()


def test_hints_and_outcomes_by_touch_are_never_stale(open_link):
    visitor = open_link("O=human&moves=a1,b2,c3", "phone")
    fixed = ("#board", "#new-game", "#hint", "#computer")
    layout = [visitor[part].bounding_box() for part in fixed]
    visitor["#hint"].tap()
    expect(visitor["#advice"]).to_contain_text("X must block at b3 instead of making a fork.")
    assert visitor.square(1).get_attribute("aria-label") == "b1, empty, hint"
    assert visitor.cells("data-named") == [1, 7]
    assert visitor["#board ~ .coach-lines path"].count() == 1
    assert [visitor[part].bounding_box() for part in fixed] == layout
    assert outcomes(visitor) == []

    visitor["#options summary"].tap()
    visitor["#outcomes"].tap()
    expect(visitor.square(2)).to_have_attribute("aria-label", "c1, empty, loss in 2 moves")
    written = visitor.square(2).evaluate("s => getComputedStyle(s, '::after').content")
    assert "Loss" in written and "in 2" in written
    for button, said in (
        ("board", "Row 1: X, empty, empty. Row 2: empty, O, empty. Row 3: empty, empty, X."),
        ("last", "X played c3."),
        ("threats", "Nobody can win with one move."),
    ):
        visitor[f"#read-{button}"].tap()
        assert visitor.heard[-1] == visitor.text("#reading") == said
    assert visitor.accessibility_faults() == []

    visitor["#square-name"].fill("z9")
    visitor["#play-typed"].tap()
    assert "from a1 to c3" in visitor.text("#notice-text")
    visitor["#square-name"].fill("C1")
    visitor["#square-name"].press("Enter")
    verdicts = analyse(visitor.position)
    expect(visitor["#board [data-outcome]"]).to_have_count(len(verdicts))
    assert outcomes(visitor) == [[cell, verdict.result] for cell, verdict in verdicts.items()]
    assert (visitor.marks, visitor.text("#reading")) == ("X.O.O...X", "")
    visitor.click_at_once("#hint", "#new-game")  # The answer would come after its turn.
    expect(visitor["#board [data-outcome]"]).to_have_count(9)
    assert visitor.cells("data-hint") == [] and visitor["#advice"].is_hidden()
    visitor["#outcomes"].tap()
    assert (outcomes(visitor), visitor.square(0).get_attribute("aria-label")) == ([], "a1, empty")
    visitor["#options summary"].tap()

    visitor.paste_link("O=human&moves=a1,a2,b1,b2,c1")
    # The double tap's second half lands where Next is about to be.
    box = visitor["#review"].bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] - 3
    visitor.page.mouse.dblclick(x, y)
    expect(visitor["#review-place"]).to_have_text("Move 2 of 5")
    assert visitor.page.evaluate(f"document.elementFromPoint({x}, {y}).id") == "review-next"
    assert visitor["#review-board [data-named]"].count() == 2
    done = visitor["#review-close"].bounding_box()
    assert done["y"] + done["height"] <= 640
    visitor["#review-remark"].click()
    type_keys(visitor, "ArrowRight " * 4)
    expect(visitor["#review-place"]).to_have_text("Summary")

    visitor.paste_link("size=10&k=5&O=human")
    assert visitor["#review-board"].is_hidden()
    visitor.square(0).focus()
    type_keys(visitor, "b 1 0 c 1 Enter d 2")
    assert visitor.link["moves"] == "b10,c1,d2"
    type_keys(visitor, "r l t o")
    assert visitor.heard[-4:-1] == [
        "X has d2 and b10. O has c1.",
        "X played d2.",
        "Nobody can win with one move.",
    ]
    expect(visitor["#board [data-outcome=guess]"]).to_have_count(3)
    type_keys(visitor, "o")

    # Another alphabet goes by the Latin letter on the same key.
    for key, code in ("и", "KeyB"), ("2", "Digit2"), ("д", "KeyL"):
        visitor[":focus"].dispatch_event("keydown", {"key": key, "code": code})
    assert (visitor.text("#reading"), visitor.cells("data-named")) == ("O played b2.", [11])
    visitor["#undo"].dispatch_event("keydown", {"key": "т", "code": "KeyN"})
    assert (set(visitor.marks), visitor.cells("data-named")) == ({"."}, [])
