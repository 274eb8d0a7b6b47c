"""Looking back over a game: which move threw away a win or a draw, and what was better."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.coach.guesses import likely_better
from game.coach.verdicts import Verdicts, best_cells, preference, sound_cells, verdicts_in_game
from game.engines import WorkListener
from game.games import game_for
from game.play.round import Round
from game.rules import MARKS, Cells, Position
from game.solver import Verdict
from game.solver.reasons import Point, Reason
from game.solver.tactics import opponents


class Finding(Enum):
    #: Proved: no move had a better result.
    SOUND = auto()
    #: Proved: another move won, and this one does not.
    THREW_WIN = auto()
    #: Proved: another move held the draw, and this one loses.
    THREW_DRAW = auto()
    #: Another move is proved to win, and nothing is proved of this one.
    PASSED_WIN = auto()
    #: This move is proved to lose, and no other is proved to be safe. Where every move loses to
    #: a team of two, it is a move that leaves a threat unblocked, or that loses sooner.
    LOSES = auto()
    UNKNOWN = auto()
    #: Nothing is proved of this move, and another looks much better.
    LIKELY_MISTAKE = auto()


class Judgement(NamedTuple):
    before: Position
    cell: int
    finding: Finding
    verdict: Verdict
    #: The moves to prefer, where any is proved to be better.
    better: Cells = ()
    #: What the move did, or else what it missed or allowed, where that can be seen on the board.
    point: Point | None = None
    #: For a losing slip, the opponent's win or fork that it allowed.
    allowed: Point | None = None
    #: Where none is proved to be better, a move that looks much better.
    likelier: int | None = None

    @property
    def is_mistake(self) -> bool:
        return self.finding in (Finding.THREW_WIN, Finding.THREW_DRAW)

    @property
    def is_notable(self) -> bool:
        return self.finding not in (Finding.SOUND, Finding.UNKNOWN)


def judge(position: Position, cell: int, *, on_work: WorkListener | None = None) -> Judgement:
    """What is proved about playing `cell` here, and failing that, what is likely."""
    position.play(cell)
    verdicts = verdicts_in_game(position, on_work)
    finding, verdict = _finding(verdicts, cell), verdicts[cell]
    point_of = game_for(position.rules).tactics(position).point
    likelier = None
    better: Cells = ()
    if finding is Finding.LOSES and position.players == 2 and verdict.plies == 2:
        better = tuple(block for block in position.blocks() if block in verdicts and block != cell)
    if finding in (Finding.UNKNOWN, Finding.LOSES) and not better:
        likelier = likely_better(position, cell, verdicts, on_work)
    if likelier is not None and finding is Finding.UNKNOWN:
        return Judgement(position, cell, Finding.LIKELY_MISTAKE, verdict, likelier=likelier)
    if position.players > 2 and all(other.result == "loss" for other in verdicts.values()):
        better = _better_defences(position, verdicts, cell)
        finding = Finding.LOSES if better else Finding.SOUND
    if finding in (Finding.SOUND, Finding.UNKNOWN):
        return Judgement(position, cell, finding, verdict, point=point_of(cell))
    point = allowed = _allowed(position, cell, verdict) if verdict.result == "loss" else None
    if finding is Finding.THREW_DRAW:
        better = sound_cells(verdicts)
    elif finding is not Finding.LOSES:
        better = best_cells(verdicts)
        point = _missed(point_of, better)
    return Judgement(position, cell, finding, verdict, better, point, allowed, likelier)


def _finding(verdicts: Verdicts, cell: int) -> Finding:
    result, best = verdicts[cell].result, max(verdicts.values(), key=preference).result
    others = {verdict.result for other, verdict in verdicts.items() if other != cell}
    if result == "win" or others <= {"loss"}:
        return Finding.SOUND
    if best == "win":
        return Finding.THREW_WIN if result else Finding.PASSED_WIN
    if result == "loss":
        return Finding.THREW_DRAW if best == "draw" else Finding.LOSES
    return Finding.SOUND if result and None not in others else Finding.UNKNOWN


def _better_defences(position: Position, verdicts: Verdicts, cell: int) -> Cells:
    """Every move loses if the other two team up. They seldom do, so holding out still matters."""
    if blocks := position.blocks():
        return () if cell in blocks else blocks
    longest = best_cells(verdicts)
    return () if cell in longest else longest


def _missed(point_of: Callable[[int], Point], wins: Cells) -> Point | None:
    """The first win's point, if they all finish a line or all make a fork."""
    reasons = {point_of(cell).reason for cell in wins}
    return point_of(wins[0]) if reasons in ({Reason.WINS}, {Reason.FORKS}) else None


