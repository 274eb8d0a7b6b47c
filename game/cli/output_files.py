"""Files that a command writes. Each replaces only a file of its kind, and only once whole."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import uuid4

from game.arena.report import Table, csv_file

_OPTIONS = {".csv": "--csv", ".json": "--gradescope", ".html": "--feedback"}
_WORKBOOKS = (".xlsx", ".ods")


def require_target(path: Path, suffix: str) -> None:
    """Called before the work, so that none is wasted."""
    with _draft_of(path, suffix) as (draft, _):
        draft.touch()


def write_csv(path: Path, table: Table, separator: str) -> None:
    write_output(path, ".csv", csv_file(table, separator))


def write_output(path: Path, suffix: str, text: str) -> None:
    with _draft_of(path, suffix) as (draft, target):
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)


@contextmanager
def _draft_of(path: Path, suffix: str) -> Iterator[tuple[Path, Path]]:
    """A name for a temporary file, and the file beside it that it may replace."""
    target = Path(os.path.realpath(path))  # What a link leads to is what would be lost.
    draft = target.parent / f".{uuid4().hex}.tmp"
    try:
        if target.exists():
            if not target.is_file() or target.suffix.lower() != suffix:
                raise ValueError(
                    f"{_OPTIONS[suffix]} would overwrite {path}, which is not a {suffix} file; "
                    f"give it a name such as marks{suffix}"
                )
            target.open("ab").close()  # It may be read-only, or open in Excel.
        elif target.suffix.lower() in _WORKBOOKS:
            raise ValueError(
                f"{_OPTIONS[suffix]} writes a {suffix} file, and no spreadsheet opens it as {path}"
            )
        try:
            yield draft, target
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise ValueError(f"cannot write {path}: {error.strerror}") from None
