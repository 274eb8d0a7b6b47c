"""Stepping through the review of a finished game. The game itself is untouched."""

from typing import NamedTuple

from game.coach import squares
from game.coach.announcer import Announcer
from game.coach.review import Judgement, Review
from game.coach.words import Remark
from game.coach.words import review as words
from game.play.match import Match
from game.play.round import Move, Round
from game.rules import Position
from game.solver.reasons import Point, Reason

# The review's own questions wait behind the proof of a puzzle, so few are tried.
_MOST_PUZZLES_TRIED = 3


class ReplayQuestion(NamedTuple):
    """What the replay waits for: a move's judgement, or whether a puzzle stands before it."""

    ply: int
    move: Move
    is_for_puzzle: bool = False


class Replay:
    """It shows the board after move `ply`. One step past the last move is the summary."""

    def __init__(self, match: Match, voice: Announcer) -> None:
        self._match, self._voice = match, voice
        self.review = Review(match.round)
        self.ply = 0
        #: The ply of a missed win that is proved to make a puzzle.
        self.puzzle_ply: int | None = None
        self._round: Round | None = None
        self._has_stepped = False
        self._is_announced = False
        self._no_puzzle_at: set[int] = set()

    @property
    def is_open(self) -> bool:
        return self._round is not None

    @property
    def is_on_a_move(self) -> bool:
        return self.ply < len(self.review.moves)

    @property
    def position(self) -> Position:
        """The summary shows the position that trying again would start from."""
        moves = self.review.moves
        following = self.ply + 1 if self.is_on_a_move else self.review.retry_ply(self.ply)
        return moves[following].before if following < len(moves) else self.review.end

    @property
    def last_cell(self) -> int | None:
        plies = self.position.ply
        return self.review.moves[plies - 1].cell if plies > self.review.first_ply else None

    @property
    def judgement(self) -> Judgement | None:
        return self.review.judgements.get(self.ply)

    @property
    def remark(self) -> Remark:
        review = self.review
        if self.is_on_a_move:
            return words.move_remark(review, self.ply)
        return words.review_progress(review) if review.waiting else words.review_summary(review)

    @property
    def named(self) -> set[int]:
        """The squares that the remark names."""
        if self.judgement:
            return squares.of_judgement(self.judgement)
        return {self.review.moves[self.ply].cell} if self.is_on_a_move else set()

    @property
    def annotations(self) -> tuple[Point | None, dict[int, str]]:
        """The lines to draw, and the better squares with their words for a screen reader."""
        judgement = self.judgement
        if not judgement or self.position.ending:
            return None, {}
        stars = dict.fromkeys(judgement.better, words.BETTER)
        if judgement.likelier is not None:
            stars[judgement.likelier] = words.LIKELIER
        point = judgement.allowed or judgement.point
        return (point if point and point.reason is not Reason.MOST_LINES else None), stars

    @property
    def question(self) -> ReplayQuestion | None:
        """The move in view comes first, then the rest under review, then the puzzle."""
        review = self.review
        if not self.is_open:
            return None
        if self.is_on_a_move and not self.judgement:
            return ReplayQuestion(self.ply, review.moves[self.ply])
        if waiting := review.waiting:
            return ReplayQuestion(waiting[0], review.moves[waiting[0]])
        if self.puzzle_ply is None:
            for ply in reversed(review.missed_wins[-_MOST_PUZZLES_TRIED:]):
                if ply not in self._no_puzzle_at:
                    return ReplayQuestion(ply, review.moves[ply], is_for_puzzle=True)
        return None

    def open(self) -> None:
        self._round = self._match.round
        review = Review(self._round)
        known = self.review
        if (review.setup, review.moves, review.plies) != (known.setup, known.moves, known.plies):
            self.review = review
        self._has_stepped, self._no_puzzle_at = False, set()
        self._turn_to(len(self.review.moves))

    def close(self) -> None:
        self._round = self.puzzle_ply = None

    def follow(self, *, is_in_view: bool = True) -> None:
        """Close, if the game under review has left the board."""
        is_here = self._round is self._match.round and self.review.end == self._match.position
        if not (is_here and is_in_view):
            self.close()

    def step(self, by: int) -> None:
        if self.review.first_ply <= self.ply + by <= len(self.review.moves):
            self._has_stepped = True
            self._turn_to(self.ply + by)

    def retry(self) -> Remark:
        """Put the game back on the board from here, and return what to say of that."""
        ply = self.review.retry_ply(self.ply)
        self._match.retry(ply)
        self.close()
        return words.retry_remark(self.review, ply)

    def take_judgement(self, ply: int, judgement: Judgement) -> None:
        self.review.judgements[ply] = judgement
        self._announce_when_judged()

    def take_puzzle(self, ply: int, *, is_proved: bool) -> None:
        if is_proved:
            self.puzzle_ply = ply
            self._voice.say(words.MISSED_A_WIN)
        else:
            self._no_puzzle_at.add(ply)

    def _turn_to(self, ply: int) -> None:
        self.ply, self._is_announced = ply, False
        if not self.is_on_a_move and self.review.waiting and not self.review.end.rules.is_small:
            self._voice.say(words.review_progress(self.review).headline)
        self._announce_when_judged()

    def _announce_when_judged(self) -> None:
        review = self.review
        is_judged = bool(self.judgement) if self.is_on_a_move else not review.waiting
        if self._is_announced or not is_judged:
            return
        self._is_announced = True
        if not self._has_stepped and review.turning_point is not None:
            self.ply = review.turning_point
        if self.judgement and self.judgement.is_notable:
            self._voice.say(str(self.remark))  # It starts with the move's number.
        else:
            self._voice.say(f"{words.review_place(review, self.ply)}. {self.remark}")
