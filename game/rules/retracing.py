"""Working back from the marks on a board to moves that could have made it."""

from game.rules.board import Cells, cells_of
from game.rules.errors import InvalidPosition
from game.rules.rules import Rules, Stones


def winner_by(rules: Rules, stones: Stones, player: int) -> str | None:
    """Who has won, if this player's marks have ended the game."""
    outcome = rules.outcome(stones, rules.board.full ^ sum(stones), player)
    return outcome.winner if outcome else None


def last_move(rules: Rules, stones: Stones, player: int) -> int | None:
    """The player's highest cell without which their marks would not have ended the game."""
    for cell in reversed(cells_of(stones[player])):
        if not winner_by(rules, _without(stones, cell), player):
            return cell
    return None


def moves_to(rules: Rules, stones: Stones, turn: int) -> Cells:
    """An order in which the marks could have come. It matters where a mark can undo a line."""
    cells = []
    while any(stones):
        turn = (turn - 1) % rules.players
        cell = last_move(rules, stones, turn)
        if cell is None:
            raise InvalidPosition("no game is known to lead to this board")
        cells.append(cell)
        stones = _without(stones, cell)
    return tuple(reversed(cells))


def _without(stones: Stones, cell: int) -> Stones:
    return tuple(marks & ~(1 << cell) for marks in stones)
