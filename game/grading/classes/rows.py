"""A submission's marks as plain data, and a class's as a table or a CSV file."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.arena.report import Cell, Table, printable
from game.grading.assessment import Assessment
from game.grading.classes.downloads.sites import Student
from game.grading.classes.downloads.unpacking import FileNote
from game.grading.grades import Grade
from game.grading.named_checks import ALL_CHECKS, NamedCheck, score
from game.play.link import game_link
from game.rules import Position
from game.rules.errors import without_middle

_START = Position.start()
_AGAINST_RANDOM = [
    f"{result} Random as {mark} %" for mark in "XO" for result in ("Beats", "Draws", "Loses to")
]


class MarkRow(NamedTuple):
    """One file's marks, or one student's. `of` and `assessed` make one that is safe to print."""

    file: str
    grade: Grade
    #: The positions that it visited to answer each of the 4,520 once; `None` if none was counted.
    positions: int | None
    seconds: float
    #: The start of what it printed.
    output: str
    checks: tuple[NamedCheck, ...] = ()
    remarks: tuple[str, ...] = ()
    student: Student | None = None
    #: What became of each of the student's files.
    files: tuple[FileNote, ...] = ()

    @classmethod
    def of(
        cls,
        file: str,
        grade: Grade,
        positions: int | None = None,
        seconds: float = 0.0,
        output: str = "",
    ) -> "MarkRow":
        grade = grade._replace(message=_tidy(grade.message))
        return cls(printable(file), grade, positions, round(seconds, 2), output)

    @classmethod
    def assessed(
        cls, file: str, found: Assessment, seconds: float = 0.0, output: str = ""
    ) -> "MarkRow":
        checks = tuple(check._replace(message=_tidy(check.message)) for check in found.checks)
        row = cls.of(file, found.grade, found.visits, seconds, output)
        return row._replace(checks=checks, remarks=tuple(map(_tidy, found.remarks)))

    def of_student(
        self, student: Student, remarks: Sequence[str], files: Sequence[FileNote]
    ) -> "MarkRow":
        return self._replace(
            student=Student(*map(printable, student)),
            remarks=(*map(_tidy, remarks), *self.remarks),
            files=tuple(FileNote(*map(printable, note)) for note in files),
        )

    def reworded(self, reword: Callable[[str], str]) -> "MarkRow":
        def tidy(text: str) -> str:
            return printable(reword(text))

        return self._replace(
            grade=self.grade._replace(message=tidy(self.grade.message)),
            checks=tuple(check._replace(message=tidy(check.message)) for check in self.checks),
            remarks=tuple(map(tidy, self.remarks)),
        )

    @property
    def verdict(self) -> str:
        """Its grade's, if there was a file to grade."""
        return self.grade.verdict if self.file else "no-code"

    @property
    def title(self) -> str:
        return str(self.student or self.file)

    @property
    def score(self) -> int:
        return score(self.checks)

    @property
    def failed(self) -> list[str]:
        return [check.name for check in self.checks if not check.passed]

    def against_random(self, mark: str) -> tuple[float, ...]:
        """Empty for a seat that was not graded."""
        return next((seat.against_random for seat in self.grade.seats if seat.mark == mark), ())

    def link(self, address: str = "") -> str | None:
        """What opens its lost game, in the page at `address`."""
        lost = self.grade.lost_game
        return address + game_link(_START, lost) if lost else None

    def as_json(self, address: str = "") -> dict[str, Any]:
        fields = {
            "file": self.file,
            "score": self.score,
            **_with_squares(self.grade._asdict()),
            "verdict": self.verdict,
            "seats": [_with_squares(seat._asdict()) for seat in self.grade.seats],
            "checks": [
                {"name": check.name, "passed": check.passed, "message": check.message}
                for check in self.checks
            ],
            "remarks": self.remarks,
            "link": self.link(address),
            "positions": self.positions,
            "seconds": self.seconds,
            "output": self.output,
        }
        if not self.student:
            return fields
        files = [note._asdict() for note in self.files]
        name, number = self.student
        return {"student": name, "number": number, **fields, "files": files}


def marks_table(rows: Sequence[MarkRow], address: str = "") -> Table:
    """A line for each row. What is not known is blank."""
    lines = [_cells(row, address) for row in rows]
    first = ["Student", "Number", "Score"] if any(row.student for row in rows) else []
    columns = tuple(dict.fromkeys([*first, *(column for line in lines for column in line)]))
    return Table("Marks", columns, [tuple(line.get(one, "") for one in columns) for line in lines])


def _tidy(message: str) -> str:
    return printable(without_middle(message))


def _cells(row: MarkRow, address: str) -> dict[str, Cell]:
    rates = [rate for mark in "XO" for rate in row.against_random(mark) or [None] * 3]
    passes = {check.name: 1 if check.passed else 0 for check in row.checks}
    cells = {
        "File": row.file,
        "Verdict": row.verdict,
        "Mistakes of 4,520": row.grade.mistakes,
        **dict(zip(_AGAINST_RANDOM, rates, strict=True)),
        "Positions visited": row.positions,
        "Seconds": row.seconds,
        "Lost game": row.link(address),
        "Message": row.grade.message,
        "Score": row.score,
        **{name: passes.get(name) for name in ALL_CHECKS},
        "Remarks": " ".join(row.remarks),
    }
    if row.student:
        cells["Student"], cells["Number"] = row.student
    return {column: "" if cell is None else cell for column, cell in cells.items()}


def _with_squares(fields: Mapping[str, Any]) -> dict[str, Any]:
    lost = fields["lost_game"]
    return {**fields, "lost_game": lost and list(map(_START.name, lost))}
