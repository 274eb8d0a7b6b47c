"""The pages that run an experiment of game/lab: the very code that `python -m bench` runs."""

from collections.abc import Mapping

from game.arena.report import Report
from game.lab.experiments.base import Experiment, Progress
from game.lab.experiments.catalogue import KINDS
from game.lab.settings import (
    FIELDS,
    POSITION_FIELDS,
    position_values,
    read_settings,
    suited_to_board,
)
from game.play.settings import TOP_LEVEL
from game.rules import CLASSIC, MARKS, Position
from game.service import requests
from game.view.browser.dom import put
from game.view.browser.jobs import Job
from game.view.lab import words
from game.view.lab.forms import Control, control_for, engine_options
from game.view.lab.markup import board_picture, small_board, tag, text
from game.view.lab.runs import PREFIX, RunPage
from game.view.thinking.asking import ask

_SEATS = tuple(f"seat-{mark.lower()}" for mark in MARKS)


class ExperimentPage(RunPage):
    experiment: Experiment

    @property
    def kind(self) -> type[Experiment]:
        return KINDS[self.name]

    def controls(self) -> list[Control]:
        return [self._control(name) for name in self.kind.fields]

    def _control(self, name: str) -> Control:
        if name == "players":
            return control_for(name)._replace(default="2", options={"2": "2", "3": "3"})
        if name != "engine":
            return control_for(name)
        if self.name == "speed":
            return Control(
                name, FIELDS[name].label, "", {"": words.EVERY_ENGINE} | engine_options()
            )
        return Control(name, FIELDS[name].label, TOP_LEVEL, engine_options())

    def _settings(self, values: dict[str, str]) -> dict[str, object]:
        return {**values}

    def prepare(self, values: dict[str, str]) -> None:
        self.results.show(None)
        self._values = self._settings(values)
        self.experiment = self.kind(self._values)
        self.progress = 0, self.experiment.total, self.experiment.unit

    async def work(self, job: Job) -> Report:
        found = await ask(job, requests.step, self.name, self._values, 0)
        while isinstance(found, Progress):
            self.progress = *found, self.experiment.unit
            found = await ask(job, requests.step, self.name, self._values, found.done)
        self.progress = self.progress[1], *self.progress[1:]
        return found


class MatchesPage(ExperimentPage):
    """One more choice of suite shows a dropdown for each seat, and the board's settings."""

    def controls(self) -> list[Control]:
        suite, engines = control_for("suite"), engine_options()
        own = {words.OWN_PAIRING: words.CHOICES[words.OWN_PAIRING]}
        return [
            suite._replace(options={**(suite.options or {}), **own}),
            self._control("engine"),
            Control(_SEATS[0], words.seat_label("X"), TOP_LEVEL, engines),
            Control(_SEATS[1], words.seat_label("O"), "mcts", engines),
            Control(_SEATS[2], words.seat_label("T"), "", {"": words.NOBODY} | engines),
            *map(control_for, ("variant", "size", "k", "games", "seed")),
        ]

    def reveal_settings(self) -> None:
        own = self.form.values()["suite"] == words.OWN_PAIRING
        self.form.reveal(_SEATS, own)
        self.form.reveal(("engine",), not own)
        self.form.suit_variant(own)

    def _settings(self, values: dict[str, str]) -> dict[str, object]:
        if values["suite"] != words.OWN_PAIRING:
            return {**values}
        return {**values, "suite": "", "seats": [values[seat] for seat in _SEATS]}


class ComparePage(ExperimentPage):
    """It starts from the game in progress, of which it only reads the position."""

    tables_open = True
    _board = ""
    _is_of_game = True

    def controls(self) -> list[Control]:
        return [control_for(name) for name in self.kind.fields]

    def markup(self) -> str:
        note = text("p", words.GAME_IS_OVER, data_part="over", class_="lab-lead")
        return note + tag("figure", data_part="position", class_="lab-position") + super().markup()

    def _game(self) -> Position:
        round_ = self.app.match.round
        return round_.moves[-1].before if round_.position.ending else round_.position

    def defaults(self) -> dict[str, str]:
        """The game's other settings may not suit another position, which implies its own."""
        game = {name: str(value) for name, value in position_values(self._game()).items()}
        return super().defaults() | (game if self._is_of_game else {})

    def linked(self, values: dict[str, str]) -> dict[str, str]:
        """Another position is named in full, even an empty one, or the game's would stand in."""
        if self._is_of_game:
            return super().linked(values)
        is_classic = values["variant"] == self._game().variant == CLASSIC.variant
        named = ["board", "moves"] if is_classic else ["variant", "board", "moves"]
        return super().linked(values) | {key: values[key] for key in named if key in values}

    def open(self, fields: Mapping[str, str]) -> None:
        game = self._game()
        texts = (fields.get(PREFIX + name, game.text) for name in ("board", "moves"))
        variant = fields.get(f"{PREFIX}variant", game.variant)
        self._is_of_game = variant == game.variant and set(texts) == {game.text}
        self._board = fields.get(f"{PREFIX}board", self.defaults()["board"])
        super().open(fields)

    def changed(self, name: str, value: str) -> None:
        if name == "variant":
            self.form.fill(dict.fromkeys(POSITION_FIELDS, "") | {name: value})
        self.reveal_settings()
        values, game = self.form.values(), self._game()
        if (board := values.get("board", "")) != self._board.strip():
            self._board = board
            self.form.fill(suited_to_board(values))
        typed = values["variant"], values.get("moves", board)
        self._is_of_game = typed == (game.variant, game.text)
        super().changed(name, value)
        put(self.part("over"), "hidden", not (self._is_of_game and self.app.match.position.ending))
        try:
            position = read_settings(self.form.values(), self.kind.fields).position()
        except ValueError as error:
            self.part("position").innerHTML = ""
            self.refuse(error)
        else:
            said = words.position_said(position)
            board = board_picture(position.size, said, small_board(position), has_coordinates=True)
            self.part("position").innerHTML = board + text("figcaption", words.to_move(position))
