"""`tictactoe tournament`: a league of built-in engines, files and folders."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from game.arena.league import tournament
from game.arena.report import printable
from game.arena.standings import Standings
from game.cli.handed_in import coursework_for, matching_paths
from game.cli.output_files import require_target, write_csv
from game.engines import ENGINES, LADDER, Engine, engine_named
from game.engines.outside.entrants import Entrants, limits_for
from game.engines.outside.naming import EngineFile, engine_file, is_engine_file, told_apart
from game.engines.time_limit import require_seconds
from game.grading.classes.downloads.files import is_zip
from game.grading.classes.downloads.students import holds_download, read_class
from game.grading.classes.student_folders import StudentFolders
from game.grading.classes.submissions import find_submissions
from game.rules import CLASSIC, Position

_ALL_DRAWS = (
    "On 3×3 perfect engines cannot be told apart, since all their games are drawn. "
    "Those written as choose(position) can be, at five in a row: add --size 9 --k 5."
)


def run_league(options: Namespace) -> None:
    start = Position.start(options.size, options.k, options.players, variant=options.variant)
    require_seconds(options.seconds)
    if options.csv:
        require_target(options.csv, ".csv")
    with ExitStack() as folders:
        standings = tournament(
            _engines(options, folders),
            options.games,
            start,
            options.seed,
            seconds=options.seconds,
            guards=options.guards,
            leave_out=_leave_out,
        )
    unbeaten = [row for row in standings.rows if not row["lost"]]
    notes = [_ALL_DRAWS] if start.rules == CLASSIC and len(unbeaten) > 1 else []
    try:  # Neither a closed pipe nor a full disk costs the other copy of the table.
        _print(standings, notes, options)
    finally:
        if options.csv:
            write_csv(options.csv, standings.table, options.separator)


def _print(standings: Standings, notes: list[str], options: Namespace) -> None:
    if options.json:
        print(json.dumps(standings.rows))
    else:
        print(standings.table.text(), *standings.notes, *notes, sep="\n")
    for cause in standings.faults.values():
        print("tictactoe:", printable(cause), file=sys.stderr)


def _leave_out(name: str, cause: object) -> None:
    """So that a class still gets its league."""
    print(printable(f"tictactoe: {name} is left out: {cause}"), file=sys.stderr)


def _engines(options: Namespace, folders: ExitStack) -> list[Engine | EngineFile]:
    engines, files, paths = [], [], []
    for spec in [*options.engines, *options.engine]:
        is_folder = Path(spec).is_dir() and spec not in (*ENGINES, *LADDER)
        if is_folder or is_zip(spec) or any(sign in spec for sign in "*?"):
            paths += matching_paths(spec)
        elif is_engine_file(spec):
            files.append(engine_file(spec))
        else:
            engines.append(engine_named(spec))
    files = told_apart(files)
    if paths and (options.by_student or holds_download(paths)):
        return [*engines, *files, *_students(paths, options, folders)]
    files += find_submissions(paths) if paths else []
    if options.adapter:
        coursework = coursework_for(options.adapter, None, [])
        files = [file._replace(coursework=coursework) for file in files]
    return [*engines, *files]


def _students(paths: list[Path], options: Namespace, folders: ExitStack) -> Iterator[EngineFile]:
    """Each one's engine, under their name. Its files last until `folders` is closed."""
    coursework = coursework_for(options.adapter, None, paths)
    entrants = folders.enter_context(Entrants([], limits_for(options.seconds), options.guards))
    students = folders.enter_context(StudentFolders(entrants, coursework))
    for submission in read_class(paths):
        work, file = folders.enter_context(students.unpacked(submission))
        if file:
            yield file._replace(name=str(submission.student))
        else:
            _leave_out(str(submission.student), work.why_none())
