"""The top level's move for two players beyond 3×3: win if it can, else be safe, else resist."""

from collections.abc import Callable, Iterable
from itertools import islice, takewhile
from typing import NamedTuple

from game.rules import Board, Position
from game.solver.book import book_moves
from game.solver.meter import Meter
from game.solver.search import UNLIMITED, Search
from game.solver.shelter import is_sheltered, keeps_shelter
from game.solver.turn import Turn

#: Nodes a move, on any board.
BUDGET = 15_000

# The worth of a line through a square, when the line needs 1, 2, 3, 4 or 5 marks.
_ATTACK = (0, 27, 9, 3, 1)
_GUARD = (1000, 16, 8, 4, 2)
_BUILD = (0, 24, 20, 6, 1)
_SPOIL = (1000, 30, 14, 4, 1)

#: The most moves, mirror images aside, that a seed chooses between. Each one widens the proofs.
_VARIETY = 3
#: With this many free squares, a drawn board is searched to the end whatever the budget.
_ENDGAME = 15
#: With this many, searching to the end is worth a try on any board.
_LATE = 20
_LONGEST_ATTACK = 12
_LONGEST_SMALL_ATTACK = 5


class Advice(NamedTuple):
    """Equally good moves, and whether they are proved to win, to be safe, or to lose anyway."""

    cells: tuple[int, ...]
    proved: bool


def is_drawn(board: Board) -> bool:
    """Whether this is a board beyond 3×3 on which either player can avoid losing."""
    return board.size <= 5 and board.k >= 4


def advise(position: Position, meter: Meter, depth: int | None = None) -> Advice:
    """The best moves found in a canonical position that has no win in one.

    With `depth`, it looks at most that many plies ahead.
    """
    meter.tick()
    if depth is not None:
        return _look_ahead(Turn(position, meter), depth)
    if opening := book_moves(position):
        return Advice(opening, True)
    return (_hold if is_drawn(position.board) else _press)(Turn(position, meter))


def _hold(turn: Turn) -> Advice:
    """Play on a drawn board."""
    if turn.free.bit_count() <= _ENDGAME:
        search, most = turn.exact, UNLIMITED
    else:
        search, most = turn.threats, _LONGEST_SMALL_ATTACK
    if moves := turn.fastest_win(search, most):
        return _winning(turn, search, moves)
    quiet_win_in_range = _ENDGAME < turn.free.bit_count() <= _LATE and not is_sheltered(turn)
    if quiet_win_in_range and (fewest := _exact_win(turn)):
        return _winning(turn, turn.exact, fewest)
    attack = turn.scores(_ATTACK, ())
    if cells := _best(attack, turn.playable(), lambda cell: keeps_shelter(turn, cell)):
        return Advice(cells, True)
    return _defend(turn, turn.scores(_ATTACK, _GUARD))


