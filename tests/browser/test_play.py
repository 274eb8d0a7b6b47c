from playwright.sync_api import expect

from game import choose_move
from tests.browser.lab_page import is_at_rest

FRIENDS = "#O=human"


def best(visitor):
    return choose_move(visitor.position, "unbeatable", seed=1).cell


def blunder(visitor):
    """The last free square in row order, which Unbeatable beats."""
    return visitor.position.legal_moves[-1]


def finish(visitor, choose):
    visitor.wait_for_turn()
    while visitor.turn != "over":
        visitor.play(choose(visitor))


def test_a_first_visit_by_mouse_to_a_praised_draw(visit):
    visitor = visit()
    assert [visitor[menu].input_value() for menu in ("#computer", "#first")] == ["normal", "X"]
    assert (visitor.marks, visitor.text("#status")) == (".........", "Your turn")
    assert "one turn in four" in visitor.text("#about")
    assert visitor.accessibility_faults() == []
    visitor["#computer"].select_option("unbeatable")
    assert "proved never to lose" in visitor.text("#about")
    finish(visitor, best)
    assert "the best result there is" in visitor["#result"].inner_text()
    assert visitor.accessibility_faults() == []
    visitor["#new-game"].click()
    assert (visitor.marks, visitor.tally) == (".........", (0, 1, 0))
    expect(visitor["#result"]).to_be_hidden()
    stored = "[localStorage.length, sessionStorage.length, document.cookie]"
    assert visitor.page.evaluate(stored) == [0, 0, ""]


def test_three_losses_by_touch_bring_an_offer_of_easy(open_link):
    visitor = open_link("#O=unbeatable", "phone")
    for losses in (1, 2, 3):
        visitor["#new-game"].tap()
        while visitor.turn != "over":
            visitor.square(blunder(visitor)).tap()
            visitor.wait_for_turn()
        assert (visitor.text("#status"), visitor.tally) == ("Computer wins", (0, 0, losses))
        assert visitor["#offer"].is_visible() == (losses == 3)
    assert visitor.accessibility_faults() == []
    visitor["#offer"].tap()
    assert (visitor["#computer"].input_value(), visitor.marks) == ("easy", ".........")


def test_a_whole_game_by_keyboard_and_what_is_announced(visit):
    visitor = visit("#O=minimax")
    press = visitor.page.keyboard.press
    for _ in ("Play", "Puzzles", "Learn", "Lab", "the board"):
        press("Tab")
    assert visitor.focus == 0
    for keys, cell in (("Enter", 0), ("ArrowUp ArrowRight Space", 1), ("Home ArrowDown Enter", 3)):
        for key in keys.split():
            press(key)
        visitor.wait_for_turn()
        assert visitor.focus == cell
    assert visitor.heard == [
        "You played a1.",
        "Computer played b2. Your turn.",
        "You played b1.",
        "Computer played c1. Your turn.",
        "You played a2.",
        "Computer played a3. Computer wins. 3 in a row: c1 to a3.",
    ]
    labels = [visitor.square(cell).get_attribute("aria-label") for cell in (0, 4, 8)]
    assert labels == ["a1, X", "b2, O, winning line", "c3, empty"]
    press("n")
    assert (visitor.marks, visitor.focus) == (".........", 3)
    assert visitor.heard[6:] == ["New game. Your turn."]
    press("Tab")
    assert visitor.focus == "new-game"


def test_quick_clicks_inside_the_pause(open_link):
    visitor = open_link("#O=normal")
    visitor.click_at_once('[data-cell="0"]', '[data-cell="0"]', '[data-cell="8"]')
    visitor.outwait_the_computer()
    visitor.wait_for_turn()
    assert (visitor.marks[0], visitor.marks.count("X"), visitor.marks.count("O")) == ("X", 1, 1)

    visitor.click_at_once("#new-game", '[data-cell="4"]', "#new-game")
    visitor.outwait_the_computer()
    assert (visitor.marks, visitor.tally) == (".........", (0, 0, 0))
    visitor["#undo"].click()
    visitor.wait_for_turn()
    assert (visitor.marks[4], visitor.marks.count("O")) == ("X", 1)


def test_a_changed_setting_drops_the_old_games_reply(open_link):
    visitor = open_link("#O=normal")
    for menu, value in (("computer", "easy"), ("first", "alternate"), ("size", "4")):
        visitor.page.evaluate(
            """async ([menu, value]) => {
              document.querySelector('[data-cell="4"]').click();
              await clock.wait(100, true);
              const select = Object.assign(document.getElementById(menu), { value });
              select.dispatchEvent(new Event("change", { bubbles: true }));
            }""",
            [menu, value],
        )
        visitor.outwait_the_computer()
        assert (set(visitor.marks), visitor.turn) == ({"."}, "X")


