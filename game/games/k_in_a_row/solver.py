"""What k in a row gives the levels and the textbook engines, for any number of players."""

from game.rules import Cells, Position
from game.search.mcts import Playout
from game.solver.nearby import is_wide, squares_near
from game.solver.open_lines import OpenLines
from game.solver.roles import BestMoves, SearchStart, Solver


class KInARowSolver(Solver):
    #: The searches' evaluation and playout.
    open_lines = OpenLines

    def slips(self, position: Position) -> Cells:
        """A person's bad move is still beside the marks, and not in a far corner."""
        return squares_near(position, 1) if is_wide(self.rules) else position.legal_moves

    def urgent_moves(self, position: Position) -> BestMoves | None:
        """A win, or a block of the next player's. 3×3 is searched to the end all the same."""
        if self.rules.is_small:
            return None
        if wins := position.threats():
            return BestMoves(wins, proved=True)
        if blocks := position.threats(later=1):
            return BestMoves(blocks, proved=False)
        return None

    def search_start(self, position: Position, guesses: bool | None = None) -> SearchStart:
        """The guess counts open lines. On 3×3 there is none, unless it is asked for."""
        if guesses is None:
            guesses = not self.rules.is_small
        if not guesses:
            return super().search_start(position)
        lines = self.open_lines(position)
        return SearchStart(position, self.rules.marks, lines.lead, lines.leads)

    def quick_search_start(self, position: Position) -> SearchStart:
        from game.solver.states import big_state, small_state  # Its tables take a moment to make.

        players = range(self.rules.players)
        if self.rules.is_small:
            return SearchStart(small_state(position), players)
        lines = self.open_lines(position)
        return SearchStart(big_state(position, lines), players, lines.evaluate, lines.evaluate)

    def playout(self, position: Position) -> Playout:
        return self.open_lines(position).playout
