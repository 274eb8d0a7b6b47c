"""Hard at Ultimate, against the plain UCT of ultimate_mcts.cpp.

Each opening is played twice, sides swapped. Both budgets count work, not time, so a seed repeats.
"""

import shutil
import subprocess
from argparse import Namespace
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean

from bench.fingerprint import folder_fingerprint
from bench.processes import in_processes
from bench.results import NO_CHART, ROOT, NotInstalled, publish
from bench.strength.matches import POINTS_COLUMNS, Points, timed
from game import Context, Position
from game.arena.games import match_game
from game.arena.report import Report, Table
from game.engines import Engine, engine_named
from game.rules import MARKS, ULTIMATE

_SIMULATIONS = 100_000
_GAMES = 100
_LEAST_SHARE = 0.7
_SOURCE = Path(__file__).with_name("ultimate_mcts.cpp")


def run(options: Namespace) -> bool:
    games = 2 if options.quick else 2 * (((options.games or _GAMES) + 1) // 2)
    points, times = Points(), []
    play = partial(_play, _compiled(), options.seed)
    for winner, milliseconds in in_processes(play, range(games), options.workers):
        points.add(winner)
        times += milliseconds
        print(f"{points.games}/{games}: {points.won} won, {points.lost} lost", flush=True)

    rival = f"UCT, {_SIMULATIONS:,} simulations"
    columns = "Rival", "Games", *POINTS_COLUMNS, "Mean ms a move", "Slowest ms"
    row = rival, games, *points.cells(), round(mean(times)), round(max(times))
    report = Report(
        [Table("Hard in paired games of Ultimate from random openings", columns, [row])],
        NO_CHART,
        f"Hard takes {points.share:.1%} of the points. The target is {_LEAST_SHARE:.0%}.",
        {
            "seed": options.seed,
            "nodes": engine_named("unbeatable").budget(Position.empty(ULTIMATE)),
            "engine": folder_fingerprint(ROOT / "game" / "games" / "ultimate"),
        },
        held=options.quick or points.share >= _LEAST_SHARE,
    )
    return publish("ultimate", report, options)


def _compiled() -> Path:
    """The rival's program, built afresh if its source is newer."""
    program = ROOT / "generated" / "ultimate_mcts.exe"  # Windows needs the ending.
    if program.exists() and program.stat().st_mtime > _SOURCE.stat().st_mtime:
        return program
    compiler = shutil.which("g++") or shutil.which("clang++")
    if not compiler:
        raise NotInstalled("this needs a C++ compiler on the PATH, as g++ or clang++")
    program.parent.mkdir(exist_ok=True)
    command = [compiler, "-std=c++17", "-O3", "-o", str(program), str(_SOURCE)]
    built = subprocess.run(command, capture_output=True, text=True, check=False)
    if built.returncode:
        raise ValueError(f"{compiler} could not build {_SOURCE.name}: {built.stderr}")
    return program


def _uct(program: Path, position: Position, context: Context) -> int:
    question = " ".join(map(str, [_SIMULATIONS, context.rng.getrandbits(31), *position.history]))
    return int(subprocess.check_output([program], input=question, text=True))


def _opening(seed: int, number: int) -> Position:
    """Two random moves, the same in games 0 and 1, and so on. O goes first in the odd games.

    No two pairs share one until all 720 are used. The tuner learns only from later positions.
    """
    start = Position.empty(ULTIMATE, MARKS[number % 2])
    openings = [(one, two) for one in start.legal_moves for two in start.play(one).legal_moves]
    Random(f"match {seed}").shuffle(openings)
    first, second = openings[number // 2 % len(openings)]
    return start.play(first).play(second)


def _play(program: Path, seed: int, number: int) -> tuple[str | None, list[float]]:
    """The winner, and the milliseconds of each move of Hard, which is X."""
    times: list[float] = []
    hard = timed(engine_named("unbeatable"), times)
    rival = Engine("uct", "UCT", "", partial(_uct, program))
    return match_game(_opening(seed, number), [hard, rival], seed, number).winner, times
