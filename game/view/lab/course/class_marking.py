"""Marks a class in the page: each file in a sandbox of its own, and the verdicts outside it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from shutil import rmtree
from typing import Any

from pyodide.ffi import JsException, to_js

from game.engines.outside.naming import Coursework
from game.grading.assessment import ungraded
from game.grading.classes import words
from game.grading.classes.downloads.files import is_tool_name
from game.grading.classes.downloads.students import Submission
from game.grading.classes.mark_sheet import FoundFile, LooseFile, MarkSheet
from game.grading.classes.rows import MarkRow
from game.grading.classes.student_work import StudentWork
from game.lab.course.findings import FOLDER, Examination
from game.lab.course.trials import failed_grade
from game.lab.course.words import FOLDER_UNREADABLE
from game.service import requests
from game.view.browser.dom import window
from game.view.browser.jobs import Job
from game.view.lab.course.sandbox import CodeFailed, Sandbox
from game.view.thinking import asking

#: In this Python's own files, which no student's code can see.
_COPIES = Path("/dropped")


class ClassMarking:
    def __init__(self, sheet: MarkSheet) -> None:
        self._sheet = sheet
        #: What the teacher has handed over each time, as pairs of a path and a file.
        self.drops: list[Any] = []
        self._listed = 0
        self._sandboxes: set[Sandbox] = set()

    @property
    def has_unlisted(self) -> bool:
        return self._listed < len(self.drops)

    def stop(self) -> None:
        while self._sandboxes:
            self._sandboxes.pop().close()

    def forget_marks(self) -> None:
        self._sheet.clear()
        self._listed = 0
        rmtree(_COPIES, ignore_errors=True)

    async def list_next(self, job: Job, by_student: bool) -> str:
        """Enter the next drop in the sheet; or let it go, and say why."""
        try:
            trouble = await self._list(job, self._listed, by_student)
        except ValueError as error:
            trouble = words.refusal(error)
        except (CodeFailed, JsException):
            trouble = FOLDER_UNREADABLE
        if trouble:
            del self.drops[self._listed]
        else:
            self._listed += 1
        return trouble

    async def row(self, job: Job, name: str, coursework: Coursework, seconds: int) -> MarkRow:
        job.stop_if_cancelled()  # Whatever stopped it may have cleared the sheet.
        entry = self._sheet.entries[name]
        if isinstance(entry, LooseFile):
            request = entry.path, coursework, seconds
            return await self._marked(job, self.drops[entry.drop], name, *request)
        return await self._students_row(job, entry, coursework, seconds)

    async def _list(self, job: Job, number: int, by_student: bool) -> str:
        files, folder = self.drops[number], _COPIES / str(number)
        names = [name for name, _ in files]
        if names and self._sheet.groups_by_student(names, by_student):
            await _copy(job, files, folder)
            tops = dict.fromkeys(name.partition("/")[0] for name in names)
            self._sheet.add_students([folder / top for top in tops])
            return ""
        with self._sandbox(job, files) as sandbox:
            found = await sandbox.call(job, list[FoundFile], "files_to_grade")
        self._sheet.add_files(found, number)
        return "" if found else words.NOTHING_TO_GRADE

    async def _students_row(
        self, job: Job, submission: Submission, coursework: Coursework, seconds: int
    ) -> MarkRow:
        await job.pause()
        work, refusals = StudentWork(submission, coursework), {}
        files = to_js(
            [[path, window.Blob.new(to_js([data]))] for path, data in work.contents.items()]
        )
        for tried in work.to_try(FOLDER):
            try:
                with self._sandbox(job, files) as sandbox:
                    await sandbox.call(
                        job, bool, "answers", str(tried.path), tried.coursework, seconds
                    )
            except CodeFailed as error:
                refusals[tried.path] = failed_grade(Examination(fault=error.fault)).message
        file = work.take(FOLDER, refusals)
        if not (file and file.coursework):
            return work.row(None)
        request = str(file.path), file.coursework, seconds
        return work.row(await self._marked(job, files, file.name, *request))

    async def _marked(
        self, job: Job, files: Any, name: str, path: str, coursework: Coursework, seconds: int
    ) -> MarkRow:
        with self._sandbox(job, files) as sandbox:
            seen, took = await sandbox.examine(job, "examine_file", path, coursework, seconds)
        if seen.failure or seen.fault:
            found = ungraded(failed_grade(seen))
        else:
            given = seen.transcript, seen.findings, Path(path).name, coursework.seats
            found = await asking.ask(job, requests.assess, *given)
        return MarkRow.assessed(name, found, took, seen.printed)

    @contextmanager
    def _sandbox(self, job: Job, files: Any) -> Iterator[Sandbox]:
        job.stop_if_cancelled()
        self._sandboxes.add(sandbox := Sandbox(files))
        try:
            yield sandbox
        finally:
            sandbox.close()
            self._sandboxes.discard(sandbox)


async def _copy(job: Job, files: Any, folder: Path) -> None:
    """Of what a tool made, such as a clone's history, only the name is needed."""
    rmtree(folder, ignore_errors=True)
    for name, file in files:
        path = folder
        for part in name.split("/"):
            path /= part
            if is_tool_name(part):
                path.mkdir(parents=True, exist_ok=True)
                break
        else:
            content = await file.arrayBuffer()
            job.stop_if_cancelled()
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("wb") as copy:
                content.to_file(copy)
