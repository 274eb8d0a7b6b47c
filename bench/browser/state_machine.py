"""Uses a tab at random, and after every step compares it with a model of what must be there.

The model shares no code with game/play. A `Tab` is the real page, or game/play on a pretend
browser (bench/browser/states.py). screen_models.py has the models of the other screens.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple, Protocol

from game import Position

_MENUS = {
    "X": ("human", "human", "human", "random"),
    "O": ("human", "human", "random", "easy"),
    "first": ("X", "O", "alternate"),
    "size": ("3", "3", "3", "4"),
    "players": ("2", "2", "2", "3"),
}
_EARLY_MENUS = {"O": ("human", "easy"), "first": ("O", "alternate")}
_CIRCLE = ("a1", "b1", "c1", "b2", "a2", "c2", "b3", "a3")
_LINKS = (
    "O=human",
    "O=human&moves=a1,a2,b1,b2",
    "O=human&moves=a1,a2,b1,b2,c1",
    "O=random&turns=alternate&moves=a1,a2,b1",
    "X=random&O=human",
    "size=4&k=3&players=3&O=human&T=random&moves=b2",
    "variant=misere&O=human&X-name=Ann&moves=a1,b2,b1,a3",
    # One move from a draw by repetition, among others.
    "variant=vanishing&O=human&moves=" + ",".join((_CIRCLE * 3)[:21]),
    "variant=ultimate&O=random&moves=e5,d4",
)
_FAIR_LINK = "size=9&k=5&fair=1&O=level1&opening=2&moves=e5,e6,a5,a1,b5,c1,c5,e1"
#: The cards of More games, as their links.
_CARDS = (
    *("size=3", "size=6&k=4", "size=15&k=5", "size=5&players=3"),
    *("variant=ultimate", "variant=vanishing", "variant=misere"),
)
_HARMLESS_LINKS = ("moves=b2,b2", "size=99", "top", "variant=chess", "variant=misere&size=4")
_GAME_KEYS = ("variant", "size", "k", "players", "first", "turns", "fair")
_ROUND_KEYS = ("seed", "opening", "moves")
_NAMES = ("Ann", "Bo")
_RELOADS = 0.04
# Well within any browser's limit.
_ENTRIES_FOLLOWED = 20


class Seen(NamedTuple):
    #: The address's keys.
    link: dict[str, str]
    #: The board as drawn, in one run of squares.
    squares: str
    view: str
    tally: Counter[str]
    paused: bool


class Tab(Protocol):
    def do(self, action: str, value: str = "", *, while_loading: bool = False) -> None:
        """Do it, after a reload if `while_loading`."""

    def look(self) -> Seen:
        """What is there once the computers have made what moves they can."""


class ScreenModel(Protocol):
    """What another screen than Play must show. It checks that with `Machine.require`."""

    #: What `Tab.do("view", …)` takes, and the address's `view`.
    name: str
    view: str

    def step(self, machine: Machine) -> bool:
        """Do something there, and return whether that must add an entry to the history."""

    def check(self, machine: Machine) -> object:
        """Returns what tells this entry from the screen's others, for Back and a reload."""


class Entry(NamedTuple):
    version: Version
    screen: str
    #: What the screen's model returned for it.
    place: object = None


class Win(NamedTuple):
    run: int
    #: A mark, or "draw".
    winner: str
    #: What X and O were called.
    names: tuple[str, str]

    def seen_from(self, names: tuple[str, str]) -> Win:
        """With X and O changed over if those people have."""
        (x, o), winner = self.names, self.winner
        has_swapped = (x and x == names[1]) or (o and o == names[0])
        if has_swapped and x != o:
            x, o, winner = o, x, {"X": "O", "O": "X"}.get(winner, winner)
        return Win(self.run, winner, (x, o))


