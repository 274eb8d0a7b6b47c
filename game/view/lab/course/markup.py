"""The editor's page as HTML."""

from game.arena.report import prose
from game.lab.course import words
from game.lab.course.steps import STEPS
from game.view.lab import words as lab_words
from game.view.lab.markup import button, buttons, drawer, tag, text
from game.view.lab.progress import progress_markup

_ICONS = {
    "undo": "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9",
    "redo": "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h3",
    "outdent": "M3 4h14M10 10h7M3 16h14M6 7.5 3 10l3 2.5",
    "indent": "M3 4h14M10 10h7M3 16h14M3 7.5 6 10l-3 2.5",
}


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
            buttons(*choices),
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
