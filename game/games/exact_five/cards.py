"""The card of Exactly five."""

from game.games.cards import Card, HowToPlay, picture
from game.rules import EXACT_FIVE

_PICTURE = picture(
    "....../OOOOO./....../....../xxxxxx/......",
    under='<rect class="picture-lit" y="1" width="5" height="1"/>',
)
_HOW_TO_PLAY = HowToPlay(
    "Take turns to mark a square. Exactly five in a row wins. Six or more in a row is too many: "
    "it does not count, and the game goes on.",
    picture_said="Five Os in a row, lit up, and six Xs in a row, faded.",
)

CARDS = (
    Card(
        EXACT_FIVE,
        "Exactly five",
        "Five wins, not six.",
        _PICTURE,
        _HOW_TO_PLAY,
        follows="Five in a row",
    ),
)
