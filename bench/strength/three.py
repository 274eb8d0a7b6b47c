"""The top level, Paranoid and MaxN at one board, from random openings, in all six seatings."""

from argparse import Namespace
from collections import Counter
from functools import partial
from itertools import permutations
from math import ceil
from random import Random

from bench.processes import in_processes
from bench.results import NO_CHART, publish
from bench.strength.openings import marks_anywhere
from game import Position
from game.arena.games import match_game
from game.arena.report import Report, Row, Table
from game.arena.scoreline import SEATS
from game.rules import MARKS

_PLAYERS = {"unbeatable": "Hard", "paranoid": "Paranoid", "maxn": "MaxN"}
_SEATINGS = tuple(permutations(_PLAYERS))
#: For each size and line length, the games. With 4 in a row they are long, and mostly drawn.
_BOARDS = {(5, 3): 300, (6, 3): 300, (6, 4): 102}


def run(options: Namespace) -> bool:
    rows: list[Row] = []
    by_seat: list[Row] = []
    behind = []
    for (size, k), usual in _BOARDS.items():
        openings = 1 if options.quick else ceil((options.games or usual) / len(_SEATINGS))
        start, games = Position.start(size, k, 3), openings * len(_SEATINGS)
        board = str(start.rules)
        print(f"{board}: {games:,} games", flush=True)
        play = partial(_winner, start, options.seed)
        won = Counter(in_processes(play, range(games), options.workers, batch=len(_SEATINGS)))
        totals = []
        for name, label in _PLAYERS.items():
            wins = [won[name, seat] for seat in range(3)]
            by_seat.append((board, label, *wins))
            totals.append(sum(wins))
        rows.append((board, games, *totals, won[None]))
        hard, *rivals = totals
        if hard <= max(rivals):
            behind.append(board)

    report = Report(
        [
            Table("Games won at one board", ("Board", "Games", *_PLAYERS.values(), "Nobody"), rows),
            Table("The wins, by seat", ("Board", "Player", *SEATS), by_seat),
        ],
        NO_CHART,
        f"Hard does not win most on {'; '.join(behind)}."
        if behind
        else "On each board, Hard wins more games than Paranoid and than MaxN.",
        {"seed": options.seed},
        held=not behind or options.quick,
    )
    return publish("three", report, options)


def _winner(start: Position, seed: int, number: int) -> tuple[str, int] | None:
    """Who wins this game, and from which seat. Each player starts with one random mark."""
    opening, seating = divmod(number, len(_SEATINGS))
    start = marks_anywhere(start, Random(f"three {seed} {opening}"))
    seats = _SEATINGS[seating]
    # In a match of three, X moves first in every third game.
    winner = match_game(start, seats, seed, 3 * number).winner
    if winner is None:
        return None
    seat = MARKS.index(winner)
    return seats[seat], seat
