"""The commands `move` and `analyse`."""

import json
import sys
from argparse import Namespace
from contextlib import redirect_stdout

from game import Verdict, analyse, choose_move
from game.cli.inputs import given_position


def print_moves(options: Namespace) -> None:
    position, specs = given_position(options), options.engine or ["unbeatable"]
    failures = []
    for spec in specs:
        try:
            # What somebody's engine prints must not be taken for the answer.
            with redirect_stdout(sys.stderr):
                choice = choose_move(
                    position, spec, options.seed, options.depth, nodes=options.nodes
                )
        except ValueError as error:
            failures.append(f"{spec}: {error}" if len(specs) > 1 else str(error))
            continue
        square = position.name(choice.cell)
        named = {"engine": spec} if len(specs) > 1 else {}
        if options.json:
            print(json.dumps({**named, "square": square, **choice._asdict()}))
        else:
            print(square, *named.values(), sep="  ")
    if failures:
        raise ValueError("; ".join(failures))


def print_verdicts(options: Namespace) -> None:
    position = given_position(options)
    verdicts = analyse(position).items()
    if options.json:
        rows = [
            {"cell": cell, "square": position.name(cell), "result": v.result, "plies": v.plies}
            for cell, v in verdicts
        ]
        print(json.dumps(rows))
    else:
        for cell, verdict in verdicts:
            print(f"{position.name(cell):<4}{_described(verdict)}")


def _described(verdict: Verdict) -> str:
    if verdict.plies is None:
        return verdict.result or "unknown"
    return f"{verdict.result} in {verdict.plies} {'ply' if verdict.plies == 1 else 'plies'}"
