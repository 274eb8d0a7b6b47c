"""Hard at five in a row on 15×15, against Rapfi with its trained classical evaluation.

Each balanced opening is played twice, sides swapped. Every game has a fresh process for Rapfi, and
every budget counts nodes, so a seed repeats.
"""

from argparse import Namespace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from bench.fingerprint import folder_fingerprint
from bench.processes import in_processes
from bench.results import NO_CHART, ROOT, publish
from bench.strength.matches import POINTS_COLUMNS, Points, paired_game
from bench.strength.openings import match_openings, read_openings
from bench.strength.rapfi import MODEL, trained_rapfi
from game import Position
from game.arena.report import Report, Table
from game.engines import engine_named
from game.engines.outside.gomocup.manager import Manager

_SIZE, _GAMES = 15, 100
#: So long that only its nodes ever stop Rapfi.
_SECONDS_A_MOVE = 600


class _Contest(NamedTuple):
    #: Rapfi's budget for a move.
    nodes: int
    #: The least share of the points that Hard must take.
    target: float


_BY_NAME = {"five": _Contest(100_000, target=0.45), "five_range": _Contest(10_000, target=0)}


def run(options: Namespace) -> bool:
    program, contest = trained_rapfi(), _BY_NAME[options.name]
    pairs = 1 if options.quick else ((options.games or _GAMES) + 1) // 2
    if options.openings:
        openings = read_openings(Path(options.openings), _SIZE)[:pairs]
    else:
        openings = match_openings(_SIZE, options.seed, pairs, options.workers)
    games, points = 2 * len(openings), Points()
    play = partial(_play, program, contest.nodes, openings, options.seed)
    for winner, mark in in_processes(play, range(games), options.workers):
        points.add(winner, mark)
        if points.games % 10 == 0:
            print(f"{points.games} of {games} games: {points.share:.1%}", flush=True)

    rival = f"Rapfi at {contest.nodes:,} nodes"
    conclusion = f"Hard takes {points.share:.1%} of the points from {rival}."
    if contest.target:
        conclusion += f" The target is {contest.target:.0%}."
    columns = "Rival", "Games", *POINTS_COLUMNS
    row = rival, games, *points.cells()
    report = Report(
        [Table("Hard in paired games from balanced openings on 15×15", columns, [row])],
        NO_CHART,
        conclusion,
        {
            "seed": options.seed,
            "nodes": engine_named("unbeatable").budget(openings[0]),
            "engine": folder_fingerprint(ROOT / "game" / "solver" / "five"),
            "model": MODEL,
        },
        # A quick run has too few games to show anything but that they can be played.
        held=points.share >= contest.target or options.quick,
    )
    return publish(options.name, report, options)


def _play(
    program: str, nodes: int, openings: list[Position], seed: int, number: int
) -> tuple[str | None, str]:
    manager = Manager([program], _SECONDS_A_MOVE, {"max_node": nodes, "thread_num": 1})
    hard, rapfi = engine_named("unbeatable"), manager.engine("rapfi", "Rapfi")
    try:
        return paired_game(openings, hard, rapfi, seed, number)
    finally:
        manager.end()
