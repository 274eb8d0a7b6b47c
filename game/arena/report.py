"""What an experiment ends with: tables, a chart, a conclusion, and the games that were lost."""

import csv
import re
from collections.abc import Iterable
from html import escape
from io import StringIO
from typing import NamedTuple

from game.arena.chart import Chart
from game.arena.intervals import interval

Cell = str | int | float
Row = tuple[Cell, ...]

# A spreadsheet runs a cell that starts with one of these.
_FORMULA_STARTS = ("=", "+", "-", "@")


class Table(NamedTuple):
    """Figures for a terminal, a notebook, the manual or a spreadsheet."""

    title: str
    columns: tuple[str, ...]
    rows: list[Row]

    def shown(self) -> list[list[str]]:
        """The rows as text for people."""
        return [[shown(cell) for cell in row] for row in self.rows]

    def numeric(self) -> list[bool]:
        """For each column, whether it holds numbers, and so is best aligned right."""
        return [
            any(not isinstance(row[column], str) for row in self.rows)
            for column in range(len(self.columns))
        ]

    def lines(self) -> list[str]:
        """The heading and then a line for each row, in aligned columns."""
        rows = [list(map(printable, row)) for row in (self.columns, *self.shown())]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        layouts = [
            f">{width}" if is_numeric else f"<{width}"
            for width, is_numeric in zip(widths, self.numeric(), strict=True)
        ]
        return ["  ".join(map(format, row, layouts)).rstrip() for row in rows]

    def text(self) -> str:
        return "\n".join([self.title, *self.lines()])

    def markdown(self) -> str:
        rule = ["--:" if is_numeric else "---" for is_numeric in self.numeric()]
        rows = (
            "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"
            for row in (self.columns, rule, *self.shown())
        )
        title = f"**{self.title}**\n\n" if self.title else ""
        return title + "\n".join(rows)

    def html(self) -> str:
        caption = f"<caption>{escape(self.title)}</caption>" if self.title else ""
        head = _html_row(self.columns, "th")
        body = "".join(_html_row(row, "td") for row in self.shown())
        return f"<table>{caption}<thead>{head}</thead><tbody>{body}</tbody></table>"

    def csv(self, separator: str = ",") -> str:
        """Where a spreadsheet expects semicolons, it also expects decimal commas."""
        return _csv([self.columns, *self.rows], separator)


class LostGame(NamedTuple):
    label: str
    #: The fragment that opens it on the board.
    link: str


class Report(NamedTuple):
    tables: list[Table]
    chart: Chart
    conclusion: str
    #: The settings that it ran with, the seed among them.
    settings: dict[str, Cell]
    lost_games: tuple[LostGame, ...] = ()
    #: False when the run contradicts something that the project claims.
    held: bool = True
    #: How the engines failed whose rows are left out.
    failures: tuple[str, ...] = ()

    def figures(self) -> dict[str, object]:
        """All but the chart, ready for JSON."""
        return {
            "settings": self.settings,
            "held": self.held,
            "conclusion": self.conclusion,
            "tables": [table._asdict() for table in self.tables],
            "lost_games": [game._asdict() for game in self.lost_games],
        }

    def csv(self, separator: str = ",") -> str:
        """Each table under its title, then the settings, with a blank line between."""
        settings = Table("Settings", ("Setting", "Value"), list(self.settings.items()))
        tables = *self.tables, settings
        return "\r\n".join(_csv([(one.title,)]) + one.csv(separator) for one in tables)


def csv_file(figures: Table | Report, separator: str) -> str:
    """To be saved as UTF-8. It starts with a byte-order mark, by which Excel knows that."""
    return "\ufeff" + figures.csv(separator)


def shown(cell: Cell) -> str:
    if isinstance(cell, str):
        return cell
    if isinstance(cell, int):
        return f"{cell:,}"
    return f"{cell:.3f}" if 0 < abs(cell) < 0.1 else f"{cell:,.2f}"


def percent(part: int, whole: int) -> float:
    return round(100 * part / whole, 2)


def sampled(part: int, whole: int) -> tuple[float, str]:
    """A sampled rate in per cent, and its 95% interval."""
    low, high = interval(part, whole)
    return percent(part, whole), f"{100 * low:.1f} to {100 * high:.1f}"


def printable(text: str) -> str:
    """Without what would break a line, steer a terminal or fail to encode."""
    return "".join(map(_printable_character, text))


def paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def prose(text: str) -> str:
    """As HTML, with what stands between backquotes set as code."""
    return re.sub("`([^`]*)`", r"<code>\1</code>", escape(text))


def _printable_character(character: str) -> str:
    if character.isprintable():
        return character
    return " " if character.isspace() else "?"


def _html_row(cells: Iterable[str], tag: str) -> str:
    return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in cells) + "</tr>"


class _WithDecimalComma(float):
    def __str__(self) -> str:
        return repr(float(self)).replace(".", ",")


def _csv(rows: Iterable[Row], separator: str = ",") -> str:
    text = StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        cells = map(_never_a_formula, row)
        if separator == ";":
            cells = map(_with_decimal_comma, cells)
        writer.writerow(cells)
    return text.getvalue()


def _with_decimal_comma(cell: Cell) -> Cell:
    return _WithDecimalComma(cell) if isinstance(cell, float) else cell


def _never_a_formula(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    text = printable(cell)
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text
