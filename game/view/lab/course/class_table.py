"""The table of a class's marks."""

from game.arena.report import prose, shown
from game.grading.classes import words
from game.grading.classes.rows import MarkRow
from game.view.browser.dom import Element
from game.view.lab.markup import table_frame, tag, text

_WORDY_COLUMNS = ("Name", "Verdict")


def table_markup() -> str:
    numeric = [column not in _WORDY_COLUMNS for column in words.COLUMNS]
    return table_frame(words.TITLE, words.COLUMNS, numeric)


class ClassTable:
    """Each row has a `tbody` of its own, and is drawn only when it changes."""

    def __init__(self, table: Element) -> None:
        self._table = table
        self._drawn: list[MarkRow | None] = []

    def draw(self, rows: list[MarkRow | None]) -> None:
        if len(rows) != len(self._drawn):
            for body in list(self._table.querySelectorAll("tbody")):
                body.remove()
            self._table.insertAdjacentHTML("beforeend", tag("tbody") * len(rows))
            self._drawn = [None] * len(rows)
        for number, row in enumerate(rows):
            if row is not self._drawn[number]:
                self._table.tBodies.item(number).innerHTML = _row_markup(row) if row else ""
        self._drawn = rows


def _row_markup(row: MarkRow) -> str:
    verdict = words.VERDICTS[row.verdict]
    if link := row.link():
        verdict = text("a", verdict, href=link, aria_label=words.lost_game_of(row.title))
    cells = [
        text("td", row.title, class_="class-file"),
        text("td", str(row.score), class_="number class-score"),
        tag("td", verdict, data_verdict=row.verdict),
        *(text("td", figure, class_="number") for figure in _figures(row)),
    ]
    if not (notes := _notes_markup(row) + _figures_markup(row)):
        return tag("tr", *cells)
    # On a line of its own, where a phone shows all of it.
    why = tag("td", tag("div", notes, class_="class-why"), colspan=len(words.COLUMNS))
    return tag("tr", *cells) + tag("tr", why)


def _figures(row: MarkRow) -> list[str]:
    if row.grade.mistakes is None:
        return []
    rates = [words.against_random(row.against_random(mark)) for mark in "XO"]
    visited = "" if row.positions is None else shown(row.positions)
    return [shown(row.grade.mistakes), *rates, visited, f"{row.seconds:.1f}"]


def _figures_markup(row: MarkRow) -> str:
    """For a screen that has no room for their columns."""
    named = zip(words.FIGURES, _figures(row), strict=False)
    items = [text("li", f"{name}: {figure}") for name, figure in named if figure]
    return tag("ul", *items, class_="class-figures") if items else ""


def _notes_markup(row: MarkRow) -> str:
    notes = [] if row.grade.seats else [tag("p", prose(row.grade.message))]
    if row.score and row.failed:
        failed = [check for check in row.checks if not check.passed]
        reasons = (tag("li", prose(f"{check.name}: {check.message}")) for check in failed)
        notes.append(tag("details", text("summary", words.fails(row)), tag("ul", *reasons)))
    return "".join(notes + [tag("p", prose(remark)) for remark in row.remarks])
