"""How long does a move take, on this device?"""

from collections.abc import Iterator
from functools import partial
from math import ceil

from game.engines import WorkListener, engines_for, timed_move
from game.lab.chart import Bar, Chart
from game.lab.experiments.base import Experiment, Task, fails_alone
from game.lab.games import label_on, sampled_position
from game.lab.report import Cell, Report, Table, counted, shown
from game.lab.settings import player_named
from game.rules import Position


class Speed(Experiment):
    """Times `engine`, or every engine that suits the board, on the same sampled positions."""

    name = "speed"
    question = "How long does a move take?"
    fields = ("engine", "size", "k", "players", "positions", "seed")
    unit = "moves"
    parallel = False

    def _prepare(self) -> None:
        self._start = self.settings.position()
        named, players = self.settings.engine, self._start.players
        self._engines = [player_named(named, players)] if named else engines_for(players)
        # Easy and Normal call on the top level, and would hide the cost of its first move.
        self._engines.sort(key=lambda engine: engine.name in ("easy", "normal"))
        self.total = len(self._engines) * self.settings.positions
        self._times: dict[str, list[float]] = {engine.name: [] for engine in self._engines}
        self._nodes = dict.fromkeys(self._times, 0)

    def _tasks(self) -> Iterator[Task]:
        for name in self._times:
            for number in range(self.settings.positions):
                task = partial(_time, name, self._start, self.settings.seed, number)
                yield partial(fails_alone, name, task)

    def _add(self, result: tuple[str, int, float]) -> None:
        name, nodes, milliseconds = result
        self._nodes[name] += nodes
        self._times[name].append(milliseconds)

    def report(self) -> Report:
        rows: list[tuple[Cell, ...]] = []
        bars, worst, failures = [], [], self._causes(len(self._engines))
        for engine in (one for one in self._engines if one.name not in self._failures):
            times, label = self._times[engine.name], label_on(self._start, engine)
            mean, high = sum(times) / len(times), sorted(times)[ceil(0.95 * len(times)) - 1]
            figures = (round(time, 3) for time in (mean, high, max(times), times[0]))
            rows.append((label, *figures, self._nodes[engine.name], engine.unit))
            bars.append(Bar(label, (mean,), f"{shown(mean)} ms"))
            worst.append((max(times), label))
        columns = (
            "Mean ms",
            "95th percentile ms",
            "Worst ms",
            "Opening ms",
            "Work in all",
            "Unit",
        )
        longest, slowest = max(worst)
        return Report(
            [Table(f"Time for a move on {self._start.rules}", ("Engine", *columns), rows)],
            Chart("Mean time for a move", ("Milliseconds",), bars),
            f"Over {counted(self.settings.positions, 'position')}, the slowest move was one of "
            f"{slowest}’s, at {shown(longest)} ms.",
            self._recorded(),
            failures=failures,
        )


def _time(
    name: str, start: Position, seed: int, number: int, on_work: WorkListener | None
) -> tuple[str, int, float]:
    # The opening comes first: in a fresh process it is the move that finds every cache cold.
    position = sampled_position(start, seed, number) if number else start
    choice, milliseconds = timed_move(position, player_named(name), seed, on_work)
    return name, choice.nodes, milliseconds
