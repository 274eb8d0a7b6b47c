"""The solver of k in a row for two, beyond 3×3."""

from functools import partial

from game.games.k_in_a_row.solver import KInARowSolver
from game.rules import Cells, Position
from game.search.counter import NodeCounter
from game.solver.lines import strategy
from game.solver.lines.defence import BUILD, LONGEST_ATTACK, SPOIL, ranked, survival
from game.solver.lines.two_players import TwoPlayerSolver
from game.solver.lines.verdicts import verdicts
from game.solver.mirror_images import without_mirror_images
from game.solver.roles import BestMoves, Estimate, Verdict, from_verdict


class KInARowForTwo(KInARowSolver):
    def best_moves(self, position: Position, counter: NodeCounter, depth: int | None) -> BestMoves:
        """The guard has made the position canonical, and has seen that it has no win in one."""
        # A budget of its own, since the guard may ask about several positions for one move.
        with counter.separate(counter.budget) as own:
            return strategy.best_moves(position, own, depth)

    def verdicts(self, position: Position, counter: NodeCounter) -> dict[int, Verdict]:
        return without_mirror_images(partial(verdicts, counter), position, position.legal_moves)

    def estimates(
        self, position: Position, counter: NodeCounter, among: Cells, count: int
    ) -> list[Estimate]:
        found = without_mirror_images(partial(_best_few, count, counter), position, among)
        return [from_verdict(cell, verdict) for cell, verdict in found.items()]


def _best_few(
    count: int, counter: NodeCounter, position: Position, among: Cells
) -> dict[int, Verdict]:
    """As the top level plays: a win by threats, else by the lines built and spoilt."""
    solver, wins = TwoPlayerSolver(position, counter), position.threats()
    if not wins and (found := strategy.win_by_threats(solver)):
        wins = found.cells
    best = {cell: Verdict("win") for cell in among if cell in wins}
    refuted = {}
    for cell in ranked(solver.scores(BUILD, SPOIL), among):
        if len(best) >= count:
            break
        if cell not in wins:
            _, is_refuted = survival(solver, cell, LONGEST_ATTACK)
            if is_refuted:
                refuted[cell] = Verdict("loss")
            else:
                best[cell] = Verdict()
    return best | refuted
