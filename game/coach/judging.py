"""One move: whether it threw something away, what was better, and what shows that on the board."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.coach.appraisal import Appraisal
from game.coach.verdicts import Verdicts, best_cells, preference, sound_cells
from game.games import game_for
from game.rules import MARKS, Cells, Position
from game.solver import Verdict
from game.solver.reasons import Gained, Point, Reason
from game.solver.tactics import opponents
from game.solver.threats import Threat, threats_on

#: A move is likely a mistake if another seems to do this much better, where a win is 1.
COSTLY = 0.2
#: To pass over a win of so few plies, a line or a fork, is a slip however good the move looks.
_PLAIN_TO_SEE = 3


class Finding(Enum):
    #: Proved: no move had a better result.
    SOUND = auto()
    #: Proved: another move won, and this one does not.
    THREW_WIN = auto()
    #: Proved: another move held the draw, and this one loses.
    THREW_DRAW = auto()
    #: Another move is proved to win. This one is not, and looks much worse, or the win was plain.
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
    #: The points by which the best move seems to do better.
    cost: float = 0.0
    #: For a slip with no such win or fork: what the best reply gets, or a better move would have.
    gained: Gained | None = None
    #: The open three from which the fork that it allowed would be made.
    ignored: Threat | None = None
    #: For a move that is no slip, the wins that it passed over: those at once if it wins too, and
    #: any that is proved if it only looks good.
    surer: Cells = ()

    @property
    def is_mistake(self) -> bool:
        return self.finding in (Finding.THREW_WIN, Finding.THREW_DRAW)

    @property
    def preferred(self) -> int | None:
        """One move to play in its place, whether that is proved to be better or only likely."""
        return self.better[0] if self.better else self.likelier

    @property
    def is_notable(self) -> bool:
        return self.finding not in (Finding.SOUND, Finding.UNKNOWN)


def weighed(
    position: Position, cell: int, known: Appraisal, chance: float | None, least: float = COSTLY
) -> Judgement:
    """The finding on a move with this `chance`. From a cost of `least` it is likely a mistake."""
    verdicts = dict.fromkeys(position.legal_moves, Verdict()) | known.verdicts
    finding, verdict, best = _finding(verdicts, cell), verdicts[cell], known.best
    cost = 0.0 if best.cell == cell or chance is None else max(best.chance - chance, 0.0)
    better: Cells = ()
    surer: Cells = ()
    likelier = None
    plies_to_win = best.verdict.plies if best.verdict.result == "win" else None
    is_plain = plies_to_win is not None and plies_to_win <= _PLAIN_TO_SEE
    if position.players > 2 and known.result == "loss":
        better = _better_defences(position, verdicts, cell)
        finding = Finding.LOSES if better else Finding.SOUND
    elif finding is Finding.THREW_DRAW:
        better = sound_cells(verdicts)
    elif finding is Finding.PASSED_WIN and chance is not None and cost < least and not is_plain:
        finding, surer = Finding.UNKNOWN, best_cells(verdicts)
    elif finding is Finding.SOUND and plies_to_win == 1 and verdict.plies != 1:
        surer = best_cells(verdicts)
    elif finding in (Finding.THREW_WIN, Finding.PASSED_WIN):
        better = best_cells(verdicts)
    elif finding is Finding.LOSES and position.players == 2 and verdict.plies == 2:
        better = tuple(block for block in position.blocks() if block in verdicts and block != cell)
    if finding in (Finding.UNKNOWN, Finding.LOSES) and not better and cost >= least:
        likelier = best.cell
        finding = Finding.LIKELY_MISTAKE if finding is Finding.UNKNOWN else finding
    return Judgement(
        position, cell, finding, verdict, better, likelier=likelier, cost=cost, surer=surer
    )


def explained(judgement: Judgement, reply: int | None) -> Judgement:
    """With what can be seen on the board. `reply` is the best answer to the move, if known."""
    position, cell, verdict = judgement.before, judgement.cell, judgement.verdict
    point_of = game_for(position.rules).tactics(position).point
    if not judgement.is_notable:
        return judgement._replace(point=point_of(cell))
    point = allowed = _allowed(position, cell, verdict) if verdict.result == "loss" else None
    if judgement.finding in (Finding.THREW_WIN, Finding.PASSED_WIN):
        point = _missed(point_of, judgement.better)
    judgement = judgement._replace(point=point, allowed=allowed)
    if allowed and allowed.reason is Reason.FORKS:
        threats = threats_on(position.play(cell))
        threes = (one for one in threats if one.mark == allowed.mark and not one.wins_at)
        judgement = judgement._replace(ignored=next(threes, None))
    # On 3×3 the eye takes in the rest.
    if point or allowed or reply is None or position.rules.is_small:
        return judgement
    return judgement._replace(gained=_gained(judgement, reply))


def _gained(judgement: Judgement, reply: int) -> Gained:
    """What the move let the opponent get, unless it passed over something greater itself."""
    before = judgement.before
    after, tactics = before.play(judgement.cell), game_for(before.rules).tactics
    allowed = tactics(after).gained(reply)
    if judgement.verdict.result == "loss" or judgement.preferred is None:
        return allowed
    missed, got = map(tactics(before).gained, (judgement.preferred, judgement.cell))
    is_greater = missed.gain < min(got.gain, allowed.gain)
    is_a_win = judgement.likelier is None
    return missed if is_greater or is_a_win else allowed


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
