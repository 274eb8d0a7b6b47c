"""The state of Grade a class: who gets a row, and the rows so far."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.grading.classes import words
from game.grading.classes.downloads.names import UniqueNames
from game.grading.classes.downloads.students import (
    Submission,
    is_download,
    read_class,
    read_each,
)
from game.grading.classes.rows import MarkRow


class FoundFile(NamedTuple):
    name: str
    #: Where it is in the sandbox.
    path: str


class LooseFile(NamedTuple):
    """A file that gets a row of its own."""

    path: str
    #: Which of the teacher's drops it came in, counting from 0.
    drop: int


class MarkSheet:
    """Add files or students at any time. `start`, `mark` each name that is `left`, `finish`."""

    def __init__(self) -> None:
        #: By what each one's row is called.
        self.entries: dict[str, LooseFile | Submission] = {}
        self.is_running = False
        self._rows: dict[str, MarkRow] = {}
        self._was_stopped = False
        self._trouble = ""

    def clear(self) -> None:
        self.entries, self._rows, self._trouble = {}, {}, ""

    def groups_by_student(self, names: Sequence[str], is_asked: bool) -> bool:
        return is_asked or is_download(names) or self.has_students

    def add_files(self, found: Iterable[FoundFile], drop: int) -> None:
        names = UniqueNames(self.entries)
        for file in found:
            self.entries[names.claim(file.name)] = LooseFile(file.path, drop)

    def add_students(self, paths: Sequence[Path]) -> None:
        """A zip or a folder that comes first is the class. One that comes later is a student."""
        names = UniqueNames(self.entries)
        for submission in read_each(paths) if self.entries else read_class(paths):
            student = submission.student
            if student.number:  # Only a site's number shows that two of one name are the same.
                self._rows.pop(str(student), None)
                names.add(str(student))
            else:
                student = student._replace(name=names.claim(student.name))
            self.entries[str(student)] = submission._replace(student=student)

    def start(self) -> None:
        self.is_running, self._was_stopped, self._trouble = True, False, ""

    def mark(self, name: str, row: MarkRow) -> None:
        self._rows[name] = row

    def finish(self, trouble: str = "") -> None:
        """`trouble` says what could not be graded, if anything."""
        self.is_running, self._trouble = False, trouble

    def stop(self) -> None:
        """The rows so far are kept."""
        if self.is_running:
            self.is_running, self._was_stopped = False, True

    def row(self, name: str) -> MarkRow | None:
        return self._rows.get(name)

    @property
    def has_students(self) -> bool:
        return any(isinstance(entry, Submission) for entry in self.entries.values())

    @property
    def rows(self) -> list[MarkRow]:
        """In the order of the entries, whichever was graded first. Leaving would lose them."""
        return [self._rows[name] for name in self.entries if name in self._rows]

    @property
    def left(self) -> list[str]:
        return [name for name in self.entries if name not in self._rows]

    @property
    def progress(self) -> tuple[int, int]:
        """How many are graded, and of how many."""
        return len(self._rows), len(self.entries)

    @property
    def status(self) -> str:
        if not self.entries:
            return self._trouble or (words.LOOKING if self.is_running else "")
        graded = words.graded(*self.progress, self.has_students)
        if self._was_stopped:
            return words.stopped(graded)
        return f"{graded} {self._trouble}".strip()
