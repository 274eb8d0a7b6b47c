"""What the page says of Exactly five."""

from game.games.k_in_a_row.words import KInARowWords
from game.rules import Cells, Position, Rules


class ExactFiveWords(KInARowWords):
    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.name, self.rule = "Exactly five", "Five wins, not six"
        self.label = "exactly 5 in a row wins"

    def situation(self, position: Position, *, is_you: bool = False, aloud: bool = True) -> str:
        """Why the game goes on. Aloud, `side_effect` has said that once, which is enough."""
        lengths = list(map(len, _overlines(position)))
        if aloud or position.outcome or not lengths:
            return ""
        return f"A line of {max(lengths)} does not win."

    def side_effect(self, before: Position, cell: int) -> str:
        after = before.play(cell)
        lengths = [len(run) for run in _overlines(after) if cell in run]
        if after.outcome or not lengths:
            return ""
        return f", but a line of {max(lengths)} does not win"

    def drawn_by(self, end: Position) -> str:
        return "Nobody got exactly 5 in a row"


def _overlines(position: Position) -> list[Cells]:
    runs = (run for stones in position.stones for run in position.board.runs(stones))
    return [run for run in runs if len(run) > position.k]
