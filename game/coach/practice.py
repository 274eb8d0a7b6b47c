"""One of Learn's exercises on its board: the square that was tried, and what follows from it."""

from game.coach import squares
from game.coach.announcer import Announcer
from game.coach.exercises import Attempt, Step
from game.coach.words import Remark
from game.coach.words import exercises as words
from game.play.words.grid import refusal
from game.rules import Cells, Position


class Exercise:
    def __init__(self, start: Position, asked_about: Cells, voice: Announcer) -> None:
        self.start, self._asked_about, self._voice = start, asked_about, voice
        #: The square that waits to be marked right or wrong.
        self.question: int | None = None
        self.attempt: Attempt | None = None
        #: How many of the attempt's steps have been played out.
        self.shown = 0

    @property
    def step(self) -> Step | None:
        """The latest that is on the board."""
        return self.attempt.steps[self.shown - 1] if self.attempt else None

    @property
    def is_playing_out(self) -> bool:
        return self.attempt is not None and self.shown < len(self.attempt.steps)

    @property
    def remark(self) -> Remark:
        if self.attempt:
            return words.attempt_remark(self.attempt, self.shown)
        return Remark("", words.YOUR_GO)

    @property
    def named(self) -> set[int]:
        """The squares that the question or the remark names."""
        if self.attempt:
            return squares.of_attempt(self.attempt, self.shown)
        return set(self._asked_about)

    def pick(self, cell: int) -> None:
        """Any square that was empty at the start is a fresh answer, even during a play-out."""
        if cause := refusal(self.start, cell):
            self._voice.say(cause)
        else:
            self.reset()
            self.question = cell

    def take_attempt(self, attempt: Attempt) -> None:
        self.question, self.attempt, self.shown = None, attempt, 1
        self._voice.say(str(words.attempt_remark(attempt)))

    def show_next_step(self) -> None:
        if self.is_playing_out:
            self.shown += 1

    def start_again(self) -> None:
        self.reset()
        self._voice.say(words.EXERCISE_RESET)

    def reset(self) -> None:
        self.question, self.attempt, self.shown = None, None, 0