def _allowed(position: Position, cell: int, verdict: Verdict) -> Point | None:
    """The threat or the fork with which an opponent can punish a losing move."""
    after = position.play(cell)
    if after.outcome:
        return Point(Reason.MAKES_LINE, after.outcome.lines, position.to_move)
    seen = game_for(after.rules).tactics(after)
    for player in opponents(position):
        for square, lines in seen.threats(player).items():
            return Point(Reason.WINS, tuple(lines), MARKS[player], (square,))
    if position.players == 2 and verdict.plies == 4:
        must_block = seen.threats(position.turn).keys()
        for square, lines in seen.forks(after.turn).items():
            if must_block <= {square}:
                return Point(Reason.FORKS, tuple(lines), after.to_move, (square,))
    return None


class Review:
    """A finished round. Its moves are judged one at a time, so that a page can show progress."""

    def __init__(self, round_: Round) -> None:
        self.setup = round_.setup
        self.moves = tuple(round_.moves)
        self.end = round_.position
        #: Fair start's marks come before this ply. Nobody chose them, so they are not shown.
        self.first_ply = round_.opening
        #: The plies under review: the people's, or all when only computers played.
        self.plies = round_.followed_plies
        self.judgements: dict[int, Judgement] = {}

    @property
    def waiting(self) -> list[int]:
        return [ply for ply in self.plies if ply not in self.judgements]

    def judge(self, ply: int) -> Judgement:
        if ply not in self.judgements:
            move = self.moves[ply]
            self.judgements[ply] = judge(move.before, move.cell)
        return self.judgements[ply]

    @property
    def mistakes(self) -> list[int]:
        return [ply for ply in self.plies if self.judge(ply).is_mistake]

    @property
    def missed_wins(self) -> list[int]:
        """The plies at which a person, who did not go on to win, passed over a proved win."""
        winner = self.end.outcome and self.end.outcome.winner
        return [
            ply
            for ply in self.plies
            if self.setup.people
            and self.moves[ply].mark != winner
            and self.judge(ply).finding in (Finding.THREW_WIN, Finding.PASSED_WIN)
        ]

    @property
    def is_flawless(self) -> bool:
        """Whether every move under review is proved to be as good as any other."""
        sound = all(self.judge(ply).finding is Finding.SOUND for ply in self.plies)
        return sound and not self.met_a_team

    @property
    def met_a_team(self) -> bool:
        """Whether a move under review could lose to the other two, which hides its worth."""
        results = (self.judge(ply).verdict.result for ply in self.plies)
        return self.end.players > 2 and "loss" in results

    def lost_the_game(self, ply: int) -> bool:
        """Whether this move of a game for two is lost, and no later one is known to be savable."""
        mark, outcome = self.moves[ply].mark, self.end.outcome
        later = (self.judgements.get(number) for number in range(ply + 2, len(self.moves), 2))
        return (
            self.end.players == 2
            and self.judge(ply).verdict.result == "loss"
            and bool(outcome and outcome.winner not in (mark, None))
            and all(one.verdict.result == "loss" and not one.is_mistake for one in later if one)
        )

    @property
    def turning_point(self) -> int | None:
        """The ply most worth seeing: a loser's first losing move, else the first slip of any kind.

        A proved mistake comes before one that is only likely, and that before a move
        for which nothing better is known.
        """
        notable = [ply for ply in self.plies if self.judge(ply).is_notable]
        return min(notable, key=self._weight, default=None)

    def retry_ply(self, ply: int) -> int:
        """Where trying again from `ply` starts: at that move if it is under review, or the next.

        From the summary, one past the last move, it is the turning point or the last real choice.
        """
        if ply < len(self.moves):
            return next((later for later in self.plies if later >= ply), self.plies[-1])
        if not self.waiting and self.turning_point is not None:
            return self.turning_point
        return max(ply for ply in self.plies if len(self.moves[ply].before.legal_moves) > 1)

    def is_too_late(self, ply: int) -> bool:
        """Whether every move at `ply`, in a game for two, is known to lose."""
        found = self.judgements.get(ply)
        is_lost = found and found.verdict.result == "loss" and found.finding is Finding.SOUND
        return bool(is_lost) and self.end.players == 2

    def _weight(self, ply: int) -> tuple[bool, ...]:
        judgement, winner = self.judge(ply), self.end.outcome and self.end.outcome.winner
        is_likely = judgement.finding is Finding.LIKELY_MISTAKE
        is_costly = is_likely or judgement.verdict.result == "loss"
        lost_by_it = winner not in (None, self.moves[ply].mark) and is_costly
        return not judgement.is_mistake, not lost_by_it, judgement.likelier is None, is_likely
