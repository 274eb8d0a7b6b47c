"""Grades an engine that the grader cannot wait for, as in the page's sandbox.

A grader runs beside the engine only to put its questions, and the answers are written down.
Another grader, out of the engine's reach, puts the same questions to that transcript. So all that
an engine can forge is its own answers.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.engines import WorkListener
from game.engines.chance import Answers, Player, Query
from game.engines.outside.coursework.student_code import Findings
from game.engines.outside.untrusted import MalformedReply, MessageReader, as_message
from game.grading.assessment import Assessment, assessed, ungraded
from game.grading.checks import CHECKS, CheckResult
from game.grading.grader import Grader
from game.grading.grades import Grade
from game.rules import Position

LONGEST_TRANSCRIPT = 3_000_000

_FORGED = "Its answers were tampered with"


class Marks(NamedTuple):
    grade: Grade
    visits: int | None = None
    check: CheckResult | None = None


class Transcriber:
    """A player that notes what another answers."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._answers: list[Answers] = []

    def __call__(self, queries: Sequence[Query]) -> list[Answers]:
        answers = self._player(queries)
        self._answers += answers
        return answers

    @property
    def transcript(self) -> str:
        return as_message(self._answers)


def marks_from(
    transcript: str, label: str, check: str | None, on_work: WorkListener | None = None
) -> Marks:
    """`check` is a name in `CHECKS`."""
    grader = _replayed(transcript, label, None, on_work)
    if not (check and grader.grade.seats):
        return Marks(grader.grade, grader.visits)
    result = CHECKS[check].result(grader.answers, grader.visits or 0)
    return Marks(grader.grade, grader.visits, result)


def assessment_from(
    transcript: str, findings: str, label: str, seats: str, on_work: WorkListener | None = None
) -> Assessment:
    """`findings` is a message that holds the `Findings` of a student's file."""
    try:
        found = MessageReader(LONGEST_TRANSCRIPT, {}).read(findings, Findings)
    except MalformedReply:
        return ungraded(Grade("error", message=f"{_FORGED}."))
    return assessed(_replayed(transcript, label, seats, on_work), found)


def _replayed(
    transcript: str, label: str, seats: str | None, on_work: WorkListener | None
) -> Grader:
    try:
        answers = MessageReader(LONGEST_TRANSCRIPT, {}).read(transcript, list[Answers])
    except MalformedReply:
        answers = []
    grader = Grader(_replaying(iter(answers)), label, Position.start(), seats=seats)
    for _ in grader.steps():
        if on_work:
            on_work(0)
    return grader


def _replaying(transcript: Iterator[Answers]) -> Player:
    def answer(query: Query) -> Answers:
        answers = next(transcript, None)
        if answers is None or not _could_be_given(answers, query):
            raise ValueError(_FORGED)
        return answers

    return lambda queries: [answer(query) for query in queries]


def _could_be_given(answers: Answers, query: Query) -> bool:
    chances = answers.chances
    if answers.fault:
        return not chances
    if query.seed is not None and len(chances) != 1:
        return False
    is_legal = chances.keys() <= set(query.position.legal_moves)
    return is_legal and all(chance > 0 for chance in chances.values()) and answers.nodes >= 0
