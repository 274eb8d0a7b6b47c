"""What the page says of Exactly five."""

from game.games.k_in_a_row.words import KInARowWords
from game.rules import Position, Rules


class ExactFiveWords(KInARowWords):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.name, self.rule = "Exactly five", "Five wins, but six does not"
        self.label = "exactly 5 in a row wins"

    def drawn_by(self, end: Position) -> str:
        return "Nobody got exactly 5 in a row"
