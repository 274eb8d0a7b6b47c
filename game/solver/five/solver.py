"""What the five-in-a-row engine gives the levels, `analyse` and the coach."""

from random import Random

from game.rules import Cells, Position
from game.rules.symmetry import distinct_moves
from game.search.counter import NodeCounter
from game.solver.five.guesses import at_a_glance, best_guesses, good_moves, scored_moves
from game.solver.five.openings import balanced_opening, calm_opening
from game.solver.five.root import MOST_PLIES, Aim, Guess
from game.solver.five.search import WIN
from game.solver.mirror_images import without_mirror_images
from game.solver.roles import BestMoves, Estimate, Skill, Solver, Verdict, from_verdict

#: The score that takes three points in four in self-play. `bench chances` checks it.
_THREE_TO_ONE = 950
#: A proof this short is the shortest, since wins in one and forks are settled first.
_EXACT_PLIES = 4
#: Moves that score within this of the best are about as good, on an empty board.
_MARGIN = 260
#: The margin narrows with each ply, down to the least.
_MARGIN_A_PLY, _LEAST_MARGIN = 25, 20
#: In the opening, a mover whose score is under `_FAR_BEHIND` has a wide margin.
_OPENING_PLIES = 8
_FAR_BEHIND, _WIDE_MARGIN = -600, 1_000
#: One part in this many of the budget finds that score.
_FIRST_LOOK_PART = 25


class FiveSolver(Solver):
    budget = 50_000
    casual_budget = 3_000
    estimates_budget = 4_000
    estimates_prove = True
    # With a depth of 0, a level goes by the look of the squares.
    ladder = (
        Skill(depth=0, nodes=100, error=4_200),
        Skill(depth=0, nodes=100, error=1_500),
        Skill(depth=1, nodes=100, error=5_700),
        Skill(depth=1, nodes=100, error=1_950),
        Skill(depth=2, nodes=200, error=1_300),
        Skill(depth=3, nodes=400, error=860),
        Skill(depth=None, nodes=1_000, error=500),
        Skill(depth=None, nodes=3_200, error=320),
        Skill(depth=None, nodes=12_000, error=120),
    )

    def best_moves(self, position: Position, counter: NodeCounter, depth: int | None) -> BestMoves:
        aim = _top_level_aim(position, counter)
        if depth is not None:
            aim = aim._replace(plies=depth, follows_threats=False)
        twins = distinct_moves(position)
        guesses = good_moves(position, counter, aim, twins)
        cells = sorted(twin for guess in guesses for twin in twins[guess.cell])
        return BestMoves(tuple(cells), proved=guesses[0].wins)

    def level_move(
        self, position: Position, counter: NodeCounter, among: Cells, skill: Skill, rng: Random
    ) -> int:
        # The difference of two draws, so that small errors are commoner than big ones.
        errors = {cell: rng.randint(0, skill.error) - rng.randint(0, skill.error) for cell in among}
        if skill.depth == 0:
            scores = at_a_glance(position, among)
            return max(scores, key=lambda cell: scores[cell] + errors[cell])
        aim = Aim(plies=skill.depth or MOST_PLIES, errors=errors, follows_threats=False)
        return good_moves(position, counter, aim, among)[0].cell

    def balanced_opening(self, start: Position, counter: NodeCounter, rng: Random) -> Cells:
        return balanced_opening(start, counter, rng, draw=calm_opening)

    def verdicts(self, position: Position, counter: NodeCounter) -> dict[int, Verdict]:
        guesses = best_guesses(position, counter, len(position.legal_moves))
        return {guess.cell: _verdict(guess) for guess in guesses if guess.is_proved}

    def estimates(
        self, position: Position, counter: NodeCounter, among: Cells, count: int
    ) -> list[Estimate]:
        def search(image: Position, cells: Cells) -> dict[int, Guess]:
            aim = _top_level_aim(image, counter) if count == 1 else Aim(count)
            return {guess.cell: guess for guess in scored_moves(image, counter, aim, cells)}

        guesses = without_mirror_images(search, position, among)
        return [_estimate(cell, guess) for cell, guess in guesses.items()]


def _verdict(guess: Guess) -> Verdict:
    """A proof here may miss a shorter one, so only the very shortest have a length."""
    plies = WIN - abs(guess.score)
    return Verdict("win" if guess.wins else "loss", plies if plies <= _EXACT_PLIES else None)


def _estimate(cell: int, guess: Guess) -> Estimate:
    if guess.is_proved:
        return from_verdict(cell, _verdict(guess))
    # This S-shaped curve fits better than the logistic, whose tails are too sure.
    lead = guess.score / (abs(guess.score) + _THREE_TO_ONE)
    return Estimate(cell, (1 + lead) / 2)


def _top_level_aim(position: Position, counter: NodeCounter) -> Aim:
    return Aim(margin=_margin(position, counter), stops_early=True)


def _margin(position: Position, counter: NodeCounter) -> int:
    """Whoever is behind from the start, as O is on an empty board, has less to lose by varying."""
    if position.ply < _OPENING_PLIES:
        with counter.separate(counter.left // _FIRST_LOOK_PART) as own:
            best = good_moves(position, own, Aim(), distinct_moves(position))[0]
        if best.score < _FAR_BEHIND:
            return _WIDE_MARGIN
    return max(_LEAST_MARGIN, _MARGIN - _MARGIN_A_PLY * position.ply)
