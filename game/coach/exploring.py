"""A line of play beside the game under review: one that is shown, or one that the player tries."""

from typing import NamedTuple

from game.coach.appraisal import SHOWN, Appraisal, appraise
from game.coach.evaluation import Variation, variation
from game.coach.review import Review
from game.engines import WorkListener
from game.rules import Cells, Position
from game.solver.roles import Estimate

#: The best moves get this part of the review's budget, so that they come within a second.
_BUDGET_PART = 3


class MovesQuestion(NamedTuple):
    position: Position
    #: The moves that led there.
    path: Cells
    nodes: int

    def answer(self, on_work: WorkListener | None = None) -> Appraisal:
        return appraise(self.position, SHOWN, self.nodes, on_work)


class LineQuestion(NamedTuple):
    position: Position
    first: Estimate
    nodes: int

    def answer(self, on_work: WorkListener | None = None) -> Variation:
        return variation(self.position, self.first, self.nodes, on_work)


class Guide(NamedTuple):
    """The line that Show me follows."""

    #: Where it starts.
    ply: int
    first: Estimate
    #: Whether it takes the place of the move under review, and does not follow it.
    is_instead: bool


def line_to_show(review: Review, ply: int) -> Guide | None:
    """The win that a move missed, else the one it allowed, else a better move, else the reply."""
    judgement, reply = review.judgement(ply), review.best_reply(ply)
    if judgement is None:
        return None
    preferred = judgement.preferred
    better = None if preferred is None else review.appraisals[ply].of(preferred)
    is_punished = reply is not None and reply.verdict.result == "win"
    if better and (better.verdict.result == "win" or not is_punished):
        return Guide(ply, better, is_instead=True)
    return Guide(ply + 1, reply, is_instead=False) if reply else None


class Exploration:
    """It starts on the game's own moves, and leaves them when another is played."""

    def __init__(self, review: Review, ply: int, guide: Guide | None = None) -> None:
        """It shows the position before `ply`."""
        self._review = review
        self._game = tuple(move.cell for move in review.moves)
        self._cells, self._positions = list(self._game), list(review.positions)
        #: How many of the moves are on the board, and how many of those are the game's own.
        self.at, self._branch = ply, len(self._game)
        #: The line that is shown, until the player leaves it.
        self.guide = guide
        self._has_line = False
        self._appraisals: dict[Cells, Appraisal] = {}

    @property
    def position(self) -> Position:
        return self._positions[self.at]

    @property
    def last_move(self) -> tuple[Position, int] | None:
        """The position before it, and its cell."""
        at = self.at
        return (
            (self._positions[at - 1], self._cells[at - 1]) if at > self._review.first_ply else None
        )

    @property
    def own_moves(self) -> Cells:
        """Those on the board that are not the game's."""
        return tuple(self._cells[self._branch : self.at])

    @property
    def line_length(self) -> int | None:
        """Of the line that is shown, once it is known."""
        return len(self._cells) - self._branch if self.guide and self._has_line else None

    @property
    def line_start(self) -> Position:
        return self._positions[min(self._branch, self.at)]

    @property
    def appraisal(self) -> Appraisal | None:
        """On the game's own moves it includes what the review knows, so that the two agree."""
        found = None if self.guide else self._appraisals.get(self._path)
        if found and self._path == self._game[: self.at] and self.at in self._review.appraisals:
            return found.updated(self._review.appraisals[self.at].moves)
        return found

    @property
    def best_moves(self) -> tuple[Estimate, ...]:
        """Moves that are proved to lose are among them only if no other is listed."""
        moves = found.moves[:SHOWN] if (found := self.appraisal) else ()
        return tuple(move for move in moves if move.verdict.result != "loss") or moves

    @property
    def question(self) -> MovesQuestion | LineQuestion | None:
        nodes = self._review.nodes
        if self.guide:
            return None if self._has_line else LineQuestion(self.position, self.guide.first, nodes)
        if self.position.ending or self._path in self._appraisals:
            return None
        return MovesQuestion(self.position, self._path, max(nodes // _BUDGET_PART, 1))

    @property
    def can_go_back(self) -> bool:
        return bool(self.own_moves) if self.guide else self.at > self._review.first_ply

    @property
    def can_go_on(self) -> bool:
        if self.guide and not self._has_line:
            return False
        return self.at < len(self._cells) or bool(self.best_moves)

    def take_moves(self, question: MovesQuestion, found: Appraisal) -> None:
        self._appraisals[question.path] = found

    def take_line(self, line: Variation) -> None:
        """Its first move goes on the board."""
        start, self._has_line = self.at, True
        for cell in line.moves:
            self._add(cell)
        self.at = start + 1

    def back(self) -> None:
        self.at -= 1

    def go_on(self) -> None:
        """Along the line, or past its end by the best move."""
        self.play(self._cells[self.at] if self.at < len(self._cells) else self.best_moves[0].cell)

    def play(self, cell: int) -> None:
        if self._cells[self.at : self.at + 1] == [cell] and (self._has_line or not self.guide):
            self.at += 1
        else:
            self.guide = None
            self._add(cell)

    @property
    def _path(self) -> Cells:
        return tuple(self._cells[: self.at])

    def _add(self, cell: int) -> None:
        self._positions[self.at + 1 :] = [self.position.play(cell)]
        self._cells[self.at :] = [cell]
        self._branch = min(self._branch, self.at)
        self.at += 1
