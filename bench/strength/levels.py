"""Easy, Normal and Hard against each other on big boards, and who blocks an open three."""

from argparse import Namespace
from collections import Counter
from functools import partial, reduce
from itertools import pairwise
from random import Random

from bench.processes import in_processes
from bench.results import NO_CHART, publish
from bench.strength.matches import POINTS_COLUMNS, Points
from game import Position, choose_move
from game.arena.games import match_game
from game.arena.report import Report, Row, Table
from game.games.k_in_a_row.words import MCTS_MISSES_THREES_FROM
from game.solver.threats import threats_on

_LEVELS = {"easy": "Easy", "normal": "Normal", "unbeatable": "Hard"}
#: For each size and line length, the games of each pairing.
_BOARDS = {(7, 4): 200, (10, 5): 40, (15, 5): 40}
_LEAST_SCORE = 0.75
_THREES = 40


def run(options: Namespace) -> bool:
    rows: list[Row] = []
    faults = []
    for (size, k), usual in _BOARDS.items():
        start = Position.start(size, k)
        games = 2 if options.quick else options.games or usual
        for lower, upper in pairwise(_LEVELS):
            pairing = f"{_LEVELS[upper]} against {_LEVELS[lower]}"
            name = f"{pairing} on {start.rules}"
            print(f"{name}: {games:,} games", flush=True)
            points = Points()
            play = partial(match_game, start, (upper, lower), options.seed)
            for game in in_processes(play, range(games), options.workers):
                points.add(game.winner)
            rows.append((str(start.rules), pairing, *points.cells()))
            if points.share < _LEAST_SCORE:
                faults.append(name)

    threes: list[Row] = []
    for size in MCTS_MISSES_THREES_FROM, 15:
        count = 2 if options.quick else _THREES
        trials = in_processes(partial(_blockers, size, options.seed), range(count), options.workers)
        blocked = Counter(engine for blockers in trials for engine in blockers)
        threes.append((f"{size}×{size}", count, blocked["mcts"], blocked["unbeatable"]))
        if blocked["mcts"] > count / 3:
            faults.append(f"that MCTS seldom blocks on {size}×{size}")

    report = Report(
        [
            Table("Each level against the one below", ("Board", "Pairing", *POINTS_COLUMNS), rows),
            Table("Open threes blocked", ("Board", "Open threes", "By MCTS", "By Hard"), threes),
        ],
        NO_CHART,
        f"Not shown: {'; '.join(faults)}."
        if faults
        else f"Each level takes at least {_LEAST_SCORE:.0%} of the points from the one below.",
        {"seed": options.seed},
        held=not faults or options.quick,
    )
    return publish("levels", report, options)


def _blockers(size: int, seed: int, number: int) -> list[str]:
    """Which of MCTS and Hard stop an open three, when there is nothing else to do."""
    position = _open_three(Position.start(size, 5), Random(f"{seed} {number}"))
    blockers = []
    for engine in "mcts", "unbeatable":
        after = position.play(choose_move(position, engine, number).cell)
        if all(threat.mark != "X" for threat in threats_on(after)):
            blockers.append(engine)
    return blockers


def _open_three(start: Position, rng: Random) -> Position:
    """X has three side by side, and O, who is to move, two marks anywhere."""
    while True:
        first, *others = rng.sample(start.legal_moves, 3)
        step = rng.choice(start.board.directions)[0]
        cells = first, others[0], first + step, others[1], first + 2 * step
        if len(set(cells)) == len(cells) and cells[-1] < start.board.area:
            position = reduce(Position.play, cells, start)
            if threats_on(position):
                return position
