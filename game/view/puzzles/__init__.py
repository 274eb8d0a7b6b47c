"""The Puzzles view: one puzzle on a board, and a list of all of them. docs/puzzles.md has more."""

from game.view.context import AppContext
from game.view.puzzles.shell import PuzzlesView


def create(app: AppContext) -> PuzzlesView:
    return PuzzlesView(app)
