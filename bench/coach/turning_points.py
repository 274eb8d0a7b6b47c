"""Whether Review finds a careless move that was planted, and whether its proofs hold."""

from argparse import Namespace
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

from bench.coach.games import GAMES, QUICK_NODES, CoachedGame, opening
from bench.processes import in_processes
from bench.results import NO_CHART, publish
from game import Position, choose_move
from game.arena.games import play_from
from game.arena.report import Report, Row, Table
from game.coach.appraisal import appraise, appraise_best
from game.coach.review import Review
from game.games import game_for
from game.play.round import Round
from game.play.settings import Setup

_LOST_GAMES, _LEAST_SHARE = 40, 0.8
#: A game is level while the chance is within this of a half.
_LEVEL = 0.12
#: A move is careless if a quick search of the position after it finds this much lost.
_CARELESS = 0.2
#: The proofs of so many reviews are searched again, with so many times the budget.
_SEARCHED_AGAIN, _DEEPER = 8, 3
_OPPOSITE = {"win": "loss", "draw": "draw", "loss": "win"}


class _Trial(NamedTuple):
    #: Whether the planted move is the turning point: when Review opens, and when it has finished.
    is_found: bool
    is_found_at_last: bool
    proofs: int = 0
    confirmed: int = 0
    contradicted: int = 0


def run(options: Namespace) -> bool:
    games = options.games or (1 if options.quick else _LOST_GAMES)
    rows: list[Row] = []
    shares, contradicted = [], 0
    for game in GAMES:
        trials = []
        for trial in in_processes(
            partial(_trial, game, options.seed), range(games), options.workers
        ):
            trials.append(trial)
            print(f"{game.rules}, {len(trials)} of {games}: {trial}", flush=True)
        found, at_last, proofs, confirmed, wrong = map(sum, zip(*trials, strict=True))
        counts = f"{found} of {games}", f"{at_last} of {games}"
        rows.append((str(game.rules), *counts, proofs, confirmed, wrong))
        shares.append(min(found, at_last) / games)
        contradicted += wrong
    columns = "Game", "Found as it opens", "At its end", "Proofs", "Confirmed", "Contradicted"
    report = Report(
        [Table("Reviews of games that one careless move lost", columns, rows)],
        NO_CHART,
        f"The planted move is the turning point at least {min(shares):.0%} of the time. The target "
        f"is {_LEAST_SHARE:.0%}. A deeper search contradicts {contradicted} of the proofs.",
        {"seed": options.seed},
        held=not contradicted and (min(shares) >= _LEAST_SHARE or options.quick),
    )
    return publish("turning_points", report, options)


def _trial(game: CoachedGame, seed: int, number: int) -> _Trial:
    round_, planted = lost_game(game, seed, number)
    review = Review(round_)
    review.work(until_ready=True)
    is_found = review.turning_point == planted
    review.work()
    proofs = proofs_searched(review) if number < _SEARCHED_AGAIN else ()
    return _Trial(is_found, review.turning_point == planted, *proofs)


def lost_game(game: CoachedGame, seed: int, number: int) -> tuple[Round, int]:
    """A game, and the ply of its careless move. From there on the top level plays both sides."""
    for attempt in count():
        purpose = f"planted move {attempt}"
        rng, start = Random(f"{purpose} {seed} {number}"), opening(game, purpose, seed, number)
        round_ = Round.starting_from(start, Setup(game.rules))
        earliest = rng.choice(game.middle_game)
        while round_.position.ply < game.middle_game.stop and not round_.position.outcome:
            position = round_.position
            if position.ply >= earliest and (careless := _careless_move(position, rng)) is not None:
                rest = play_from(position.play(careless), ("unbeatable", "unbeatable"), seed)
                if rest.winner in (None, position.to_move):
                    break
                planted = len(round_.moves)
                for cell in careless, *rest.moves:
                    round_.play(cell)
                return round_, planted
            round_.play(choose_move(position, seed=seed, nodes=QUICK_NODES).cell)
    raise AssertionError("the attempts never run out")


def _careless_move(position: Position, rng: Random) -> int | None:
    """One of the moves that a person might play by mistake, if the game is level."""
    chance = appraise_best(position, QUICK_NODES).chance
    slips = game_for(position.rules).solver.slips(position) if abs(chance - 0.5) < _LEVEL else ()
    for cell in rng.sample(slips, len(slips)):
        after = position.play(cell)
        if not after.outcome and chance - (1 - appraise_best(after).chance) >= _CARELESS:
            return cell
    return None


def proofs_searched(review: Review, budgets: int = _DEEPER) -> tuple[int, int, int]:
    """Its claims about moves, played or better; and how many a search confirms, and contradicts."""
    proofs = confirmed = contradicted = 0
    for ply, move in enumerate(review.moves):
        judgement = review.judgement(ply)
        verdicts = review.appraisals[ply].verdicts
        for cell in (move.cell, *(judgement.better[:1] if judgement else ())):
            after = move.before.play(cell)
            if cell in verdicts and not after.ending:
                result = appraise(after, 1, budgets * review.nodes).result
                proofs += 1
                if result and _OPPOSITE[result] == verdicts[cell].result:
                    confirmed += 1
                elif result:
                    contradicted += 1
    return proofs, confirmed, contradicted
