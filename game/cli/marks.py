"""`tictactoe grade`: progress while a class is graded, and then its marks."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing
from pathlib import Path

from game.arena.report import Cell, Table, printable
from game.cli.handed_in import coursework_for, matching_paths
from game.cli.output_files import require_target, write_csv, write_output
from game.engines.outside.files import is_python
from game.engines.outside.naming import Coursework, EngineFile, engine_file
from game.engines.time_limit import require_seconds
from game.grading.classes import words
from game.grading.classes.downloads.students import Submission, holds_download, read_class, read_one
from game.grading.classes.feedback import feedback_pages
from game.grading.classes.gradescope import results_json
from game.grading.classes.marking import class_limits, mark_class
from game.grading.classes.rows import MarkRow, marks_table
from game.grading.classes.submissions import find_submissions

_KEY = "Mistakes are out of 4,520 positions. Against Random: games won/drawn/lost, in per cent."
_UNDER_THE_BAR = 1


def grade_class(options: Namespace) -> int:
    """The exit status."""
    require_seconds(options.seconds)
    _require_targets(options)
    work, coursework = _handed_in(options)
    if options.gradescope and len(work) != 1:
        raise ValueError(f"--gradescope takes one submission, not {len(work)}")
    rows = _marked(work, coursework, options)
    # Neither a closed pipe nor a locked file costs the other copies of the marks.
    with ExitStack() as outputs:
        for write in _write_feedback, _write_gradescope, _write_csv, _print:
            outputs.callback(write, rows, options)
    return _UNDER_THE_BAR if any(row.score < options.fail_under for row in rows) else 0


def _require_targets(options: Namespace) -> None:
    if options.csv:
        require_target(options.csv, ".csv")
    if options.gradescope:
        require_target(options.gradescope, ".json")
    if options.feedback and options.feedback.is_dir():
        require_target(options.feedback / "feedback.html", ".html")
    elif options.feedback:
        if options.feedback.exists():
            raise ValueError(f"--feedback needs a folder, and {options.feedback} is a file")
        require_target(options.feedback, ".html")


def _handed_in(options: Namespace) -> tuple[Sequence[EngineFile | Submission], Coursework]:
    named, paths = [], []
    for text in options.paths:
        if is_python(text.rpartition(":")[0]) and not Path(text).exists():
            named.append(engine_file(text))
        else:
            paths += matching_paths(text)
    students: list[Submission] = []
    if paths and (options.by_student or holds_download(paths) or options.gradescope):
        is_one = options.gradescope and not options.by_student
        students = [read_one(paths)] if is_one else read_class(paths)
    files = find_submissions(paths) if paths and not students else []
    coursework = coursework_for(options.adapter, options.seat, paths if students else [])
    return [*named, *files, *students], coursework


def _marked(
    work: Sequence[EngineFile | Submission], coursework: Coursework, options: Namespace
) -> list[MarkRow]:
    done: dict[int, MarkRow] = {}
    results = mark_class(work, class_limits(options.seconds), options.guards, None, coursework)
    try:
        with closing(results):
            _tell(f"0 of {len(work)} graded")
            for number, row in results:
                done[number] = row
                _tell(f"{len(done)} of {len(work)} graded: {row.title}, {row.verdict}")
    except KeyboardInterrupt:
        if done and not options.json:
            _print([done[number] for number in sorted(done)], options)
        unwritten = f"; {options.csv} was not written" if options.csv else ""
        print(f"Stopped after {len(done)} of {len(work)}{unwritten}", file=sys.stderr)
        raise
    return [done[number] for number in sorted(done)]


def _tell(progress: str) -> None:
    if sys.stderr.isatty():
        print(printable(progress), file=sys.stderr, flush=True)


def _write_csv(rows: Sequence[MarkRow], options: Namespace) -> None:
    if options.csv:
        write_csv(options.csv, marks_table(rows, options.address), options.separator)
        _tell(f"Wrote {options.csv}")


def _write_gradescope(rows: Sequence[MarkRow], options: Namespace) -> None:
    if options.gradescope:
        write_output(options.gradescope, ".json", results_json(rows[0]))


def _write_feedback(rows: Sequence[MarkRow], options: Namespace) -> None:
    if options.feedback:
        options.feedback.mkdir(exist_ok=True)
        for name, page in feedback_pages(rows):
            write_output(options.feedback / name, ".html", page)
        _tell(f"Wrote the feedback in {options.feedback}")


def _print(rows: Sequence[MarkRow], options: Namespace) -> None:
    if options.json:
        print(json.dumps([row.as_json(options.address) for row in rows]))
    else:
        print(*_lines(rows, options.address), "", words.summary(rows), _KEY, sep="\n")


def _lines(rows: Sequence[MarkRow], address: str) -> Iterator[str]:
    cells = list(map(_cells, rows))
    table = Table("Marks", tuple(cells[-1]), [tuple(line.values()) for line in cells])
    heading, *lines = table.lines()
    yield heading
    for row, line in zip(rows, lines, strict=True):
        yield line
        yield from (f"    {note}" for note in _notes(row, address))


def _notes(row: MarkRow, address: str) -> Iterator[str]:
    if not row.grade.seats:
        yield row.grade.message
    if row.score and row.failed:
        yield words.fails(row)
    if row.grade.lost_game:
        yield f"Lost as {row.grade.lost_as}: {row.link(address)}"
    yield from row.remarks


def _cells(row: MarkRow) -> dict[str, Cell]:
    as_x, as_o = ("/".join(f"{rate:g}" for rate in row.against_random(mark)) for mark in "XO")
    cells = {
        "Student" if row.student else "File": row.title,
        "Verdict": row.verdict,
        "Mistakes": row.grade.mistakes,
        "Random, as X": as_x or None,
        "Random, as O": as_o or None,
        "Positions": row.positions,
        "Seconds": round(row.seconds, 1),
        "Score": row.score,
    }
    return {column: "-" if cell is None else cell for column, cell in cells.items()}
