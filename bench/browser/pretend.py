"""A tab with no browser: it does with each screen's state what game/view and early.js do."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import lru_cache
from random import Random

from bench.browser.state_machine import Seen
from game.grading.classes.mark_sheet import FoundFile, LooseFile, MarkSheet
from game.grading.classes.rows import MarkRow
from game.grading.grades import Grade
from game.play.history import History, HistoryEntry
from game.play.link import GAME_KEYS, read_fields, read_round, write_fields
from game.play.round import Cost
from game.play.saved import tick
from game.puzzles.course import on_day, on_trail
from game.puzzles.levels import LEVELS
from game.puzzles.rulings import respond
from game.puzzles.session import PuzzleSession
from game.tiles import Game
from game.tiles.session import TilesSession

_MOST_ENTRIES = 50
_FIRST_DAY = date(2027, 1, 4)
_VIEWS = {
    "play": {},
    "2048": {"view": "lab", "page": "2048"},
    "class": {"view": "lab", "page": "class"},
}
_LINKS = {"paste": "#", "day": "#view=puzzles&page=daily&day=", "2048 link": "#view=lab&page=2048&"}

ruling_on = lru_cache(maxsize=10_000)(respond)


class PretendDevice(dict[str, str]):
    """A browser's storage, which its tabs share."""

    def read(self, key: str) -> str | None:
        return self.get(key)

    def write(self, key: str, text: str) -> None:
        self[key] = text

    def remove(self, key: str) -> None:
        self.pop(key, None)


class _Silence:
    def say(self, text: str) -> None: ...

    def notify(self, text: str) -> None: ...

    def dismiss(self) -> None: ...


class PretendBrowser:
    def __init__(self, fragment: str = "") -> None:
        self.entries, self.index = [HistoryEntry(fragment)], 0
        self.timers: list[Callable[[], None]] = []

    def read(self) -> HistoryEntry:
        return self.entries[self.index]

    def write(self, entry: HistoryEntry, *, push: bool) -> None:
        if push:
            self.entries = [*self.entries[: self.index + 1], entry][-_MOST_ENTRIES:]
            self.index = len(self.entries) - 1
        self.entries[self.index] = entry

    def call_later(self, seconds: float, callback: Callable[[], None]) -> None:
        self.timers.append(callback)

    def let_time_pass(self) -> None:
        due, self.timers = self.timers, []
        for callback in due:
            callback()


