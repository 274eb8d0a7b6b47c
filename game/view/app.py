"""Joins the match, the address and the three views."""

import gc
from collections.abc import Mapping
from importlib import import_module
from typing import Protocol

from pyodide.ffi import JsException

from game.play import words
from game.play.link import GAME_KEYS, BrokenLink, read_fields, read_round, round_fields
from game.play.match import Match, Shelved
from game.view.address import Address
from game.view.dom import Event, by_id, document, listen, put, window
from game.view.jobs import Job
from game.view.play import PlayView
from game.view.user_engines import register_user_engines
from game.view.voice import Voice

#: The views that are imported when first opened. Each module has `create(app) -> LateView`.
_LATE_VIEWS = ("learn", "lab")


class LateView(Protocol):
    def show(self, fields: Mapping[str, str]) -> None:
        """Open, as the link's own keys for this view say. It is called again when they change."""

    def hide(self) -> None:
        """Stop all work."""


class App:
    def __init__(self) -> None:
        self.match = Match()
        self.voice = Voice()
        self.view = "play"
        #: The open view's own keys in the address. It may change them, then `write_address`.
        self.view_fields: dict[str, str] = {}
        self.play = PlayView(self)
        self._address = Address()
        #: How each chapter of the history was left, for Back and Forward.
        self._left: dict[str, Shelved] = {}
        self._late_views: dict[str, LateView] = {}
        listen(window, "hashchange", self._address_changed)
        listen(window, "error", self._handler_failed)
        listen(document.body, "click", self._follow_view_link)
        listen(by_id("copy-link"), "click", lambda _: self.copy_link())

    def take_over(self) -> None:
        """Carry on from what the page did while Python loaded."""
        early = window.early
        view = document.documentElement.dataset.view
        complaints = register_user_engines()
        fields, complaint = self._open_game(early.fragment)
        self.open_view(view, fields, new_entry=False)
        if early.wantsNewGame and self.match.round.moves:
            self.play.new_game()
        for menu, value in early.choices:
            self.play.choose(menu, value)
        if early.tap and not complaint:
            self.play.pick(early.tap.cell, needs_confirming=early.tap.preview)
        if early.wantsHint:
            self.play.coach.do("hint")
        if complaint or complaints:
            self.voice.notify(" ".join([*complaints, complaint]).strip())
        put(document.documentElement, "data-state", "ready")

    def open_view(
        self, name: str, fields: Mapping[str, str] | None = None, *, new_entry: bool = True
    ) -> None:
        name = name if name in _LATE_VIEWS else "play"
        if name != self.view and self.view in self._late_views:
            self._late_views[self.view].hide()
        arriving, self.view = name != self.view, name
        self.voice.dismiss()
        self.view_fields = {
            key: value
            for key, value in (fields or {}).items()
            if name != "play" and key not in (*GAME_KEYS, "view")
        }
        self.write_address(new_entry=new_entry and arriving)
        window.early.showView(name)
        self.play.draw()
        if name in _LATE_VIEWS:
            if name not in self._late_views:
                self._late_views[name] = import_module(f"game.view.{name}").create(self)
            self._late_views[name].show(self.view_fields)

    def write_address(self, *, new_entry: bool = False) -> None:
        self._address.write(self._fields(), new_entry=new_entry)

    def copy_link(self, copied: str = words.LINK_COPIED) -> None:
        link = self._address.link(self._fields())

        async def copy(_: Job) -> None:
            try:
                await window.navigator.clipboard.writeText(link)
            except (AttributeError, JsException):
                self.voice.notify(words.COPY_BY_HAND)
            else:
                self.voice.notify(copied)

        Job(copy, self.report)

    def report(self, error: Exception) -> None:
        """A fault of our own: say so, rather than stand still in silence."""
        window.console.error(repr(error))
        self.voice.notify(words.page_fault(f"{type(error).__name__}: {error}"))

    def _handler_failed(self, event: Event) -> None:
        if "PythonError" in event.message:
            self.voice.notify(words.page_fault(event.message.strip().splitlines()[-1]))

    def _fields(self) -> dict[str, str]:
        view = {} if self.view == "play" else {"view": self.view} | self.view_fields
        return round_fields(self.match.round) | view

    def _open_game(self, fragment: str) -> tuple[dict[str, str], str]:
        """Put a link's game on the board, if it has one. Returns its fields and any complaint."""
        try:
            fields = read_fields(fragment)
            game = {key: value for key, value in fields.items() if key in GAME_KEYS}
            if game and game != round_fields(self.match.round):
                self.match.open(read_round(game))
        except BrokenLink as error:
            return {}, words.broken_link(error)
        return fields, ""

    def _address_changed(self, event: Event) -> None:
        # Not the present address: a move made since the event was queued may have rewritten it.
        fragment = str(event.newURL).partition("#")[2]
        chapter = fragment == self._address.fragment[1:] and self._address.entry_chapter
        if "=" not in fragment:
            self._go_to_anchor(fragment)
        elif chapter and (chapter == self._address.chapter or chapter in self._left):
            self._return_to(chapter, read_fields(fragment))
        else:
            self._open_link(fragment)

    def _return_to(self, chapter: str, fields: Mapping[str, str]) -> None:
        if chapter != self._address.chapter:
            self._left[self._address.chapter] = self.match.shelved()
            self._address.chapter = chapter
            self.match.resume(self._left.pop(chapter))
            self.play.changed(words.BROUGHT_BACK)
        self.open_view(fields.get("view", ""), fields, new_entry=False)

    def _open_link(self, fragment: str) -> None:
        left, before = self.match.shelved(), self.match.round
        fields, complaint = self._open_game(fragment)
        if complaint:
            self.write_address()
            self.voice.notify(complaint)
            return
        displaced = self.match.round is not before
        if displaced:
            self._left[self._address.chapter] = left
            self._address.new_chapter()
            window.scrollTo(0, 0)
            self.play.changed(words.LINK_OPENED)
        self.open_view(fields.get("view", "").lower(), fields, new_entry=False)
        unfinished = self.match.can_bring_back and before.position.outcome is None
        if displaced and unfinished and self.view == "play":
            self.voice.notify(words.CAN_BRING_BACK)

    def _go_to_anchor(self, anchor: str) -> None:
        target = by_id(anchor)
        section = target and target.closest(".view")
        if section and section.id != self.view:
            self.open_view(section.id, new_entry=False)
            target.scrollIntoView()
        self.write_address()

    def _follow_view_link(self, click: Event) -> None:
        link = click.target.closest("[data-view-link]")
        if not link:
            return
        click.preventDefault()
        self.open_view(link.dataset.viewLink)
        window.scrollTo(0, 0)
        if self.view != "play":
            by_id(f"{self.view}-title").focus()


def start() -> App:
    app = App()
    app.take_over()
    # Off since sitecustomize. What the start made lives as long as the page, so is never scanned.
    gc.freeze()
    gc.enable()
    return app
