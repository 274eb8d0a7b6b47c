"""Rounds of self-play and fitting, from weights that know only that more marks are better."""

import os
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bench.processes import in_processes
from bench.tuning.five.features import SHAPES, Features, features
from bench.tuning.five.fit import fit
from bench.tuning.five.games import self_play
from game.solver.five import tuned
from game.solver.five.weights import PatternWeights, Tables


class Round(NamedTuple):
    games: int
    #: For each example.
    nodes: int


ROUNDS = Round(300, 300), Round(800, 800), Round(1500, 1500), Round(2500, 2000), Round(3500, 2500)
#: Each fit uses the examples of this many of the latest rounds.
_ROUNDS_KEPT = 2
FIRST_TABLES = Tables(
    bias=(300,),
    mine={shape: (3**shape.marks * shape.lines,) for shape in SHAPES if shape.marks > 1},
    theirs={shape: (-(3**shape.marks) * shape.lines,) for shape in SHAPES if shape.marks > 1},
    shape_promise={shape: shape.marks**2 + shape.lines for shape in SHAPES[1:]},
    crossing_promise={},
)


def tune(rounds: Sequence[Round], workers: int) -> Iterator[Tables]:
    """The weights after each round."""
    tables = FIRST_TABLES
    kept: list[list[Features]] = []
    for number, (games, nodes) in enumerate(rounds, 1):
        play = partial(_play, PatternWeights(tables), nodes)
        names = (f"{number} {game}" for game in range(games))
        played = in_processes(play, names, workers, batch=20)
        kept = [*kept, [example for game in played for example in game]][-_ROUNDS_KEPT:]
        examples = (example for one in kept for example in one)
        tables = fit(Features(*map(np.array, zip(*examples, strict=True))))
        yield tables


def _play(weights: PatternWeights, nodes: int, name: str) -> list[Features]:
    return [features(example) for example in self_play(weights, nodes, name)]


def source(tables: Tables) -> str:
    lines = [
        '"""Written by `python -m bench.tuning.five`. weights.py explains each table."""',
        "",
        "from game.solver.five.weights import Tables",
        "",
        "# fmt: off",
        "TABLES = Tables(",
        f"    bias={tables.bias},",
    ]
    for name in Tables._fields[1:]:
        rows = [f"        {key!r}: {value}," for key, value in getattr(tables, name).items()]
        lines += [f"    {name}={{", *rows, "    },"]
    return "\n".join([*lines, ")", ""]).replace("'", '"')


def main() -> None:
    parser = ArgumentParser(prog="python -m bench.tuning.five", description=__doc__)
    parser.add_argument("--workers", type=int, default=os.cpu_count() or 1)
    options = parser.parse_args()
    for number, tables in enumerate(tune(ROUNDS, options.workers), 1):
        Path(tuned.__file__).write_text(source(tables), encoding="utf-8", newline="\n")
        print(f"Round {number} of {len(ROUNDS)} is written to {tuned.__file__}", flush=True)


if __name__ == "__main__":
    main()