class PretendTab:
    """Its computers play at random."""

    def __init__(self, fragment: str = "", seed: int = 0) -> None:
        self.browser, self._rng = PretendBrowser(fragment), Random(seed)
        self.device, self.today = PretendDevice(), _FIRST_DAY
        self._puzzles: PuzzleSession | None = None
        self._tiles: TilesSession | None = None
        #: Whether the last action made the page open its address.
        self.has_opened = False
        self.sheet = MarkSheet()
        #: How often a reload has asked before it lost a class's marks.
        self.warnings = 0
        self._load("")

    @property
    def puzzles(self) -> PuzzleSession:
        if self._puzzles is None:
            self._puzzles = PuzzleSession(self.history, self.device, _Silence(), lambda: self.today)
            for level in LEVELS:
                self._puzzles.course.progress.seeds.setdefault(level, self._seed())
        return self._puzzles

    @property
    def tiles(self) -> TilesSession:
        if self._tiles is None:
            kept = self.history.memory.get("2048") or ()
            self._tiles = TilesSession(_Silence().say, kept, lambda: Game.start(self._seed()))
        return self._tiles

    def do(self, action: str, value: str = "", *, while_loading: bool = False) -> None:
        if while_loading or self._rng.random() < 0.2:
            self.browser.let_time_pass()
        state_at_load, self.has_opened = self.browser.read().state, False
        if action == "go":
            self.browser.index += int(value)
        elif action in _LINKS:
            if action != "paste":
                self.history.save()  # As a click on any link in the page does.
            state = f"slot {tick()}" if while_loading else ""
            self.browser.write(HistoryEntry(_LINKS[action] + value, state), push=True)
        elif while_loading:
            self._do_early(action, value)
        else:
            self._do_in_python(action, value)
        if while_loading:
            self._load(state_at_load)
        elif (arrival := self.history.arrive()) and not arrival.error:
            self._show_view()
        elif not self.history.view:
            self.history.save()

    def other_tab_on_the_daily(self) -> PuzzleSession:
        """It has a copy of the device, so that looking changes nothing."""
        history = History(PretendBrowser("#view=puzzles&page=daily"))
        history.arrive()
        other = PuzzleSession(history, PretendDevice(self.device), _Silence(), lambda: self.today)
        other.show(history.view)
        return other

    def look(self) -> Seen:
        match, view = self.match, self.history.view.get("view", "play")
        if match.round.awaits_opening and view == "play":
            match.lay_opening(match.round, tuple(self._rng.sample(match.position.legal_moves, 4)))
            self.history.save()
        while match.turn and view == "play" and not match.paused:
            self._answer()
        link = dict(pair.split("=") for pair in self.browser.read().fragment[1:].split("&"))
        return Seen(link, str(match.position).replace("/", ""), view, match.tally, match.paused)

    def _seed(self) -> int:
        """In place of the page's fresh seeds, so that the tab's own seed fixes all that happens."""
        return self._rng.randrange(10**9)

    def _load(self, state_at_load: str) -> None:
        self.browser.timers.clear()
        self.history = History(self.browser, state_at_load)
        self.match = self.history.match
        self.warnings += bool(self.sheet.rows)
        self._puzzles = self._tiles = None
        self.sheet = MarkSheet()
        self.history.arrive()
        self._show_view()

    def _show_view(self) -> None:
        fields, self.has_opened = self.history.view, True
        if fields.get("view") == "puzzles":
            self.puzzles.show(fields)
        elif self._puzzles:
            self._puzzles.hide()
        if fields.get("page") != "class":
            self.sheet.stop()
        if fields.get("page") == "2048":
            self.tiles.open(fields, is_return=self.history.is_return)
            self._keep_tiles()
            self.history.save()

    def _keep_tiles(self) -> None:
        self.history.view = _VIEWS["2048"] | self.tiles.fields
        self.history.memory.put("2048", "", self.tiles.games)
        self.history.save_soon()

    def _do_early(self, action: str, value: str) -> None:
        fragment, state = self.browser.read()
        fields = read_fields(fragment)
        game = write_fields({key: fields[key] for key in fields if key in GAME_KEYS})[1:]
        if action == "view":
            self.browser.write(HistoryEntry(f"#view={value}&{game}", state), push=True)
        elif early := {"new": "new", "choose": value, "play": f"play:{value}"}.get(action):
            self.browser.write(HistoryEntry(f"#early={early}&{game}", state), push=False)

    def _do_in_python(self, action: str, value: str) -> None:
        if action == "view":
            self.history.go_to(_VIEWS.get(value, {"view": value}))
            self._show_view()
        elif self.history.view.get("view") == "puzzles":
            self._do_in_puzzles(action, value)
        elif self.history.view.get("page") == "2048":
            self._do_in_2048(action, value)
        elif self.history.view.get("page") == "class":
            self._do_in_class(action, value)
        else:
            self._do_in_play(action, value)

    def _do_in_puzzles(self, action: str, value: str) -> None:
        session = self.puzzles
        match action:
            case "answer":
                session.board.pick(int(value))
                session.board.take_ruling(ruling_on(session.solving.step, int(value)))
                while session.board.trial:
                    session.go_on()
            case "hint":
                session.give_hint()
            case "again":
                session.start_again()
            case "next":
                session.go_to_next()
            case "daily":
                session.go_to(on_day(self.today))
            case "trail":
                session.go_to(on_trail(int(value)))
            case "level":
                session.go_to(session.course.endless(int(value)))
            case "remember":
                session.remember(value == "on")
            case "midnight":
                self.today += timedelta(1)

    def _do_in_2048(self, action: str, value: str) -> None:
        session = self.tiles
        mover, _, direction = value.partition(":")
        if action == "new 2048":
            is_played_on = session.game.moves > 0
            session.new_game()
            if is_played_on:
                self.history.go_to(_VIEWS["2048"] | session.fields)
        elif action == "go on":
            session.go_on()
        elif mover == "person":
            session.slide(direction)
        else:
            session.toggle_solver()
            session.take_answer(direction)
        session.stop()
        self._keep_tiles()
        if action == "new 2048":
            self.history.save()

    def _do_in_class(self, action: str, value: str) -> None:
        """A file is its name and its path. Its row prints that path, and so can be told apart."""
        sheet = self.sheet
        match action:
            case "hand in":
                paths = value.split(",")
                sheet.add_files((FoundFile(path.partition("/")[2], path) for path in paths), 0)
                sheet.start()
            case "mark":
                name = self._rng.choice(sheet.left)
                file = sheet.entries[name]
                assert isinstance(file, LooseFile)
                sheet.mark(name, MarkRow.of(name, Grade("loses"), output=file.path))
                if not sheet.left:
                    sheet.finish()
            case "stop":
                sheet.stop()
            case "new class":
                sheet.clear()

    def _do_in_play(self, action: str, value: str) -> None:
        match = self.match
        match action:
            case "play":
                match.play(int(value))
            case "new":
                match.new_round()
            case "choose":
                match.new_round(match.setup.with_choice(*value.split(":")))
            case "fair":
                match.new_round(match.setup._replace(fair_start=not match.setup.fair_start))
            case "card":
                match.new_round(
                    match.setup._replace(rules=read_round(read_fields(value)).setup.rules)
                )
            case "name" | "swap":
                for typed in value.split(","):
                    match.rename(*typed.split(":"))
            case "watch":
                match.new_round(match.setup.with_seat("X", "random"))
                match.paused = True
            case "step":
                self._answer()
            case "resume":
                match.paused = False
            case "undo":
                match.undo()
            case "retry":
                match.retry(int(value))

    def _answer(self) -> None:
        turn = self.match.turn
        assert turn
        self.match.answer(turn, self._rng.choice(turn.position.legal_moves), Cost(0, 0))
        self.history.save()
