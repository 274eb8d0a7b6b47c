"""The card of Exactly five."""

from game.games.cards import Card, HowToPlay, picture
from game.rules import EXACT_FIVE

_PICTURE = picture(
    "......./.OOOOO./......./...X.../......./xxxxxx./...O...",
)
_HOW_TO_PLAY = HowToPlay(
    "Take turns to mark a square. Exactly five in a row wins: across, down or slanting. Six or "
    "more in a row does not count, and the game goes on.",
    picture_said="Five Os in a row, which win, and six faded Xs in a row, which do not.",
)

CARDS = (Card(EXACT_FIVE, "Exactly five", "Five wins, but six does not.", _PICTURE, _HOW_TO_PLAY),)
