"""Playing with other people: their names, and sending a move."""

from collections.abc import Callable

from pyodide.ffi import JsException

from game.play.words import notices
from game.rules import MARKS
from game.view.browser.dom import Event, by_id, listen, put, window
from game.view.browser.jobs import Job
from game.view.context import AppContext


class Friends:
    def __init__(self, app: AppContext, on_rename: Callable[[], None]) -> None:
        self._app, self._match, self._on_rename = app, app.match, on_rename
        self._fields = {mark: by_id(f"{mark}-name") for mark in MARKS}
        listen(by_id("player-names"), "input", self._typed)
        listen(by_id("player-names"), "change", self._typed)

    def show(self) -> None:
        setup = self._match.setup
        window.early.showFriends(len(setup.people) > 1)
        for mark, field in self._fields.items():
            put(field.parentElement, "hidden", mark not in setup.people)
            # What is being typed keeps its spaces and its caret.
            if setup.with_name(mark, field.value).name(mark) != setup.name(mark):
                field.value = setup.name(mark)

    def send(self) -> None:
        """By the device's share sheet, or else as a copied link."""
        app, match = self._app, self._match
        if not match.round.last_move:
            app.voice.notify(notices.NOTHING_TO_SEND)
            return
        copied = notices.move_copied(match)

        async def share(_: Job) -> None:
            try:
                await window.navigator.share(text=notices.move_message(match), url=app.link)
            except JsException as error:
                if error.name != "AbortError":  # The player closed the sheet.
                    app.copy_link(copied)

        if app.is_hosted and hasattr(window.navigator, "share"):
            Job(share, app.report)
        else:
            app.copy_link(copied)

    def _typed(self, event: Event) -> None:
        self._match.rename(event.target.id[0], event.target.value, is_whole=event.type == "change")
        self._on_rename()
