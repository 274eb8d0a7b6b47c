"""When the page may say "Unbeatable": on a proved board and seat, in a game of the level's own."""

from game.engines import TOP_LEVEL_NAMES
from game.play.round import Move, Round
from game.proof.guarantees import Guarantee, guarantee_for
from game.rules import Cells


def promise(round_: Round, mark: str) -> Guarantee | None:
    """What the top level is proved to achieve with `mark`: in this round, or in a fresh one."""
    if all(round_.audited.get(move) for move in _handed_moves(round_, mark)):
        return guarantee_for(round_.start, mark)
    return None


def unaudited(round_: Round) -> list[Move]:
    """The moves that must be checked before a promise can be made or ruled out."""
    moves: list[Move] = []
    for mark in round_.setup.marks:
        handed = _handed_moves(round_, mark)
        if guarantee_for(round_.start, mark) and False not in map(round_.audited.get, handed):
            moves += (move for move in handed if move not in round_.audited)
    return moves


def audit(round_: Round, move: Move, candidates: Cells) -> None:
    """Note whether the move is among those that the top level could have made itself."""
    round_.audited[move] = move.cell in candidates
    round_.checked = all(round_.audited.values()) and not unaudited(round_)


def _handed_moves(round_: Round, mark: str) -> list[Move]:
    """The moves that a link made in the top level's name."""
    if round_.checked or round_.setup.seat(mark) not in TOP_LEVEL_NAMES:
        return []
    return [move for move in round_.moves[: round_.given] if move.mark == mark]
