"""The one contract that the page and `python -m bench` both drive.

    experiment = Matches({"games": "20"})          # ValueError names a bad setting
    for progress in experiment.run(on_work):       # the page awaits here, or stops
        ...
    report = experiment.report()

An experiment is cut into small tasks that share nothing, so they give the same results in one
process or in many. Results are added up as they arrive, and memory stays flat.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, NamedTuple

from game.engines import EngineError, WorkListener
from game.lab.report import Cell, Report
from game.lab.settings import read_settings

#: Does a piece of work, telling the listener as it goes. It and its result can be pickled.
Task = Callable[[WorkListener | None], Any]
#: Does tasks elsewhere, and yields their results in the same order.
Pool = Callable[[Iterable[Task]], Iterator[Any]]


class Progress(NamedTuple):
    done: int
    total: int


class Failure(NamedTuple):
    row: object
    cause: str


def fails_alone(row: object, task: Task, on_work: WorkListener | None) -> Any:
    """The task's result. An engine that crashes in it spoils only this row of the report."""
    try:
        return task(on_work)
    except EngineError as error:
        return Failure(row, str(error))


class Experiment(ABC):
    name: ClassVar[str]
    question: ClassVar[str]
    #: The settings that it reads: keys of `settings.FIELDS`.
    fields: ClassVar[tuple[str, ...]] = ()
    #: What its progress counts.
    unit: ClassVar[str] = "steps"
    #: False when it times its tasks, which must then have the processor to themselves.
    parallel: ClassVar[bool] = True
    #: How many tasks there are.
    total: int

    def __init__(self, values: Mapping[str, object] | None = None) -> None:
        self.settings = read_settings(values or {}, self.fields)
        #: For each row whose engine failed, the first cause.
        self._failures: dict[object, str] = {}
        self._prepare()

    def run(
        self, on_work: WorkListener | None = None, pool: Pool | None = None
    ) -> Iterator[Progress]:
        """Do the work, once. To stop, leave the loop, or raise `Cancelled` from `on_work`."""
        tasks = self._tasks()
        results = pool(tasks) if pool and self.parallel else (task(on_work) for task in tasks)
        for done, result in enumerate(results, 1):
            if isinstance(result, Failure):
                self._failures.setdefault(result.row, result.cause)
            else:
                self._add(result)
            yield Progress(done, self.total)

    @abstractmethod
    def report(self) -> Report:
        """The findings, once `run` has finished."""

    @abstractmethod
    def _prepare(self) -> None:
        """Check that the settings suit each other, and set `total`."""

    @abstractmethod
    def _tasks(self) -> Iterator[Task]: ...

    @abstractmethod
    def _add(self, result: Any) -> None: ...

    def _causes(self, rows: int) -> tuple[str, ...]:
        """Why rows are missing from the report. If all `rows` are, there is no report."""
        if len(self._failures) == rows:
            raise EngineError(next(iter(self._failures.values())))
        return tuple(dict.fromkeys(self._failures.values()))

    def _recorded(self) -> dict[str, Cell]:
        return {**self.settings.recorded(self.fields)}
