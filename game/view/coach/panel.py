"""Sends the coach's buttons and keys to the part that answers them."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from game.coach import squares
from game.coach.advice import Advice
from game.coach.replay import Replay
from game.coach.spelling import WIDEST_SPELLED, Speller
from game.coach.words.exploring import last_move
from game.coach.words.reading import (
    NOT_YOUR_TURN,
    board_read,
    confirm_or_go_on,
    last_move_read,
    no_such_square,
    threats_read,
)
from game.coach.words.review import REVIEW_CLOSED
from game.play.words.spoken import GAME_OVER
from game.rules import IllegalMove, Position
from game.view.browser.dom import Element, by_id, listen, put_text
from game.view.browser.jobs import Job
from game.view.browser.parts import Late, imported
from game.view.coach.hint import HintView
from game.view.coach.replay import ReplayView
from game.view.coach.screen import PlayScreen
from game.view.context import AppContext

if TYPE_CHECKING:
    from game.view.coach.records import RecordsView

#: A hint needs none of them, and they take as long to import as all the rest.
_RECORDS_MODULES = (
    *("game.rules.reading", "game.records.lists", "game.records.record", "game.records.reading"),
    "game.view.coach.records",
)
_KEYS = {"?": "hint", "o": "outcomes", "r": "board", "l": "last", "t": "threats"}
_REVIEW_KEYS = {"Escape": "close", "r": "board", "l": "last", "t": "threats"}
_EXPLORING_KEYS = {"Escape": "return", "u": "back"}
# On the review's board the arrows move between squares, as they do on any board.
_STEP_KEYS = {"ArrowLeft": "back", "ArrowRight": "next"}


class Coach:
    def __init__(self, app: AppContext, play: PlayScreen) -> None:
        self._app, self._match, self._play = app, app.match, play
        self._advice, self._replay = Advice(app.match, app.voice), Replay(app.match, app.voice)
        self._hint_view = HintView(app, self._advice, play.board)
        self._replay_view = ReplayView(app, self._replay, play.board)
        self._records = Late(self._load_records, app.report)
        self._speller = Speller()
        self._after_typing = by_id("typing").nextElementSibling
        self._position_read: Position | None = None
        #: By the `data-coach` of the control that asks for it.
        self._actions: dict[str, Callable[[], None]] = {
            "hint": self._hint_or_review,
            "outcomes": self._toggle_outcomes,
            "board": lambda: self._read(board_read(self._shown), squares.marked(self._shown)),
            "last": self._read_last_move,
            "threats": self._read_threats,
            "typed": self._play_from_field,
            "back": lambda: self._replay.step(-1),
            "next": lambda: self._replay.step(1),
            "retry": self._retry,
            "close": self._close_review,
            "review": self._open_review,
            "show": self._replay.show_line,
            "explore": self._replay.explore,
            "return": self._replay.stop_exploring,
            "best-1": lambda: self._replay.play_best(0),
            "best-2": lambda: self._replay.play_best(1),
            "best-3": lambda: self._replay.play_best(2),
            "save-sgf": lambda: self._records.use(lambda records: records.save_sgf()),
            "save-psq": lambda: self._records.use(lambda records: records.save_psq()),
            "open": lambda: self._records.use(lambda records: records.toggle()),
            "open-text": lambda: self._records.use(lambda records: records.open_text()),
            "open-file": lambda: by_id("record-file").click(),
        }
        listen(play.board.element, "focusout", lambda _: self._speller.forget())
        self.follow()

    @property
    def is_reviewing(self) -> bool:
        return self._replay.is_open

    @property
    def guards_the_game(self) -> bool:
        """Whether keys must leave it alone: it is still going on, or is out of sight."""
        is_at_rest = self._match.position.ending and not self._replay.exploration
        return self._replay.is_open and not is_at_rest

    @property
    def _shown(self) -> Position:
        return self._replay.position if self._replay.is_open else self._match.position

    def follow(self) -> None:
        """Drop whatever no longer fits the match, and draw the rest."""
        is_in_view = self._app.view == "play"
        self._advice.follow(is_in_view=is_in_view)
        self._replay.follow(is_in_view=is_in_view)
        self._hint_view.draw()
        self._replay_view.draw()
        if self._match.position.size <= WIDEST_SPELLED and not by_id("typing").closest("details"):
            self._after_typing.before(by_id("typing"))
        if self._position_read != self._match.position:
            put_text(by_id("reading"), "")
            self._play.board.point_out((), "reading")

    def do(self, action: str) -> None:
        self._actions[action]()
        self._hint_view.draw()
        self._replay_view.draw()

    def press(self, key: str, target: Element) -> bool:
        """A key, with the focus on `target`. Returns whether it did something."""
        if self._replay.is_open:
            keys = _REVIEW_KEYS | (_EXPLORING_KEYS if self._replay.exploration else {})
            if not target.closest(".board"):
                keys |= _STEP_KEYS
            if key in keys:
                self.do(keys[key])
            return key in keys
        position = self._match.position
        if spelled := self._speller.press(key, position.size):
            if spelled.is_final:
                self._play_named(spelled.name, follow_with_focus=True)
            else:
                self._offer(position, spelled.name)
        elif key in _KEYS:
            self.do(_KEYS[key])
        elif position.size > WIDEST_SPELLED and len(key) == 1 and key.isalnum():
            self._type_in_field(key)
            return True
        return bool(spelled) or key in _KEYS

    async def _load_records(self, job: Job) -> RecordsView:
        module = await imported(job, "coach", *_RECORDS_MODULES)
        records: RecordsView = module.RecordsView(self._app, self._play)
        return records

    def _hint_or_review(self) -> None:
        if self._match.position.ending:
            self._open_review()
        else:
            self._app.voice.dismiss()
            self._play.preview(None)
            self._advice.ask_for_hint()
            self._play.draw()

    def _toggle_outcomes(self) -> None:
        self._advice.toggle_outcomes()
        self._app.history.save()

    def _open_review(self) -> None:
        self._play.preview(None)
        self._replay.open()
        if self._replay.review.is_detailed:
            self._records.use(lambda records: records.offer_to_save())
        self._play.draw()  # A computer that is to move now waits.

    def _retry(self) -> None:
        remark = self._replay.retry()
        self._play.changed(str(remark))
        self._advice.remark = remark
        self._play.board.focus()

    def _close_review(self) -> None:
        self._app.voice.dismiss()
        self._replay.close()
        self._play.draw()
        if self._match.position.ending:
            by_id("review").focus()
        self._app.voice.say(REVIEW_CLOSED)

    def _read_last_move(self) -> None:
        round_, plies = self._match.round, self._shown.ply
        if exploration := self._replay.exploration:
            self._read(last_move(exploration, round_.setup))
        else:
            self._read(last_move_read(round_, plies), round_.cells[round_.opening : plies][-1:])

    def _read_threats(self) -> None:
        self._read(threats_read(self._shown), squares.threatened(self._shown))

    def _read(self, text: str, cells: Iterable[int] = ()) -> None:
        self._position_read = self._shown
        self._play.board.point_out(cells, "reading")
        put_text(by_id("reading"), text)
        self._app.voice.say(text)

    def _offer(self, position: Position, name: str) -> None:
        """Focus the square, so that Enter plays it, and listen on for a digit."""
        self._play.board.focus(position.cell(name))
        # Moving the focus made the speller forget.
        for key in name:
            self._speller.press(key, position.size)
        self._position_read = position
        self._play.board.point_out([position.cell(name)], "reading")
        self._app.voice.notify(confirm_or_go_on(name, position.size))

    def _type_in_field(self, key: str) -> None:
        """Bring the field out of its drawer, so that the board stays in sight, and go on there."""
        field = by_id("square-name")
        by_id("new-game").parentElement.after(by_id("typing"))
        field.value = field.value + key if key.isdigit() else key
        field.focus(preventScroll=True)
        field.scrollIntoView(block="nearest")

    def _play_from_field(self) -> None:
        field = by_id("square-name")
        name, field.value = field.value, ""
        self._play_named(name, follow_with_focus=False)

    def _play_named(self, name: str, *, follow_with_focus: bool) -> None:
        play, position = self._play, self._match.position
        try:
            cell = position.cell(name)
        except IllegalMove:
            self._app.voice.notify(no_such_square(position))
            return
        if follow_with_focus:
            play.board.focus(cell)
        if self._match.awaits_person:
            play.pick(cell)
        else:
            self._read(GAME_OVER if position.ending else NOT_YOUR_TURN)
