"""Sends clicks and keys to the session, has its questions answered, and draws it."""

from collections.abc import Callable, Mapping

from game.coach.spelling import Speller
from game.coach.words.reading import board_read, no_such_square, threats_read
from game.puzzles.board import MoveTrial
from game.puzzles.course import Task, on_day, on_trail
from game.puzzles.rulings import BUDGET, NoPuzzle
from game.puzzles.session import PuzzlePage, PuzzleSession
from game.puzzles.words import results, saving, tasks
from game.rules import Cells, IllegalMove, Position
from game.service import is_quick, requests
from game.view.board.grid import BoardView
from game.view.browser.dom import Element, Event, by_id, document, listen, put, window
from game.view.browser.gestures import shortcut
from game.view.browser.jobs import Job
from game.view.browser.pending import PendingWork
from game.view.browser.storage import DeviceStorage, ask_for_lasting_storage
from game.view.coach.annotations import Annotations
from game.view.context import AppContext
from game.view.puzzles import markup
from game.view.puzzles.board import show_board, show_puzzle
from game.view.puzzles.overview import show_overview
from game.view.thinking.asking import ask, get_ready

_PAGE_IDS = {
    PuzzlePage.PUZZLE: "puzzle",
    PuzzlePage.LIST: "puzzle-list",
    PuzzlePage.WAIT: "puzzle-wait",
}


