"""All that is made of one file's answers. The page and the command both end here."""

from typing import NamedTuple

from game.engines.outside.coursework import cs50
from game.engines.outside.coursework.readings import ADAPTER
from game.engines.outside.coursework.student_code import Findings
from game.engines.outside.outline import ASKED_FOR
from game.grading import named_checks
from game.grading.grader import Grader
from game.grading.grades import Grade
from game.grading.named_checks import Forfeit, NamedCheck
from game.grading.solved import is_mistake
from game.rules.errors import brief
from game.rules.phrases import counted

_MOST_REMARKS = 10
_ANOTHER_FORM = "If its board or its moves have another form, the right adapter grades it."


class Assessment(NamedTuple):
    grade: Grade
    checks: tuple[NamedCheck, ...]
    remarks: tuple[str, ...] = ()
    visits: int | None = None


def ungraded(grade: Grade) -> Assessment:
    """For a file that does not load or breaks a limit, or for no file at all."""
    return Assessment(grade, tuple(named_checks.unchecked_moves(grade.message)))


def assessed(grader: Grader, findings: Findings) -> Assessment:
    """`grader` has run to its end."""
    own_work = named_checks.own_work_check(findings.call_of_ours)
    if not own_work.passed:
        grade = Grade("error", message=own_work.message)
        unchecked = named_checks.unchecked_moves(named_checks.NO_MOVES)
        return Assessment(grade, (*unchecked, own_work))
    if grader.was_stopped:
        return ungraded(grader.grade)

    grade, functions = grader.grade, _function_checks(findings)
    skipped = list(findings.remarks[:_MOST_REMARKS])
    if not any(grader.answers.values()):
        # What was skipped is then the likeliest cause, and no mere remark.
        is_form_plain = functions or findings.takes_position
        hints = skipped or ([] if is_form_plain else [_ANOTHER_FORM])
        grade = grade._replace(message=" ".join([grade.message, *hints]))
        return Assessment(
            grade, (*named_checks.unchecked_moves(grade.message), *functions, own_work)
        )

    answers = {position: grader.answers.get(position, {}) for position in grader.positions}
    forfeit = Forfeit(at, grader.faults[at]) if (at := grader.forfeited) else None
    moves = named_checks.move_checks(answers, grade, forfeit)
    remarks = *skipped, *_remarks(grader, findings)
    return Assessment(grade, (*moves, *functions, own_work), remarks, grader.visits)


def _function_checks(findings: Findings) -> list[NamedCheck]:
    if findings.functions is None:
        return []
    return [
        named_checks.function_check(name, findings.functions.get(name, cs50.NOT_DEFINED))
        for name in cs50.FUNCTIONS
    ]


def _remarks(grader: Grader, findings: Findings) -> list[str]:
    remarks, function = [], findings.function
    if function not in (*ASKED_FOR, ADAPTER):
        remarks.append(f"It was graded through `{brief(function)}`.")
    if grader.faults and not grader.forfeited:
        count, first = counted(len(grader.faults), "position"), next(iter(grader.faults.values()))
        remarks.append(f"It has no move in {count} that it never reaches in play: {first}.")
    if findings.functions is None and (seat := _only_sound_seat(grader)):  # CS50 asks for both.
        remarks.append(
            f"It plays without fault as {seat}. If the course asks for no more, "
            f"grade that seat alone (`--seat {seat}`)."
        )
    return remarks


def _only_sound_seat(grader: Grader) -> str | None:
    seats = {position.to_move for position in grader.positions}
    sound = set(seats)
    for position in grader.positions:
        cells = grader.answers.get(position)
        if not cells or any(is_mistake(position, cell) for cell in cells):
            sound.discard(position.to_move)
    is_faulty = grader.forfeited or grader.grade.mistakes
    return sound.pop() if is_faulty and len(sound) == 1 < len(seats) else None
