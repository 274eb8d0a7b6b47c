"""Keeps a match in the browser's history, which is the only list of games.

A move rewrites the present entry. Another view adds an entry, and so does a round that displaces
one that has been played on. Every write goes through here, since browsers refuse a page that
writes too often.
"""

import json
from collections.abc import Callable, Mapping
from typing import NamedTuple, Protocol

from game.play.link import (
    GAME_KEYS,
    LANGUAGE_KEY,
    BrokenLink,
    read_fields,
    read_round,
    round_fields,
    write_fields,
)
from game.play.match import Match
from game.play.saved import SavedRound, tick

#: The views other than Play.
VIEWS = ("puzzles", "learn", "lab")
#: Under this key assets/early.js lists what was done while Python loaded.
_EARLY = "early"
_EMBED = {"embed": "1"}
#: Under this key assets/language.js notes that Options must open again, in the new language.
_LANGUAGE_MENU = "lang-menu"
# Safari allows 100 writes in 30 seconds. This leaves some for clicks.
_SECONDS_BETWEEN_WRITES = 0.52


class HistoryEntry(NamedTuple):
    fragment: str
    #: Empty for a link just opened, `slot N` once early.js has seen it, then a `SavedRound`
    #: and, on a second line, the `TabMemory`.
    #: `slot N own` says that the moves were played here, while Python loaded.
    state: str = ""


class Browser(Protocol):
    def read(self) -> HistoryEntry:
        """The entry that it is on."""

    def write(self, entry: HistoryEntry, *, push: bool) -> None:
        """Replace that entry, or add one after it. A browser ignores writes that come too fast."""

    def call_later(self, seconds: float, callback: Callable[[], None]) -> None: ...


class Arrival(NamedTuple):
    error: BrokenLink | None = None
    #: What was done while Python loaded, for `Match.catch_up` and the view.
    early: tuple[str, ...] = ()


class History:
    def __init__(self, browser: Browser, state_at_load: str = "", language: str = "") -> None:
        """The visitor may have left the entry that was reloaded, which knew the most.

        `language` is the one that they chose, if they did.
        """
        self.match = Match()
        self.memory = self.match.memory
        self.memory.merge(_memory_in(state_at_load))
        #: While a key repeats, whatever it does is saved as by `save_soon`.
        self.is_key_held = False
        #: The open view's keys in the address. Play has none.
        self.view: dict[str, str] = {}
        #: Whether the present entry was come back to, and is not a link just opened.
        self.is_return = False
        #: Whether it shows the board alone, for a frame in someone else's page.
        self.is_embedded = False
        self._language = {LANGUAGE_KEY: language} if language else {}
        self._browser = browser
        self._entry: HistoryEntry | None = None
        #: Whether the next write must add an entry. It stays so until the browser obeys.
        self._owes_entry = False
        #: Whether `save_soon` must wait, and whether a write is due when the wait is over.
        self._is_waiting = self._owes_write = False

    @property
    def fragment(self) -> str:
        """For a link, which opens in the language of whoever gets it."""
        return write_fields(round_fields(self.match.round) | self.view)

    @property
    def own_fragment(self) -> str:
        """For this tab's address."""
        frame = _EMBED if self.is_embedded else {}
        return write_fields(self._language | frame | round_fields(self.match.round) | self.view)

    def arrive(self) -> Arrival | None:
        """Take up the entry that the browser is on. `None` if it is the one already in hand."""
        entry = self._browser.read()
        if entry == self._entry:
            return None
        self._entry, self._owes_entry = entry, False
        self.memory.merge(_memory_in(entry.state))
        try:
            arrival = self._open(entry)
        except BrokenLink as error:
            arrival = Arrival(error)
        self._write(push=False)
        if arrival.early:
            self.match.catch_up(arrival.early)
            self.save()
        return arrival

    def go_to(self, view: Mapping[str, str]) -> None:
        """Open a view in a new entry."""
        self._save_now()
        self.view, self._owes_entry = dict(view), True
        self._save_now()

    def save(self) -> None:
        """Make the history hold the match, the view and the memory as they now are."""
        if self.is_key_held and not self._is_displacing():
            self.save_soon()
        else:
            self._save_now()

    def save_soon(self) -> None:
        """As `save`, for changes that come in a stream. The last of them is always written."""
        if self._is_waiting:
            self._owes_write = True
        else:
            self._wait()
            self._save_now()

    def _wait(self) -> None:
        if not self._is_waiting:
            self._is_waiting = True
            self._browser.call_later(_SECONDS_BETWEEN_WRITES, self._catch_up)

    def _catch_up(self) -> None:
        self._is_waiting = False
        if self._owes_write:
            self.save_soon()

    def _is_displacing(self) -> bool:
        """Whether the entry holds another round, which has been played on."""
        held = self._entry and _round_in(self._entry.state)
        if not held or held.slot == self.match.round.slot:
            return False
        return self.match.latest(held).played_on

    def _save_now(self) -> None:
        self._owes_write = False
        # If the browser has moved on and has yet to say so, its entry is not ours to write over.
        if self._browser.read() == self._entry:
            self._write(push=self._owes_entry or self._is_displacing())

    def _write(self, *, push: bool) -> None:
        state = f"{json.dumps(self.match.saved())}\n{self.memory.to_json()}"
        entry = HistoryEntry(self.own_fragment, state)
        if push or entry != self._entry:
            self._browser.write(entry, push=push)
            self._entry = self._browser.read()
            self._owes_write = self._entry != entry
            self._owes_entry = push and self._owes_write
            if self._owes_write:
                self._wait()

    def _open(self, entry: HistoryEntry) -> Arrival:
        match, fields = self.match, read_fields(entry.fragment)
        early = tuple(filter(None, fields.pop(_EARLY, "").split(",")))
        self.is_embedded = fields.pop("embed", "") == _EMBED["embed"]
        for key in LANGUAGE_KEY, _LANGUAGE_MENU:
            fields.pop(key, None)
        game = {key: fields.pop(key) for key in GAME_KEYS if key in fields}
        saved = _round_in(entry.state)
        if entry.state.startswith("slot "):
            round_ = read_round(game)
            _, slot, *own = entry.state.split()
            round_.slot = round_.series = int(slot)
            round_.given = 0 if own else round_.given
            saved = SavedRound.of(round_)
        elif saved and read_fields(saved.link) != game:
            saved = None
        if saved:
            early = early if match.latest(saved) is saved else ()
            match.resume(saved)
        elif game and game != round_fields(match.round):
            if not match.carry_on(linked := read_round(game)):
                match.open(linked, slot=tick())
            match.paused = False
        # An anchor such as #learn-forks names its view. One such as #top leaves the view alone.
        view = fields.get("view", "" if fields or game else entry.fragment[1:].partition("-")[0])
        if view.lower() in VIEWS:
            self.view = fields | {"view": view.lower()}
        elif fields or game or saved or view in ("", "play"):
            self.view = {}
        self.is_return = saved is not None
        return Arrival(None, early)


def _round_in(state: str) -> SavedRound | None:
    return SavedRound.from_json(state.partition("\n")[0])


def _memory_in(state: str) -> str:
    return state.partition("\n")[2]
