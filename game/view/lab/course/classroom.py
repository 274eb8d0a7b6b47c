"""Grade a class: its controls, its progress and its downloads."""

import asyncio
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from pyodide.ffi import JsException

from game.arena.report import prose
from game.engines import EngineError
from game.engines.outside.naming import Coursework
from game.grading.classes import words
from game.grading.classes.adapters import require_adapter
from game.grading.classes.feedback import feedback_zip
from game.grading.classes.mark_sheet import MarkSheet
from game.grading.classes.rows import marks_table
from game.lab.course.words import FOLDER_UNREADABLE, no_sandbox
from game.rules.reading.encoding import decoded
from game.view.browser.dom import Event, listen, put, put_text, window
from game.view.browser.download import download
from game.view.browser.jobs import Job
from game.view.context import AppContext
from game.view.lab import words as lab_words
from game.view.lab.course.class_marking import ClassMarking
from game.view.lab.course.class_table import ClassTable, table_markup
from game.view.lab.course.files import DropPage
from game.view.lab.forms import Control, Form, form_markup
from game.view.lab.markup import button, buttons, tag, text
from game.view.lab.progress import ProgressBar, progress_markup
from game.view.lab.reports import card_markup, download_csv
from game.view.lab.words import RESUME
from game.view.thinking.worker import NoWorker

_CONTROLS = (
    Control("each", words.GROUPING, "file", words.GROUPINGS),
    Control("seats", words.SEAT, "XO", words.SEATS),
    Control("seconds", words.SECONDS_A_MOVE, "10", {n: n for n in ("5", "10", "60")}),
)
# Each may come to hold `limits.MEGABYTES`.
_MOST_WORKERS = 8

#: Files that were dropped on the editor's page, on their way here.
_waiting: list[Any] = []


def hand_in(files: Any) -> None:
    _waiting[:] = [files]
    window.location.hash = "#view=lab&page=class"


