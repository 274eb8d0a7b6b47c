"""Review's chart, Explore and Open a game: their wiring. tests/coach has their behaviour."""

from playwright.sync_api import expect

from game import read_game

SGF = b"(;GM[4]SZ[9]C[\xff\xfe];B[ee];W[ef];B[fe];W[fd];B[ge];W[aa])"


def test_open_a_resigned_game_review_it_explore_it_and_save_it(open_link):
    visitor = open_link("O=human&moves=b2", "phone")
    visitor["#options summary"].tap()
    visitor["#open-game"].tap()
    expect(visitor["#record-text"]).to_be_focused()
    visitor["#record-text"].press_sequentially("1. a1 n 2. a1")
    visitor["#record-open"].tap()
    expect(visitor["#record-error"]).to_contain_text("At move 2")
    assert visitor.marks == "....X...."
    visitor["#record-file"].set_input_files(
        {"name": "a.sgf", "mimeType": "text/plain", "buffer": SGF}
    )
    visitor.hears("Game opened, with 6 moves.")
    link = visitor.link
    assert (link["size"], link["moves"]) == ("9", "e5,e6,f5,f4,g5,a1")

    visitor.clock.wait(1)
    visitor["#review-so-far"].tap()
    visitor.clock.wait_for("#review-remark[data-slip]")
    visitor.hears("Move 6 was likely a mistake. O played a1. That did not stop X’s open three")
    assert visitor["#chances-line"].get_attribute("d").count("L") == 5
    assert visitor["#review-moves [data-slip=turn]"].get_attribute("data-ply") == "5"
    next_button = visitor["#review-next"].bounding_box()
    assert next_button["y"] + next_button["height"] <= 640
    assert visitor.accessibility_faults() == []

    visitor.clock.wait(1)
    visitor["#review-chart"].tap(position={"x": 26, "y": 20})
    expect(visitor["#review-place"]).to_have_text("Move 1 of 6")
    visitor["#review-slider"].press("End")
    visitor["#review-slider"].press("ArrowLeft")
    expect(visitor["#review-place"]).to_have_text("Move 5 of 6")
    visitor["#review-moves [data-ply='2']"].press("Enter")
    visitor.page.keyboard.press("ArrowRight")
    expect(visitor["#review-moves :focus"]).to_have_attribute("aria-current", "step")
    visitor["#review-moves [data-ply='5']"].tap()

    visitor["#review-show"].tap()
    visitor.clock.wait_for("#review-board .number")
    visitor.click_at_once("#review-next", "#review-next")
    assert sorted(visitor["#review-board .number"].all_text_contents()) == ["1", "2", "3"]
    visitor.page.keyboard.press("Escape")
    visitor.click_at_once("#review-explore", "#review-back")
    visitor.clock.wait_for("#review-board [data-outcome]")
    assert visitor["#review-best button:visible"].count() == 2
    assert visitor.accessibility_faults() == []
    visitor['#review-board [data-square="80"]'].press("Enter")
    assert visitor["#review-board [data-number]"].get_attribute("aria-label") == "i9, O, step 1"
    visitor.page.keyboard.press("n")
    visitor.page.keyboard.press("u")
    expect(visitor["#review-board .number"]).to_have_count(0)
    visitor.click_at_once("#review-return")

    with visitor.page.expect_download() as saved:
        visitor.click_at_once("#save-psq")
    assert read_game(saved.value.path()) == read_game(SGF)
    visitor.click_at_once("#review-close")
    assert (visitor.link, visitor["#board"].is_visible()) == (link, True)


def test_the_computer_waits_while_its_unfinished_game_is_reviewed(open_link):
    visitor = open_link("O=easy&moves=b2,a1")
    visitor.click_at_once("#hint")  # It loads the coach.
    visitor.clock.wait_for("#board [data-hint]")
    visitor.click_at_once('#board [data-cell="8"]', "#review-so-far")
    visitor.outwait_the_computer()
    assert visitor["#review-chart"].is_hidden() and visitor["#review-remark"].is_visible()
    assert visitor.link["moves"] == "b2,a1,c3"
    visitor.click_at_once("#review-close")
    visitor.wait_for_turn()
    assert visitor.marks.count("O") == 2
