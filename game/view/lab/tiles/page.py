"""2048 to play: by keys, swipes or buttons, with the solver to give a hint or take over."""

from collections.abc import Callable, Mapping
from functools import partial
from time import perf_counter

from game.language import number, translated
from game.play.words.standing import PAUSE
from game.service import requests
from game.tiles import DIRECTIONS, SCORES, Game, link, words
from game.tiles.session import TilesSession
from game.view.browser.dom import put, put_text
from game.view.browser.jobs import Job
from game.view.context import AppContext
from game.view.lab import words as lab_words
from game.view.lab.forms import Control, Form, form_markup
from game.view.lab.markup import button, buttons, tag, text
from game.view.lab.page import Page
from game.view.lab.tiles.board import board_markup
from game.view.lab.tiles.swipes import Swipes
from game.view.thinking.asking import ask

_NOTE = "2048"
_SECONDS_A_MOVE = {"slow": 0.7, "brisk": 0.18, "fastest": 0.0}
_DRAW_EVERY = 0.05


class TilesPage(Page):
    is_english = False

    def __init__(self, app: AppContext, name: str, question: str) -> None:
        super().__init__(app, name, question)
        session = self._session = TilesSession(app.voice.say, app.history.memory.get(_NOTE) or ())
        self._speed = "brisk"
        Form(self.root).fill({"speed": self._speed, "score": session.score})
        self._game_drawn: Game | None = None
        self.actions |= {direction: partial(self._slide, direction) for direction in DIRECTIONS}
        self.actions |= {
            "new": self._new_game,
            "go-on": self._go_on,
            "hint": partial(self._do, session.ask_for_hint),
            "auto": partial(self._do, session.toggle_solver),
            "read": partial(self._do, session.read_board),
        }
        self.keys = {f"Arrow{way.capitalize()}": self.actions[way] for way in DIRECTIONS}
        Swipes(self.part("board"), self._slide)

    def markup(self) -> str:
        tally = (
            tag("div", tag("dt", data_part=f"{name}-name"), tag("dd", data_part=name))
            for name in ("points", "largest", "moves")
        )
        arrows = (
            button(way, arrow, aria_label=words.SLIDES[way]) for way, arrow in words.ARROWS.items()
        )
        win = tag("p", tag("strong", data_part="winner"), text("span", words.WON_HOW))
        scores = {name: translated(score.label) for name, score in SCORES.items()}
        controls = (
            Control("speed", words.SPEED, options=words.SPEEDS),
            Control("score", translated(words.SCORE), options=scores),
        )
        return tag(
            "div",
            tag("dl", *tally, class_="tally"),
            tag(
                "div",
                class_="tiles",
                data_part="board",
                role="group",
                aria_label=words.BOARD,
                tabindex=0,
            ),
            tag("p", data_part="status", class_="tiles-status"),
            tag("div", *arrows, class_="buttons tiles-arrows"),
            tag(
                "div",
                win,
                button("go-on", words.GO_ON),
                class_="result",
                data_cheers=True,
                data_part="win",
            ),
            buttons(
                button("new", words.NEW_GAME, class_="primary"),
                button("hint", words.HINT),
                button("auto", words.LET_IT_PLAY),
            ),
            form_markup(self.name, controls),
            buttons(button("read", words.READ), button("copy", translated(lab_words.COPY_LINK))),
            class_="tiles-game",
        )

    def open(self, fields: Mapping[str, str]) -> None:
        try:
            self._session.open(fields, is_return=self.app.history.is_return)
        except ValueError as error:
            self.app.voice.notify(words.broken_link(error))
        else:
            self.app.voice.say(words.board_said(self._session.game))
        self._keep()
        self.app.history.save()
        self.stop()

    def changed(self, name: str, value: str) -> None:
        if name == "speed":
            self._speed = value
        else:
            self._session.score = value

    def leave(self) -> None:
        self.stop()
        self._game_drawn = None

    def stop(self) -> None:
        super().stop()
        self._session.stop()
        self._draw()

    def _do(self, change: Callable[[], None]) -> None:
        change()
        self._keep()
        if self._session.question:
            self.start(self._answer)
            self._draw()
        else:
            self.stop()

    def _slide(self, direction: str) -> None:
        self._do(partial(self._session.slide, direction))
        if self._session.winner:
            self.button("go-on").focus()

    def _new_game(self) -> None:
        is_played_on = self._session.game.moves > 0
        self._session.new_game()
        if is_played_on:
            self.app.history.go_to(self.view_keys(self._session.fields))
        self._keep()
        self.app.history.save()
        self.stop()
        # Left on the button, the focus would make Space start yet another game.
        self.part("board").focus()

    def _go_on(self) -> None:
        self._do(self._session.go_on)
        self.part("board").focus()

    def _keep(self) -> None:
        """Put the game in the address, and in the tab's memory for a link that names none."""
        self.set_link(self._session.fields)
        self.app.history.memory.put(_NOTE, "", self._session.games)
        self.app.history.save_soon()

    async def _answer(self, job: Job) -> None:
        session, drawn = self._session, 0.0
        while question := session.question:
            began = perf_counter()
            session.take_answer(await ask(job, requests.slide, *question))
            self._keep()
            seconds = _SECONDS_A_MOVE[self._speed]
            if seconds or began - drawn >= _DRAW_EVERY or not session.question:
                drawn = began
                self._draw(slides=bool(seconds))
            if seconds and session.question:
                await job.pause(max(began + seconds - perf_counter(), 0))
        if session.winner:
            self.button("go-on").focus()

    def _draw(self, *, slides: bool = True) -> None:
        session, game = self._session, self._session.game
        if game != self._game_drawn:  # Drawing it again would replay the slide.
            self._game_drawn = game
            slide = session.last_slide if slides else None
            self.part("board").innerHTML = board_markup(game, slide)
        put(self.part("board"), "data-tiles", link.tiles_text(game))
        put(self.root, "data-won", session.winner is not None)
        put(self.root, "data-over", game.over)
        put(self.root, "data-running", session.is_solver_playing)
        put_text(self.part("winner"), session.cheer)
        put_text(self.part("points"), number(game.points))
        put_text(self.part("largest"), str(game.highest))
        put_text(self.part("moves"), number(game.moves))
        for name, label in words.figure_names(game).items():
            put_text(self.part(f"{name}-name"), label)
        put_text(self.part("status"), session.status)
        put_text(self.button("auto"), PAUSE if session.is_solver_playing else words.LET_IT_PLAY)
        for direction in DIRECTIONS:
            put(self.button(direction), "data-hinted", direction == session.hinted)
        self.allow("auto", not game.over)
        self.allow("hint", not game.over and not session.winner)
