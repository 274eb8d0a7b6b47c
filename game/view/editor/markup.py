"""The editor's page, and what came of a run, as HTML. The worker's text goes through `text`."""

from html import escape
from itertools import groupby

from game.editor import words
from game.editor.findings import Climb, CodeFault, Trial, WrongMove
from game.editor.steps import LADDER, STEPS, CodingStep
from game.lab.classroom import MarkRow
from game.rules import Position
from game.view.lab import words as lab_words
from game.view.lab.markup import board_picture, button, drawer, small_board, square_tint, tag, text

_ICONS = {
    "undo": "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9",
    "redo": "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h3",
    "outdent": "M3 4h14M10 10h7M3 16h14M6 7.5 3 10l3 2.5",
    "indent": "M3 4h14M10 10h7M3 16h14M3 7.5 6 10l-3 2.5",
}
_MOST_FRAMES = 6


def prose(sentence: str) -> str:
    """One of our own sentences, with what stands between backquotes set as code."""
    parts = enumerate(sentence.split("`"))
    return "".join(text("code", part) if number % 2 else escape(part) for number, part in parts)


def progress_markup() -> str:
    parts = tag("progress", aria_label=lab_words.PROGRESS), tag("p", data_part="status")
    return tag("div", *parts, class_="lab-progress", data_part="progress", hidden=True)


def page_markup() -> str:
    steps = (
        tag("li", tag("button", text("b", key), " ", step.label, type="button", data_action=key))
        for key, step in STEPS.items()
    )
    task = tag(
        "div",
        tag("h3", data_part="title", tabindex=-1),
        tag("p", data_part="task"),
        class_="code-task",
    )
    return (
        tag("ol", *steps, class_="code-steps", aria_label=words.STEPS) + task + _sheet() + _side()
    )


def _sheet() -> str:
    edits = (
        tag(
            "button",
            tag("svg", tag("path", d=_ICONS[name]), viewBox="0 0 20 20", aria_hidden="true"),
            type="button",
            data_action=name,
            aria_label=label,
            title=label,
        )
        for name, label in words.TOOLS.items()
    )
    files = button("open", words.OPEN), button("save", words.SAVE), button("reset", words.RESET)
    choices = button("keep-this", words.KEEP_THIS), button("take-other", words.TAKE_OTHER)
    return tag(
        "div",
        tag("div", tag("div", *edits), tag("div", *files), class_="code-tools"),
        tag(
            "input", type="file", id="code-file", accept=".py,.pyw,.txt,text/x-python", hidden=True
        ),
        tag(
            "div",
            text("p", words.CONFLICT),
            tag("div", *choices, class_="buttons"),
            class_="code-conflict",
            data_part="conflict",
            hidden=True,
        ),
        tag("div", class_="code-editor", data_part="editor"),
        tag(
            "div",
            tag("p", data_part="draft"),
            text("p", words.WAY_OUT, id="code-keys", class_="code-keys"),
            class_="code-foot",
        ),
        class_="code-sheet",
    )


def _side() -> str:
    offers = (
        tag("dt", text("code", name)) + tag("dd", prose(meaning))
        for name, meaning in words.POSITION_OFFERS.items()
    )
    notes = (tag("p", prose(note)) for note in words.NOTES)
    return tag(
        "div",
        tag(
            "div",
            button("climb", words.CLIMB, class_="primary"),
            button("run", lab_words.RUN, id="code-run", class_="primary"),
            button("stop", lab_words.STOP, id="code-stop", aria_disabled="true"),
            button("play", words.PLAY),
            class_="buttons lab-run",
        ),
        progress_markup(),
        tag("div", id="code-result", class_="code-result", data_part="result"),
        tag(
            "div",
            text("h3", words.PRINTED, id="code-printed"),
            tag("pre", tabindex=0, role="group", aria_labelledby="code-printed"),
            text("p", words.PRINTING_CUT, class_="lab-note"),
            class_="code-printed",
            data_part="printed",
            hidden=True,
        ),
        drawer(words.REFERENCE, tag("div", tag("dl", *offers), *notes, class_="code-reference")),
        text("a", words.TO_CLASS, href="#view=lab&page=class", class_="code-elsewhere"),
        class_="code-side",
    )


def trial_markup(trial: Trial, step: CodingStep, source: str) -> str:
    row, result, fault = trial
    example = _example(step, result.example) if result and result.example else ""
    if not row.grade.seats:
        return fault_markup(
            fault or CodeFault("unusable", row.grade.message), step, source, example
        )
    if not result:
        return _headline(words.verdict(row)) + _grade(row)
    return (
        _headline(words.step_checked(step, result, row.positions or 0))
        + example
        + (_gap(step, source) if not result.passed else "")
        + (
            tag("div", button("next", words.NEXT_STEP, class_="primary"), class_="buttons")
            if result.passed and step is not LADDER
            else ""
        )
        + tag("div", tag("p", text("strong", words.verdict(row))), _grade(row), class_="code-grade")
    )


def fault_markup(fault: CodeFault, step: CodingStep, source: str, example: str = "") -> str:
    lines = source.split("\n")
    runs = [(frame, len(list(alike))) for frame, alike in groupby(fault.frames)]
    runs = [] if (gap := _gap(step, source) if fault.may_be_a_gap else "") else runs[-_MOST_FRAMES:]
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
        _headline(words.fault_headline(fault))
        + (gap or text("p", words.fault_advice(fault)))
        + example
        + (tag("ol", *(tag("li", one) for one in frames), class_="code-frames") if runs else "")
        + (_asked(fault.board) if fault.board.strip("./") and not example else "")
    )


def climb_markup(climb: Climb) -> str:
    rows = (
        tag(
            "tr",
            text("td", words.level_label(height)),
            *(text("td", str(count), class_="number") for count in rung[:3]),
            tag("td", text("a", words.A_LOSS, href=rung.lost_game) if rung.lost_game else ""),
        )
        for height, rung in enumerate(climb.rungs)
    )
    columns = enumerate(words.LADDER_COLUMNS)
    head = (
        text("th" if name else "td", name, class_="number" if at else None) for at, name in columns
    )
    table = tag(
        "table", text("caption", words.LADDER), tag("thead", tag("tr", *head)), tag("tbody", *rows)
    )
    frame = tag("div", table, class_="lab-table", role="group", aria_label=words.LADDER, tabindex=0)
    return _headline(words.climbed(climb.rungs)) + frame


def _headline(sentence: str) -> str:
    return text("p", sentence, class_="lab-conclusion")


def _gap(step: CodingStep, source: str) -> str:
    line = step.gap_in(source)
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
