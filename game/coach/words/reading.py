"""Reading the board out, and typing a square’s name."""

from game.coach.words import names
from game.games import game_for
from game.play.round import Round
from game.play.words import GAME_OVER, mark_name, move_said, stopped
from game.rules import MARKS, Position, cells_of
from game.solver.tactics import opponents

NOT_YOUR_TURN = "It is not your turn."


def board_read(position: Position) -> str:
    """Row by row on 3×3. A bigger board is mostly empty, so there it lists each player's marks."""
    if not position.ply:
        return f"The board is empty, {position.size} by {position.size}."
    game_words = game_for(position.rules).words
    parts = *game_words.state_read(position), _marks_read(position), game_words.situation(position)
    return " ".join(filter(None, parts))


def _marks_read(position: Position) -> str:
    if position.size == 3:
        said = [mark_name(mark) if mark else "empty" for mark in map(position.mark_at, range(9))]
        return " ".join(f"Row {n + 1}: {', '.join(said[3 * n : 3 * n + 3])}." for n in range(3))
    return " ".join(
        f"{mark_name(mark)} has {names(position, cells_of(stones))}."
        for mark, stones in zip(MARKS, position.stones, strict=False)
        if stones
    )


def last_move_read(round_: Round, plies: int) -> str:
    """The latest of the first `plies` moves."""
    if plies <= round_.opening:
        return "Nobody has moved yet."
    return stopped(move_said(round_.setup, round_.moves[plies - 1]))


def threats_read(position: Position) -> str:
    if position.ending:
        return GAME_OVER
    game = game_for(position.rules)
    seen = game.tactics(position)
    said = [
        f"{mark_name(MARKS[player])} can win at {names(position, squares, 'or')}."
        for player in (position.turn, *opponents(position))
        if (squares := seen.threats(player))
    ]
    if cells := seen.squares_to_watch():
        said.append(game.words.squares_to_watch(position, names(position, cells, "or")))
    return " ".join(said) or "Nobody can win with one move."


def confirm_or_go_on(name: str, size: int) -> str:
    longer = ", or ".join(f"{digit} for {name}{digit}" for digit in range(size - 9))
    return f"Press Enter to play {name}, or {longer}."


def no_such_square(position: Position) -> str:
    last = position.name(position.board.area - 1)
    return f"That is not a square. Type a letter and a number, from a1 to {last}."
