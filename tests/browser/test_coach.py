from playwright.sync_api import expect

from game import analyse
from game.coach import hint
from tests.browser.visitor import PHONE, pinch


def type_keys(visitor, keys):
    for key in keys.split():
        visitor.page.keyboard.press(key)


def type_square(visitor, name):
    visitor.page.keyboard.type(name)
    visitor.wait_for_turn()


def outcomes(visitor):
    return visitor["#board [data-outcome]"].evaluate_all(
        "all => all.map(square => [+square.dataset.cell, square.dataset.outcome])"
    )


def test_lose_review_retry_to_a_draw_and_solve_a_puzzle_by_keyboard_alone(visit):
    visitor = visit("#O=unbeatable&seed=1&moves=b1,b2")
    type_keys(visitor, "Tab " * (visitor["nav a"].count() + 1))
    type_square(visitor, "b3")
    while visitor.turn != "over":
        type_square(visitor, visitor.position.name(visitor.position.legal_moves[-1]))
    assert visitor.tally == (0, 0, 1)

    heard_before = len(visitor.heard)
    type_keys(visitor, "Tab Tab Tab")
    assert visitor.focus == "review"
    type_keys(visitor, "Enter")
    mistake = (
        "Move 3 threw away the draw. You played b3. O could then force a win. "
        "Playing a1, c1, a2, c2, a3 or c3 was safe."
    )
    visitor.hears(mistake)
    assert visitor["#review-board [data-hint]"].count() == 6
    assert visitor.accessibility_faults() == []
    type_keys(visitor, "ArrowLeft")
    step_back = "Computer played b2. It was safe, and no move was better."
    visitor.hears(step_back)
    type_keys(visitor, "ArrowRight")
    visitor.hears(mistake)
    type_keys(visitor, "Enter")
    assert (visitor.marks, isinstance(visitor.focus, int)) == (".X..O....", True)
    opened, back, forward, retried = visitor.heard[heard_before:]
    assert (opened, back.partition(". ")[2], forward) == (mistake, step_back, mistake)
    assert retried.endswith("This is practice, so the score stays as it is. Your turn.")

    while visitor.turn != "over":
        name = visitor.position.name(hint(visitor.position).cell)
        type_keys(visitor, "?")
        visitor.hears(f"Play {name}")
        type_square(visitor, name)
    assert (visitor.text("#status"), visitor.tally) == ("A draw. Well played!", (0, 0, 1))
    type_keys(visitor, "?")
    visitor.hears("Summary. A flawless game! You never threw away a win or a draw.")
    type_keys(visitor, "Escape")
    assert visitor.focus == "review"

    type_keys(visitor, "Shift+Tab " * 5 + "Enter")
    assert visitor.focus == "learn-title"
    expect(visitor["#learn .board"].first).to_be_visible()
    type_keys(visitor, "Tab " * (visitor["#learn .contents a"].count() + 1) + "End Enter")
    visitor.hears("Yes! You win at c1. That is the only square that works.")


