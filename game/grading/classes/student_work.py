"""Which of a student's files is graded, and what is said of each of the others."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from game.engines.outside.naming import HAS_NO_ENGINE, Coursework, EngineFile
from game.engines.outside.outline import is_engines_name
from game.grading.assessment import ungraded
from game.grading.classes.downloads.students import Submission
from game.grading.classes.downloads.unpacking import PASSED_OVER, SET_ASIDE, Code, FileNote, unpack
from game.grading.classes.rows import MarkRow
from game.grading.grades import Grade
from game.language import listed
from game.rules.phrases import counted

MOST_CANDIDATES = 10
_MOST_NAMED = 4

_DEFINITION = re.compile(r"^(?:(?:def|class) +(\w+)|(choose|minimax) *=)", re.MULTILINE)
_IMPORT = re.compile(r"^[ \t]*(?:from|import) .*", re.MULTILINE)
_SCRIPT = re.compile(r"runner|(.*[_-])?tests?([_-].*|\d*)", re.IGNORECASE)
_EXAMPLE = re.compile(r"example|sample", re.IGNORECASE)


class _Candidate(NamedTuple):
    code: Code
    defined: frozenset[str]
    #: Every word in its `import` lines.
    imported: frozenset[str]
    #: Whether a file that has an engine imports it.
    is_helper: bool = False

    @property
    def module(self) -> str:
        return PurePosixPath(self.code.path).stem

    @property
    def has_engine(self) -> bool:
        return any(map(is_engines_name, self.defined))


#: The first of these that tells two files apart decides between them. Greater is better.
_PREFERENCES: dict[str, Callable[[_Candidate], Any]] = {
    "the other is a runner or a test": lambda one: not _SCRIPT.fullmatch(one.module),
    "it defines an engine": lambda one: one.has_engine,
    "the other is called an example": lambda one: not _EXAMPLE.search(one.module),
    "it imports the other": lambda one: not one.is_helper,
    "it was handed in later": lambda one: one.code.order,
    "it is called tictactoe": lambda one: one.module.lower() == "tictactoe",
    "it is nearer the top folder": lambda one: -one.code.path.count("/"),
    "it defines more": lambda one: len(one.defined),
}


def _rank(candidate: _Candidate) -> list[Any]:
    return [key(candidate) for key in _PREFERENCES.values()]


class StudentWork:
    """Try each of `to_try`, tell `take` why any failed, mark that file, and ask for `row`."""

    def __init__(self, submission: Submission, coursework: Coursework) -> None:
        self._submission, self._coursework = submission, coursework
        self.contents, self._code, self._notes = unpack(submission.uploads)
        self._candidates = self._ranked()
        self._taken: Code | None = None
        self._remarks = ["It was handed in late."] if submission.is_late else []
        self._remarks += [
            f"{name} {note}." for name, note in self._notes if note.startswith(SET_ASIDE)
        ]

    def write_to(self, folder: Path) -> None:
        for path, content in self.contents.items():
            try:
                (folder / path).parent.mkdir(parents=True, exist_ok=True)
                (folder / path).write_bytes(content)
            except OSError as error:
                self._remarks.append(f"{path} could not be unpacked: {error.strerror}.")

    def to_try(self, folder: Path) -> list[EngineFile]:
        """Each of these loads only if it gives a legal move. With one file there is no need."""
        if len(self._candidates) < 2:
            return []
        return [self._file(folder, one.code, must_answer=True) for one in self._candidates]

    def take(self, folder: Path, refusals: Mapping[Path, str]) -> EngineFile | None:
        """The file to grade, if there is any code."""
        if not self._candidates:
            return None
        why_not = {one: refusals.get(folder / one.code.path) for one in self._candidates}
        fit = [one for one, why in why_not.items() if why is None]
        broken = {one: why for one, why in why_not.items() if why and HAS_NO_ENGINE not in why}
        first, taken = self._candidates[0], (fit or self._candidates)[0]
        # A slip in the engine must not earn the marks of some other file.
        if first in broken and first.has_engine and _rank(first) > _rank(taken):
            taken = first
        self._taken, name = taken.code, taken.code.name
        for other in self._candidates:
            if other is taken:
                continue
            if other in broken:
                cause = self._with_real_names(broken[other]).removesuffix(".")
                self._remarks.append(f"{name} was graded and not {other.code.name}: {cause}.")
            elif other in fit:
                why = next(
                    (reason for reason, key in _PREFERENCES.items() if key(taken) != key(other)),
                    "it comes first by name",
                )
                self._remarks.append(f"{name} was graded and not {other.code.name}, since {why}.")
            elif other is first and first.has_engine:
                self._remarks.append(f"{name} was graded, since {first.code.name} gives no move.")
        return self._file(folder, taken.code, must_answer=False)

    def row(self, marked: MarkRow | None) -> MarkRow:
        """The student's, from that of the file taken."""
        if marked:
            marked = marked.reworded(self._with_real_names)
        else:
            marked = MarkRow.assessed("", ungraded(Grade("error", message=self.why_none())))
        notes = [
            FileNote(code.name, "was graded" if code == self._taken else "was not graded itself")
            for code in self._code
        ]
        return marked.of_student(self._submission.student, self._remarks, notes + self._notes)

    def why_none(self) -> str:
        notes = [note for note in self._notes if note.note != PASSED_OVER]
        if not notes:
            return "Nothing was handed in."
        found = [f"{note.name} {note.note}" for note in notes[:_MOST_NAMED]]
        if others := len(notes[_MOST_NAMED:]):
            found.append(f"there is no code in {counted(others, 'other file')}")
        return f"There is no Python to grade: {listed(found)}."

    def _with_real_names(self, text: str) -> str:
        """Python knows `lab.ipynb` as `lab.py`, which the student never had."""
        codes = sorted(self._code, key=lambda code: code == self._taken)
        real = {PurePosixPath(code.path).name: PurePosixPath(code.name).name for code in codes}
        any_name = "|".join(map(re.escape, real))
        return re.sub(rf"(?<![\w.-])(?:{any_name})\b", lambda name: real[name[0]], text)

    def _file(self, folder: Path, code: Code, must_answer: bool) -> EngineFile:
        coursework = self._coursework._replace(depth=code.path.count("/"), must_answer=must_answer)
        return EngineFile(folder / code.path, code.name, coursework=coursework)

    def _ranked(self) -> list[_Candidate]:
        """Failing any better, the likeliest file is taken, so that the row says what it holds."""
        found = [_candidate(code, self.contents[code.path].decode()) for code in self._code]
        engines = [one for one in found if one.has_engine and not _SCRIPT.fullmatch(one.module)]
        imported = {word for one in engines for word in one.imported - {one.module}}
        found = [one._replace(is_helper=one.module in imported) for one in found]
        found.sort(key=_rank, reverse=True)
        found = [one for one in found if not _SCRIPT.fullmatch(one.module)] or found
        if self._coursework.adapter:
            possible = [one for one in found if one.defined]
        else:
            possible = [one for one in found if one.has_engine]
        return possible[:MOST_CANDIDATES] or found[:1]


def _candidate(code: Code, source: str) -> _Candidate:
    """By patterns, since the page does this itself and a parser can be made to crash."""
    defined = frozenset(map("".join, _DEFINITION.findall(source)))
    imported = frozenset(re.findall(r"\w+", " ".join(_IMPORT.findall(source))))
    return _Candidate(code, defined, imported)
