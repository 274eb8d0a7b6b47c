"""The ten levels in five in a row or in Ultimate: each against the one below, and both ends."""

from argparse import Namespace
from collections.abc import Callable
from functools import partial, reduce
from itertools import pairwise
from random import Random
from typing import NamedTuple

from bench.processes import in_processes
from bench.results import NO_CHART, publish
from bench.strength.beginner import BEGINNER
from bench.strength.matches import POINTS_COLUMNS, Points, paired_game
from bench.strength.openings import match_openings, ultimate_opening
from game import Position, choose_move
from game.arena.report import Report, Row, Table
from game.engines import LADDER, engine_named
from game.rules import ULTIMATE, Cells, Rules

_LEAST_SHARE, _MOST_SHARE = 0.6, 0.85
_SEEDS, _REPLIES, _LEAST_DIFFERENT = 12, 4, 8
#: Whom the top level replies to. It always has the same seed.
_SAME_OPPONENT = "level7"


class _Game(NamedTuple):
    rules: Rules
    #: For each step. Steps that are near the widest allowed need more.
    games: int
    #: From a seed, so many positions to play from, found by so many workers.
    openings: Callable[[int, int, int], list[Position]]


def _ultimate_openings(seed: int, count: int, workers: int) -> list[Position]:
    rng = Random(f"ladder {seed}")
    return [ultimate_opening(rng) for _ in range(count)]


_BY_NAME = {
    "ladder_five": _Game(Rules(15, 5), 200, partial(match_openings, 15)),
    "ladder_ultimate": _Game(ULTIMATE, 100, _ultimate_openings),
}


def run(options: Namespace) -> bool:
    game = _BY_NAME[options.name]
    games = options.games or (2 if options.quick else game.games)
    openings = game.openings(options.seed, (games + 1) // 2, options.workers)

    def match(player: str, opponent: str) -> Points:
        points = Points()
        play = partial(_play, openings, (player, opponent), options.seed)
        for winner, mark in in_processes(play, range(games), options.workers):
            points.add(winner, mark)
        print(f"{player} against {opponent}: {points.share:.0%} of {games:,} games", flush=True)
        return points

    steps: list[Row] = []
    faults = []
    for lower, upper in pairwise(LADDER.values()):
        points = match(upper.name, lower.name)
        steps.append((upper.label, lower.label, *points.cells()))
        if not _LEAST_SHARE <= points.share <= _MOST_SHARE:
            faults.append(f"{upper.label} takes {points.share:.0%}")

    seeds = range(options.seed, options.seed + (2 if options.quick else _SEEDS))
    different = len(set(in_processes(partial(first_replies, game.rules), seeds, options.workers)))
    if different < _LEAST_DIFFERENT:
        faults.append(f"{len(seeds)} seeds give only {different} different openings")
    beginner = match(BEGINNER.name, "level1")
    ends: list[Row] = [
        (f"Level 10’s different first four replies, of {len(seeds)} seeds", str(different)),
        (f"A beginner’s points from Level 1, in {games:,} games", f"{beginner.share:.0%}"),
    ]

    band = f"{_LEAST_SHARE:.0%} to {_MOST_SHARE:.0%} of the points from the one below"
    report = Report(
        [
            Table("Each level against the one below", ("Level", "Against", *POINTS_COLUMNS), steps),
            Table("The top and the bottom", ("Measure", "Result"), ends),
        ],
        NO_CHART,
        f"Each level should take {band}, and the top one vary, but {'; '.join(faults)}."
        if faults
        else f"Each level takes {band}.",
        {"seed": options.seed},
        held=not faults or options.quick,
    )
    return publish(options.name, report, options)


def _play(
    openings: list[Position], names: tuple[str, str], seed: int, number: int
) -> tuple[str | None, str]:
    player, rival = (BEGINNER if name == BEGINNER.name else engine_named(name) for name in names)
    return paired_game(openings, player, rival, seed, number)


def first_replies(rules: Rules, seed: int, engine: str = "level10") -> Cells:
    """The game up to the engine's fourth reply.

    It is turned to its least mirror image after each move. So games that mirror each other meet
    the same moves of the opponent, and count as one.
    """
    cells: Cells = ()
    for player, own_seed in [(_SAME_OPPONENT, 0), (engine, seed)] * _REPLIES:
        position = reduce(Position.play, cells, Position.empty(rules))
        played = (*cells, choose_move(position, player, own_seed).cell)
        cells = min(tuple(way[cell] for cell in played) for way in rules.board.symmetries)
    return cells
