"""What the five-in-a-row engine gives the levels, `analyse` and the coach."""

from random import Random

from game.rules import Cells, Position
from game.search.counter import NodeCounter
from game.solver.five.guesses import best_guesses
from game.solver.five.openings import balanced_opening
from game.solver.five.search import WIN
from game.solver.roles import BestMoves, Estimate, Skill, Solver, Verdict

#: The score at which a win is three times as likely as a loss.
_THREE_TO_ONE = 1_100


class FiveSolver(Solver):
    # Its nodes are dearer than those of the other boards.
    budget = casual_budget = 12_000
    estimates_budget = 4_000
    ladder = tuple(Skill(None, 20 << level, 0) for level in range(9))

    def best_moves(self, position: Position, counter: NodeCounter, depth: int | None) -> BestMoves:
        guess = best_guesses(position, counter)[0]
        return BestMoves((guess.cell,), proved=guess.wins)

    def level_move(
        self, position: Position, counter: NodeCounter, among: Cells, skill: Skill, rng: Random
    ) -> int:
        return best_guesses(position, counter, among=among)[0].cell

    def balanced_opening(self, start: Position, counter: NodeCounter, rng: Random) -> Cells:
        return balanced_opening(start, counter, rng)

    def verdicts(self, position: Position, counter: NodeCounter) -> dict[int, Verdict]:
        """A proof here may miss a shorter one, so only the very shortest have a length."""
        verdicts = {}
        for guess in best_guesses(position, counter, len(position.legal_moves)):
            if guess.wins or guess.loses:
                plies = WIN - abs(guess.score)
                result = Verdict("win" if guess.wins else "loss")
                verdicts[guess.cell] = result._replace(plies=plies) if plies <= 3 else result
        return verdicts

    def estimates(
        self, position: Position, counter: NodeCounter, among: Cells, count: int
    ) -> list[Estimate]:
        # An S-shaped curve with no exponential, which not every machine rounds alike.
        return [
            Estimate(cell, (1 + score / (abs(score) + _THREE_TO_ONE)) / 2)
            for cell, score in best_guesses(position, counter, count, among)
        ]
