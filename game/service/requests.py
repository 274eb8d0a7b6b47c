"""What can be asked. Whatever the first move does not need is imported when it is asked for."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game import engines, solver
from game.engines import Choice, WorkListener
from game.rules import Position

if TYPE_CHECKING:
    from game.coach import Hint, Judgement
    from game.coach.exercises import Attempt
    from game.lab.experiments.base import Progress
    from game.lab.report import Report
    from game.lab.watch.lesson import Recording

__all__ = ["attempt", "candidates", "hint", "judge", "move", "outcomes", "record", "slide", "step"]

_Listener = WorkListener | None


def move(on_work: _Listener, position: Position, engine: str, seed: int) -> tuple[Choice, float]:
    return engines.timed_move(position, engines.engine_named(engine), seed, on_work)


def candidates(on_work: _Listener, position: Position, engine: str) -> tuple[int, ...]:
    return engines.candidates(position, engines.engine_named(engine), on_work=on_work)


def outcomes(on_work: _Listener, position: Position) -> dict[int, solver.Verdict]:
    return solver.analyse(position, on_work=on_work)


def hint(on_work: _Listener, position: Position) -> Hint:
    from game import coach

    return coach.hint(position, on_work=on_work)


def judge(on_work: _Listener, position: Position, cell: int) -> Judgement:
    from game import coach

    return coach.judge(position, cell, on_work=on_work)


def attempt(on_work: _Listener, position: Position, cell: int) -> Attempt:
    from game.coach import exercises

    return exercises.attempt(position, cell)


def slide(on_work: _Listener, rows: tuple[tuple[int, ...], ...], score: str) -> str:
    from game.tiles import choose_slide

    return choose_slide(rows, score=score, on_work=on_work)


def record(on_work: _Listener, values: dict[str, object]) -> Recording:
    from game.lab.watch.lesson import Lesson

    return Lesson(values).record(on_work)


def step(on_work: _Listener, name: str, values: dict[str, object] | None) -> Progress | Report:
    """A moment's work on an experiment, or its report. With `values` it starts afresh."""
    from game.service.runs import step

    return step(name, values, on_work)
