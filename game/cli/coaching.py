"""The commands `evaluate` and `review`."""

import json
from argparse import Namespace

from game.cli.inputs import given_game, given_position
from game.coach.display import variations_table
from game.coach.evaluation import evaluate
from game.coach.report import ReviewedMove, review


def print_evaluation(options: Namespace) -> None:
    position = given_position(options)
    lines = evaluate(position, options.count, options.nodes)
    if not options.json:
        print(variations_table(position, lines).text())
        return
    rows = [
        {
            "moves": line.moves,
            "squares": list(map(position.name, line.moves)),
            "chance": line.chance,
            **line.verdict._asdict(),
        }
        for line in lines
    ]
    print(json.dumps(rows))


def print_review(options: Namespace) -> None:
    record = given_game(options.game, options)
    if not record.moves:
        raise ValueError("that game has no moves to review")
    report = review(record, options.nodes)
    if options.json:
        moves = list(map(_row, report.moves))
        print(json.dumps({"turning_point": report.turning_point, "moves": moves}))
    else:
        print(*report.table.lines(), "", report.conclusion, sep="\n")


def _row(move: ReviewedMove) -> dict[str, object]:
    return {
        "mark": move.before.to_move,
        "cell": move.cell,
        "square": move.before.name(move.cell),
        "chance": move.chance,
        "finding": move.finding.name,
        **move.verdict._asdict(),
        "better": move.better,
        "likelier": move.likelier,
        "message": move.message,
    }