class Version(NamedTuple):
    """A round at one moment."""

    #: Rounds are numbered, and so are the runs of them that share a tally.
    round: int
    run: int
    link: dict[str, str]
    counts: bool = True
    given: int = 0
    paused: bool = False
    undo_returns_to: Version | None = None
    step: int = 0

    @property
    def moves(self) -> list[str]:
        return self.link["moves"].split(",") if "moves" in self.link else []

    @property
    def has_fair_start(self) -> bool:
        return self.link["k"] == "5" and self.marks == "XO" and int(self.link["size"]) >= 7

    @property
    def opening(self) -> int:
        """How many of the moves are Fair start's marks."""
        return int(self.link.get("opening", 0))

    @property
    def marks(self) -> str:
        return "XOT"[: int(self.link["players"])]

    @property
    def people(self) -> list[str]:
        return [mark for mark in self.marks if self.link[mark] == "human"]

    @property
    def position(self) -> Position:
        size, k, players = (int(self.link[key]) for key in ("size", "k", "players"))
        return _after(size, k, players, self.link["first"], self.variant, *self.moves)

    @property
    def variant(self) -> str:
        return self.link.get("variant", "classic")

    @property
    def names(self) -> tuple[str, str]:
        return self.link.get("X-name", ""), self.link.get("O-name", "")

    @property
    def line_up(self) -> list[object]:
        """One person's one opponent is "Computer". Any other engine heads a column by name."""
        is_alone = len(self.people) == 1 and self.marks == "XO"
        seats = self.people if is_alone else [self.link[mark] for mark in self.marks]
        return [seats, sorted(self.names), *map(self.link.get, ("variant", "size", "k", "players"))]

    @property
    def own_plies(self) -> list[int]:
        """The people's moves, or all if only computers play."""
        own = self.people or self.marks
        return [ply for ply in range(self.opening, len(self.moves)) if self.mover(ply) in own]

    @property
    def played_on(self) -> bool:
        return self.given > self.opening or bool(self.own_plies)

    def mover(self, ply: int) -> str:
        return self.marks[(self.marks.index(self.link["first"]) + ply) % len(self.marks)]

    def with_moves(self, moves: list[str]) -> Version:
        link = {key: value for key, value in self.link.items() if key != "moves"}
        link |= {"moves": ",".join(moves)} if moves else {}
        return self._replace(link=link, given=min(self.given, len(moves)))


class Fault(AssertionError):
    pass


