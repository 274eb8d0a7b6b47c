"""What the page says of each game's own rules."""

from typing import NamedTuple

from game.rules import CLASSIC, MARKS, MISERE, ULTIMATE, VANISHING, Position, Rules
from game.rules.ultimate import BOARD_NAMES, PLACES, boards_of, won_boards

_NUMBERS = {3: "Three", 4: "Four", 5: "Five"}


class GameLine(NamedTuple):
    name: str
    rule: str


_GAME_LINES = {
    CLASSIC: GameLine("Tic-tac-toe", "Three in a row wins"),
    ULTIMATE: GameLine("Ultimate", "Win three boards in a row"),
    VANISHING: GameLine("Vanishing", "Only three marks each"),
    MISERE: GameLine("Misère", "Don’t make three in a row"),
}


def game_line(rules: Rules) -> GameLine:
    if rules in _GAME_LINES:
        return _GAME_LINES[rules]
    name = "Three players" if rules.players == 3 else f"{_NUMBERS[rules.k]} in a row"
    return GameLine(name, f"First to line up {rules.k} wins")


def board_name(cell: int) -> str:
    """Ultimate: the small board that holds a cell."""
    return f"the {BOARD_NAMES[PLACES[cell][0]]} board"


def where_next(position: Position) -> str:
    """Ultimate: where the player to move may play."""
    boards = boards_of(position.memory)
    return "any open board" if len(boards) > 1 else f"the {BOARD_NAMES[boards[0]]} board"


def going_next(position: Position) -> int | None:
    """Vanishing: the cell that is the next to be emptied."""
    if position.rules != VANISHING or position.ending:
        return None
    cells = (VANISHING.going(position.memory, p) for p in (position.turn, 1 - position.turn))
    return next((cell for cell in cells if cell is not None), None)


def situation(position: Position, *, is_you: bool = False, aloud: bool = True) -> str:
    """What the player to move must know, that the marks alone do not tell."""
    if position.rules == ULTIMATE and not position.ply:
        return "Start anywhere. Each square picks the next board."
    if position.rules == ULTIMATE and not position.outcome:
        plays = "Play" if is_you else f"{position.to_move} plays"
        return f"{plays} in {where_next(position)}."
    if (cell := going_next(position)) is not None:
        mark, name = position.mark_at(cell), position.name(cell)
        return f"The {mark} on {name} goes next." if aloud else f"The faded {mark} goes next."
    return ""


def sends_to(position: Position, cell: int) -> str:
    """Ultimate: where a move would send the other player."""
    after = position.play(cell)
    return "ends the game" if after.outcome else f"sends {after.to_move} to {where_next(after)}"


def side_effect(before: Position, cell: int) -> str:
    """The end of a sentence that names a move: what it did besides marking a square."""
    after, mover = before.play(cell), before.turn
    if gone := before.stones[mover] & ~after.stones[mover]:
        return f", and {before.name(gone.bit_length() - 1)} vanished"
    if before.rules == ULTIMATE and won_boards(after.stones[mover]) >> PLACES[cell][0] & 1:
        return f", and won {board_name(cell)}"
    return ""


def square_notes(position: Position) -> dict[int, str]:
    """What a screen reader says of a square, after its name and its mark."""
    notes = _ultimate_notes(position) if position.rules == ULTIMATE else {}
    if (cell := going_next(position)) is not None:
        notes[cell] = "goes next"
    note = "losing line" if position.rules == MISERE else "winning line"
    for line in position.outcome.lines if position.outcome else ():
        notes |= dict.fromkeys(line, note)
    return notes


def _ultimate_notes(position: Position) -> dict[int, str]:
    notes = {cell: sends_to(position, cell) for cell in position.legal_moves}
    won = list(map(won_boards, position.stones))
    for cell, (board, _) in enumerate(PLACES):
        if winners := [MARKS[player] for player in (0, 1) if won[player] >> board & 1]:
            notes[cell] = f"on a board won by {winners[0]}"
        elif position.free >> cell & 1 and not position.outcome:
            notes.setdefault(cell, "not on this turn")
    return notes


def won_by(end: Position, last_mover: str) -> str:
    lines = end.outcome.lines if end.outcome else ()
    if end.rules == MISERE:
        return f"{last_mover} made three in a row, and that loses"
    if len(lines) > 1:
        return f"{len(lines)} lines at once"
    return f"{len(lines[0])} {'boards ' if end.rules == ULTIMATE else ''}in a row"


def drawn_by(end: Position) -> str:
    if not end.outcome:
        return "The same position came up three times"
    return f"Nobody got {end.k} {'boards ' if end.rules == ULTIMATE else ''}in a row"


def lines_said(end: Position) -> str:
    name = board_name if end.rules == ULTIMATE else end.name
    lines = end.outcome.lines if end.outcome else ()
    return " and ".join(f"{name(line[0])} to {name(line[-1])}" for line in lines)
