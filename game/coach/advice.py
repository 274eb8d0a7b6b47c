"""The hint and the outcomes. Both belong to one turn, and are dropped once it has passed."""

from enum import Enum, auto
from typing import NamedTuple

from game.coach.announcer import Announcer
from game.coach.appraisal import Appraisal
from game.coach.hints import Hint
from game.coach.words import Remark
from game.coach.words import hints as words
from game.play.match import Match
from game.play.round import Round
from game.rules import Position


class Topic(Enum):
    HINT = auto()
    OUTCOMES = auto()


class AdviceQuestion(NamedTuple):
    """What the advice waits for. Whoever works on it must stop once it has changed."""

    topic: Topic
    position: Position


class _Moment(NamedTuple):
    round: Round
    position: Position
    can_advise: bool
    is_in_view: bool


class Advice:
    def __init__(self, match: Match, voice: Announcer) -> None:
        self._match, self._voice = match, voice
        self.hint: Hint | None = None
        self.remark: Remark | None = None
        self._outcomes: dict[int, words.OutcomeLabel] | None = None
        self._turn = self._present_turn(is_in_view=True)
        self._wants_hint = False

    @property
    def shows_outcomes(self) -> bool:
        return self._match.switches.shows_outcomes

    @property
    def outcomes(self) -> dict[int, words.OutcomeLabel]:
        """What to write on the squares."""
        return self._outcomes if self._outcomes and self.shows_outcomes else {}

    @property
    def question(self) -> AdviceQuestion | None:
        turn = self._turn
        if not (turn.can_advise and turn.is_in_view):
            return None
        if self._wants_hint:
            return AdviceQuestion(Topic.HINT, turn.position)
        if self.shows_outcomes and self._outcomes is None:
            return AdviceQuestion(Topic.OUTCOMES, turn.position)
        return None

    def follow(self, *, is_in_view: bool = True) -> None:
        """Drop whatever no longer fits the match."""
        before, now = self._turn, self._present_turn(is_in_view)
        if now == before:
            return
        # A hint that was asked for in the computer's turn outlasts that turn.
        has_gone_on = now.round is before.round and now.position.ply >= before.position.ply
        still_waits = not before.can_advise and has_gone_on and not now.position.ending
        self._wants_hint = self._wants_hint and still_waits and is_in_view
        self._turn = now
        self.hint = self.remark = self._outcomes = None
        if self._wants_hint:
            self.remark = words.THINKING if now.can_advise else words.HINT_WAITS

    def ask_for_hint(self) -> None:
        """Computers that play each other are paused for it."""
        if self._match.turn and not self._match.setup.people:
            self._match.paused = True
        self.follow()
        if self.hint:
            self.take_hint(self.hint)
            return
        self._wants_hint = True
        if self._turn.can_advise:
            self.remark = self.remark or words.THINKING
        else:
            self._tell(words.HINT_WAITS)

    def toggle_outcomes(self) -> None:
        self._match.switches.shows_outcomes = not self.shows_outcomes
        self._voice.say(words.OUTCOMES_SHOWN if self.shows_outcomes else words.OUTCOMES_HIDDEN)

    def take_hint(self, hint: Hint) -> None:
        self.hint, self._wants_hint = hint, False
        self._tell(words.hint_remark(self._turn.position, hint))

    def take_outcomes(self, found: Appraisal) -> None:
        self._outcomes = words.outcome_labels(self._turn.position, found)
        if guesses := found.guesses:
            # Three squares among hundreds are hard to find by ear.
            self._voice.say(str(words.guesses_remark(self._turn.position, guesses)))

    def _present_turn(self, is_in_view: bool) -> _Moment:
        match = self._match
        can_advise = match.is_under_way and (match.awaits_person or match.paused)
        return _Moment(match.round, match.position, can_advise, is_in_view)

    def _tell(self, remark: Remark) -> None:
        self.remark = remark
        self._voice.say(str(remark))
