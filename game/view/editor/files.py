"""What both pages do with files: take those that are dropped, and offer one to keep."""

from abc import abstractmethod
from typing import Any

from pyodide.ffi import JsException, to_js

from game.editor import words
from game.view.context import AppContext
from game.view.dom import Event, document, listen, put, window
from game.view.jobs import Job
from game.view.lab.page import Page


class DropPage(Page):
    """`files` is assets/sandbox.js, which lists files as pairs of a path and a file."""

    def __init__(self, app: AppContext, name: str, question: str, files: Any) -> None:
        super().__init__(app, name, question)
        self._files = files
        for kind in "dragover", "dragleave", "drop":
            listen(window, kind, self._dragged)
        listen(self.root, "change", self._picked)

    @abstractmethod
    def take(self, files: Any) -> None: ...

    def _picked(self, event: Event) -> None:
        if event.target.type == "file" and event.target.files.length:
            files = self._files.pickedFiles(event.target)
            event.target.value = ""  # Or choosing the same file again would do nothing.
            self.take(files)

    def _dragged(self, event: Event) -> None:
        if not (self.root.offsetWidth and "Files" in event.dataTransfer.types):
            return
        # Left to itself, the browser would show the file in place of the page.
        event.preventDefault()
        put(self.root, "data-dragging", event.type == "dragover")
        if event.type != "drop":
            return
        listing = self._files.droppedFiles(event.dataTransfer)

        async def take(_: Job) -> None:
            try:
                files = await listing
            except JsException:
                self.app.voice.notify(words.FOLDER_UNREADABLE)
            else:
                if self.root.offsetWidth:
                    self.take(files)

        Job(take, self.app.report)


def download(name: str, content: str, media_type: str) -> None:
    blob = window.Blob.new(to_js([content]), type=f"{media_type};charset=utf-8")
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(blob), name
    link.click()
    # Some browsers read it only once the visitor has said where it goes.
    window.setTimeout(window.URL.revokeObjectURL.bind(window.URL, link.href), 60_000)
