"""Openings, so that a match is not one game played over and over."""

import re
from functools import partial, reduce
from pathlib import Path
from random import Random

from bench.processes import in_processes
from game import Position
from game.rules import ULTIMATE, Rules
from game.search.counter import NodeCounter
from game.solver.five.openings import balanced_opening

_NODES_AN_OPENING = 90_000
_ULTIMATE_PLIES = 3


def match_opening(size: int, seed: int, number: int, nodes: int = _NODES_AN_OPENING) -> Position:
    """Five in a row, from a few marks that favour neither side."""
    start, rng = Position.start(size, 5), Random(f"match {seed} {size} {number}")
    return reduce(Position.play, balanced_opening(start, NodeCounter(nodes), rng), start)


def match_openings(size: int, seed: int, count: int, workers: int) -> list[Position]:
    return list(in_processes(partial(match_opening, size, seed), range(count), workers))


def read_openings(path: Path, size: int) -> list[Position]:
    """Of five in a row. Each line has the moves of one, X first, as in `h8i9j10` or `h8 i9 j10`."""
    openings = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if not line.strip():
            continue
        try:
            position = Position.from_moves(
                re.sub(r"(?i)(?<=\d)(?=[a-z])", " ", line), size=size, k=5
            )
            position.require_unfinished()
        except ValueError as error:
            raise ValueError(f"{path.name}, line {number}: {error}") from None
        openings.append(position)
    if not openings:
        raise ValueError(f"{path.name} has no openings")
    return openings


def ultimate_opening(rng: Random) -> Position:
    position = Position.empty(ULTIMATE)
    for _ in range(_ULTIMATE_PLIES):
        position = position.play(rng.choice(position.legal_moves))
    return position


def marks_anywhere(start: Position, rng: Random) -> Position:
    """Of k in a row: one random mark for each player."""
    return reduce(Position.play, rng.sample(start.legal_moves, start.players), start)


def paired_opening(rules: Rules, seed: int, number: int) -> Position:
    """Games 0 and 1 share their marks, as do 2 and 3; O goes first in the odd one."""
    start = Position.empty(rules, first="O" if number % 2 else "X")
    return marks_anywhere(start, Random(f"{seed} {number // 2}"))
