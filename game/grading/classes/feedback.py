"""The page that each student gets back. It needs no other file, and runs no script."""

import re
from collections.abc import Iterator, Sequence
from html import escape
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from game.arena.report import prose
from game.engines.outside.coursework import cs50
from game.grading.classes.downloads.names import UniqueNames
from game.grading.classes.rows import MarkRow
from game.grading.named_checks import MOVE_CHECKS, NO_MOVES, OWN_WORK, NamedCheck
from game.rules import Position
from game.rules.display import annotated_svg, game_svg

_LONGEST_NAME = 60
_POLICY = "default-src 'none'; style-src 'unsafe-inline'"
_STYLE = """
:root { color-scheme: light dark; --paper: #f6f2ea; --tile: #fff; --ink: #232733;
  --muted: #5d6270; --good: #1e7647; --bad: #c93f24; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #15181f; --tile: #242936; --ink: #f0eee8;
    --muted: #a6acbb; --good: #6fd6a0; --bad: #ff8a6e; }
}
body { max-width: 42rem; margin: 0 auto; padding: 16px; background: var(--paper);
  color: var(--ink); font: 100%/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; }
h1 { margin: 0 16px 0 0; font-size: 1.5rem; }
h2 { margin: 24px 0 8px; font-size: 1.125rem; }
h3 { margin: 0; font-size: 1rem; }
p, figure { margin: 0; }
ul { margin: 0; padding-left: 1.25rem; }
.score b { font-size: 2rem; }
.note, figcaption { color: var(--muted); }
.start { margin-bottom: 8px; }
.failed { display: flex; flex-wrap: wrap; gap: 8px 16px; margin-bottom: 8px; padding: 16px;
  border-radius: 12px; background: var(--tile); break-inside: avoid; }
.failed div { flex: 1 1 16rem; }
.failed h3 { color: var(--bad); }
.passed { padding: 0; list-style: none; }
.passed b { margin-right: 0.25em; color: var(--good); }
figure { width: 10.5rem; font-size: 0.8125rem; text-align: center; }
svg { display: block; width: 100%; height: auto; }
pre { max-height: 20rem; overflow: auto; }
"""


def feedback_pages(rows: Sequence[MarkRow]) -> Iterator[tuple[str, str]]:
    """Each row's page, after a name for its file that no other has."""
    names = UniqueNames()
    for row in rows:
        name = re.sub(r"[^\w.()'-]+", " ", row.title)[-_LONGEST_NAME:].strip(". ")
        yield names.claim(f"{name or 'student'}.html"), feedback_page(row)


def feedback_zip(rows: Sequence[MarkRow]) -> bytes:
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, page in feedback_pages(rows):
            archive.writestr(ZipInfo(name), page, ZIP_DEFLATED)
    return buffer.getvalue()


def feedback_page(row: MarkRow) -> str:
    failed = [check for check in row.checks if not check.passed and check.message != NO_MOVES]
    # A faulty function is most often the cause of the wrong moves.
    failed.sort(key=lambda check: check.name in MOVE_CHECKS)
    passed = [
        f"<b>✓ {escape(check.name)}</b> {prose(check.message)}"
        for check in row.checks
        if check.passed
    ]
    files = [f"<code>{escape(note.name)}</code> {escape(note.note)}." for note in row.files]
    sections = {
        "To put right": _where_to_start(failed) + "".join(_failure(row, check) for check in failed),
        "Passed": _list(passed, "passed"),
        "Remarks, which cost nothing": _list(list(map(prose, row.remarks))),
        "Your files": _list(files),
        "What it printed first": row.output and f"<pre>{escape(row.output)}</pre>",
    }
    body = "".join(f"<h2>{title}</h2>{html}" for title, html in sections.items() if html)
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<title>Feedback for {escape(row.title)}</title>
<style>{_STYLE}</style>
<header><h1>{escape(row.title)}</h1><p class="score"><b>{row.score}</b> of 100</p></header>
<p class="note">Your tic-tac-toe engine passed {_tally(row)}.</p>
<main>{body}</main>
</html>
"""


def _tally(row: MarkRow) -> str:
    passes = [check.passed for check in row.checks if check.name != OWN_WORK]
    return f"{passes.count(True)} of the {len(passes)} checks that count towards the score"


def _where_to_start(failed: Sequence[NamedCheck]) -> str:
    """CS50's functions are checked in the order in which they build on each other."""
    if len(failed) < 2 or failed[0].name not in cs50.FUNCTIONS:
        return ""
    advice = (
        f"Start with `{failed[0].name}`. Your search and your other functions may rely on it, "
        "so the other faults here may all come from this one."
    )
    return f'<p class="start">{prose(advice)}</p>'


def _failure(row: MarkRow, check: NamedCheck) -> str:
    has_no_moves = any(one.message == NO_MOVES for one in row.checks)
    title = "no moves to check" if has_no_moves and check.name in MOVE_CHECKS else check.name
    words = f"<div><h3>✗ {escape(title)}</h3><p>{prose(check.message)}</p></div>"
    return f'<section class="failed">{words}{_figure(row, check)}</section>'


def _figure(row: MarkRow, check: NamedCheck) -> str:
    if check.name == "never loses" and row.grade.lost_game:
        picture = game_svg(Position.start(), row.grade.lost_game)
        caption = f"You were {row.grade.lost_as}. The moves are numbered."
    elif check.board:
        marked = {check.played: ("?", "your move"), check.right: ("✓", "right")}
        notes = {cell: words for cell, words in marked.items() if cell is not None}
        signs = {cell: sign for cell, (sign, _) in notes.items()}
        picture = annotated_svg(Position.parse(check.board), signs)
        caption = ", ".join(map(" ".join, notes.values()))
    else:
        return ""
    return f"<figure>{picture}<figcaption>{caption}</figcaption></figure>"


def _list(items: Sequence[str], kind: str = "") -> str:
    lines = "".join(f"<li>{item}</li>" for item in items)
    return lines and f'<ul class="{kind}">{lines}</ul>'
