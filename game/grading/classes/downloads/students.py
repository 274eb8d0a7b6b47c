"""Groups a class's files into one submission for each student."""

import os
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.grading.classes.downloads import sites
from game.grading.classes.downloads.files import (
    File,
    Unreadable,
    files_at,
    files_in_zip,
    is_tool_name,
    is_zip,
)
from game.grading.classes.downloads.names import UniqueNames
from game.grading.classes.downloads.sites import Label, Student
from game.rules.reading.encoding import decoded

MOST_STUDENTS = 5_000
_LONGEST_RECEIPT = 1_000_000


class Upload(NamedTuple):
    #: Under the name that the student gave it.
    file: File
    #: Greater for one that was handed in later.
    order: tuple[int, ...] = ()
    #: The path that it had, if the site may have numbered it as a copy.
    copy_of: str = ""


class Submission(NamedTuple):
    student: Student
    uploads: tuple[Upload, ...]
    is_late: bool = False


def is_download(names: Sequence[str]) -> bool:
    """Whether files with these paths are graded by student without being asked.

    They are one zip, or else a site has named most of them: a browser may have unzipped it.
    """
    if len(names) == 1 and is_zip(names[0]) and "/" not in names[0]:
        return True
    own = [start for start in set(map(_start, names)) if not any(map(is_tool_name, start))]
    labelled = [start for start in own if sites.is_surely_a_sites(start[-1])]
    return 2 * len(labelled) > len(own)


def _start(name: str) -> tuple[str, ...]:
    """A path as far as a name that a site gave it. Unzipping may put that in a second folder."""
    parts = tuple(name.split("/")[:3])
    given = (at for at, part in enumerate(parts) if sites.is_surely_a_sites(part))
    return parts[: next(given, 1) + 1]


def holds_download(paths: Sequence[Path]) -> bool:
    """`is_download`, of files and folders on the disk."""
    names = [path.name for path in paths if not path.is_dir()]
    for path in paths:
        for child in path.glob("*"):
            inner = [f"{child.name}/{one.name}" for one in child.glob("*")] or [child.name]
            names += (f"{path.name}/{name}" for name in inner)
    return is_download(names)


def read_class(paths: Sequence[Path]) -> list[Submission]:
    """One folder or zip holds the class. Of several paths, each is read as by `read_each`."""
    require_paths(paths)
    path = paths[0]
    try:
        if len(paths) > 1 or _is_labelled(path):
            found = read_each(paths)
        elif is_zip(path.name) and not path.is_dir():
            found = _grouped(_contents(path))
        else:
            found = read_each(_children(path) if path.is_dir() else paths)
    except Unreadable as error:
        raise ValueError(f"{path.name} {error}") from None
    if not found:
        raise ValueError(f"there is nothing to grade in {path.name or path}")
    return found


def read_each(paths: Sequence[Path]) -> list[Submission]:
    """Each path is one student's work, unless a site has named most of the files in it."""
    files: list[File] = []
    names = UniqueNames()
    for path in paths:
        if inside := _sites_download(path):
            files += inside
        else:
            files += files_at(path, names.claim(_name_of(path)))
    return _grouped(files)


def read_one(paths: Sequence[Path]) -> Submission:
    """All of it is one student's."""
    require_paths(paths)
    files = [
        file
        for path in paths
        for file in (_contents(path) if path.is_dir() else files_at(path, path.name))
    ]
    return Submission(Student(_name_of(paths[0])), tuple(map(Upload, files)))


def require_paths(paths: Sequence[Path]) -> None:
    for path in paths:
        if not os.path.lexists(path):
            raise ValueError(f"there is no file or folder {path}")


def in_natural_order(name: str) -> tuple[list[str], str]:
    """So that `group2` comes before `Group10`."""
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name.casefold()).split("/"), name


def _is_labelled(path: Path) -> bool:
    return sites.site_label(path.name) is not None


def _name_of(path: Path) -> str:
    """Even of `.` or `..`. A link keeps its own."""
    return Path(os.path.abspath(path)).name  # noqa: PTH100 (`resolve` follows links)


def _sites_download(path: Path) -> list[File]:
    """Its files, or none if it is no such thing."""
    try:
        files = [] if _is_labelled(path) else _contents(path)
    except Unreadable:  # Then it counts as a student's, whose row will say what is wrong.
        return []
    labelled = [file for file in files if sites.site_label(file.path)]
    return files if 2 * len(labelled) > len(files) else []


def _contents(path: Path) -> list[File]:
    if path.is_dir():
        return [file for child in _children(path) for file in files_at(child, child.name)]
    return _unwrapped(files_in_zip(path)) if is_zip(path.name) else []


def _children(folder: Path) -> list[Path]:
    try:
        return sorted(folder.iterdir())
    except OSError as error:
        raise Unreadable(f"cannot be read: {error.strerror}") from None


def _unwrapped(files: list[File]) -> list[File]:
    """Zipping a folder puts it round everything."""
    files = [file for file in files if not is_tool_name(_top(file))]
    tops = set(map(_top, files))
    if len(tops) != 1 or any("/" not in one.path or sites.site_label(one.path) for one in files):
        return files
    inside = [file._replace(path=file.path.partition("/")[2]) for file in files]
    return [file for file in inside if file.path]


def _top(file: File) -> str:
    return file.path.partition("/")[0]


def _grouped(files: list[File]) -> list[Submission]:
    files = [file for file in files if not is_tool_name(_top(file))]
    receipts = {file.path: student for file in files if (student := _student_on_receipt(file))}
    assignments = sites.blackboard_assignments([file.path for file in files], receipts)
    before_login = _classroom_assignment(files)
    by_student: dict[Student, list[tuple[Label, File]]] = {}
    for file in files:
        label = sites.site_label(file.path, assignments) or _plain_label(file, before_login)
        by_student.setdefault(label.student, []).append((label, file))
    if len(by_student) > MOST_STUDENTS:
        raise ValueError(f"there are over {MOST_STUDENTS:,} students")
    found = [_submission(student, labelled, receipts) for student, labelled in by_student.items()]
    return sorted(found, key=lambda one: in_natural_order(str(one.student)))


def _classroom_assignment(files: list[File]) -> str:
    """GitHub Classroom calls each clone `assignment-login`. But `group-1` is no login."""
    folders = [*{_top(file) for file in files if "/" in file.path}]
    start = sites.shared_start(folders, "-")
    logins = [folder.removeprefix(start) for folder in folders]
    return "" if all(map(str.isdigit, logins)) else start


def _plain_label(file: File, before_login: str) -> Label:
    """Where no site has named it, a folder is a student, and so is a file beside the folders."""
    folder, slash, rest = file.path.partition("/")
    if not slash:
        return Label(Student(file.path), file.path)
    return Label(Student(folder.removeprefix(before_login)), rest)


def _student_on_receipt(file: File) -> Student | None:
    label = sites.site_label(file.path)
    if label and label.path == sites.RECEIPT and file.size <= _LONGEST_RECEIPT:
        with suppress(Unreadable):
            return sites.student_on_receipt(decoded(file.read()))
    return None


def _submission(
    student: Student, labelled: list[tuple[Label, File]], receipts: Mapping[str, Student]
) -> Submission:
    uploads = []
    for label, file in labelled:
        student = student._replace(name=receipts.get(file.path, student).name)
        if label.path:
            uploads.append(Upload(file._replace(path=label.path), label.order, label.copy_of))
    return Submission(student, tuple(uploads), any(label.is_late for label, _ in labelled))
