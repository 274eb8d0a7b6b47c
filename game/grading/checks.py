"""Checks on the answers that an engine gave while it was graded. A new one is a row of `CHECKS`."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import NamedTuple

from game.grading.solved import LOSS, is_mistake, values
from game.rules import Cells, Position

#: Stands among the answers for a crash or an illegal move.
NO_MOVE = -1


class WrongMove(NamedTuple):
    #: The position, as board text. X went first.
    board: str
    #: `None` if the engine named no square.
    played: int | None
    right: int
    #: 1, 0 or -1: a win, a draw or a loss for the player to move.
    value: int


class CheckResult(NamedTuple):
    passed: bool
    #: In how many positions it chose wrongly, and the easiest of them to work out by hand.
    wrong: int = 0
    example: WrongMove | None = None
    #: The positions that plain minimax visits for the same answers, if the check is of pruning.
    minimax_visits: int = 0


class AnswerCheck(NamedTuple):
    #: The moves that pass, the plainest first.
    right_moves: Callable[[Position], Cells]
    #: The wrong answer in the easiest position is shown. A search is shortest among many marks.
    ease: Callable[[Position], int] = lambda position: position.ply
    applies: Callable[[Position], bool] = lambda position: True
    #: Whether the engine must also visit under half as many positions as plain minimax.
    must_prune: bool = False

    def result(self, answers: Mapping[Position, Collection[int]], visited: int) -> CheckResult:
        wrong = {}
        for position, cells in answers.items():
            if self.applies(position) and (
                bad := set(cells).difference(self.right_moves(position))
            ):
                wrong[position] = min(bad)
        if wrong:
            easiest = max(wrong, key=self.ease)
            played = None if wrong[easiest] == NO_MOVE else wrong[easiest]
            return CheckResult(False, len(wrong), self.wrong_move(easiest, played))
        if not self.must_prune:
            return CheckResult(True)
        plain = sum(map(_minimax_visits, answers))
        return CheckResult(0 < 2 * visited < plain, minimax_visits=plain)

    def wrong_move(self, position: Position, played: int | None) -> WrongMove:
        value = values(position)[position.turn]
        return WrongMove(str(position), played, self.right_moves(position)[0], value)


def _wins_or_blocks(position: Position) -> Cells:
    """Against two threats nothing helps, so any move will do."""
    moves = position.legal_moves
    safe = tuple(cell for cell in moves if not position.play(cell).threats())
    return position.threats() or safe or moves


@cache
def _best_moves(position: Position) -> Cells:
    """A win at once comes first, being the plainest to show."""
    moves = (cell for cell in position.legal_moves if not is_mistake(position, cell))
    return tuple(sorted(moves, key=lambda cell: not position.play(cell).outcome))


@cache
def _can_be_saved_by_a_block(position: Position) -> bool:
    is_lost = values(position)[position.turn] == LOSS
    return bool(position.blocks()) and not position.threats() and not is_lost


def _fewest_marks(position: Position) -> int:
    """One threat shows best among few marks."""
    return -position.ply


@cache
def _minimax_visits(position: Position) -> int:
    return sum(1 + _minimax_visits(position.play(cell)) for cell in position.legal_moves)


CHECKS = {
    "legal moves": AnswerCheck(lambda position: position.legal_moves),
    "wins and blocks": AnswerCheck(_wins_or_blocks, _fewest_marks),
    # In these three, a move is wrong only if it changes the result.
    "takes a win": AnswerCheck(
        _best_moves, _fewest_marks, lambda position: bool(position.threats())
    ),
    "blocks": AnswerCheck(_best_moves, _fewest_marks, _can_be_saved_by_a_block),
    "never errs": AnswerCheck(_best_moves),
    "prunes": AnswerCheck(_best_moves, must_prune=True),
}
