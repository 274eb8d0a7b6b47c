"""What would each engine play here, and at what cost?"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.engines import Choice, Engine, EngineError, WorkListener, engines_for, timed_move
from game.lab.chart import Bar, Chart
from game.lab.experiments.base import Experiment, Task
from game.lab.games import label_on
from game.lab.report import Cell, Report, Table, shown
from game.rules import Position


class Answer(NamedTuple):
    label: str
    unit: str
    #: `None` if the engine failed, and then `error` says how.
    choice: Choice | None
    milliseconds: float = 0.0
    error: str = ""


class Compare(Experiment):
    """Give it `settings.position_values(position)`. `answers` grows as it runs."""

    name = "compare"
    question = "What would each engine play here?"
    fields = ("board", "k", "players", "first", "seed")
    unit = "engines"
    parallel = False

    def _prepare(self) -> None:
        self.position = self.settings.position()
        self.position.require_unfinished()
        self.answers: list[Answer] = []
        self._engines = engines_for(self.position.players)
        self.total = len(self._engines)

    def _tasks(self) -> Iterator[Task]:
        return (
            partial(_ask, self.position, engine, self.settings.seed) for engine in self._engines
        )

    def _add(self, result: Answer) -> None:
        self.answers.append(result)

    def report(self) -> Report:
        rows: list[tuple[Cell, ...]] = []
        bars, squares = [], []
        for label, unit, choice, milliseconds, error in self.answers:
            if choice is None:
                rows.append((label, error, "", "", "", ""))
                continue
            square, proved = self.position.name(choice.cell), "yes" if choice.proved else "no"
            squares.append(square)
            rows.append((label, square, choice.nodes, unit, round(milliseconds, 3), proved))
            bars.append(
                Bar(f"{label}: {square}", (milliseconds,), f"{shown(round(milliseconds, 3))} ms")
            )
        favourite = max(squares, key=squares.count)
        title = f"{self.position.to_move} to move in {self.position}"
        return Report(
            [Table(title, ("Engine", "Move", "Work", "Unit", "Time ms", "Proved"), rows)],
            Chart("Time for this move", ("Milliseconds",), bars),
            f"{favourite} is the choice of {squares.count(favourite)} of the {len(rows)} engines.",
            self._recorded(),
        )


def _ask(position: Position, engine: Engine, seed: int, on_work: WorkListener | None) -> Answer:
    label = label_on(position, engine)
    try:
        return Answer(label, engine.unit, *timed_move(position, engine, seed, on_work))
    except EngineError as error:
        return Answer(label, engine.unit, None, error=str(error))
