"""Ultimate's solver: the top level's search, and a stripped-down state for the textbook ones."""

from random import Random

from game.games.ultimate.negamax import UltimateSearch
from game.games.ultimate.state import UltimateState, evaluate, playout
from game.rules import Cells, Position
from game.search.counter import NodeCounter
from game.search.mcts import Playout
from game.solver.roles import BestMoves, Estimate, SearchStart, Skill, Solver, Verdict

_NODES_AN_ESTIMATE = 3_000


class UltimateSolver(Solver):
    budget = 30_000
    # A random game is long here.
    simulations = 800
    ladder = (
        Skill(1, 100, 2_000_000),
        Skill(1, 100, 500_000),
        Skill(2, 500, 300_000),
        Skill(2, 500, 150_000),
        Skill(3, 1_000, 100_000),
        Skill(4, 2_000, 60_000),
        Skill(5, 4_000, 30_000),
        Skill(6, 8_000, 10_000),
        Skill(None, 16_000, 0),
    )

    def best_moves(self, position: Position, counter: NodeCounter, depth: int | None) -> BestMoves:
        best = UltimateSearch(position, counter).best_move(depth)
        return BestMoves((best.cell,), best.is_proved)

    def weaker_moves(self, position: Position, counter: NodeCounter) -> Cells:
        """A win, or else the moves that gain most, wherever they send the other player.

        With the top level's foresight, a few random moves would not let a child win.
        """
        counter.count(len(position.legal_moves))
        state = UltimateState(position)
        leads = {cell: state.play(cell).lead for cell in position.legal_moves}
        least = min(leads.values())
        return position.threats() or tuple(cell for cell, lead in leads.items() if lead == least)

    def level_move(
        self, position: Position, counter: NodeCounter, among: Cells, skill: Skill, rng: Random
    ) -> int:
        values = UltimateSearch(position, counter, among).every_move(skill.depth or 81)
        return max(values, key=lambda value: value.score + skill.error * rng.uniform(-1, 1)).cell

    def verdicts(self, position: Position, counter: NodeCounter) -> dict[int, Verdict]:
        verdicts = {}
        for value in UltimateSearch(position, counter).every_move():
            if value.plies:
                verdicts[value.cell] = Verdict("win" if value.score > 0 else "loss", value.plies)
            elif value.is_exhaustive:
                verdicts[value.cell] = Verdict("draw")
        return verdicts

    def estimates(
        self, position: Position, counter: NodeCounter, among: Cells, count: int
    ) -> list[Estimate]:
        """The top level's move, then its move without that one. Its scores are no chances."""
        left = list(among)
        found: list[Estimate] = []
        while left and len(found) < count:
            counter.budget = counter.nodes + _NODES_AN_ESTIMATE
            best = UltimateSearch(position, counter, left).best_move()
            left.remove(best.cell)
            chance = 0.5
            if best.plies:
                chance = 1.0 if best.score > 0 else 0.0
            found.append(Estimate(best.cell, chance))
        return found

    def search_start(self, position: Position, guesses: bool | None = None) -> SearchStart:
        if guesses is False:
            return super().search_start(position)
        return SearchStart(position, self.rules.marks, evaluate)

    def quick_search_start(self, position: Position) -> SearchStart:
        return SearchStart(UltimateState(position), range(2), evaluate)

    def playout(self, position: Position) -> Playout:
        return playout