def _press(turn: Turn) -> Advice:
    """Play on a board that is too large to search to the end, until late in the game."""
    meter = turn.meter
    moves = meter.attempt(meter.budget * 2 // 5, turn.fastest_win, turn.threats, _LONGEST_ATTACK)
    if moves:
        return _winning(turn, turn.threats, moves)
    if turn.free.bit_count() <= _LATE:
        if moves := _exact_win(turn):
            return _winning(turn, turn.exact, moves)
        advice = _defend(turn, turn.scores(_BUILD, _SPOIL))
        # A safe move is known to be a draw only if a win has been ruled out.
        return Advice(advice.cells, advice.proved and moves == 0)
    return _resist(turn, turn.playable())


def _exact_win(turn: Turn) -> int | None:
    """The fewest moves in which I can win, 0 if I cannot, or `None` if it is too hard to tell."""
    return turn.meter.attempt(turn.meter.left // 4, turn.fastest_win, turn.exact, UNLIMITED)


def _look_ahead(turn: Turn, depth: int) -> Advice:
    meter, most = turn.meter, min((depth + 1) // 2, _LONGEST_ATTACK)
    if moves := meter.attempt(meter.budget // 2, turn.fastest_win, turn.threats, most):
        return _winning(turn, turn.threats, moves)
    return _resist(turn, turn.playable(), min(depth // 2, _LONGEST_ATTACK))


def _winning(turn: Turn, search: Search, moves: int) -> Advice:
    """Moves that win within `moves`, which the search has just shown to be possible."""
    options = iter(search.attacks(turn.mine, turn.theirs, turn.free, moves))
    cells = [next(cell for cell in options if turn.wins_with(search, cell, moves))]
    for cell in islice(options, _VARIETY - 1):
        if turn.meter.attempt(turn.meter.budget // 16, turn.wins_with, search, cell, moves):
            cells.append(cell)
    return Advice(tuple(cells), True)


def _best(
    scores: dict[int, int], cells: Iterable[int], suits: Callable[[int], bool]
) -> tuple[int, ...]:
    """The suitable cell with the highest score, and any that tie with it."""
    ranked = iter(_ranked(scores, cells))
    for best in ranked:
        if suits(best):
            return best, *islice(filter(suits, _ties(scores, best, ranked)), _VARIETY - 1)
    return ()


def _ranked(scores: dict[int, int], cells: Iterable[int]) -> list[int]:
    return sorted(cells, key=lambda cell: -scores[cell])


def _ties(scores: dict[int, int], best: int, rest: Iterable[int]) -> Iterable[int]:
    return takewhile(lambda cell: scores[cell] == scores[best], rest)


def _defend(turn: Turn, scores: dict[int, int]) -> Advice:
    """A move after which the opponent cannot force a win, if one can be proved in time."""
    meter = turn.meter
    doubtful = _ranked(scores, turn.playable())
    reserve = meter.budget // 8  # for `_resist`, should this fail
    # A short look at several moves first, so that one hard case cannot use up the budget.
    for share, width in ((16, 4), (1, UNLIMITED)):
        for cell in doubtful[:width]:
            nodes = (meter.left - reserve) // share
            loses = meter.attempt(nodes, turn.loses_with, turn.exact, cell, UNLIMITED)
            if loses is False:
                return Advice((cell,), True)
            if loses:
                doubtful.remove(cell)
    if doubtful:
        return _resist(turn, doubtful)
    return Advice(_resist(turn, turn.playable()).cells, True)


def _resist(turn: Turn, cells: list[int], most: int = _LONGEST_ATTACK) -> Advice:
    """The most promising move with no refutation in sight, else the longest defence."""
    scores = turn.scores(_BUILD, _SPOIL)
    ranked = _ranked(scores, cells)
    if not ranked:
        return Advice((_ranked(scores, turn.moves)[0],), True)
    longest, fallback = -1, ranked[0]
    for place, cell in enumerate(ranked):
        lasts, refuted = _survival(turn, cell, most)
        if not refuted:
            if lasts < min(longest, 2):
                return Advice((fallback,), False)
            ties = islice(_ties(scores, cell, ranked[place + 1 :]), _VARIETY - 1)
            equals = [tie for tie in ties if _survival(turn, tie, lasts) == (lasts, False)]
            return Advice((cell, *equals), False)
        if lasts > longest:
            longest, fallback = lasts, cell
    return Advice((fallback,), True)


def _survival(turn: Turn, cell: int, most: int) -> tuple[int, bool]:
    """How many of the opponent's moves `cell` is seen to outlast, and whether the next one wins."""
    meter, search = turn.meter, turn.threats
    stop = meter.used + meter.left // 2
    for moves in range(2, most + 1):
        horizons = search.horizons
        loses = meter.attempt(stop - meter.used, turn.loses_with, search, cell, moves)
        if loses is not False:
            return moves - 1, bool(loses)
        if search.horizons == horizons:
            break
    return most, False
