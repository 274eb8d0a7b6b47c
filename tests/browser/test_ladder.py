"""The levels' menu and offer, and Fair start. tests/play has their behaviour."""

from playwright.sync_api import expect

from tests.browser.inspector import FAULTS

LEVELS = "#computer optgroup[label=Levels] option"


def test_the_levels_are_in_the_menu_and_two_wins_offer_the_next(open_link):
    visitor = open_link("#O=normal", "phone")
    assert visitor[LEVELS].count() == 0
    for seed in 1, 2:
        visitor.paste_link(f"O=level4&seed={seed}&moves=a1,a2,b1,b2")
        visitor.play(2)
        assert visitor["#offer"].is_visible() == (seed == 2)
    assert visitor[LEVELS].count() == 10
    assert visitor.text("#result-headline") == "You win!"
    assert visitor.page.evaluate(FAULTS) == []
    visitor.hears("Choose Try Level 5.")
    visitor["#offer"].click()
    assert (visitor["#computer"].input_value(), visitor.tally) == ("level5", (2, 0, 0))


def test_fair_start_lays_marks_that_undo_leaves(open_link):
    visitor = open_link("#size=7&k=4&O=level1")
    visitor["#options summary"].click()
    expect(visitor["#fair-start"]).to_be_hidden()
    visitor.paste_link("size=7&k=5&O=level1")
    visitor["#fair-start"].check()
    visitor.wait_for_turn()
    opening = int(visitor.link["opening"])
    assert len(visitor.marks.replace(".", "")) == opening
    assert visitor.cells("data-last") == []
    visitor.hears("Fair start. X is on ")
    visitor.play(visitor.marks.index("."))
    visitor["#undo"].click()
    assert len(visitor.marks.replace(".", "")) == opening
    expect(visitor["#undo"]).to_have_attribute("aria-disabled", "true")


def test_on_a_phone_row_numbers_and_a_long_message_have_room(open_link):
    long_name = "WILHELMINA+WOLFESCHW"
    visitor = open_link(f"#size=15&k=5&O=human&O-name={long_name}&moves=h8", "phone")
    numbers, detail, button = (
        visitor[part].bounding_box() for part in ("#board ~ * .numbers", "#detail", "#new-game")
    )
    assert numbers["x"] >= 4
    assert button["y"] - (detail["y"] + detail["height"]) >= 6