def test_two_friends_and_the_rules_corner_cases(open_link):
    visitor = open_link(FRIENDS)
    visitor.play(4, 4)
    assert (visitor.turn, visitor.text("#status")) == ("O", "O’s turn")
    assert visitor.heard == ["X played b2. O’s turn.", "b2 is already taken by X."]

    visitor["#new-game"].click()
    visitor.play(0, 1, 2, 3, 4, 5, 7, 6, 8)
    assert (visitor.text("#status"), visitor.tally) == ("X wins", (1, 0, 0))

    visitor["#new-game"].click()
    visitor.play(1, 4, 2, 5, 3, 7, 6, 8, 0)
    assert (visitor.cells("data-winning"), visitor.tally) == ([0, 1, 2, 3, 6], (2, 0, 0))
    assert visitor["#play .strikes line"].count() == 2

    visitor["#new-game"].click()
    visitor.play(0, 3, 1, 4, 2, 5)
    assert (visitor.marks, visitor.tally) == ("XXXOO....", (3, 0, 0))
    visitor["#undo"].click()
    assert visitor.tally == (2, 0, 0)
    visitor.play(2)
    assert visitor.tally == (3, 0, 0)

    visitor.paste_link("size=5&O=human")
    visitor.play(1, 0, 7, 5, 13, 10, 19)
    assert (visitor.cells("data-winning"), visitor.tally) == ([1, 7, 13, 19], (1, 0, 0))
    visitor["#new-game"].click()
    visitor.play(3, 20, 4, 21, 5, 23, 6)
    assert visitor.turn == "O"


def test_undoing_twice_leaves_the_computer_the_starter(open_link):
    visitor = open_link("#O=normal")
    visitor["#first"].select_option("O")
    visitor.wait_for_turn()
    opening = visitor.marks
    visitor.play(opening.index("."))
    visitor.click_at_once("#undo", "#undo")
    assert (opening.count("O"), visitor.marks, visitor.link["first"]) == (1, opening, "O")
    visitor.play(opening.rindex("."))
    assert visitor.marks.count("O") == 2


def test_reduced_motion_keeps_the_pause_and_the_last_move(open_link):
    visitor = open_link("#O=minimax", reduced_motion="reduce")
    visitor.square(0).click()
    visitor.clock.wait(0.3)
    during_pause = visitor.text("#status")
    visitor.wait_for_turn()
    assert (during_pause, visitor.cells("data-last")) == ("Computer’s turn", [4])
    ring = "square => getComputedStyle(square, '::before').boxShadow.includes('inset')"
    assert [visitor.square(cell).evaluate(ring) for cell in (0, 4)] == [False, True]
    assert visitor.page.evaluate("document.getAnimations().length") == 0


def test_the_page_fits_a_phone_and_nothing_shifts_at_any_size(open_link):
    visitor = open_link(FRIENDS, "phone")
    parts = ["#tally", "#board", "#status", "#new-game", "#undo", "#computer", "#first"]

    def layout():
        return [visitor[part].bounding_box() for part in parts]

    first = layout()
    assert all(box["y"] + box["height"] <= 640 and box["x"] + box["width"] <= 360 for box in first)
    for size in range(3, 11):
        visitor.paste_link(f"size={size}&k=3&O=human")
        empty = layout()
        assert empty[-1]["y"] + empty[-1]["height"] <= 640
        visitor.click_at_once(*(f'[data-cell="{cell}"]' for cell in (0, size, 1, size + 1, 2)))
        assert (visitor.turn, layout()) == ("over", empty)
        boxes = visitor["#board button"].evaluate_all("a => a.map(s => s.getBoundingClientRect())")
        assert max(abs(box["width"] - box["height"]) for box in boxes) < 0.1
    visitor.page.emulate_media(reduced_motion="reduce")
    result, board, button = (visitor[p].bounding_box() for p in ("#result", "#board", "#new-game"))
    assert board["y"] + board["height"] <= result["y"] <= button["y"] - result["height"]


def test_a_double_tap_does_not_zoom(open_link):
    visitor = open_link(FRIENDS, "phone")
    box = visitor.square(4).bounding_box()
    visitor.page.context.new_cdp_session(visitor.page).send(
        "Input.synthesizeTapGesture",
        {"x": box["x"] + 40, "y": box["y"] + 40, "tapCount": 2, "gestureSourceType": "touch"},
    )
    assert visitor.square(4).evaluate("s => getComputedStyle(s).touchAction") == "manipulation"
    assert visitor.page.evaluate("visualViewport.scale") == 1


def test_a_second_tap_spares_the_button_that_the_first_put_under_the_finger(open_link):
    visitor = open_link("#O=human&moves=a1,a2,b1,b2,c1", "phone")
    box = visitor["#review"].bounding_box()
    where_next_will_be = box["x"] + box["width"] / 2, box["y"] + box["height"] - 3
    for seconds, move in (0, 2), (0.49, 2), (0.02, 3):
        visitor.clock.wait(seconds)
        visitor.page.touchscreen.tap(*where_next_will_be)
        visitor.clock.wait(0)
        expect(visitor["#review-place"]).to_have_text(f"Move {move} of 5")


def test_an_idle_page_runs_no_timer(open_link):
    visitor = open_link("#O=normal")
    visitor.play(4)
    assert visitor.clock.wakings > 0 and is_at_rest(visitor)
    visitor.page.evaluate("Promise.all(document.getAnimations().map((one) => one.finished))")
    assert visitor.page.evaluate("document.getAnimations().length") == 0
