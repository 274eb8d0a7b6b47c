"""Open a game, under Options, and saving the game under review."""

from pyodide.ffi import JsException

from game.coach.words import records as words
from game.language import joined
from game.play.link import read_fields, read_round, round_fields, write_fields
from game.records.errors import InvalidRecord
from game.records.reading import MOST_BYTES, read_game
from game.records.record import GameRecord
from game.view.browser.dom import Event, by_id, listen, put, put_text, window
from game.view.browser.download import download
from game.view.browser.jobs import Job
from game.view.coach.screen import PlayScreen
from game.view.context import AppContext


class RecordsView:
    def __init__(self, app: AppContext, play: PlayScreen) -> None:
        self._app, self._match, self._play = app, app.match, play
        listen(by_id("record-file"), "change", self._file_chosen)

    def toggle(self) -> None:
        self._show(is_shown=by_id("record-form").hidden)
        if not by_id("record-form").hidden:
            by_id("record-text").focus()

    def open_text(self) -> None:
        self._open(by_id("record-text").value)

    def save_sgf(self) -> None:
        download("game.sgf", self._record().sgf, "application/x-go-sgf")

    def save_psq(self) -> None:
        download("game.psq", self._record().psq, "application/octet-stream")

    def offer_to_save(self) -> None:
        start = GameRecord(self._match.round.start)
        put(by_id("save-sgf"), "hidden", not start.fits_sgf)
        put(by_id("save-psq"), "hidden", not start.fits_psq)

    def _record(self) -> GameRecord:
        return read_game(write_fields(round_fields(self._match.round)))

    def _file_chosen(self, event: Event) -> None:
        if not event.target.files.length:
            return
        # One byte too many is enough to refuse it, however big it is.
        start = event.target.files.item(0).slice(0, MOST_BYTES + 1)
        event.target.value = ""  # Or choosing the same file again would do nothing.

        async def read(_: Job) -> None:
            try:
                content = await start.arrayBuffer()
            except JsException:
                self._refuse(words.FILE_UNREADABLE)
            else:
                self._open(content.to_bytes())

        Job(read, self._app.report)

    def _open(self, source: str | bytes) -> None:
        try:
            record = read_game(source, default=self._match.setup.rules)
        except InvalidRecord as error:
            self._refuse(str(error))
            return
        self._show(is_shown=False)
        by_id("record-text").value = ""
        self._match.open_here(read_round(read_fields(record.link)))
        self._play.changed(words.opened(record))
        window.scrollTo(0, 0)
        self._play.board.focus()
        if record.remarks:
            self._app.voice.notify(joined(*record.remarks))

    def _refuse(self, cause: str) -> None:
        put_text(by_id("record-error"), cause)
        by_id("record-error").scrollIntoView(block="nearest")
        self._app.voice.say(cause)

    def _show(self, *, is_shown: bool) -> None:
        put_text(by_id("record-error"), "")
        put(by_id("record-form"), "hidden", not is_shown)
        put(by_id("open-game"), "aria-expanded", "true" if is_shown else "false")
