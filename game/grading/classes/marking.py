"""Marks engines' files. Each runs in a process of its own, and is graded here. CPython only."""

import os
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, contextmanager
from threading import Event
from time import perf_counter

from game.engines.apart import Stopped
from game.engines.chance import Player
from game.engines.choosing import player_for
from game.engines.contract import Cancelled, Engine, EngineError
from game.engines.outside.entrants import Entrants, limits_for
from game.engines.outside.naming import Coursework, EngineFile
from game.engines.outside.processes.messages import Limits
from game.engines.outside.processes.remote import EngineProcess
from game.grading.assessment import Assessment, assessed, ungraded
from game.grading.classes.downloads.students import Submission
from game.grading.classes.rows import MarkRow
from game.grading.classes.student_folders import StudentFolders
from game.grading.classes.submissions import require_python
from game.grading.grader import Grader
from game.grading.grades import at_depth, failed
from game.grading.time_limits import SECONDS_IN_A_CLASS, seconds_in_all, too_slow_in_all
from game.rules import Position


def mark_class(
    work: Sequence[EngineFile | Submission],
    limits: Limits,
    guards: bool = True,
    workers: int | None = None,
    coursework: Coursework = Coursework(),  # noqa: B008 (a tuple)
) -> Generator[tuple[int, MarkRow], None, None]:
    """Each file's or student's index and row, as it ends. Closing this ends every process."""
    is_closed = Event()

    def stop_if_closed() -> None:
        if is_closed.is_set():
            raise Cancelled

    def mark(one: EngineFile | Submission) -> MarkRow:
        if isinstance(one, EngineFile):
            return _mark(entrants, one._replace(coursework=coursework), on_wait=stop_if_closed)
        with folders.unpacked(one, stop_if_closed) as (student, file):
            return student.row(file and _mark(entrants, file, on_wait=stop_if_closed))

    files = [one for one in work if isinstance(one, EngineFile)]
    with (
        Entrants(files, limits, guards) as entrants,
        StudentFolders(entrants, coursework) as folders,
    ):
        pool = ThreadPoolExecutor(workers or cores())
        try:
            numbers = {pool.submit(mark, one): number for number, one in enumerate(work)}
            for future in as_completed(numbers):
                yield numbers[future], future.result()
        finally:
            is_closed.set()
            pool.shutdown(cancel_futures=True)


def class_limits(seconds: float = SECONDS_IN_A_CLASS) -> Limits:
    return limits_for(seconds, seconds_to_load=seconds)


def mark_alone(
    file: EngineFile,
    seconds: float,
    guards: bool,
    depth: int | None,
    players: int | None,
    seed: int,
) -> MarkRow:
    with Entrants([file], limits_for(seconds), guards) as entrants:
        return _mark(entrants, file, depth, players, seed)


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _mark(
    entrants: Entrants,
    file: EngineFile,
    depth: int | None = None,
    players: int | None = None,
    seed: int = 1,
    on_wait: Callable[[], None] = lambda: None,
) -> MarkRow:
    label = file.path.name  # The row has the folders, so the message need not.
    start = Position.start(players=2 if players is None else players)
    began, printed = perf_counter(), list[str]()

    def row(found: Assessment) -> MarkRow:
        return MarkRow.assessed(file.name, found, perf_counter() - began, "".join(printed))

    def player(engine: Engine) -> Player:
        named = engine._replace(name=label)
        return player_for(named, start, depth, lambda nodes: on_wait(), forgives=forgives)

    def forgives(error: EngineError) -> bool:
        return bool(file.coursework) and not isinstance(error.__context__, Stopped)

    @contextmanager
    def run_afresh() -> Iterator[Player]:
        with entrants.started(file, on_wait=on_wait) as engine:
            yield player(engine)

    with ExitStack() as stack:
        try:
            require_python(file)
            engine = stack.enter_context(entrants.started(file, printed.append, on_wait))
        except ValueError as error:
            return row(ungraded(failed(error)))
        seats = file.coursework and file.coursework.seats
        grader = Grader(player(engine), at_depth(label, depth), start, seed, run_afresh, seats)
        most_seconds = seconds_in_all(entrants.limits.seconds or 0)
        for _ in grader.steps():
            if perf_counter() - began > most_seconds:
                return row(ungraded(too_slow_in_all(label, most_seconds)))
        if grader.was_stopped:
            return row(ungraded(grader.grade))
        if not (file.coursework and isinstance(engine.choose, EngineProcess)):
            return row(Assessment(grader.grade, (), (), grader.visits))
        try:
            findings = engine.choose.findings()
        except ValueError as error:
            return row(ungraded(failed(error)))
        return row(assessed(grader, findings))
