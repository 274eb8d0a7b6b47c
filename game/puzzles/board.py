"""A puzzle's board and its message: takes a move and its ruling, and plays out the answer."""

from typing import NamedTuple

from game.coach.announcer import Announcer
from game.coach.exercises import threats_made
from game.coach.words import Remark
from game.language import joined
from game.play.words.grid import aimed, refusal
from game.puzzles.rulings import Puzzle, Response, Ruling
from game.puzzles.solving import SQUARE, Solving
from game.puzzles.words import coaching, tasks
from game.rules import Cells, Position
from game.solver.reasons import Point

_SECONDS_BEFORE_REPLY = 0.45
_SECONDS_BEFORE_TAKING_BACK = 1.8


class MoveTrial(NamedTuple):
    """A move, from when it is made until the player may move again."""

    step: Puzzle
    cell: int
    #: `None` while the move waits for its ruling.
    response: Response | None = None
    #: Whether the board shows why it was not right, before it is taken back.
    shows_miss: bool = False

    @property
    def seconds(self) -> float:
        """How long it stays as it is, once it has its ruling."""
        if self.shows_miss:
            return _SECONDS_BEFORE_TAKING_BACK
        return 0 if self.step.position.play(self.cell).outcome else _SECONDS_BEFORE_REPLY


class BoardMessage(NamedTuple):
    remark: Remark
    #: The ruling that it tells of, and the square that it names.
    ruling: Ruling | None = None
    cell: int | None = None


class BoardFrame(NamedTuple):
    """What to draw on the board."""

    position: Position
    last: int | None
    is_locked: bool = True
    threats: Point | None = None
    starred: Cells = ()


class PuzzleBoard:
    def __init__(self, solving: Solving, remark: Remark, voice: Announcer) -> None:
        self.solving, self._voice = solving, voice
        self.trial: MoveTrial | None = None
        #: The square that a finger has aimed at, which a second tap plays.
        self.preview: int | None = None
        self._message = BoardMessage(remark)

    @property
    def message(self) -> BoardMessage:
        if self.preview is None:
            return self._message
        return BoardMessage(
            Remark(aimed(self.solving.position, self.preview), ""), cell=self.preview
        )

    @property
    def frame(self) -> BoardFrame:
        solving = self.solving
        if self.trial:
            return _frame_of(self.trial)
        starred = solving.step.solutions[:1] if solving.hinted == SQUARE else ()
        return BoardFrame(solving.position, solving.last_cell, solving.is_solved, starred=starred)

    @property
    def named(self) -> Cells:
        """The squares that the message names."""
        named = () if self.message.cell is None else (self.message.cell,)
        return named + self.frame.starred if self.preview is None else named

    def pick(self, cell: int, needs_confirming: bool = False) -> None:
        position = self.solving.position
        if self.trial and self.trial.shows_miss:
            self.go_on()  # The tap was aimed at another position, so it is not a move.
        elif self.solving.is_solved:
            self._voice.say(tasks.ALREADY_SOLVED)
        elif self.trial:
            return
        elif cause := refusal(position, cell):
            self._voice.say(cause)
        elif needs_confirming and cell != self.preview:
            self.preview = cell
        else:
            self._voice.dismiss()
            self._message = BoardMessage(coaching.waiting(position, cell))
            self.trial, self.preview = MoveTrial(self.solving.step, cell), None

    def take_ruling(self, response: Response) -> None:
        assert self.trial
        self.trial = self.trial._replace(response=response)

    def go_on(self) -> None:
        """The trial's pause is over. The move that solves the puzzle is left unsaid."""
        trial, self.trial = self.trial, None
        assert trial and trial.response
        step, cell, response = trial.step, trial.cell, trial.response
        if trial.shows_miss:
            self._voice.say(coaching.TAKEN_BACK)
            return
        self.solving.take(cell, response)
        if not self.solving.is_solved:
            remark = coaching.ruling(step, cell, response)
            self._message = BoardMessage(remark, response.ruling, response.reply)
            self._voice.say(joined(coaching.played(step.position, cell, None), str(remark)))
        if response.ruling is not Ruling.RIGHT:
            self.trial = trial._replace(shows_miss=True)

    def give_hint(self) -> None:
        solving = self.solving
        if solving.is_solved or (self.trial and not self.trial.shows_miss):
            return
        self.stop()
        solving.take_hint()
        self._message = BoardMessage(hint_remark(solving))
        self._voice.say(str(self._message.remark))

    def stop(self) -> None:
        """Drop whatever is being played out, and show where the puzzle stands."""
        self.trial = self.preview = None


def hint_remark(solving: Solving) -> Remark:
    if solving.hinted == SQUARE:
        return coaching.square(solving.step)
    return coaching.idea(solving.step)


def _frame_of(trial: MoveTrial) -> BoardFrame:
    before, cell, response = trial.step.position, trial.cell, trial.response
    if trial.shows_miss and response and response.reply is not None:
        before, cell = before.play(cell), response.reply
    elif not response or response.ruling is not Ruling.RIGHT:
        return BoardFrame(before.play(cell), cell)
    return BoardFrame(before.play(cell), cell, threats=threats_made(before, cell))
