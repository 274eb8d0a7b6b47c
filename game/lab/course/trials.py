"""Puts together what the sandbox saw of an engine, and the marks that were worked out elsewhere."""

from game.grading.checks import CheckResult
from game.grading.classes.rows import MarkRow
from game.grading.grades import Grade
from game.grading.transcript import Marks
from game.lab.course import words
from game.lab.course.findings import Examination, Trial


def marked_trial(name: str, seen: Examination, marks: Marks, seconds: float) -> Trial:
    row = MarkRow.of(name, marks.grade, marks.visits, seconds, seen.printed)
    return Trial(row, marks.check, None)


def failed_trial(name: str, seen: Examination, seconds: float) -> Trial:
    row = MarkRow.of(name, failed_grade(seen), None, seconds, seen.printed)
    return Trial(row, CheckResult(False, 1, seen.example), seen.fault)


def failed_grade(seen: Examination) -> Grade:
    if seen.fault and (seen.fault.verdict == "timeout" or not seen.failure):
        return words.failed(seen.fault)
    return Grade("error", message=seen.failure)