class PuzzlesView:
    def __init__(self, app: AppContext) -> None:
        self._app = app
        by_id("puzzles-body").innerHTML = markup.BODY
        session = self._session = PuzzleSession(app.history, DeviceStorage(), app.voice)
        self._board = BoardView(by_id("puzzle-board"), self._pick, on_aim=self._aim)
        self._annotations = Annotations(self._board)
        self._playing = PendingWork(self._play_out, self._failed)
        self._proving = PendingWork(self._prove, self._failed)
        self._asking_to_last = PendingWork(self._ask_to_last, app.report)
        self._speller = Speller()
        self._page_drawn = session.page
        #: Whether the next drawing must hand the focus to the board.
        self._is_new_go = False
        self._actions: dict[str, Callable[[Element], object]] = {
            "list": lambda _: session.go_to_list(),
            "back": lambda _: self._go_to(session.task),
            "daily": lambda _: self._go_to(on_day(session.today())),
            "trail": lambda button: self._go_to(on_trail(int(button.value))),
            "level": lambda button: self._go_to(session.course.endless(int(button.value))),
            "next": lambda _: self._next(),
            "hint": lambda _: self._hint_or_again(),
            "share": lambda _: self._share(session.task),
            "share-daily": lambda _: self._share(on_day(session.today())),
            "remember": lambda _: session.remember(True),
            "decline": lambda _: session.decline(),
            "move": lambda _: app.copy_link(saving.PROGRESS_COPIED, session.link_to_progress()),
            "add": lambda _: session.answer_incoming(is_accepted=True),
            "refuse": lambda _: session.answer_incoming(is_accepted=False),
        }
        self._keys: dict[str, Callable[[], object]] = {
            "?": session.give_hint,
            "n": self._next,
            "r": lambda: app.voice.say(board_read(session.solving.position)),
            "t": lambda: app.voice.say(threats_read(session.solving.position)),
        }
        listen(by_id("puzzles"), "click", self._clicked)
        listen(by_id("puzzles"), "keydown", self._key_pressed)
        listen(by_id("remember"), "change", self._switched)
        listen(window, "storage", self._stored_elsewhere)
        # Midnight may have passed meanwhile.
        listen(document, "visibilitychange", lambda _: self._draw())

    def show(self, fields: Mapping[str, str]) -> None:
        self._session.show(fields)
        window.scrollTo(0, 0)
        self._draw()

    def hide(self) -> None:
        self._session.hide()
        self._playing.follow(None)
        self._proving.follow(None)

    def _draw(self) -> None:
        session = self._session
        show_board(session, self._board, self._annotations)
        show_puzzle(session)
        if session.page is PuzzlePage.LIST:
            show_overview(session)
        if session.page is not self._page_drawn:
            self._turn_to(session.page)
        if self._is_new_go:
            self._is_new_go = False
            window.scrollTo(0, 0)
            self._board.focus()
        self._playing.follow(session.board.trial)
        self._proving.follow(session.unproved)
        self._asking_to_last.follow(True if session.keeper.is_on else None)
        if not is_quick(requests.respond, session.task.puzzle.position):
            get_ready()

    def _turn_to(self, shown: PuzzlePage) -> None:
        self._page_drawn = shown
        had_focus = by_id("puzzles-body").contains(document.activeElement)
        for page, name in _PAGE_IDS.items():
            put(by_id(name), "hidden", page is not shown)
        window.scrollTo(0, 0)
        if had_focus:
            (self._board if shown is PuzzlePage.PUZZLE else by_id("puzzles-title")).focus()

    async def _play_out(self, job: Job, trial: MoveTrial) -> None:
        session, step = self._session, trial.step
        if trial.response is None:
            response = await ask(job, requests.respond, step.position, step, trial.cell)
            session.board.take_ruling(response)
        else:
            await job.pause(trial.seconds)
            session.go_on()
        self._draw()
        if session.solving.is_solved:
            self._board.confetti.burst()
            by_id("puzzle-offer").scrollIntoView(block="nearest")

    async def _prove(self, job: Job, linked: tuple[Position, Cells]) -> None:
        position, _ = linked
        try:
            self._session.take_proof(await ask(job, requests.puzzle, position, BUDGET))
        except NoPuzzle as error:
            self._session.refuse_link(error)
        self._draw()

    async def _ask_to_last(self, job: Job, _: bool) -> None:
        self._session.storage_lasts = await ask_for_lasting_storage()
        if self._app.view == "puzzles":
            self._draw()

    def _failed(self, error: Exception) -> None:
        self._session.give_up()
        self._draw()
        self._app.report(error)

    def _go_to(self, task: Task) -> None:
        self._session.go_to(task)
        self._is_new_go = True

    def _next(self) -> None:
        self._session.go_to_next()
        self._is_new_go = True

    def _hint_or_again(self) -> None:
        if self._session.solving.is_solved:
            self._session.start_again()
            self._is_new_go = True
        else:
            self._session.give_hint()

    def _share(self, task: Task) -> None:
        if text := self._session.shared_result(task, self._app.page_address):
            self._app.copy(text, results.RESULT_COPIED, results.RESULT_BY_HAND)
        else:
            self._app.copy_link(tasks.LINK_COPIED, self._session.link_to(task))

    def _pick(self, cell: int, needs_confirming: bool = False) -> None:
        self._session.board.pick(cell, needs_confirming)
        self._draw()

    def _aim(self, cell: int | None) -> None:
        self._session.board.preview = cell
        self._draw()

    def _switched(self, event: Event) -> None:
        self._session.remember(event.target.checked)
        self._draw()

    def _stored_elsewhere(self, _: Event) -> None:
        self._session.sync()
        self._draw()

    def _clicked(self, click: Event) -> None:
        if button := click.target.closest("[data-action]"):
            # A second tap would skip a puzzle unseen, or give its answer away.
            window.userInput.ignoreSecondTap()
            self._actions[button.dataset.action](button)
            self._draw()

    def _key_pressed(self, event: Event) -> None:
        key, position = shortcut(event), self._session.solving.position
        if self._session.page is not PuzzlePage.PUZZLE or event.repeat or len(key) != 1:
            return
        if spelled := self._speller.press(key, position.size):
            try:
                cell = position.cell(spelled.name)
            except IllegalMove:
                self._app.voice.notify(no_such_square(position))
                return
            self._board.focus(cell)
            if spelled.is_final:
                self._pick(cell)
        elif key in self._keys:
            event.preventDefault()
            self._keys[key]()
            self._draw()
