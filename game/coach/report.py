"""`review`: a whole game's review, for a program."""

from typing import Any, NamedTuple

from game.arena.report import Row, Table, paragraph
from game.coach.display import chart_html
from game.coach.evaluation import budget_for
from game.coach.judging import Judgement
from game.coach.review import Review
from game.coach.words import review as words
from game.engines import WorkListener
from game.play.round import Round
from game.play.settings import HUMAN, Setup
from game.records.reading import read_game
from game.records.record import GameRecord
from game.rules import MARKS


class ReviewedMove(Judgement):
    #: X's expected points after the move. With three players it is `None`.
    chance: float | None
    #: The chief thing to say of the move, in one sentence.
    message: str
    #: All that the page says of it.
    remark: str


class GameReview(NamedTuple):
    record: GameRecord
    moves: tuple[ReviewedMove, ...]
    #: The place in `moves` of the one that cost the loser the game, if any did.
    turning_point: int | None

    @property
    def conclusion(self) -> str:
        if self.turning_point is None:
            return "No one move cost a player the game."
        return self.moves[self.turning_point].remark

    @property
    def table(self) -> Table:
        rows: list[Row] = []
        for number, move in enumerate(self.moves, 1):
            mark, square = move.before.to_move, move.before.name(move.cell)
            rows.append((number, f"{mark} {square}", _standing(move), move.message))
        return Table("", ("Move", "Played", "X’s chance", "Remark"), rows)

    def _repr_html_(self) -> str:
        chances = [move.chance for move in self.moves if move.chance is not None]
        chart = chart_html(chances, self.turning_point) if chances else ""
        board = self.record._repr_html_()
        return board + chart + paragraph(self.conclusion) + self.table.html()


def review(
    game: Any, nodes: int | None = None, *, on_work: WorkListener | None = None, **start: Any
) -> GameReview:
    """Of a `GameRecord`, or of whatever `read_game` takes, with its keywords.

    `nodes` is the budget for each position, in place of the top level's.
    """
    record = read_game(game, **start)
    setup = Setup(record.start.rules, seats=(HUMAN,) * len(MARKS))
    for mark, name in record.names.items():
        setup = setup.with_name(mark, name)
    round_ = Round.starting_from(record.start, setup)
    for cell in record.moves:
        round_.play(cell)
    looked_at = Review(round_, budget_for(record.start, nodes))
    looked_at.work(on_work)
    moves = tuple(_reviewed(looked_at, ply) for ply in range(len(record.moves)))
    return GameReview(record, moves, looked_at.turning_point)


def _reviewed(looked_at: Review, ply: int) -> ReviewedMove:
    judgement = looked_at.judgement(ply)
    assert judgement is not None
    move = ReviewedMove(*judgement)
    move.chance = looked_at.chance(ply)
    move.message = words.sentences(judgement, looked_at.setup)[0]
    move.remark = str(words.move_remark(looked_at, ply))
    return move


def _standing(move: ReviewedMove) -> str:
    if move.chance is None:
        return ""
    return f"{move.chance:.0%}, proved" if move.verdict.result else f"about {move.chance:.0%}"
