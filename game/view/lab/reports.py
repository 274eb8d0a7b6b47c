"""A report on the page: its conclusion, chart, tables, lost games and CSV."""

from binascii import b2a_base64

from game.lab.report import Report, Table
from game.view.dom import Element, put, put_text
from game.view.lab import words
from game.view.lab.markup import drawer, tag, text


def report_markup(*, tables_open: bool) -> str:
    return tag(
        "div",
        tag("p", class_="lab-conclusion"),
        tag("div", class_="lab-chart"),
        tag("div", class_="lab-lost"),
        drawer(words.TABLES, tag("div", class_="lab-tables"), open=tables_open),
        tag("p", text("a", words.DOWNLOAD, class_="lab-link"), tag("span"), class_="lab-record"),
        class_="lab-report",
        data_part="report",
        hidden=True,
    )


class ReportView:
    def __init__(self, root: Element, name: str) -> None:
        self._root, self._name = root, name
        self._report: Report | None = None

    def show(self, report: Report | None) -> None:
        self._report, find = report, self._root.querySelector
        put(self._root, "hidden", report is None)
        if report is None:
            return
        put(self._root, "data-held", report.held)
        put_text(find(".lab-conclusion"), conclusion(report))
        find(".lab-lost").innerHTML = _lost_games_markup(report)
        find(".lab-tables").innerHTML = "".join(map(table_markup, report.tables))
        put_text(find(".lab-record span"), words.ran_with(report.settings))
        # The byte-order mark tells a spreadsheet that it is UTF-8.
        csv = b2a_base64(f"\ufeff{report.csv()}".encode(), newline=False).decode()
        put(find(".lab-record a"), "href", f"data:text/csv;charset=utf-8;base64,{csv}")
        put(find(".lab-record a"), "download", f"{self._name}.csv")
        self.draw_chart()

    def draw_chart(self) -> None:
        """As wide as there is room, so that its text keeps one size on every screen."""
        frame = self._root.querySelector(".lab-chart")
        if self._report and frame.clientWidth:
            frame.innerHTML = self._report.chart.svg(width=max(frame.clientWidth, 240))


def conclusion(report: Report) -> str:
    doubts = [] if report.held else [words.NOT_HELD]
    return " ".join([report.conclusion, *doubts, *map(words.left_out, report.failures)])


def table_markup(table: Table) -> str:
    kinds = ["number" if numeric else None for numeric in table.numeric()]

    def row(element: str, cells: list[str]) -> str:
        return tag("tr", *(text(element, c, class_=k) for c, k in zip(cells, kinds, strict=True)))

    whole = tag(
        "table",
        text("caption", table.title),
        tag("thead", row("th", list(table.columns))),
        tag("tbody", *(row("td", cells) for cells in table.shown())),
    )
    # It may scroll sideways, so a keyboard must be able to reach it.
    return tag("div", whole, class_="lab-table", role="group", aria_label=table.title, tabindex=0)


def _lost_games_markup(report: Report) -> str:
    if not report.lost_games:
        return ""
    links = (tag("li", text("a", game.label, href=game.link)) for game in report.lost_games)
    return text("h3", words.LOST_GAMES) + tag("ul", *links) + text("p", words.UNDO_RETURNS)
