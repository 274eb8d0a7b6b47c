"""The solver of five in a row for two, on boards too big to prove."""

from game.games.k_in_a_row.for_two import KInARowForTwo
from game.rules import Cells, Position
from game.search.counter import NodeCounter
from game.solver.five import best_guesses
from game.solver.lines.strategy import LATE
from game.solver.roles import BestMoves, Estimate

#: The score at which a win is three times as likely as a loss.
_THREE_TO_ONE = 1_100


class FiveInARowSolver(KInARowForTwo):
    # Its nodes are dearer than those of the other boards.
    budget = casual_budget = 12_000
    estimates_budget = 4_000

    def estimates(
        self, position: Position, counter: NodeCounter, among: Cells, count: int
    ) -> list[Estimate]:
        # An S-shaped curve with no exponential, which not every machine rounds alike.
        return [
            Estimate(cell, (1 + score / (abs(score) + _THREE_TO_ONE)) / 2)
            for cell, score in best_guesses(position, counter, count, among)
        ]

    def _search(self, position: Position, counter: NodeCounter, depth: int | None) -> BestMoves:
        if depth is not None or position.free.bit_count() <= LATE:
            return super()._search(position, counter, depth)
        guess = best_guesses(position, counter)[0]
        return BestMoves((guess.cell,), proved=guess.wins)
