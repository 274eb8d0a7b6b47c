"""The solver of k in a row for three."""

from functools import cache, partial
from itertools import accumulate

from game.games.k_in_a_row.solver import KInARowSolver
from game.rules import Cells, Position, Rules
from game.rules.symmetry import CanonicalForm
from game.search.counter import NodeCounter
from game.solver.mirror_images import without_mirror_images
from game.solver.roles import BestMoves, Estimate, Verdict, from_verdict
from game.solver.three import tree
from game.solver.three.exact import ThreePlayerSolver
from game.solver.three.verdicts import verdicts

# More than it takes to search 3×3 to the end.
_SMALL_BUDGET = 300_000


class KInARowForThree(KInARowSolver):
    verdicts_budget = 10_000
    estimates_budget = 8_000

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.budget = self.casual_budget = _SMALL_BUDGET if rules.is_small else tree.BUDGET

    def best_moves(
        self, position: Position, counter: NodeCounter, depth: int | None
    ) -> BestMoves | None:
        """Beyond 3×3 the search has no depth to cap, so it leaves a `depth` to Paranoid."""
        form = CanonicalForm(position)
        if self.rules.is_small:
            cells, nodes = _solved(form.position)
            counter.count(nodes)
            return BestMoves(form.restore(cells), proved=True)
        if depth is not None:
            return None
        cell, wins = tree.best_move(form.position, counter)
        return BestMoves(form.restore([cell]), proved=wins)

    def verdicts(self, position: Position, counter: NodeCounter) -> dict[int, Verdict]:
        return without_mirror_images(partial(verdicts, counter), position, position.legal_moves)

    def estimates(
        self, position: Position, counter: NodeCounter, among: Cells, count: int
    ) -> list[Estimate]:
        if wins := position.threats():  # The tree takes a win in one, and so has nothing to try.
            return [from_verdict(cell, Verdict("win", 1)) for cell in wins if cell in among]
        turn, stones = position.turn, position.stones
        mine_first = Position(self.rules, stones[turn:] + stones[:turn], 0)
        cells, means = zip(*tree.chances(mine_first, counter, among)[:count], strict=True)
        # The order is by visits. The mean of a move that had fewer must not contradict it.
        return list(map(Estimate, cells, accumulate(means, min)))


@cache
def _solved(position: Position) -> tuple[list[int], int]:
    """The best moves of a canonical position of 3×3, and the nodes that they rest on."""
    counter = NodeCounter()
    return ThreePlayerSolver(position, counter).best_moves(position.blocks()), counter.nodes
