"""Shows the view and the round that the history's present entry holds."""

import gc
from collections.abc import Mapping
from functools import partial
from typing import Protocol

from pyodide.ffi import JsException

from game.language import joined
from game.play.link import read_fields, read_round
from game.play.words import notices, spoken
from game.service.user_engines import register_user_engines
from game.view.browser.dom import Element, Event, by_id, document, listen, put, window
from game.view.browser.jobs import Job
from game.view.browser.parts import imported
from game.view.context import AppContext
from game.view.play.screen import PlayView
from game.view.thinking import own_engine

#: For each view other than Play: its part, and the modules to import, its own last.
_LATE_VIEWS = {
    "puzzles": ("puzzles", "game.coach", "game.puzzles", "game.view.puzzles"),
    "learn": ("coach", "game.coach", "game.view.coach.learn"),
    "lab": ("lab", "game.arena.report", "game.lab.experiments.catalogue", "game.view.lab"),
}


class LateView(Protocol):
    """A view other than Play. Its module is loaded when first opened, and has `create(app)`."""

    def show(self, fields: Mapping[str, str]) -> None:
        """Open, as the link's own keys for this view say. It is called again when they change."""

    def hide(self) -> None:
        """Stop all work."""


class App(AppContext):
    def __init__(self) -> None:
        super().__init__()
        self.play = PlayView(self)
        self._late_views: dict[str, LateView] = {}
        # Only the first comes for entries with equal addresses; old browsers send only the second.
        listen(window, "popstate", lambda _: self._arrive())
        listen(window, "hashchange", lambda _: self._arrive())
        listen(window, "error", self._handler_failed)
        for kind in "keydown", "keyup", "pointerdown":
            listen(document.body, kind, self._note_held_key)
        listen(document.body, "click", self._link_clicked)
        listen(by_id("copy-link"), "click", lambda _: self.copy_link())
        if link := by_id("download"):
            listen(link, "click", self._download)

    def take_over(self) -> None:
        complaints = register_user_engines()
        if trouble := window.language.trouble:
            complaints.append(trouble)
        own_engine.restore()
        self._arrive(quietly=True)
        if complaints:
            self.voice.notify(joined(*complaints, self.voice.notice))
        put(document.documentElement, "data-state", "ready")

    def _arrive(self, *, quietly: bool = False) -> None:
        before, anchor = self.match.round, by_id(window.location.hash[1:])
        view_before = self.view
        if not (arrival := self.history.arrive()):
            return
        if arrival.error and not quietly:
            self.voice.notify(notices.broken_link(arrival.error))
            return
        is_news, is_return = self.match.round is not before and not quietly, self.history.is_return
        if is_news:
            self.play.changed(spoken.BROUGHT_BACK if is_return else spoken.link_opened(self.match))
        self._show_view()
        if self.view != view_before and not quietly:
            self._focus_view(anchor)
        if is_news and not is_return:
            window.scrollTo(0, 0)
        if anchor and not quietly:
            anchor.scrollIntoView()
        self.play.catch_up(arrival.early)
        if error := arrival.error:
            is_stored = self.settings.is_behind(error)
            blame = notices.broken_settings if is_stored else notices.broken_link
            self.voice.notify(blame(error))

    def _focus_view(self, anchor: Element) -> None:
        """The focus was in the view that has gone, unless this one has already taken it."""
        if by_id(self.view).contains(document.activeElement):
            return
        if anchor and anchor.matches("h3"):
            anchor.tabIndex = -1
            anchor.focus()
        elif self.view == "play":
            self.play.board.focus(scrolls=False)
        else:
            by_id(f"{self.view}-title").focus(preventScroll=True)

    def _show_view(self) -> None:
        name = self.view
        for other, view in self._late_views.items():
            if other != name:
                view.hide()
        self.voice.dismiss()
        window.early.showView(name, self.history.is_embedded)
        self.play.draw()
        if name in self._late_views:
            self._late_views[name].show(self.history.view)
        elif name != "play":
            Job(partial(self._load_view, name), self.report)

    async def _load_view(self, name: str, job: Job) -> None:
        module = await imported(job, *_LATE_VIEWS[name])
        if name not in self._late_views and self.view == name:
            self._late_views[name] = module.create(self)
            self._late_views[name].show(self.history.view)

    def _note_held_key(self, event: Event) -> None:
        self.history.is_key_held = event.type == "keydown" and event.repeat

    def _link_clicked(self, click: Event) -> None:
        link = click.target.closest("a[href^='#']")
        if not link or link.hasAttribute("data-game"):
            return
        # A view that writes its keys at leisure must not be left with some unwritten.
        self.history.save()
        if not (name := link.getAttribute("data-view-link") or link.getAttribute("data-starts-in")):
            return
        click.preventDefault()
        if name != self.view or len(self.history.view) > 1:
            self.history.go_to({} if name == "play" else {"view": name})
        self._show_view()
        window.scrollTo(0, 0)
        if link.hasAttribute("data-starts-in"):
            self.match.open_here(read_round(read_fields(link.hash)))
            self.play.changed(spoken.NEW_GAME)
            self.play.board.focus()
        elif name != "play":
            by_id(f"{name}-title").focus()

    def _download(self, click: Event) -> None:
        """A browser lets a download fail in silence, so see first that the file can be had."""
        link = by_id("download")

        async def download(_: Job) -> None:
            try:
                is_there = (await window.fetch(link.href, method="HEAD")).status != 404
            except JsException:
                self.voice.notify(notices.DOWNLOAD_NEEDS_NETWORK)
                return
            if is_there:
                link.cloneNode().click()
            else:
                self.voice.notify(notices.NO_DOWNLOAD)

        click.preventDefault()
        Job(download, self.report)

    def _handler_failed(self, event: Event) -> None:
        if "PythonError" in event.message:
            self.voice.notify(notices.page_fault(event.message.strip().splitlines()[-1]))


def start() -> App:
    app = App()
    app.take_over()
    # Off since sitecustomize. What the start made lives as long as the page, so is never scanned.
    gc.freeze()
    gc.enable()
    return app