class Machine:
    def __init__(
        self, tab: Tab, seed: int, screens: Sequence[ScreenModel] = (), *, fair_start: bool = False
    ) -> None:
        """`fair_start` is for a tab that need not search for each opening."""
        self.tab, self.rng, self._tries_fair_start = tab, Random(seed), fair_start
        self._screens = {screen.name: screen for screen in screens}
        #: How often each thing was done or checked.
        self.done: Counter[str] = Counter()
        self.steps, self.last_action = 0, ""
        self._log: list[str] = []
        self._number = 0
        self.now, self.view = Version(0, 0, _game(tab.look().link)), "play"
        self._entries, self._index = [Entry(self.now, self.view)], 0
        #: The latest version of each round that this load of the page has met.
        self._met = {0: self.now}
        self._wins: dict[int, Win] = {}
        self._loading = self._was_loading = False

    def step(self) -> None:
        if self.rng.random() < _RELOADS:
            self._reload()
        elif self.view in self._screens and self.rng.random() < 0.85:
            if self._screens[self.view].step(self):
                self._push()
            self._expect(self.now)
        elif self.view != "play":
            self.rng.choice((self._open_view, self._open_view, self._travel, self._paste))()
        else:
            others = [self._new_game, self._choose, self._undo, self._travel] * 2
            others += [self._paste, self._open_view, self._retry, self._pause]
            others += [self._pick_card, self._rename, self._change_engine]
            if self._tries_fair_start and self.now.has_fair_start:
                others += [self._switch_fair_start] * 3
            going = not self.now.position.ending and self.rng.random() < 0.7
            (self._move if going else self.rng.choice(others))()

    # Steps

    def _move(self) -> None:
        position = self.now.position
        if not self.now.people:
            self.do("step")
            self._expect(self.now, extra=1)
            return
        cell = self.rng.choice(position.legal_moves)
        self.do("play", str(cell))
        moved = self.now.with_moves([*self.now.moves, position.name(cell)])
        self._expect(moved._replace(undo_returns_to=None), changed=True)

    def _pause(self) -> None:
        if self.now.paused and not self.now.position.ending:
            self.do("resume")
            self._expect(self.now._replace(paused=False), changed=True)
        elif self.now.people == ["X"] and self.now.link["players"] == "2":
            self.do("watch")
            self._displace({"X": "random"}, paused=True)

    def _undo(self) -> None:
        now = self.now
        self.do("undo")
        if now.undo_returns_to:
            if now.played_on:
                self._push()
            back = self._latest(now.undo_returns_to)
            due = back._replace(undo_returns_to=None, paused=not back.people)
            self._expect(due, changed=due != back)
        elif now.own_plies:
            self._wins.pop(now.round, None)
            earlier = now.with_moves(now.moves[: now.own_plies[-1]])
            self._expect(earlier._replace(paused=not now.people), changed=True)
        else:
            self._expect(now)

    def _new_game(self) -> None:
        now = self.now
        self.do("new")
        passes_on = "turns" in now.link and now.played_on
        kept = {key: value for key, value in now.link.items() if key not in _ROUND_KEYS}
        self._displace(kept | {"first": now.mover(int(passes_on))})

    def _choose(self) -> None:
        menus = _EARLY_MENUS if self._loading else _MENUS
        menu = self.rng.choice(list(menus))
        value, link = self.rng.choice(menus[menu]), self.now.link
        if value == (link.get("turns", link[menu]) if menu == "first" else link[menu]):
            self._new_game()
            return
        self.do("choose", f"{menu}:{value}")
        self._displace({"turns" if value == "alternate" else menu: value})

    def _change_engine(self) -> None:
        """Often enough that it happens while the engine's column has points."""
        if "O" not in self.now.people:
            other = "easy" if self.now.link["O"] == "random" else "random"
            self.do("choose", f"O:{other}")
            self._displace({"O": other})

    def _switch_fair_start(self) -> None:
        was_on = "fair" in self.now.link
        self.do("fair")
        self.require(("fair" in self.tab.look().link) != was_on, "Fair start did not switch")
        self._displace({})

    def _pick_card(self) -> None:
        card = self.rng.choice(_CARDS)
        self.do("card", card)
        self._displace(dict(pair.split("=") for pair in card.split("&")))

    def _rename(self) -> None:
        """People without a name type one, or two who have names swap them."""
        now, (x, o) = self.now, self.now.names
        nameless = [mark for mark in now.people if mark != "T" and f"{mark}-name" not in now.link]
        if nameless:
            typed = {nameless[0]: next(name for name in _NAMES if name not in now.names)}
        elif x and o and x != o:
            typed = {"X": o, "O": x}
        else:
            return
        self.do("name" if nameless else "swap", ",".join(map(":".join, typed.items())))
        names = {f"{mark}-name": name for mark, name in typed.items()}
        self._expect(now._replace(link=now.link | names), changed=True)

    def _retry(self) -> None:
        now = self.now
        if now.position.ending and now.link["size"] == "3" and len(now.moves) <= 9:
            ply = self.rng.choice(now.own_plies)
            self.do("retry", str(ply))
            self._displace({"first": now.link["first"]}, now.moves[:ply], is_retry=True)

    def _paste(self) -> None:
        if not self._loading and self.rng.random() < 0.3:
            self.do("paste", self.rng.choice(_HARMLESS_LINKS))
            self._push()
            self._expect(self.now)
            return
        link = self.rng.choice((*_LINKS, _FAIR_LINK) if self._tries_fair_start else _LINKS)
        self.do("paste", link)
        keys = dict(pair.split("=") for pair in link.split("&"))
        moves = keys.pop("moves").split(",") if "moves" in keys else []
        self._displace(keys, moves, is_link=True)

    def _open_view(self) -> None:
        others = ["learn"] if self._loading else ["learn", *self._screens]
        view = self.rng.choice(others) if self.view == "play" else "play"
        self.do("view", view)
        self._push()
        self.view = view
        self._expect(self.now)

    def _travel(self, by: int | None = None) -> None:
        by = by or self.rng.choice((-1, -1, -1, -2, -3, 1, 1, 2))
        if self._index + by in range(len(self._entries)):
            self.do("go", str(by))
            self._index += by
            held, self.view, place = self._entries[self._index]
            self._expect(self._latest(held))
            self._require_place(place)

    def _there_and_back(self) -> None:
        self._travel(-1)
        self._travel(1)

    def _reload(self) -> None:
        self._met, self._loading = {}, True
        now, steps = self.now, [self._open_view, self._travel, self._there_and_back, self._paste]
        if self.view == "play":
            steps += [self._new_game, self._choose]
            if not now.moves and now.link["first"] == "X" and "X" in now.people:
                steps += [self._move] * 4
        if self.rng.random() < 0.8:
            self.rng.choice(steps)()
        if self._loading:
            place = self._entries[self._index].place
            self.do("wait")
            self._expect(now)
            self._require_place(place)

    # The model

    def do(self, action: str, value: str = "") -> None:
        self._was_loading, self._loading = self._loading, False
        self._log = [*self._log[-11:], f"{'reload, ' * self._was_loading}{action} {value}".strip()]
        self.steps, self.last_action = self.steps + 1, action
        self.done[action] += 1
        self.done["reload"] += self._was_loading
        self.tab.do(action, value, while_loading=self._was_loading)

    def _latest(self, version: Version) -> Version:
        met = self._met.get(version.round, version)
        return met if met.step > version.step else version

    def _push(self) -> None:
        self._entries = [*self._entries[: self._index + 1], Entry(self.now, self.view)]
        self._entries = self._entries[-_ENTRIES_FOLLOWED:]
        self._index = len(self._entries) - 1

    def _displace(
        self,
        keys: dict[str, str],
        moves: list[str] | None = None,
        *,
        is_link: bool = False,
        is_retry: bool = False,
        paused: bool = False,
    ) -> None:
        """A new round, with these keys and opening moves, must have taken the board."""
        old, link, moves = self.now, _game(self.tab.look().link), moves or []
        self.require(keys.items() <= link.items(), f"the address lacks {keys}")
        given = len(moves) if is_link else min(old.given, len(moves))
        if "fair" in link and not moves:
            moves = link.get("moves", "").split(",")[: int(link.get("opening", 0))]
            self.require(len(moves) in (2, 4, 6), "Fair start laid no even opening")
        self._number += 1
        # A link opened while the page loads never meets the round before it.
        meets_old = not (is_link and self._was_loading)
        new = Version(old.round, old.run, link).with_moves(moves)
        returns_to = old.undo_returns_to
        if old.played_on and meets_old:
            returns_to = old._replace(undo_returns_to=None)
            if old.undo_returns_to:
                returns_to = returns_to._replace(step=self._number)
            self._met[old.round] = returns_to
        if old.played_on or is_link:
            self._push()
        alike = [one for one in (old, returns_to) if one and one.line_up == new.line_up]
        new = new._replace(
            round=self._number if old.played_on or is_link else old.round,
            run=alike[0].run if meets_old and alike else self._number,
            counts=not (is_retry or new.position.ending),
            given=given,
            paused=(paused or old.paused) and not (is_link or new.people),
            undo_returns_to=returns_to if meets_old else None,
        )
        self.view = "play"
        self._expect(new, changed=True)
        if old.played_on and self.rng.random() < 0.5:
            self._travel(-1)
            self.require(self.now.moves[: len(old.moves)] == old.moves, "Back lost the round")
            self.done["Back to a displaced round"] += 1
            self._travel(1)

    def _expect(self, due: Version, *, changed: bool = False, extra: int = 0) -> None:
        """The tab must show `due`, and whatever the computers may have added to it."""
        seen = self.tab.look()
        now = due._replace(link=_game(seen.link))
        self.require(now.with_moves(now.moves[: len(due.moves)]).link == due.link, f"not {due}")
        added = range(len(due.moves), len(now.moves))
        self.require(not any(now.mover(ply) in now.people for ply in added), "a move too many")
        position = now.position
        if due.paused or self.view != "play":
            self.require(len(added) == extra, "a computer moved out of turn")
        else:
            self.require(bool(position.ending) or position.to_move in now.people, "stuck")
        self.require(seen.squares == str(position).replace("/", ""), "board and address differ")
        screen = self._screens.get(self.view)
        view = screen.view if screen else self.view
        self.require(seen.view == seen.link.get("view", "play") == view, f"not {view}")
        self.require(seen.paused == due.paused, f"paused is not {due.paused}")

        if added and not now.people:
            now = now._replace(undo_returns_to=None)
        last_was_a_move = added or self.last_action == "play"
        if position.ending and now.counts and last_was_a_move:
            self._wins[now.round] = Win(now.run, position.ending.winner or "draw", now.names)
            self.done["A round tallied"] += 1
        tally = self._tally(now)
        self.require(seen.tally == tally, f"the tally is {seen.tally}, not {tally}")

        self._number += 1
        if changed or now != due:
            now = now._replace(step=self._number)
        self.now = self._met[now.round] = now
        self._entries[self._index] = Entry(now, self.view, screen.check(self) if screen else None)

    def _tally(self, now: Version) -> Counter[str]:
        """Whoever won without a name takes the one that their seat has now."""
        tally: Counter[str] = Counter()
        for number, win in self._wins.items():
            if win.run == now.run:
                seen = win.seen_from(now.names)
                x, o = seen.names[0] or now.names[0], seen.names[1] or now.names[1]
                self._wins[number] = win._replace(names=(x, o) if seen == win else (o, x))
                tally[seen.winner] += 1
                self.done["A point that followed its name"] += seen.winner != win.winner
        return tally

    def _require_place(self, place: object) -> None:
        shown = self._entries[self._index].place
        self.require(shown == place, f"the entry held {place}, and now shows {shown}")

    def require(self, holds: bool, fault: str) -> None:
        if not holds:
            raise Fault(f"{fault}, after: {'; '.join(self._log)}. It shows {self.tab.look()}")


@lru_cache(maxsize=1000)
def _after(size: int, k: int, players: int, first: str, variant: str, *moves: str) -> Position:
    if not moves:
        return Position.start(size, k, players, first, variant)
    before = _after(size, k, players, first, variant, *moves[:-1])
    return before.play(before.cell(moves[-1]))


def _game(link: dict[str, str]) -> dict[str, str]:
    keys = (*_GAME_KEYS, *_ROUND_KEYS)
    return {key: value for key, value in link.items() if key in keys or key[0] in "XOT"}
