"""What the names in a course site's download say: whose each file is, and what they called it."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

#: Blackboard adds one to each attempt, with the student's name and any typed text.
RECEIPT = "blackboard-receipt.txt"

# Ada Byron_482101_assignsubmission_file_/bot.py
_MOODLE = re.compile(r"([^/]+)_(\d+)_assignsubmission_(?:file|[a-z]+)_?/?(.*)")
# Lab 1_abyron_attempt_2027-03-01-10-00-00_bot.py
_BLACKBOARD = re.compile(r"([^/]+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)")
# byronada_LATE_5101_900123_bot-1.py, or byronada_5101_text.html
_CANVAS = re.compile(
    r"([^/]+?)_(LATE_|late_)?(\d{2,})_(?:(\d{3,})_([^/]+)|((?:text|link)\.html))",
)
# A person's own name, such as mcts_10_1000_fast.py, may have shorter numbers in those places.
_SURELY_CANVAS = re.compile(r"[^/]+_\d{4,}_(?:\d{5,}_[^/]+|(?:text|link)\.html)")
_CANVAS_COPY = re.compile(r"(.+)-(\d{1,3})((?:\.\w+)*)")


class Student(NamedTuple):
    name: str
    #: What the site knows them by: a number, or on Blackboard a user name.
    number: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({self.number})" if self.number not in ("", self.name) else self.name


class Label(NamedTuple):
    student: Student
    #: The file's path as the student had it; empty for their folder itself.
    path: str
    #: Greater for a file that was handed in later.
    order: tuple[int, ...] = ()
    is_late: bool = False
    #: `bot.py`, if the site may have made `bot-1.py` of that.
    copy_of: str = ""


def site_label(path: str, assignments: Iterable[str] = ()) -> Label | None:
    """`None` if no site gave this name. `assignments` are from `blackboard_assignments`."""
    if match := _MOODLE.fullmatch(path):
        name, number, own = match.groups()
        return Label(Student(name, number), own)
    if match := _BLACKBOARD.fullmatch(path):
        start, time, own = match.groups()
        assignment = max(filter(start.startswith, assignments), key=len, default="")
        user = start.removeprefix(assignment) if assignment else start.rpartition("_")[2]
        return Label(Student(user, user), own or RECEIPT, tuple(map(int, time.split("-"))))
    if match := _CANVAS.fullmatch(path):
        name, late, number, upload, own, typed = match.groups()
        own, copy_of, copy = own or typed, "", 0
        if again := _CANVAS_COPY.fullmatch(own):
            copy_of, copy = again[1] + again[3], int(again[2])
        return Label(Student(name, number), own, (int(upload or 0), copy), bool(late), copy_of)
    return None


def is_surely_a_sites(name: str) -> bool:
    return any(site.fullmatch(name) for site in (_MOODLE, _BLACKBOARD, _SURELY_CANVAS))


def blackboard_assignments(paths: list[str], receipts: Mapping[str, Student]) -> set[str]:
    """How the names start. An assignment and a user may both have `_` in theirs.

    A receipt says where the user's name begins. With none, it is where the names part.
    """
    starts = {path: match[1] for path in paths if (match := _BLACKBOARD.match(path))}
    stated = {
        starts[path].removesuffix(student.number)
        for path, student in receipts.items()
        if starts.get(path, "").endswith(f"_{student.number}")
    }
    return stated or {shared_start(list(starts.values()), "_")}


def shared_start(names: list[str], separator: str) -> str:
    """What two or more different names all start with, up to and with a separator."""
    if len(set(names)) < 2:
        return ""
    start = names[0]
    while start:
        start = "".join(start[:-1].rpartition(separator)[:2])
        if all(name.startswith(start) and name != start for name in names):
            break
    return start


def student_on_receipt(receipt: str) -> Student | None:
    """A name may have brackets of its own, so the user is in the last pair on the line."""
    match = re.match(r"Name: *(\S.{0,200})\(([^()\n]{1,200})\)", receipt)
    return Student(match[1].strip(), match[2]) if match else None
