"""Reading the board out, and typing a square’s name."""

from game.coach.words import choices, names
from game.games import game_for
from game.language import _, any_of, in_order, joined, stopped
from game.play.round import Round
from game.play.words.players import mark_name, move_said
from game.play.words.spoken import GAME_OVER
from game.rules import MARKS, Position, cells_of
from game.solver.tactics import opponents

NOT_YOUR_TURN = _("It is not your turn.")


def board_read(position: Position) -> str:
    """The board, read out."""
    if not position.ply:
        return _("The board is empty, {size} by {size}.", size=position.size)
    game_words = game_for(position.rules).words
    # A board beyond 3×3 is mostly empty, so there it lists each player's marks.
    marks = _rows_read(position) if position.size == 3 else _marks_read(position)
    return joined(*game_words.state_read(position), *marks, game_words.situation(position))


def _rows_read(position: Position) -> list[str]:
    """As in “Row 1: X, empty, O.”"""
    said = [mark_name(mark) if mark else _("empty") for mark in map(position.mark_at, range(9))]
    rows = (in_order(said[start : start + 3]) for start in (0, 3, 6))
    return [_("Row {number}: {text}.", number=n, text=row) for n, row in enumerate(rows, 1)]


def _marks_read(position: Position) -> list[str]:
    """The squares on which a player has marks."""
    return [
        _("{mark} has {squares}.", mark=mark_name(mark), squares=names(position, cells_of(stones)))
        for mark, stones in zip(MARKS, position.stones, strict=False)
        if stones
    ]


def last_move_read(round_: Round, plies: int) -> str:
    """The latest move, read out."""
    if plies <= round_.opening:
        return _("Nobody has moved yet.")
    return stopped(move_said(round_.setup, round_.moves[plies - 1]))


def threats_read(position: Position) -> str:
    """The squares on which someone could win with one move, read out."""
    if position.ending:
        return GAME_OVER
    game = game_for(position.rules)
    seen, said = game.tactics(position), []
    for player in (position.turn, *opponents(position)):
        if cells := seen.threats(player):
            mark, squares = mark_name(MARKS[player]), choices(position, cells)
            said.append(_("{mark} can win at {squares}.", mark=mark, squares=squares))
    if to_watch := seen.squares_to_watch():
        said.append(game.words.squares_to_watch(position, choices(position, to_watch)))
    return joined(*said) or _("Nobody can win with one move.")


def confirm_or_go_on(name: str, size: int) -> str:
    """A square such as b1 has been typed, on a board that also has b10."""
    longer = any_of([f"{name}{digit}" for digit in range(size - 9)])
    return _("Press Enter to play {square}, or type on for {squares}.", square=name, squares=longer)


def no_such_square(position: Position) -> str:
    """After something else was typed."""
    last = position.name(position.board.area - 1)
    return _("That is not a square. Type a letter and a number, from a1 to {last}.", last=last)
