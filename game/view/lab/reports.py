"""A report on the page: its conclusion, chart, tables, lost games and CSV."""

from game.arena.report import Report, Table, csv_file
from game.view.browser.dom import Element, put, put_text, window
from game.view.browser.download import download
from game.view.lab import words
from game.view.lab.markup import button, drawer, table_frame, tag, text


def card_markup(*children: str, note: str = "", beside_csv: str = "") -> str:
    """Findings, under their conclusion and over the button that downloads them."""
    downloads = button("csv", words.DOWNLOAD), beside_csv
    record = tag("p", *downloads, text("span", note), class_="lab-record")
    parts = tag("p", class_="lab-conclusion"), *children, record
    return tag("div", *parts, class_="lab-report", data_part="report", hidden=True)


def report_markup(*, tables_open: bool) -> str:
    tables = drawer(words.TABLES, tag("div", class_="lab-tables"), open=tables_open)
    return card_markup(tag("div", class_="lab-chart"), tag("div", class_="lab-lost"), tables)


def download_csv(name: str, figures: Table | Report) -> None:
    """As a spreadsheet in the browser's language expects it."""
    has_decimal_comma = "," in window.Intl.NumberFormat.new().format(0.5)
    download(f"{name}.csv", csv_file(figures, ";" if has_decimal_comma else ","), "text/csv")


class ReportView:
    def __init__(self, root: Element, name: str) -> None:
        self._root, self._name = root, name
        self._report: Report | None = None

    def show(self, report: Report | None) -> None:
        self._report, find = report, self._root.querySelector
        put(self._root, "hidden", report is None)
        if report is None:
            return
        put(self._root, "data-contradicts", not report.held)
        find(".lab-conclusion").innerHTML = _conclusion_markup(conclusion(report))
        find(".lab-lost").innerHTML = _lost_games_markup(report)
        find(".lab-tables").innerHTML = "".join(map(table_markup, report.tables))
        put_text(find(".lab-record span"), words.ran_with(report.settings))
        self.draw_chart()

    def download(self) -> None:
        if self._report:
            download_csv(self._name, self._report)

    def draw_chart(self) -> None:
        """As wide as there is room, so that its text keeps one size on every screen."""
        frame = self._root.querySelector(".lab-chart")
        if self._report and frame.clientWidth:
            frame.innerHTML = self._report.chart.svg(width=max(frame.clientWidth, 240))


def conclusion(report: Report) -> str:
    doubts = [] if report.held else [words.NOT_HELD]
    return " ".join([report.conclusion, *doubts, *map(words.left_out, report.failures)])


def table_markup(table: Table) -> str:
    numeric = table.numeric()

    def cell(content: str, is_numeric: bool) -> str:
        return text("td", content, class_="number" if is_numeric else None)

    rows = (tag("tr", *map(cell, row, numeric)) for row in table.shown())
    return table_frame(table.title, table.columns, numeric, tag("tbody", *rows))


def _conclusion_markup(sentences: str) -> str:
    """The first is the headline."""
    first, stop, rest = sentences.partition(". ")
    return text("span", first + stop) + (text("small", rest) if rest else "")


def _lost_games_markup(report: Report) -> str:
    if not report.lost_games:
        return ""
    links = (tag("li", text("a", game.label, href=game.link)) for game in report.lost_games)
    return text("h3", words.LOST_GAMES) + tag("ul", *links) + text("p", words.UNDO_RETURNS)
