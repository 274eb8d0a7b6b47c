"""A game's card in More games. game/site/catalogue.py puts the cards into the page."""

from typing import NamedTuple

from game.rules import Rules
from game.rules.notation import EMPTY


class HowToPlay(NamedTuple):
    text: str
    #: What the card's picture shows, for a screen reader.
    picture_said: str


class Card(NamedTuple):
    #: The game that it starts.
    rules: Rules
    name: str
    tagline: str
    #: An SVG, as `picture` makes one.
    picture: str
    #: Shown beside the board, for a game whose rules need telling.
    how_to_play: HowToPlay | None = None
    #: The name of the card that it stands after, if it builds on that game.
    follows: str = ""


def picture(board: str, under: str = "", over: str = "") -> str:
    """A board such as `XO./.X./...`, between two layers of SVG in which a square is one unit wide.

    assets/games.css has the classes to draw with.
    """
    size = len(board.split("/"))
    margin = size / 15
    box = f"{-margin:.2f} {-margin:.2f} {size + 2 * margin:.2f} {size + 2 * margin:.2f}"
    return f'<svg viewBox="{box}">{under}{grid_and_marks(board)}{over}</svg>'


def grid_and_marks(board: str) -> str:
    """A mark in lower case is faded."""
    rows = board.split("/")
    size = len(rows)
    grid = "".join(f"M{line} 0V{size}M0 {line}H{size}" for line in range(1, size))
    parts = [f'<path class="picture-grid{" fine" if size > 3 else ""}" d="{grid}"/>']
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            if mark != EMPTY:
                faded = ' class="picture-faded"' if mark.islower() else ""
                parts.append(f'<use href="#picture-{mark.upper()}" x="{x}" y="{y}"{faded}/>')
    return "".join(parts)
