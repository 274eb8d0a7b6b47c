"""Two-player 3×3, solved outright.

Every position is valued once, on first need, and remembered: there are only 5,478. A position is
seen from the side to move, as two masks, `mine` and `theirs`.
"""

from functools import cache
from itertools import count
from math import factorial

from game.rules import Position, board_for, cells_of

_BOARD = board_for(3, 3)
_WIN = 10
# Chances are whole multiples of 1/9!, so ties between them are exact on every machine.
_CERTAIN = factorial(9)

_has_line = cache(_BOARD.has_line)
_cells_of = cache(cells_of)
_numbers = count()


def is_classic(position: Position) -> bool:
    return position.board is _BOARD and position.players == 2


def best_moves(position: Position) -> tuple[int, ...]:
    """The fastest wins, else the draws, else the longest defences.

    Of those, the blocks if there are any, and then the ones most likely to beat a random opponent.
    """
    return _best_moves(position.stones[position.turn], position.stones[1 - position.turn])[0]


def positions_valued(position: Position) -> int:
    """How many positions its value rests on, whether they are valued now or were remembered."""
    return _valued(position.stones[position.turn], position.stones[1 - position.turn]).bit_count()


def move_result(position: Position, cell: int) -> tuple[int, int | None]:
    """With best play after `cell`: 1, 0 or -1 for a win, draw or loss, and the plies it takes."""
    score = _move_score(position.stones[position.turn], position.stones[1 - position.turn], cell)
    return (0, None) if score == 0 else (1 if score > 0 else -1, _WIN - abs(score))


def _free_cells(mine: int, theirs: int) -> tuple[int, ...]:
    return _cells_of(_BOARD.full ^ mine ^ theirs)


def _move_score(mine: int, theirs: int, cell: int) -> int:
    """`_WIN` less the plies to a win, its negative for a loss, or 0 for a draw."""
    mine |= 1 << cell
    if _has_line(mine):
        return _WIN - 1
    reply = _score(theirs, mine)
    return -reply + (reply > 0) - (reply < 0)


@cache
def _score(mine: int, theirs: int) -> int:
    return max((_move_score(mine, theirs, cell) for cell in _free_cells(mine, theirs)), default=0)


@cache
def _valued(mine: int, theirs: int) -> int:
    """This position and those that can follow it, short of a win, as a set with a bit for each."""
    positions = 1 << next(_numbers)
    for cell in _free_cells(mine, theirs):
        if not _has_line(mine | 1 << cell):
            positions |= _valued(theirs, mine | 1 << cell)
    return positions


@cache
def _best_moves(mine: int, theirs: int) -> tuple[tuple[int, ...], int]:
    """The moves of `best_moves`, and the chance of beating a random opponent that they give."""
    best = _score(mine, theirs)
    cells = [cell for cell in _free_cells(mine, theirs) if _move_score(mine, theirs, cell) == best]
    if best < 0:
        cells = [cell for cell in cells if _has_line(theirs | 1 << cell)] or cells
    chances = {cell: _chance_after(mine | 1 << cell, theirs) for cell in cells}
    highest = max(chances.values(), default=0)
    return tuple(cell for cell, chance in chances.items() if chance == highest), highest


def _chance_after(mine: int, theirs: int) -> int:
    """The chance of winning when a random opponent is about to move."""
    if _has_line(mine):
        return _CERTAIN
    replies = [theirs | 1 << cell for cell in _free_cells(mine, theirs)]
    total = sum(_best_moves(mine, reply)[1] for reply in replies if not _has_line(reply))
    return total // len(replies) if replies else 0