class ClassPage(DropPage):
    def __init__(self, app: AppContext, name: str, question: str, files: Any) -> None:
        super().__init__(app, name, question, files)
        self._form = Form(self.root)
        self._bar = ProgressBar(self.part("progress"))
        self._table = ClassTable(self.find("table"))
        self._sheet = MarkSheet()
        self._marking = ClassMarking(self._sheet)
        self._adapter = ""
        self.actions |= {
            "files": lambda: self.find("#class-files").click(),
            "folder": lambda: self.find("#class-folder").click(),
            "adapter": self._pick_or_remove_adapter,
            "again": self._stop_or_start,
            "new": self._new_class,
            "csv": self._download_marks,
            "feedback": self._download_feedback,
        }
        listen(self.find("#class-adapter"), "change", self._adapter_picked)
        listen(window, "beforeunload", self._ask_before_marks_are_lost)

    def markup(self) -> str:
        pickers = buttons(button("files", words.PICK_FILES), button("folder", words.PICK_FOLDER))
        deeds = buttons(
            button("adapter", words.PICK_ADAPTER),
            button("again", words.GRADE_AGAIN, hidden=True),
            button("new", words.NEW_CLASS, hidden=True),
        )
        feedback = button("feedback", words.DOWNLOAD_FEEDBACK)
        return "".join(
            (
                tag("div", text("p", words.DROP), pickers, class_="class-drop"),
                tag("p", prose(words.NOTE), class_="lab-note"),
                tag("input", type="file", id="class-files", multiple=True, hidden=True),
                tag("input", type="file", id="class-folder", webkitdirectory=True, hidden=True),
                tag("input", type="file", id="class-adapter", hidden=True),
                tag("div", form_markup(self.name, _CONTROLS), deeds, class_="class-controls"),
                progress_markup(),
                card_markup(table_markup(), note=words.KEY, beside_csv=feedback),
            )
        )

    def open(self, fields: Mapping[str, str]) -> None:
        # A class that is under way keeps its settings, so that all its rows are marked alike.
        for control in () if self._marking.drops else _CONTROLS:
            value = fields.get(f"lab-{control.name}", "")
            is_known = value in (control.options or ())
            self._form.fill({control.name: value if is_known else control.default})
        self.changed("", "")
        if _waiting:
            self.take(_waiting.pop())

    def changed(self, name: str, value: str) -> None:
        values = self._form.values()
        unusual = [one.name for one in _CONTROLS if values[one.name] != one.default]
        self.write_link({f"lab-{one}": values[one] for one in unusual})
        if name in ("each", "seats"):
            self._grade_again()

    def take(self, files: Any) -> None:
        self.stop()
        self._marking.drops.append(files)
        self._begin()

    def stop(self) -> None:
        super().stop()
        self._marking.stop()
        if self._sheet.is_running:
            self._sheet.stop()
            self._draw()

    # The buttons

    def _stop_or_start(self) -> None:
        if self._sheet.is_running:
            self.stop()
            self.app.voice.say(self._sheet.status)
        elif self._is_unfinished:
            self._begin()
        else:
            self._grade_again()

    def _grade_again(self) -> None:
        self.stop()
        self._marking.forget_marks()
        if self._marking.drops:
            self._begin()

    def _new_class(self) -> None:
        if not self._sheet.rows or window.confirm(words.FORGET_MARKS):
            self._marking.drops.clear()
            self._grade_again()
            self._draw()
            self.button("files").focus()

    def _pick_or_remove_adapter(self) -> None:
        if self._adapter:
            self._use_adapter("", words.PICK_ADAPTER)
        else:
            self.find("#class-adapter").click()

    def _adapter_picked(self, event: Event) -> None:
        event.stopPropagation()  # It is not one of the class's files.
        if event.target.files.length:
            Job(partial(self._read_adapter, event.target.files.item(0)), self.app.report)
            event.target.value = ""

    async def _read_adapter(self, file: Any, _: Job) -> None:
        try:
            source = decoded((await file.arrayBuffer()).to_bytes())
            require_adapter(file.name, source)
        except JsException:
            self.app.voice.notify(FOLDER_UNREADABLE)
        except ValueError as error:
            self.app.voice.notify(f"{error}.")
        else:
            self._use_adapter(source, words.remove_adapter(file.name))

    def _use_adapter(self, source: str, label: str) -> None:
        self._adapter = source
        put_text(self.button("adapter"), label)
        self._grade_again()

    def _download_marks(self) -> None:
        table = marks_table(self._sheet.rows, str(window.location.href).partition("#")[0])
        download_csv("marks", table)

    def _download_feedback(self) -> None:
        download("feedback.zip", feedback_zip(self._sheet.rows), "application/zip")

    def _ask_before_marks_are_lost(self, event: Event) -> None:
        if self._sheet.rows:
            event.preventDefault()

    # Grading

    @property
    def _is_unfinished(self) -> bool:
        return bool(self._sheet.left) or self._marking.has_unlisted

    def _begin(self) -> None:
        self.start(self._grade_all)
        self._sheet.start()
        self._draw()
        self.app.voice.say(lab_words.RUNNING)

    async def _grade_all(self, job: Job) -> None:
        sheet = self._sheet
        try:
            trouble = await self._list_drops(job)
            self._draw()
            queue = iter(sheet.left)
            lanes = [self._grade_from(job, queue) for _ in range(_workers())]
            for error in filter(None, await asyncio.gather(*lanes, return_exceptions=True)):
                raise error
        except NoWorker as error:
            trouble = no_sandbox(str(error))
        except EngineError as error:
            trouble = str(error)
        job.stop_if_cancelled()
        sheet.finish(trouble)
        self.stop()
        self._draw()
        self.app.voice.say(f"{sheet.status} {words.summary(sheet.rows)}")

    async def _list_drops(self, job: Job) -> str:
        """Why one of them is not graded, if any is not."""
        trouble = ""
        while self._marking.has_unlisted:
            trouble = await self._marking.list_next(job, self._form.values()["each"] == "student")
        if self._sheet.has_students:  # As after a zip, whatever was chosen.
            self._form.fill({"each": "student"})
            self.changed("", "")
        return trouble

    async def _grade_from(self, job: Job, queue: Iterator[str]) -> None:
        settings = self._form.values()
        coursework, seconds = Coursework(self._adapter, settings["seats"]), int(settings["seconds"])
        for name in queue:
            self._sheet.mark(name, await self._marking.row(job, name, coursework, seconds))
            self._draw()

    def _draw(self) -> None:
        sheet, again = self._sheet, self.button("again")
        put(self.root, "data-running", sheet.is_running)
        for deed in again, self.button("new"):
            put(deed, "hidden", not self._marking.drops)
        if sheet.is_running:
            put_text(again, lab_words.STOP)
        else:
            put_text(again, RESUME if self._is_unfinished else words.GRADE_AGAIN)
        self._bar.show(sheet.status, *sheet.progress)
        put_text(self.find(".lab-conclusion"), words.summary(sheet.rows))
        put(self.part("report"), "hidden", not sheet.rows)
        self._table.draw(list(map(sheet.row, sheet.entries)))


def _workers() -> int:
    cores = window.navigator.hardwareConcurrency or 2
    gigabytes = getattr(window.navigator, "deviceMemory", 4)
    return max(1, min(cores, int(gigabytes), _MOST_WORKERS))
