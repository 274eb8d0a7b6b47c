"""What a game's solver gives. The defaults are true of any game, and a game overrides them."""

from collections.abc import Callable, Collection
from random import Random
from typing import Any, Literal, NamedTuple

from game.rules import Cells, Position, Rules
from game.search.counter import NodeCounter
from game.search.mcts import SIMULATIONS, Playout, random_playout
from game.search.state import Evaluation, State, always_even

_FULL_BUDGET_AREA = 100
_POINTS = {"win": 1.0, "draw": 0.5, "loss": 0.0, None: 0.5}


class BestMoves(NamedTuple):
    """Equally good moves, and whether they are proved to win, to be safe, or to lose anyway."""

    cells: Cells
    proved: bool


class Verdict(NamedTuple):
    """What a move leads to with best play, for the player who makes it."""

    #: `None` where nothing is proved.
    result: Literal["win", "draw", "loss"] | None = None
    #: For a win or a loss, the moves until the end, this one included; `None` unless exact.
    plies: int | None = None


class Estimate(NamedTuple):
    cell: int
    #: The points that the move can expect, from 0 for a loss to 1 for a win.
    chance: float
    #: If this has a result, the chance is no guess.
    verdict: Verdict = Verdict()


class Skill(NamedTuple):
    """How far a level sees, and how well it judges."""

    #: The plies that it looks ahead, or `None` for as many as its nodes reach.
    depth: int | None
    nodes: int
    #: The most by which it misjudges a move, in the units of the game's own scores.
    error: int


class SearchStart(NamedTuple):
    """What a tree search is handed: its root, and a guess for where it has to stop."""

    state: State
    #: As that state names them.
    players: Collection[Any]
    evaluate: Evaluation = always_even
    #: For MaxN, if it is quicker than asking `evaluate` for each player: everyone's score at once.
    evaluate_all: Callable[[Any], Any] | None = None


class Solver:
    """For the positions of one game."""

    #: Whether `verdicts` has the result and the length of every move, in every position.
    is_exact = False
    #: Nodes: for the top level's move, for `verdicts` and for `estimates`.
    budget = 15_000
    verdicts_budget = 14_000
    estimates_budget = 2_000
    #: Whether `estimates` proves so much by itself that a review need not wait for `verdicts`.
    estimates_prove = False
    #: MCTS's simulations for a move.
    simulations = SIMULATIONS
    #: Nodes: the most for a move of Easy or Normal, which must not keep a child waiting.
    casual_budget = 15_000
    #: Levels 1 to 9. Level 10 is the top level. These errors suit the score of open lines.
    ladder: tuple[Skill, ...] = (
        Skill(1, 100, 300),
        Skill(1, 100, 60),
        Skill(2, 1_000, 100),
        Skill(2, 1_000, 30),
        Skill(3, 3_000, 30),
        Skill(4, 6_000, 20),
        Skill(5, 10_000, 10),
        Skill(6, 15_000, 3),
        Skill(8, 30_000, 0),
    )

    def __init__(self, rules: Rules) -> None:
        self.rules = rules

    # For the levels

    def best_moves(
        self, position: Position, counter: NodeCounter, depth: int | None
    ) -> BestMoves | None:
        """The top level's moves, within `depth` if it is given. `None` leaves it to Alpha-Beta."""
        return None

    def weaker_moves(self, position: Position, counter: NodeCounter) -> Cells | None:
        """What Easy and Normal play in place of the top level's moves, if anything."""
        return None

    def slips(self, position: Position) -> Cells:
        """The moves from which Easy and Normal pick their random ones."""
        return position.legal_moves

    def level_move(
        self, position: Position, counter: NodeCounter, among: Cells, skill: Skill, rng: Random
    ) -> int | None:
        """A level's choice among some moves. `None` leaves it to Alpha-Beta."""
        return None

    def balanced_opening(self, start: Position, counter: NodeCounter, rng: Random) -> Cells:
        """For Fair start, if its entry has it: as many moves each, and neither side ahead."""
        return ()

    # For `analyse` and the coach

    def verdicts(self, position: Position, counter: NodeCounter) -> dict[int, Verdict]:
        """The verdicts that can be proved of an unfinished position's moves."""
        return {}

    def verdict_in_game(self, position: Position, cell: int, verdict: Verdict) -> Verdict:
        """A move's verdict, given the moves that led here: a draw by repetition may be near."""
        return verdict

    def estimates(
        self, position: Position, counter: NodeCounter, among: Cells, count: int
    ) -> list[Estimate]:
        """Of some moves: those that it proves, and the `count` best that it tries, best first.

        Given all the moves and the top level's budget, it finds any win that the top level does.
        A game may have none to give.
        """
        return []

    # For the textbook engines

    def urgent_moves(self, position: Position) -> BestMoves | None:
        """The moves that need no search, if there are any."""
        return None

    def search_start(self, position: Position, guesses: bool | None = None) -> SearchStart:
        """The position itself. Unless `guesses` says, the game decides whether to score it."""
        return SearchStart(position, self.rules.marks)

    def quick_search_start(self, position: Position) -> SearchStart:
        """The same search, from a stripped-down state that checks no move."""
        return self.search_start(position)

    def playout(self, position: Position) -> Playout:
        """For MCTS, which is about to search this position."""
        return random_playout


def scaled_budget(nodes: int, rules: Rules) -> int:
    """Above 10×10 a node takes longer. These take about as long as `nodes` do there."""
    return min(nodes, nodes * _FULL_BUDGET_AREA // rules.board.area)


def from_verdict(cell: int, verdict: Verdict) -> Estimate:
    """A move of which nothing is proved gets an even chance."""
    return Estimate(cell, _POINTS[verdict.result], verdict)


def exact_verdict(score: int, win: int) -> Verdict:
    """For a score that is `win` less the plies to a win, its negative for a loss, or 0."""
    return Verdict("win" if score > 0 else "loss", win - abs(score)) if score else Verdict("draw")


def one_ply_earlier(score: int) -> int:
    """Such a score for the player who has just moved: a win is their loss, one ply further off."""
    if score == 0:
        return 0
    return 1 - score if score > 0 else -1 - score
