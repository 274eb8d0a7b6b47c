"""For maintainers: every engine's time beside that of the first release, in one run.

The release is taken from git. Each version answers in a process of its own, and they take turns.
"""

import subprocess
import sys
import tarfile
from argparse import Namespace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.results import ROOT, publish
from game.lab.chart import Bar, Chart
from game.lab.report import Cell, Report, Table

RELEASE = "e65cb9e"
_TIMER = Path(__file__).with_name("release_timer.py")
_BOARDS = {
    2: ((3, 3), (4, 4), (5, 4), (5, 5), (7, 4), (10, 5)),
    3: ((3, 3), (5, 3), (7, 4)),
}
_LEVELS = "easy", "normal", "unbeatable"
#: For each player: the numbers of players that it is timed with, and its most time allowed.
_PLAYERS = {
    **dict.fromkeys(_LEVELS, ((2, 3), 1)),
    **dict.fromkeys(("minimax", "alphabeta"), ((2,), 3)),
    **dict.fromkeys(("maxn", "paranoid"), ((3,), 3)),
    "mcts": ((2, 3), 3),
    "2048": ((), 1),
}
# Two runs of the same code differ by about this much.
_NOISE = 1.05


def run(options: Namespace) -> bool:
    rounds = 1 if options.quick else 3
    rows: list[tuple[Cell, ...]] = []
    with TemporaryDirectory() as released:
        unpack_release(released)
        for name, (counts, most) in _PLAYERS.items():
            boards: list[tuple[int, ...]] = [
                (*board, players) for players in counts for board in _BOARDS[players]
            ]
            if name in _LEVELS:  # There they think for longer on purpose: see `bench five`.
                boards.remove((10, 5, 2))
            times = [_side_by_side(released, name, board, rounds) for board in boards or [()]]
            then, now = map(sum, zip(*times, strict=True))
            worst = max(now / then for then, now in times)
            rows.append(
                (name, round(then), round(now), round(now / then, 2), round(worst, 2), most)
            )
            print(*rows[-1], flush=True)
    slow = [str(row[0]) for row in rows if float(row[3]) > float(row[5]) * _NOISE]
    columns = "Player", "Release ms", "Now ms", "Ratio", "Worst board", "Target"
    bars = [Bar(str(row[0]), (float(row[3]),), f"{row[3]} times") for row in rows]
    report = Report(
        [Table("Processor time for the same seeded moves", columns, rows)],
        Chart("Time, as a multiple of the first release’s", ("Times",), bars),
        f"Over target: {', '.join(slow)}." if slow else "Every ratio meets its target.",
        {"release": RELEASE, "rounds": rounds},
        held=not slow,
    )
    return publish("release", report, options)


def unpack_release(folder: str) -> None:
    done = subprocess.run(
        ["git", "archive", RELEASE, "game"], cwd=ROOT, capture_output=True, check=False
    )
    if done.returncode:
        raise ValueError(f"release needs a git clone that has commit {RELEASE}")
    with tarfile.open(fileobj=BytesIO(done.stdout)) as archive:
        archive.extractall(folder, filter="data")


def _side_by_side(released: str, name: str, board: tuple[int, ...], rounds: int) -> list[float]:
    """The least milliseconds of the release, and of this code. Every process starts cold."""

    def milliseconds(folder: object) -> float:
        words = [sys.executable, _TIMER, folder, name, *board]
        return float(subprocess.check_output(list(map(str, words))))

    samples = [(milliseconds(released), milliseconds(ROOT)) for _ in range(rounds)]
    return [min(times) for times in zip(*samples, strict=True)]
