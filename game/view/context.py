"""What every view shares: the match, its history and the voice."""

from pyodide.ffi import JsException

from game.play.history import History
from game.play.remembered import SettingsKeeper
from game.play.words import notices
from game.view.browser.address import AddressBar
from game.view.browser.dom import window
from game.view.browser.jobs import Job
from game.view.browser.parts import MissingPart
from game.view.browser.storage import DeviceStorage
from game.view.browser.voice import Voice


class AppContext:
    def __init__(self) -> None:
        self.settings = SettingsKeeper(DeviceStorage())
        address = AddressBar(self.settings)
        self.history = History(address, window.early.stateAtLoad, window.language.chosen)
        self.match = self.history.match
        self.voice = Voice()

    @property
    def view(self) -> str:
        return self.history.view.get("view", "play")

    @property
    def is_hosted(self) -> bool:
        return window.location.protocol in ("http:", "https:")

    @property
    def page_address(self) -> str:
        """Empty for a file, whose address is of no use to anyone else."""
        return str(window.location.href).partition("#")[0] if self.is_hosted else ""

    @property
    def link(self) -> str:
        return self.page_address + self.history.fragment

    def copy_link(self, copied: str = notices.LINK_COPIED, fragment: str = "") -> None:
        link = self.page_address + (fragment or self.history.fragment)
        self.copy(link, copied if self.is_hosted else notices.FILE_LINK_COPIED)

    def copy(self, text: str, copied: str, by_hand: str = notices.COPY_BY_HAND) -> None:
        async def copy(_: Job) -> None:
            try:
                await window.navigator.clipboard.writeText(text)
            except (AttributeError, JsException):
                self.voice.notify(by_hand, text.replace("\n", " "))
            else:
                self.voice.notify(copied)

        Job(copy, self.report)

    def report(self, error: Exception) -> None:
        """Say what went wrong, rather than stand still in silence."""
        if isinstance(error, MissingPart):
            self.voice.notify(notices.missing_part(error))
            return
        window.console.error(repr(error))
        self.voice.notify(notices.page_fault(f"{type(error).__name__}: {error}"))
