"""What a notebook shows. `python -m bench package` shows it in a real one."""

from base64 import b64decode
from xml.dom.minidom import parseString

import pytest

from game import Position, analyse, evaluate, grade, play_game, review, tournament

#: JupyterLab keeps these in a notebook that it does not trust.
KEPT = {"div", "p", "img", "table", "caption", "thead", "tbody", "tr", "th", "td"}


def first_free(position):
    return position.legal_moves[0]


first_free.__name__ = "<b>&"

DISPLAYS = {
    "position": lambda: Position.from_moves("e5 d4", variant="ultimate"),
    "analyse": lambda: analyse("X../.../..."),
    "evaluate": lambda: evaluate("X../.../..."),
    "review": lambda: review("#O=human&O-name=%3Cb%3E%26&moves=b1,b2,b3,a1,c2,c3"),
    "grade": lambda: grade(first_free),
    "play_game": lambda: play_game(first_free, "easy"),
    "tournament": lambda: tournament([first_free, "easy"], 2),
}


def elements(value, tag):
    return parseString(f"<div>{value._repr_html_()}</div>").getElementsByTagName(tag)


def drawing(image):
    return b64decode(image.getAttribute("src").removeprefix("data:image/svg+xml;base64,")).decode()


@pytest.mark.parametrize("name", DISPLAYS)
def test_a_display_needs_no_trust_and_keeps_names_as_text(name):
    value = DISPLAYS[name]()
    assert {element.tagName for element in elements(value, "*")} <= KEPT
    for image in elements(value, "img"):
        assert image.getAttribute("alt")
        assert parseString(drawing(image)).firstChild.namespaceURI == "http://www.w3.org/2000/svg"


def test_the_picture_and_its_text_both_have_the_verdicts():
    [image] = elements(analyse("XOX/XO./O.."), "img")
    assert all(f">{note}<" in drawing(image) for note in ("D", "L2"))
    assert image.getAttribute("alt") == (
        "3×3, 3 in a row. X: a1, c1, a2. O: b1, b2, a3. Empty: c2 (L2), b3 (D), c3 (L2)."
    )


def test_a_review_says_what_was_assumed_in_reading_its_game():
    said = elements(review("(;GM[4]SZ[15]RU[Caro <b>];B[hh])", nodes=10), "p")[0].firstChild.data
    assert said.startswith("This game was played by other rules (Caro <b>).")


def test_a_position_is_also_plain_svg_for_an_export_without_html():
    picture = parseString(Position.parse("XO./.X./...")._repr_svg_())
    assert len(picture.getElementsByTagName("path")) == 3
