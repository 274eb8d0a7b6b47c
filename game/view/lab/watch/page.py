"""Watch it think: records the lesson's search, then draws whichever step is asked for."""

from collections.abc import Callable, Mapping

from game.lab.watch.lesson import Lesson
from game.lab.watch.mcts import PHASES, MctsTrace
from game.lab.watch.tree import TreeTrace
from game.lab.watch.words import sentence
from game.language import english
from game.rules import Position
from game.service import requests
from game.service.encoding import unpack
from game.view.board.grid import BoardView
from game.view.browser.dom import put, put_text
from game.view.browser.jobs import Job
from game.view.context import AppContext
from game.view.lab import words as lab_words
from game.view.lab.forms import Form
from game.view.lab.markup import button, buttons, drawer, tag, text
from game.view.lab.page import Page, refusal_markup
from game.view.lab.watch import setup, words
from game.view.lab.watch.picture import StepPicture, picture_markup
from game.view.lab.words import PAUSE
from game.view.thinking.asking import ask

_STEP_KEY = "watch-step"
_SECONDS_A_STEP = 1.2


class WatchPage(Page):
    def __init__(self, app: AppContext, name: str, question: str) -> None:
        super().__init__(app, name, question)
        self._form = Form(self.root)
        self._board = BoardView(self.find(".board"), self._tapped)
        self._picture = StepPicture(self)
        self._lesson = Lesson(setup.FIRST_LESSON)
        self._trace: TreeTrace | MctsTrace | None = None
        self._step = 0
        self.actions |= {
            "back": lambda: self._go(self._step - 1),
            "next": lambda: self._go(self._step + 1),
            "skip": lambda: self._go(self._skip()[1]),
            "play": self._toggle_play,
            "clear": lambda: self._set_up(self._cleared),
            "game": lambda: self._set_up(
                lambda: setup.with_position(self._lesson, app.match.position)
            ),
        }
        self.keys = {"ArrowLeft": self.actions["back"], "ArrowRight": self.actions["next"]}

    def markup(self) -> str:
        stepper = tag(
            "div",
            tag("p", data_part="sentence", class_="watch-sentence"),
            tag("p", data_part="counts", class_="lab-note"),
            tag("input", type="range", name="step", min=1, aria_label=words.STEP),
            buttons(
                button("back", words.BACK),
                button("next", words.NEXT, class_="primary"),
                button("skip", words.NEXT_CUT),
                button("play", words.PLAY),
            ),
            class_="watch-stepper",
            data_part="stepper",
            role="group",
            aria_label=words.STEPPER,
        )
        return tag("div", picture_markup(), stepper, class_="watch-stage") + tag(
            "div",
            refusal_markup(),
            setup.search_markup(),
            setup.position_markup(),
            drawer(words.KEY, tag("dl", data_part="key", class_="watch-key")),
            drawer(words.AS_TEXT, tag("div", data_part="outline", class_="watch-outline")),
            tag("p", button("copy", lab_words.COPY_LINK), class_="buttons"),
            class_="watch-settings",
        )

    def open(self, fields: Mapping[str, str]) -> None:
        step = fields.get(_STEP_KEY, "")
        number = int(step) if step.isascii() and step.isdigit() and len(step) < 10 else 1
        try:
            lesson = Lesson.from_link(fields) or Lesson(setup.FIRST_LESSON)
        except ValueError as error:
            self.app.voice.notify(lab_words.refusal(error))
            lesson, number = Lesson(setup.FIRST_LESSON), 1
        self._teach(lesson, number - 1)

    def changed(self, name: str, value: str) -> None:
        if name == "step":
            # The slider speaks for itself.
            self._go(int(value) - 1, aloud=False)
        else:
            in_drawer = bool(self.part("setup").querySelector(f'[name="{name}"]'))
            self._set_up(
                lambda: setup.with_choice(self._lesson, name, self._form.values()), in_drawer
            )

    def resized(self) -> None:
        if self._trace:
            self._picture.draw(self._trace, self._step)

    def stop(self) -> None:
        super().stop()
        put_text(self.button("play"), words.PLAY)

    # The lesson

    def _tapped(self, cell: int, click: object) -> None:
        self._set_up(lambda: setup.with_tap(self._lesson, cell))

    def _cleared(self) -> Lesson:
        old = self._lesson.position
        return setup.with_position(self._lesson, Position.empty(old.rules))

    def _set_up(self, changed: Callable[[], Lesson], in_drawer: bool = True) -> None:
        try:
            lesson = changed()
        except ValueError as error:
            self.refuse(error, "setup-refusal" if in_drawer else "refusal")
        else:
            self._teach(lesson, 0)

    def _teach(self, lesson: Lesson, step: int) -> None:
        self.stop()
        self._lesson, self._trace = lesson, None
        self.refuse(None)
        self.refuse(None, "setup-refusal")
        setup.fill(self._form, lesson)
        with english():
            self._board.show(lesson.position)
        self.write_link(lesson.link_fields())
        key = words.MCTS_KEY if lesson.engine.name == "mcts" else words.TREE_KEY
        self.part("key").innerHTML = "".join(text("dt", t) + text("dd", said) for t, said in key)
        put_text(self.part("sentence"), words.RECORDING)
        for action in ("back", "next", "skip", "play"):
            self.allow(action, False)
        put(self.root, "data-running", True)

        async def record(job: Job) -> None:
            try:
                pieces = await ask(job, requests.record, lesson.values())
            except ValueError as error:
                self._show_no_search(error)
            else:
                trace = lesson.trace()
                for piece in pieces:
                    trace.extend(unpack(piece))
                    await job.pause()
                self._trace = trace
                self._show(step)
            put(self.root, "data-running", False)

        self.start(record)

    def _show_no_search(self, error: ValueError) -> None:
        self._picture.clear()
        put(self.part("stepper"), "hidden", True)
        self.refuse(error)

    # Stepping

    def _go(self, step: int, *, aloud: bool = True) -> None:
        if not self._trace:
            return
        self.stop()
        self._show(step, aloud=aloud)
        self._picture.keep_in_view()

    def _skip(self) -> tuple[str, int]:
        """The label of the button that skips ahead, and the step that it goes to."""
        trace = self._trace
        if isinstance(trace, MctsTrace):
            return words.SKIP_TEN, self._step + 10 * len(PHASES)
        if trace and (cut := trace.next_cut(self._step)) is not None:
            return words.NEXT_CUT, cut
        return words.TO_THE_END, len(trace or ()) - 1

    def _toggle_play(self) -> None:
        trace = self._trace
        if not trace:
            return
        if self.busy:
            self._go(self._step)
            return

        async def play(job: Job) -> None:
            self._show((self._step + 1) % len(trace))
            while self._step < len(trace) - 1:
                await job.pause(_SECONDS_A_STEP)
                # Sentences would come faster than they can be spoken, so only the last is.
                self._show(self._step + 1, aloud=self._step + 2 == len(trace))
                self._picture.keep_in_view()

        self.start(play)
        put_text(self.button("play"), PAUSE)

    def _show(self, step: int, *, aloud: bool = True) -> None:
        assert self._trace
        steps = len(self._trace)
        step = self._step = min(max(step, 0), steps - 1)
        said, place = sentence(self._trace, step), words.place(step, steps)
        put(self.part("stepper"), "hidden", False)
        put(self.part("stepper"), "data-kind", self._trace.frame(step).kind)
        put_text(self.part("sentence"), said)
        put_text(self.part("counts"), f"{place} · {words.counts(self._trace, step)}")
        slider = self.find("[type=range]")
        slider.max, slider.value = steps, step + 1
        put(slider, "aria-valuetext", f"{place}. {said}")
        put_text(self.button("skip"), self._skip()[0])
        self.allow("play", True)
        self.allow("back", step > 0)
        for action in ("next", "skip"):
            self.allow(action, step < steps - 1)
        self._picture.draw(self._trace, step)
        self.set_link(self._lesson.link_fields() | ({_STEP_KEY: str(step + 1)} if step else {}))
        Job(self._save_link, self.app.report)
        if aloud:
            self.app.voice.say(said)

    async def _save_link(self, job: Job) -> None:
        """In a turn of its own, since together with a big picture it would stall the page."""
        await job.pause()
        self.app.history.save_soon()
