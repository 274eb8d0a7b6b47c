"""The solver's verdicts put into words: hints, reviews and exercises. Knows no DOM."""

from game.coach.hints import Hint, hint
from game.coach.points import Reason
from game.coach.review import Finding, Judgement, Review, judge

__all__ = ["Finding", "Hint", "Judgement", "Reason", "Review", "hint", "judge"]