def test_hints_and_outcomes_by_touch_are_never_stale(visit):
    visitor = visit("#O=human&moves=a1,b2,c3", **PHONE)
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
    expect(visitor.square(2)).to_have_attribute("aria-label", "c1, empty, loss in 4 moves")
    written = visitor.square(2).evaluate("s => getComputedStyle(s, '::after').content")
    assert "Loss" in written and "in 4" in written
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
    changes = (
        lambda: visitor["#square-name"].press("Enter"),
        lambda: visitor.click_at_once("#undo"),
        lambda: visitor.click_at_once("#hint", "#new-game"),
        lambda: visitor.paste_link("O=human&moves=b2"),
    )
    for change in changes:
        before = visitor.marks
        visitor["#hint"].tap()
        expect(visitor["#board [data-hint]"]).to_have_count(1)
        change()
        verdicts = analyse(visitor.position)
        expect(visitor["#board [data-outcome]"]).to_have_count(len(verdicts))
        assert outcomes(visitor) == [[cell, verdict.result] for cell, verdict in verdicts.items()]
        assert visitor.marks != before and visitor.text("#reading") == ""
        assert visitor.cells("data-hint") == [] and visitor["#advice"].is_hidden()
    visitor["#outcomes"].tap()
    assert (outcomes(visitor), visitor.square(0).get_attribute("aria-label")) == ([], "a1, empty")

    visitor.paste_link("O=human&moves=a1,a2,b1,b2,c1")
    visitor["#review"].tap()
    expect(visitor["#review-remark"]).to_contain_text("Move 2 threw away the draw")
    done = visitor["#review-close"].bounding_box()
    assert done["y"] + done["height"] <= 640
    visitor.paste_link("size=10&k=5&O=human")
    assert visitor["#review-board"].is_hidden()
    visitor["#hint"].tap()
    expect(visitor["#advice"]).to_contain_text("Suggestion:")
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


def test_keys_work_on_any_layout_and_wherever_review_leaves_the_focus(visit):
    visitor = visit("#O=human&moves=a1,a2,b1,b2,c1", **PHONE)
    visitor.square(8).press("Enter")
    visitor.hears("The game is over. X wins. 3 in a row: a1 to c1.")

    # Where Next is about to be.
    box = visitor["#review"].bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] - 3
    visitor.page.mouse.dblclick(x, y)
    expect(visitor["#review-place"]).to_have_text("Move 2 of 5")
    assert visitor.page.evaluate(f"document.elementFromPoint({x}, {y}).id") == "review-next"
    assert visitor["#review-board [data-named]"].count() == 2
    visitor["#review-remark"].click()
    type_keys(visitor, "ArrowRight " * 4)
    expect(visitor["#review-place"]).to_have_text("Summary")
    type_keys(visitor, "Escape ?")
    expect(visitor["#review-place"]).to_have_text("Move 2 of 5")
    type_keys(visitor, "ArrowRight " * 4)
    expect(visitor["#review-remark"]).to_contain_text("to learn from")
    shown = visitor["#review-board button"].evaluate_all("a => a.map(s => s.dataset.mark || '.')")
    type_keys(visitor, "Enter")
    assert visitor.marks == "".join(shown) == "X........"

    for key, code in ("и", "KeyB"), ("2", "Digit2"), ("д", "KeyL"):
        visitor[":focus"].dispatch_event("keydown", {"key": key, "code": code})
    assert (visitor.text("#reading"), visitor.cells("data-named")) == ("O played b2.", [4])
    visitor["#undo"].dispatch_event("keydown", {"key": "т", "code": "KeyN"})
    assert (visitor.marks, visitor.cells("data-named")) == (".........", [])

    visitor.paste_link("size=10&O=human")
    visitor.square(23).tap()
    assert (visitor.cells("data-preview"), visitor.cells("data-named")) == ([23], [23])
    pinch(visitor, "#board")
    assert set(visitor.marks) == {"."}


def test_a_hint_asked_for_too_early_comes_when_it_can(visit):
    ask_while_loading = """addEventListener("DOMContentLoaded", () => {
      for (const part of ['[data-cell="0"]', "#hint"]) document.querySelector(part).click();
      window.hintBox = JSON.stringify(document.getElementById("hint").getBoundingClientRect());
    })"""
    visitor = visit("#O=unbeatable", script=ask_while_loading)
    expect(visitor["#board [data-hint]"]).to_have_count(1)
    assert visitor.marks == "X...O...."
    assert visitor.cells("data-hint") == [hint(visitor.position).cell]
    assert visitor["#hint"].evaluate("b => JSON.stringify(b.getBoundingClientRect()) === hintBox")

    visitor.paste_link("X=easy&O=easy")
    visitor["#hint"].click()
    expect(visitor["#board [data-hint]"]).to_have_count(1)
    assert visitor.text("#pause") == "Resume"
