"""More games, the variants on the board, and playing with friends."""

from random import Random
from threading import Event

from playwright.sync_api import expect

from game import Position
from tests.browser.lab_page import LabPage
from tests.browser.visitor import PHONE

SHARE = "navigator.share = async (data) => { window.shared = data; };"


def pick(visitor, name):
    visitor["#more-games"].click()
    visitor.page.get_by_role("link", name=name).click()
    expect(visitor["#games"]).to_be_hidden()


def boards(visitor, kind):
    return visitor[f"#board ~ .small-boards {kind}"].evaluate_all(
        "all => all.map(one => +one.dataset.board)"
    )


def test_each_variant_is_one_tap_away_and_plays_by_its_own_rules(visit, host):
    gate = host.held[next(path for path in host.files if ".wasm" in path)] = Event()
    visitor = visit("#first=O&seed=1", wait=False, reduced_motion="reduce")
    visitor["#computer"].select_option("unbeatable")
    pick(visitor, "Misère")
    expect(visitor["#game-rule"]).to_contain_text("Don’t make three")
    gate.set()
    visitor.wait_until_ready()
    assert visitor.link["O"] == "unbeatable"
    visitor.wait_for_turn()
    assert (visitor.marks, visitor.text("#game-name")) == ("....O....", "Misère")
    expect(visitor["#rules-misere"]).to_be_visible()
    while visitor.turn != "over":
        visitor.play(visitor.marks.index("."))
    assert "You made three in a row, and that loses" in visitor.heard[-1]
    assert visitor["#board [aria-label$='losing line']"].count() == 3
    visitor["#review"].click()
    expect(visitor["#review-remark"]).to_contain_text("threw away the draw")
    visitor["#review-close"].click()

    pick(visitor, "Vanishing")
    visitor.paste_link("variant=vanishing&O=human&moves=a1,b2,c1,b1,b3,a2")
    assert visitor.cells("data-fading") == [0]
    expect(visitor.square(0)).to_have_accessible_name("a1, X, vanishes next")
    visitor["#hint"].click()
    expect(visitor["#advice"]).to_contain_text("O must block at c3")
    visitor.square(5).press("Enter")
    assert (visitor.marks, visitor.cells("data-fading")) == (".OXOOX.X.", [4])
    for link in "variant=chess", "variant=vanishing&size=4":
        visitor.paste_link(link)
        assert "can’t be opened" in visitor.text("#notice") and visitor.marks == ".OXOOX.X."

    visitor.paste_link("variant=ultimate&O=level5")
    visitor.square(32).hover()
    assert boards(visitor, ".sent") == [2]
    expect(visitor.square(32)).to_have_accessible_name("f4, empty, sends O to the top right board")
    visitor.play(32)
    position = Position.from_moves(visitor.link["moves"], variant="ultimate")
    empty, barred = set(visitor.cells('data-mark=""')), set(visitor.cells("data-barred"))
    assert empty - barred == set(position.legal_moves)
    visitor.square(min(empty & barred)).click()
    assert "this move must go in" in visitor.heard[-1]
    assert visitor.accessibility_faults() == []

    page = LabPage(visitor, "compare")
    expect(page["[name=moves]"]).to_have_value(position.text)
    page = LabPage(visitor, "watch", "&watch-variant=vanishing&watch-moves=a1,b2,c1,b1,b3,a2")
    expect(page[".watch-sentence"]).to_contain_text("X is to move")
    assert visitor.link["watch-moves"] == "a1 b2 c1 b1 b3 a2"


def test_friends_play_ultimate_on_a_phone_with_sloppy_fingers(visit):
    visitor, rng = (
        visit("#O=human", script=SHARE, permissions=["clipboard-write"], **PHONE),
        Random(4),
    )
    pick(visitor, "Ultimate")
    assert visitor["#tally dt"].all_inner_texts()[:3] == ["Player X", "Draws", "Player O"]
    visitor["#X-name"].fill("<i>Ann</i>")
    visitor["#O-name"].press_sequentially("Bo Un")
    visitor.page.evaluate("scrollTo(0, 0)")
    position = Position.start(variant="ultimate")
    for name in "e5", "d4", "b2", "e4", "e2", "f4":
        cell = position.cell(name)
        box = visitor.square(cell).bounding_box()
        # The first touch lands on the square beside it, and must play nothing.
        for miss in 1, 0, 0:
            assert visitor.link.get("moves", "") == position.text.replace(" ", ",")
            x, y = (box[at] + rng.uniform(0.1, 0.9) * box["width"] for at in "xy")
            visitor.page.touchscreen.tap(x - miss * box["width"], y)
        position = position.play(cell)
    assert (boards(visitor, ".won rect"), boards(visitor, ".in-play")) == ([4], [2])

    expect(visitor["#send"]).to_be_in_viewport(ratio=1)
    visitor["#send"].click()
    # A function: Playwright would `eval` an expression at each poll, which the page forbids.
    shared = visitor.page.wait_for_function("() => window.shared").json_value()
    assert shared["text"] == "Ultimate: Bo Un played f4. <i>Ann</i>’s turn."
    visitor.paste_link("size=3")
    visitor.paste_link(shared["url"].partition("#")[2])
    assert (visitor.text("#status"), visitor.cells("data-last")) == ("<i>Ann</i>’s turn", [32])
    assert visitor.text("#detail").startswith("Bo Un played f4.")
    assert visitor.text("#name-X") == "<i>Ann</i>"

    visitor.page.evaluate("void (navigator.share = () => Promise.reject(new TypeError()))")
    visitor["#send"].click()
    expect(visitor["#notice"]).to_contain_text("It is still <i>Ann</i>’s turn.")

    for motion, celebrates in ("no-preference", True), ("reduce", False):
        visitor.page.emulate_media(reduced_motion=motion)
        visitor.paste_link("O=human&moves=a1,a2,b1,b2")
        moving = visitor.square(2).evaluate(
            "square => (square.click(), document.getAnimations().map(one => one.animationName))"
        )
        assert ("burst" in moving) == celebrates


def test_exactly_five_has_its_size_in_options_and_in_the_lab(open_link):
    visitor = open_link("#variant=exact-five&O=human")
    visitor["#options summary"].click()
    visitor["#variant-size"].select_option("6")
    assert (visitor.link["variant"], visitor.marks) == ("exact-five", "." * 36)
    expect(visitor["#rules-exact-five"]).to_be_visible()
    visitor.paste_link("view=lab&page=watch&watch-variant=exact-five&watch-size=7")
    visitor["#lab [data-part=setup] > summary"].click()
    visitor["#lab-watch-size"].select_option("5")
    expect(visitor["#lab-watch-board"]).to_have_value("/".join(["....."] * 5))
    expect(visitor["#lab-watch-variant"]).to_have_value("exact-five")
