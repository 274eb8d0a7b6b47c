"""Whether the coach's chances come true, when the search that gives them plays itself."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from statistics import mean

from bench.coach.games import GAMES, QUICK_NODES, CoachedGame, opening
from bench.processes import in_processes
from bench.results import NO_CHART, publish
from game.arena.report import Report, Row, Table
from game.coach.appraisal import appraise_best

_GAMES = 120
_PERCENTS = 10, 30, 50, 70, 90
#: A chance within the first of a percentage is near it. The points must be within the second.
_NEAR, _MOST_ERROR = 5, 10

#: The chance that a player was given, and the points that they then scored.
_Forecast = tuple[float, float]


def run(options: Namespace) -> bool:
    games = options.games or (2 if options.quick else _GAMES)
    rows: list[Row] = []
    errors = []
    for game in GAMES:
        played = in_processes(
            partial(_forecasts, game, options.seed), range(games), options.workers
        )
        scored = points_scored([one for forecasts in played for one in forecasts])
        cells = (f"{points:.0f}% of {count:,}" if count else "" for points, count in scored)
        rows.append((str(game.rules), games, *cells))
        for (points, _), percent in zip(scored, _PERCENTS, strict=True):
            errors.append(abs(points - percent))
    columns = "Game", "Games", *(f"Near {percent}%" for percent in _PERCENTS)
    report = Report(
        [Table("The points scored from positions with each chance", columns, rows)],
        NO_CHART,
        f"The points scored are within {max(errors):.1f} of the chance. "
        f"The target is {_MOST_ERROR}.",
        {"seed": options.seed, "nodes": QUICK_NODES},
        held=max(errors) <= _MOST_ERROR or options.quick,
    )
    return publish("chances", report, options)


def points_scored(forecasts: Sequence[_Forecast]) -> list[tuple[float, int]]:
    """For each percentage: the mean points in percent of the forecasts near it, and their count."""
    groups = (
        [points for chance, points in forecasts if abs(100 * chance - percent) < _NEAR]
        for percent in _PERCENTS
    )
    return [(100 * mean(group) if group else 0.0, len(group)) for group in groups]


def _forecasts(game: CoachedGame, seed: int, number: int) -> list[_Forecast]:
    position, chances = opening(game, "chances", seed, number), []
    while not position.outcome:
        found = appraise_best(position, QUICK_NODES)
        if not found.result:
            chances.append((position.to_move, found.chance))
        position = position.play(found.best.cell)
    winner = position.outcome.winner
    return [(chance, float(mark == winner) if winner else 0.5) for mark, chance in chances]
