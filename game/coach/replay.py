"""Stepping through the review of a game, and exploring it. The game itself is untouched."""

from typing import Any, NamedTuple

from game.coach import lessons, squares
from game.coach.announcer import Announcer
from game.coach.exploring import Exploration, LineQuestion, MovesQuestion, line_to_show
from game.coach.hindsight import Look
from game.coach.judging import Judgement
from game.coach.review import Review
from game.coach.words import Remark
from game.coach.words import exploring as exploring_words
from game.coach.words import review as words
from game.play.match import Match
from game.play.round import Round
from game.play.words.grid import refusal
from game.play.words.spoken import GAME_OVER
from game.rules import Position
from game.solver.reasons import Gained, Point, Reason

# The review's own questions wait behind the proof of a puzzle, so few are tried.
_MOST_PUZZLES_TRIED = 3


class PuzzleQuestion(NamedTuple):
    """Whether the position before a missed win is proved to make a puzzle."""

    position: Position
    ply: int


Question = Look | MovesQuestion | LineQuestion | PuzzleQuestion


class Replay:
    """It shows the board after move `ply`. One step past the last move is the summary."""

    def __init__(self, match: Match, voice: Announcer) -> None:
        self._match, self._voice = match, voice
        self.review = Review(match.round)
        self.ply = 0
        self.exploration: Exploration | None = None
        #: The ply of a missed win that is proved to make a puzzle.
        self.puzzle_ply: int | None = None
        #: What it waits for. That stands until it is answered, since stopping a search is slow.
        self.question: Question | None = None
        self._round: Round | None = None
        self._has_stepped = False
        #: The headline that was last said of what is in view.
        self._announced: str | None = None
        self._puzzles_tried: set[int] = set()

    @property
    def is_open(self) -> bool:
        return self._round is not None

    @property
    def is_on_a_move(self) -> bool:
        return self.ply < len(self.review.moves)

    @property
    def position(self) -> Position:
        """The summary shows where trying again would start, once it has anything to say."""
        review = self.review
        if self.exploration:
            return self.exploration.position
        if self.is_on_a_move:
            return review.positions[self.ply + 1]
        return (
            review.positions[lessons.retry_ply(review, self.ply)] if review.is_ready else review.end
        )

    @property
    def last_cell(self) -> int | None:
        if self.exploration:
            return move[1] if (move := self.exploration.last_move) else None
        plies = self.position.ply
        return self.review.moves[plies - 1].cell if plies > self.review.first_ply else None

    @property
    def judgement(self) -> Judgement | None:
        return (
            self.review.judgement(self.ply) if self.is_on_a_move and not self.exploration else None
        )

    @property
    def remark(self) -> Remark:
        review = self.review
        if self.exploration:
            return exploring_words.remark(self.exploration, review.setup)
        if self.is_on_a_move:
            return words.move_remark(review, self.ply)
        return words.review_summary(review) if review.is_ready else words.review_progress(review)

    @property
    def named(self) -> set[int]:
        """The squares that the remark names."""
        if self.judgement:
            return squares.of_judgement(self.judgement)
        is_named = self.is_on_a_move and not self.exploration
        return {self.review.moves[self.ply].cell} if is_named else set()

    @property
    def annotations(self) -> tuple[Point | Gained | None, dict[int, str]]:
        """The lines to draw, and the better squares with their words for a screen reader."""
        judgement = self.judgement
        if not judgement or self.position.ending:
            return None, {}
        stars = dict.fromkeys(judgement.better or judgement.surer, words.BETTER)
        if judgement.likelier is not None:
            stars[judgement.likelier] = words.LIKELIER
        point = judgement.allowed or judgement.point
        is_telling = point and point.reason is not Reason.MOST_LINES
        return point if is_telling else judgement.gained, stars

    @property
    def can_go_back(self) -> bool:
        return (
            self.exploration.can_go_back if self.exploration else self.ply > self.review.first_ply
        )

    @property
    def can_go_on(self) -> bool:
        return self.exploration.can_go_on if self.exploration else self.is_on_a_move

    @property
    def has_a_line(self) -> bool:
        return self.is_on_a_move and line_to_show(self.review, self.ply) is not None

    def open(self) -> None:
        self._round = self._match.round
        review, known = Review(self._round), self.review
        if (review.setup, review.moves, review.plies) != (known.setup, known.moves, known.plies):
            self.review = review
        self._has_stepped, self._puzzles_tried = False, set()
        self.ply = len(self.review.moves)
        if not (self.review.is_ready or self.review.end.rules.is_small):
            self._voice.say(words.review_progress(self.review).headline)
        self._turned()

    def close(self) -> None:
        self._round = self.puzzle_ply = self.exploration = self.question = None

    def follow(self, *, is_in_view: bool = True) -> None:
        """Close, if the game under review has left the board."""
        is_here = self._round is self._match.round and self.review.end == self._match.position
        if not (is_here and is_in_view):
            self.close()

    def step(self, by: int) -> None:
        if not (self.can_go_back if by < 0 else self.can_go_on):
            return
        if exploration := self.exploration:
            exploration.back() if by < 0 else exploration.go_on()
            self._turned()
        else:
            self.go_to(self.ply + by)

    def go_to(self, ply: int) -> None:
        self.ply, self.exploration, self._has_stepped = ply, None, True
        self._turned()

    def explore(self) -> None:
        self._has_stepped = True
        self.exploration = Exploration(self.review, self.position.ply)
        self._turned()

    def show_line(self) -> None:
        if self.is_on_a_move and (line := line_to_show(self.review, self.ply)):
            self._has_stepped = True
            self.exploration = Exploration(self.review, line.ply, line)
            self._turned()

    def stop_exploring(self) -> None:
        self.go_to(self.ply)

    def pick(self, cell: int) -> None:
        """A square was chosen on the review's board."""
        if not self.exploration:
            self._voice.notify(
                words.EXPLORE_TO_PLAY if self.review.is_detailed else words.RETRY_TO_PLAY
            )
        elif self.position.ending:
            self._voice.say(GAME_OVER)
        elif cause := refusal(self.position, cell):
            self._voice.notify(cause)
        else:
            self.exploration.play(cell)
            self._turned()

    def play_best(self, rank: int) -> None:
        """One of the best moves that Explore lists."""
        if self.exploration and rank < len(self.exploration.best_moves):
            self.pick(self.exploration.best_moves[rank].cell)

    def retry(self) -> Remark:
        """Put the game back on the board from here, and return what to say of that."""
        ply = lessons.retry_ply(self.review, self.ply)
        self._match.retry(ply)
        self.close()
        return words.retry_remark(self.review, ply)

    def take(self, answer: Any) -> None:
        """The answer to `question`."""
        question, self.question, exploration = self.question, None, self.exploration
        if isinstance(question, Look):
            self.review.learn(question, answer)
        elif isinstance(question, PuzzleQuestion):
            self._puzzles_tried.add(question.ply)
            if answer:
                self.puzzle_ply = question.ply
                self._voice.say(words.MISSED_A_WIN)
        elif exploration and isinstance(question, MovesQuestion):
            exploration.take_moves(question, answer)
        elif exploration and question == exploration.question:
            exploration.take_line(answer)
        self._go_on()

    def _turned(self) -> None:
        """Something else has come into view."""
        self._voice.dismiss()
        self._announced = None
        self._go_on()

    def _go_on(self) -> None:
        review = self.review
        if review.is_ready and not self._has_stepped:
            # Only once: the move in view stays, whatever a closer look then finds.
            self._has_stepped = True
            if (ply := lessons.most_worth_seeing(review)) is not None:
                self.ply = ply
        self.question = self.question or self._next_question()
        self._announce()

    def _next_question(self) -> Question | None:
        """What is in view comes first. Closer looks wait while the player explores."""
        review = self.review
        if self.exploration:
            return self.exploration.question
        if self.is_on_a_move and (wanted := review.look_for(self.ply)):
            return wanted
        if review.is_ready and self.puzzle_ply is None:
            for ply in reversed(lessons.missed_wins(review)[-_MOST_PUZZLES_TRIED:]):
                if ply not in self._puzzles_tried:
                    return PuzzleQuestion(review.positions[ply], ply)
        return review.next_look

    def _announce(self) -> None:
        """Once there is something to say, and again if a closer look changes the headline."""
        if exploration := self.exploration:
            said = exploring_words.spoken(exploration, self.review.setup)
            if said and said != self._announced:
                self._voice.say(said)
                self._announced = said
            return
        is_known = bool(self.judgement) if self.is_on_a_move else self.review.is_ready
        if not is_known or (remark := self.remark).headline == self._announced:
            return
        self._announced = remark.headline
        if self.judgement and self.judgement.is_notable:
            self._voice.say(str(remark))  # It starts with the move's number.
        else:
            self._voice.say(str(Remark(words.review_place(self.review, self.ply), str(remark))))
