"""The levels' time for a move in Chromium, as Hard plays itself where nothing is proved."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from itertools import count, islice
from statistics import mean
from typing import NamedTuple

from playwright.sync_api import Page

from bench.browser.site import hosted_site, load_timings
from bench.results import NO_CHART, publish
from bench.strength.openings import match_opening
from game import Choice, Position, choose_move
from game.arena.openings import fair_opening
from game.arena.report import Cell, Report, Row, Table
from game.rules import ULTIMATE, Rules
from game.service.encoding import encode

_MOVES = 60
#: For each game, the milliseconds that Hard's mean move must stay under, and its slowest.
_TARGETS = {
    **dict.fromkeys((Rules(10, 5), Rules(15, 5), ULTIMATE), (900, 2500)),
    **dict.fromkeys((Rules(5, 3, 3), Rules(6, 4, 3), Rules(10, 5, 3)), (600, 1500)),
}
#: The mean move of each of these must stay under so many milliseconds.
_QUICK_LEVELS, _QUICK_MS = [f"level{level}" for level in range(1, 9)], 300
#: One move in this many is made under CPython too, and by the lower levels.
_COMPARED = 4


class _Timed(NamedTuple):
    position: Position
    choice: Choice
    milliseconds: float


_Timer = Callable[[Position, str], _Timed]


def run(options: Namespace) -> bool:
    rows: list[Row] = []
    level_rows: list[Row] = []
    faults = []
    with hosted_site() as site:
        settings: dict[str, Cell] = {"seed": options.seed, "Chromium": site.browser.version}
        for rules, (most_mean, most) in _TARGETS.items():
            name = f"{rules}, three players" if rules.players == 3 else str(rules)
            # A fresh page, so that the first move pays for loading the engine.
            with site.open() as page:
                time = _timer(page, options.seed)
                played = _self_play(time, rules, options.seed)
                moves = list(islice(played, 4 if options.quick else _MOVES))
                compared = moves[::_COMPARED]
                levels = [
                    mean(time(move.position, level).milliseconds for move in compared)
                    for level in (_QUICK_LEVELS if rules.players == 2 else ())
                ]
            times = [move.milliseconds for move in moves]
            same = [
                one
                for one in compared
                if choose_move(one.position, seed=options.seed) == one.choice
            ]
            figures = mean(times), max(times), times[0]
            rows.append((name, len(moves), *map(round, figures), f"{len(same)} of {len(compared)}"))
            if levels:
                level_rows.append((name, *map(round, levels)))
            if mean(times) >= most_mean or max(times) >= most:
                faults.append(f"On {name} Hard is over its target.")
            if max(levels, default=0) >= _QUICK_MS:
                faults.append(f"On {name} a lower level is over its target.")
            if same != compared:
                faults.append(f"On {name} it plays otherwise than under CPython.")
    columns = "Game", "Moves", "Mean ms", "Slowest ms", "First ms", "Same as CPython"
    level_columns = "Mean ms, by level", *(level.removeprefix("level") for level in _QUICK_LEVELS)
    report = Report(
        [
            Table("Hard’s moves in Chromium", columns, rows),
            Table("The lower levels’ moves", level_columns, level_rows),
        ],
        NO_CHART,
        " ".join(faults) or "Every game meets its targets.",
        settings,
        held=not faults,
    )
    return publish("hard_time", report, options)


def _timer(page: Page, seed: int) -> _Timer:
    call = load_timings(page)
    call("start_worker")

    def time(position: Position, level: str) -> _Timed:
        fields, milliseconds = call("time_level", encode(position), level, seed)
        return _Timed(position, Choice(*fields), milliseconds)

    return time


def _self_play(time: _Timer, rules: Rules, seed: int) -> Iterator[_Timed]:
    for number in count():
        if rules.k == 5 and rules.players == 2:
            position = match_opening(rules.size, seed, number)
        else:
            position = fair_opening(Position.empty(rules), f"{seed} {number}")
        while not position.outcome:
            move = time(position, "unbeatable")
            yield move
            position = position.play(move.choice.cell)
