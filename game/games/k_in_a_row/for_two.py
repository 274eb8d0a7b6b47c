"""The solver of k in a row for two, beyond 3×3."""

from game.games.k_in_a_row.solver import KInARowSolver, in_canonical_form
from game.rules import Cells, Position
from game.search.counter import NodeCounter
from game.solver.lines import strategy
from game.solver.lines.defence import BUILD, LONGEST_ATTACK, SPOIL, ranked, survival
from game.solver.lines.two_players import TwoPlayerSolver
from game.solver.lines.verdicts import verdicts
from game.solver.roles import BestMoves, Estimate, Verdict


class KInARowForTwo(KInARowSolver):
    def best_moves(self, position: Position, counter: NodeCounter, depth: int | None) -> BestMoves:
        """The guard has made the position canonical, and has seen that it has no win in one."""
        # A budget of its own, since the guard may ask about several positions for one move.
        own = NodeCounter(counter.budget, counter.count)
        found = strategy.best_moves(position, own, depth)
        own.report()
        return found

    def verdicts(self, position: Position, counter: NodeCounter) -> dict[int, Verdict]:
        return in_canonical_form(verdicts, position, counter)

    def estimates(
        self, position: Position, counter: NodeCounter, among: Cells, count: int
    ) -> list[Estimate]:
        """As the top level resists: by the lines built and spoilt, unless threats refute a move."""
        solver = TwoPlayerSolver(position, counter)
        solver.moves = list(among)
        sound: list[Estimate] = []
        refuted: list[Estimate] = []
        for cell in ranked(solver.scores(BUILD, SPOIL), among):
            _, is_refuted = survival(solver, cell, LONGEST_ATTACK)
            if is_refuted:
                refuted.append(Estimate(cell, 0))
            else:
                sound.append(Estimate(cell, 0.5))
            if len(sound) == count:
                break
        return sound + refuted
