"""Proves every shipped puzzle again, checks a sample by brute force, and measures each level."""

from argparse import Namespace
from collections.abc import Iterator
from hashlib import sha256
from itertools import pairwise
from random import Random
from statistics import mean, median
from typing import NamedTuple

from bench.proofs.brute_force import BruteForce
from bench.results import NO_CHART, publish
from game.arena.report import Report, Row, Table, percent
from game.puzzles import bank
from game.puzzles.levels import LEVELS, level_of
from game.puzzles.provers import SearchProver
from game.puzzles.rulings import Puzzle, Ruling, fastest_win, solve
from game.search.counter import NodeCounter
from scripts.puzzle_bank import MOST_SOLUTIONS, identity, obvious_moves, rulings

_NAMES = (bank.TRAIL, bank.DAILY, bank.ENDLESS)
_COLUMNS = (
    *("Level", "Proved", "Boards", "By brute force too", "Median nodes"),
    *("An obvious move solves, %", "A random move solves, %"),
)
#: How many puzzles of a level have every move ruled on, to see that they are fair.
_RULED_A_LEVEL = 12


class _Sample(NamedTuple):
    """What brute force checks of a level: how many puzzles, and how big a one it can reach."""

    puzzles: int
    most_free_squares: int


_SAMPLES = {
    1: _Sample(100, 64),
    2: _Sample(100, 64),
    3: _Sample(100, 64),
    4: _Sample(40, 30),
    5: _Sample(15, 19),
}


class _Level(NamedTuple):
    row: Row
    median_nodes: int
    faults: list[str]


def bank_digest() -> str:
    text = "\n".join(line for name in _NAMES for line in bank.lines(name))
    return sha256(text.encode()).hexdigest()[:16]


def brute_force_agrees(puzzle: Puzzle) -> bool:
    position, moves = puzzle.position, puzzle.length
    search = BruteForce(str(position), position.k, position.to_move)
    if not puzzle.plies:
        return search.safe_moves() == puzzle.solutions
    return not search.winning_moves(moves - 1) and search.winning_moves(moves) == puzzle.solutions


def run(options: Namespace) -> bool:
    rng = Random(options.seed)
    shipped = [bank.read_line(line) for name in _NAMES for line in bank.lines(name)]
    if options.quick:
        shipped = rng.sample(shipped, len(shipped) // 8)
    by_level: dict[int, list[Puzzle]] = {level: [] for level in LEVELS}
    others = []
    for puzzle in shipped:
        if puzzle.plies and puzzle.position.rules.is_k_in_a_row:
            by_level[level_of(puzzle.plies)].append(puzzle)
        else:
            others.append(puzzle)

    faults = [_fault("not proved", one) for one in others if not _same(solve(one.position), one)]
    faults += _unfair(others)
    levels = [_check_level(level, group, rng, options.quick) for level, group in by_level.items()]
    faults += [fault for level in levels for fault in level.faults]
    if any(lower.median_nodes >= upper.median_nodes for lower, upper in pairwise(levels)):
        faults.append("the search does not find each level harder than the last")

    distinct = len({identity(puzzle.position) for puzzle in shipped})
    conclusion = "; ".join(faults) or (
        f"All {len(shipped):,} puzzles are proved: those below, and {len(others)} saves and "
        f"variants. {distinct:,} differ, mirrors aside."
    )
    table = Table("", _COLUMNS, [level.row for level in levels])
    report = Report([table], NO_CHART, conclusion, {"seed": options.seed}, held=not faults)
    return publish("puzzles", report, options, bank=bank_digest())


def _same(found: Puzzle | None, puzzle: Puzzle) -> bool:
    return found is not None and found.plies == puzzle.plies and found.solutions == puzzle.solutions


def _check_level(level: int, group: list[Puzzle], rng: Random, quick: bool) -> _Level:
    faults = []
    nodes = []
    for puzzle in group:
        counter = NodeCounter()
        if not _same(fastest_win(SearchProver(puzzle.position, counter), puzzle.position), puzzle):
            faults.append(_fault("not proved", puzzle))
        nodes.append(counter.nodes)

    limits = _SAMPLES[level]
    count = limits.puzzles // 5 if quick else limits.puzzles
    reachable = [one for one in group if len(one.position.legal_moves) <= limits.most_free_squares]
    sample = rng.sample(reachable, min(len(reachable), count))
    faults += [_fault("brute force differs", one) for one in sample if not brute_force_agrees(one)]
    faults += _unfair(rng.sample(group, min(len(group), 2 if quick else _RULED_A_LEVEL)))

    sizes = [one.position.size for one in group]
    boards = f"{min(sizes)}×{min(sizes)} to {max(sizes)}×{max(sizes)}"
    obvious = [one for one in group if obvious_moves(one.position) & set(one.solutions)]
    by_chance = mean(len(one.solutions) / len(one.position.legal_moves) for one in group)
    shares = percent(len(obvious), len(group)), round(100 * by_chance, 2)
    median_nodes = round(median(nodes))
    row = level, len(group), boards, len(sample), median_nodes, *shares
    return _Level(row, median_nodes, faults)


def _unfair(puzzles: list[Puzzle]) -> Iterator[str]:
    for puzzle in puzzles:
        if len(puzzle.solutions) > MOST_SOLUTIONS or Ruling.LATE in rulings(puzzle):
            yield _fault("not fair", puzzle)


def _fault(kind: str, puzzle: Puzzle) -> str:
    return f"{kind}: {bank.write_line(puzzle)}"
