"""Whether Easy and Normal can be beaten in each variant, by a player with one idea at a time.

It stands in for a child, and is a model, not a measurement of one. It takes a win, or a small
board; else it blocks one; it never makes a line in Misère; and otherwise it plays at random, which
on a wide board is beside a mark.
"""

from argparse import Namespace

from bench.results import NO_CHART, publish
from game import Context, Position
from game.arena.games import match_game
from game.arena.report import Report, Table
from game.arena.scoreline import SCORE_COLUMNS, Scoreline
from game.coach import Reason
from game.engines import Engine, engine_named
from game.games import game_for
from game.rules import MISERE, ULTIMATE, VANISHING

#: What it looks for, in this order.
_IDEAS = (Reason.WINS, Reason.WINS_BOARD, Reason.BLOCKS, Reason.BLOCKS_BOARD)
#: The least share of games that it must win against each level.
_LEAST_SHARE = {"easy": 0.5, "normal": 0.15}


def _choose(position: Position, context: Context) -> int:
    game = game_for(position.rules)
    tactics = game.tactics(position)
    reasons = {cell: tactics.point(cell).reason for cell in game.solver.slips(position)}
    for idea in _IDEAS:
        if cells := [cell for cell in reasons if reasons[cell] is idea]:
            return context.rng.choice(cells)
    harmless = [cell for cell in reasons if reasons[cell] is not Reason.MAKES_LINE]
    return context.rng.choice(harmless or position.legal_moves)


BEGINNER = Engine("beginner", "Beginner", "", _choose)


def run(options: Namespace) -> bool:
    games = options.games or (20 if options.quick else 400)
    rows, too_hard = [], []
    for rules in ULTIMATE, VANISHING, MISERE:
        start = Position.empty(rules)
        for level in map(engine_named, _LEAST_SHARE):
            score, name = Scoreline(), f"{level.label} in {rules}"
            for number in range(games):
                score.add(match_game(start, [BEGINNER, level], options.seed, number))
            rows.append((str(rules), level.label, *score.cells()))
            if score.won < _LEAST_SHARE[level.name] * games:
                too_hard.append(name)
    title = "A beginner’s games against Easy and Normal"
    report = Report(
        [Table(title, ("Game", "Against", *SCORE_COLUMNS), rows)],
        NO_CHART,
        f"Too hard: {', '.join(too_hard)}."
        if too_hard
        else "In every variant the beginner wins most games against Easy, and some against Normal.",
        {"seed": options.seed},
        held=not too_hard or options.quick,
    )
    return publish("beginner", report, options)
