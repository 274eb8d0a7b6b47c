"""What every view shares: the match, its history and the voice."""

from pyodide.ffi import JsException

from game.play import words
from game.play.history import History
from game.view.address import AddressBar
from game.view.dom import window
from game.view.jobs import Job
from game.view.parts import MissingPart
from game.view.voice import Voice


class AppContext:
    def __init__(self) -> None:
        self.history = History(AddressBar())
        self.match = self.history.match
        self.voice = Voice()

    @property
    def view(self) -> str:
        return self.history.view.get("view", "play")

    @property
    def is_hosted(self) -> bool:
        return window.location.protocol in ("http:", "https:")

    @property
    def link(self) -> str:
        """A file's address is of no use to anyone else, so there it is only the fragment."""
        address = str(window.location.href).partition("#")[0] if self.is_hosted else ""
        return address + self.history.fragment

    def copy_link(self, copied: str = words.LINK_COPIED) -> None:
        link, copied = self.link, copied if self.is_hosted else words.FILE_LINK_COPIED

        async def copy(_: Job) -> None:
            try:
                await window.navigator.clipboard.writeText(link)
            except (AttributeError, JsException):
                self.voice.notify(words.COPY_BY_HAND, link)
            else:
                self.voice.notify(copied)

        Job(copy, self.report)

    def report(self, error: Exception) -> None:
        """Say what went wrong, rather than stand still in silence."""
        if isinstance(error, MissingPart):
            self.voice.notify(words.missing_part(error))
            return
        window.console.error(repr(error))
        self.voice.notify(words.page_fault(f"{type(error).__name__}: {error}"))
