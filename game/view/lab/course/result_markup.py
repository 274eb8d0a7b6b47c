"""What came of a run, as HTML. The worker's text goes through `text`."""

from itertools import groupby

from game.arena.report import prose
from game.grading.checks import WrongMove
from game.grading.classes.rows import MarkRow
from game.lab.course import words
from game.lab.course.findings import CodeFault, Rung, Trial
from game.lab.course.steps import CodingStep
from game.rules import Position
from game.view.lab import words as lab_words
from game.view.lab.markup import (
    board_picture,
    button,
    buttons,
    small_board,
    square_tint,
    table_frame,
    tag,
    text,
)

_MOST_FRAMES = 6


def trial_markup(trial: Trial, step: CodingStep, source: str) -> str:
    row, result, fault = trial
    example = _example(step, result.example) if result and result.example else ""
    if not row.grade.seats:
        return fault_markup(
            fault or CodeFault("unusable", row.grade.message), step, source, example
        )
    if not result:
        return headline(words.verdict(row)) + _grade(row)
    if not result.passed:
        advice = example + _gap(next(iter(step.gaps_in(source)), None))
    else:
        advice = buttons(button("next", words.NEXT_STEP, class_="primary"))
    grade = tag(
        "div", tag("p", text("strong", words.verdict(row))), _grade(row), class_="code-grade"
    )
    return headline(words.step_checked(step, result, row.positions or 0)) + advice + grade


def fault_markup(fault: CodeFault, step: CodingStep, source: str, example: str = "") -> str:
    lines = source.split("\n")
    runs = [(frame, len(list(alike))) for frame, alike in groupby(fault.frames)]
    gap = _gap(step.gap_behind(fault, source))
    runs = [] if gap else runs[-_MOST_FRAMES:]
    frames = (
        tag(
            "button",
            text("span", words.frame_place(frame, times)),
            text("code", "".join(lines[frame.line - 1 : frame.line]).strip()[:200]),
            type="button",
            data_line=frame.line,
        )
        for frame, times in runs
    )
    return (
        headline(words.fault_headline(fault))
        + (gap or text("p", words.fault_advice(fault)))
        + example
        + (tag("ol", *(tag("li", one) for one in frames), class_="code-frames") if runs else "")
        + (_asked(fault.board) if fault.board.strip("./") and not example else "")
    )


def climb_markup(rungs: list[Rung]) -> str:
    rows = (
        tag(
            "tr",
            text("td", words.level_label(height)),
            *(text("td", str(count), class_="number") for count in rung[:3]),
            tag("td", text("a", words.A_LOSS, href=rung.lost_game) if rung.lost_game else ""),
        )
        for height, rung in enumerate(rungs)
    )
    numeric = False, True, True, True, False
    table = table_frame(words.LADDER, words.LADDER_COLUMNS, numeric, tag("tbody", *rows))
    return headline(words.climbed(rungs)) + table


def headline(sentence: str) -> str:
    return text("p", sentence, class_="lab-conclusion")


def _gap(line: int | None) -> str:
    return tag("p", prose(words.gap_left(line))) if line else ""


def _grade(row: MarkRow) -> str:
    link = row.link()
    loss = tag("p", text("a", words.OPEN_LOSS, href=link)) if link else ""
    return tag("p", prose(words.evidence(row)), class_="lab-note") + loss


def _asked(board: str) -> str:
    position = Position.parse(board)
    picture = board_picture(position.size, lab_words.position_said(position), small_board(position))
    return tag(
        "figure", picture, text("figcaption", words.ASKED_HERE), class_="code-example code-asked"
    )


def _example(step: CodingStep, move: WrongMove) -> str:
    position = Position.parse(move.board)
    tints = square_tint(move.right, 3, "code-right")
    if move.played is not None:
        tints += square_tint(move.played, 3, "code-played")
    numbers = (
        text("text", str(cell), x=cell % 3 + 0.5, y=cell // 3 + 0.62)
        for cell in position.legal_moves
    )
    picture = board_picture(
        3, lab_words.position_said(position), small_board(position, under=tints), *numbers
    )
    caption = (
        text("strong", f"{lab_words.to_move(position)}. "),
        text("span", f"{words.played(move)} ", class_="code-played"),
        text("span", words.right(step, move), class_="code-right"),
    )
    return tag("figure", picture, tag("figcaption", *caption), class_="code-example")
