"""The Play view: sends clicks and keys to the match, then draws it."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from game.engines import EngineError
from game.games import game_for
from game.language import joined
from game.play.round import Round
from game.play.settings import Setup
from game.play.words import grid, notices, settings, spoken, standing
from game.rules import Rules
from game.service import requests
from game.solver.threats import threats_on
from game.view.board.grid import BoardView
from game.view.browser.dom import Event, by_id, document, listen, put, put_text, window
from game.view.browser.gestures import shortcut
from game.view.browser.jobs import Job
from game.view.browser.parts import Late, imported
from game.view.browser.pending import PendingWork
from game.view.context import AppContext
from game.view.play.computer import Computer
from game.view.play.friends import Friends
from game.view.play.menus import Menus
from game.view.play.scoreboard import Scoreboard
from game.view.thinking.asking import ask

if TYPE_CHECKING:
    from game.view.coach import Coach

#: Imported one at a time, since all at once would hold the page up. Its view comes last.
_COACH_MODULES = (
    *("game.coach", "game.coach.advice", "game.coach.replay"),
    *("game.puzzles.rulings", "game.view.coach"),
)


class PlayView:
    def __init__(self, app: AppContext) -> None:
        self._app, self._match, self._voice = app, app.match, app.voice
        self.board = BoardView(by_id("board"), self.pick, "data-cell", on_aim=self.preview)
        self._menus = Menus(app.match, self._choose, self._choose_game)
        self._scoreboard = Scoreboard(app.match)
        self._friends = Friends(app, self.draw)
        self._computer = Computer(app.match, self._moved, self.draw, self._engine_failed)
        self._opening = PendingWork(self._find_opening, self._opening_failed)
        self._preview: int | None = None
        self._warning = ""
        #: The first move does not need it.
        self._coach = Late(self._load_coach, app.report)
        self._shortcuts = {"n": self.new_game, "u": self._undo}
        self._buttons: dict[str, Callable[[], None]] = {
            "new-game": self.new_game,
            "undo": self._undo,
            "pause": self._toggle_pause,
            "step": self._step,
            "offer": self._accept_offer,
            "confirm": self._confirm,
            "send": self._friends.send,
        }
        # On the document, so that Review's keys still work after a click on its text.
        listen(document, "keydown", self._key_pressed)
        listen(by_id("play"), "click", self._clicked)
        listen(by_id("square-name"), "keydown", self._square_name_key_pressed)
        listen(by_id("show-threats"), "change", self._switch_threats)
        for group in document.querySelectorAll("#play fieldset"):
            put(group, "disabled", False)

    def draw(self) -> None:
        """Make the page, the address and the computer's work reflect the match."""
        match = self._match
        self._draw_position()
        by_id("show-threats").checked = match.switches.shows_threats
        put(self.board.element, "aria-label", grid.board_label(match.setup))
        self._friends.show()
        self._menus.show(match.round)

    def _draw_position(self) -> None:
        """The part of `draw` that a move changes."""
        # First, since a browser lays out whatever has changed before it writes the address.
        self._app.history.save()
        match, position = self._match, self._match.position
        last = move.cell if (move := match.round.last_move) else None
        shows_threats = position.rules.is_big and match.switches.shows_threats
        preview, threats = self._preview, threats_on(position) if shows_threats else []
        self._warning = standing.warning(match, threats)
        self.board.show(
            position, last, locked=not match.awaits_person, preview=preview, threats=threats
        )
        self.board.point_out(() if preview is None else [preview], "preview")
        self.board.point_out([match.sent_move.cell] if match.sent_move else (), "sent")
        self._scoreboard.show(preview, self._warning)
        is_in_view = self._app.view == "play"
        coach = self._coach.view
        if coach or (is_in_view and match.switches.shows_outcomes):
            self._coach.use(lambda coach: coach.follow())
        self._computer.follow(active=is_in_view and not (coach and coach.is_reviewing))
        self._opening.follow(match.round if is_in_view and match.round.awaits_opening else None)

    def changed(self, what: str) -> None:
        """Draw and announce a change other than a move."""
        self._preview = None
        self._voice.dismiss()
        self.draw()
        said = what, spoken.state_spoken(self._match), standing.way_back(self._match)
        self._voice.say(joined(*said))

    def pick(self, cell: int, needs_confirming: bool = False) -> None:
        """A person chose a square."""
        position = self._match.position
        if position.ending:
            self._voice.say(joined(spoken.GAME_OVER, spoken.state_spoken(self._match)))
        elif not self._match.awaits_person:
            return
        elif refusal := grid.refusal(position, cell):
            self._voice.say(refusal)
            self.board.regions.remind()
        elif needs_confirming and cell != self._preview:
            self.preview(cell)
        else:
            self._voice.dismiss()
            self._match.play(cell)
            self._moved()

    def _choose(self, setup: Setup) -> None:
        """A person chose from a menu."""
        if setup != self._match.setup:
            self._start(self._match.setup.rules, setup, spoken.NEW_GAME)

    def new_game(self) -> None:
        self._match.new_round()
        self.changed(spoken.NEW_GAME)

    def preview(self, cell: int | None) -> None:
        if cell != self._preview:
            self._preview = cell
            self.draw()

    def catch_up(self, early: Iterable[str]) -> None:
        """The view's part of what was done while the page loaded. The match has done the rest."""
        for action, _, cell in (one.partition(":") for one in early):
            if action == "hint":
                self._ask_coach("hint")
            elif action == "aim" and cell in map(str, self._match.position.legal_moves):
                self.pick(int(cell), needs_confirming=True)
            elif action == "play" and self._match.round.last_move:
                self._moved()

    def _choose_game(self, rules: Rules) -> None:
        setup = self._match.setup._replace(rules=rules)
        self._start(rules, setup, spoken.game_chosen(rules))
        window.scrollTo(0, 0)
        self.board.focus()

    def _start(self, before: Rules, setup: Setup, said: str) -> None:
        self._match.new_round(setup)
        self.changed(said)
        notes = settings.mended(before, setup, self._match.setup)
        # The open sheet hides the page's notice, from screen readers too.
        put_text(by_id("setup-note"), notes if by_id("games").open else "")
        if notes:
            self._voice.notify(notes)

    def _switch_threats(self, event: Event) -> None:
        self._match.switches.shows_threats = event.target.checked
        self.draw()

    def _confirm(self) -> None:
        if self._preview is not None:
            self.board.focus(self._preview)
            self.pick(self._preview)

    def _ask_coach(self, action: str) -> None:
        self._coach.use(lambda coach: coach.do(action))

    async def _load_coach(self, job: Job) -> Coach:
        # Asking for its tactics imports them, which gets a turn of its own.
        _ = game_for(self._match.setup.rules).tactics
        await job.pause()
        coach: Coach = (await imported(job, "coach", *_COACH_MODULES)).Coach(self._app, self)
        return coach

    def _key_pressed(self, event: Event) -> None:
        key, coach = shortcut(event), self._coach.view
        reviewing = coach and coach.is_reviewing
        is_here = (reviewing or event.target.closest("#play")) and not by_id("games").open
        if not is_here or (event.repeat and len(key) == 1):
            return
        if coach and reviewing and coach.press(key, event.target):
            event.preventDefault()
        elif coach and coach.guards_the_game:
            return
        elif action := self._shortcuts.get(key):
            event.preventDefault()
            action()
        elif reviewing or len(key.strip()) != 1:
            return
        elif not coach:
            self._coach.use(lambda coach: coach.press(key, document.activeElement))
        elif coach.press(key, event.target):
            event.preventDefault()

    def _clicked(self, click: Event) -> None:
        control = click.target.closest("[data-coach], .controls button, #offer, #confirm")
        if not control:
            return
        if action := control.getAttribute("data-coach"):
            self._ask_coach(action)
        elif control.id in self._buttons:
            self._buttons[control.id]()
        # While the coach loads, the button may be about to go.
        if self._coach.is_loading:
            window.userInput.ignoreSecondTap()

    def _square_name_key_pressed(self, event: Event) -> None:
        if event.key == "Enter" and not event.isComposing:
            self._ask_coach("typed")

    def _moved(self) -> None:
        self._preview = None
        self._draw_position()
        self._menus.show_options(self._match.round)
        if self._match.is_won_by_person:
            self.board.confetti.burst()
        self._voice.say(joined(spoken.move_spoken(self._match), self._warning))

    async def _find_opening(self, job: Job, round_: Round) -> None:
        cells = await ask(job, requests.fair_start, round_.start, round_.seed)
        if self._match.lay_opening(round_, cells):
            self.draw()
            self._voice.say(spoken.opening_spoken(self._match))

    def _opening_failed(self, error: Exception) -> None:
        if self._match.lay_opening(self._match.round, ()):
            self.draw()
            self._voice.notify(notices.no_fair_start(error))

    def _engine_failed(self, error: Exception) -> None:
        if isinstance(error, EngineError):
            self.draw()
            self._voice.notify(notices.engine_failed(error))
        else:
            self._app.report(error)

    def _undo(self) -> None:
        brings_back = self._match.displaced
        if self._match.undo():
            self.changed(spoken.BROUGHT_BACK if brings_back else spoken.TAKEN_BACK)
        else:
            self._voice.say(spoken.NOTHING_TO_UNDO)

    def _toggle_pause(self) -> None:
        if self._match.turn:
            self._match.paused = not self._match.paused
            self.draw()
            self._voice.say(spoken.state_spoken(self._match))

    def _step(self) -> None:
        if self._match.turn:
            self._match.paused = True
            self._computer.step()
            self.draw()

    def _accept_offer(self) -> None:
        self._match.accept_offer()
        self.changed(spoken.NEW_GAME)
        self.board.focus()
