"""What is said of the board and its squares."""

from game.games import game_for
from game.language import _, in_order
from game.play.settings import Setup
from game.play.words.players import mark_name
from game.rules import Position


def board_label(setup: Setup) -> str:
    """For a screen reader."""
    rules = setup.rules
    return in_order([_("Board, {size} by {size}", size=rules.size), game_for(rules).words.label])


def square_label(name: str, mark: str | None, note: str = "") -> str:
    """A screen reader says a square's name, and then what is on it."""
    return in_order(filter(None, (name, mark_name(mark) if mark else _("empty"), note)))


def square_notes(position: Position) -> dict[int, str]:
    """What a screen reader says of a square, after its name and its mark."""
    notes, scene = game_for(position.rules).words.square_notes(position), position.scene
    for line in scene.lines:
        notes |= dict.fromkeys(line, _("losing line") if scene.lines_lose else _("winning line"))
    return notes


def refusal(position: Position, cell: int) -> str:
    """Why a square cannot be played, if it cannot."""
    square, mark = position.name(cell), position.mark_at(cell)
    if mark:
        return _("{square} is already taken by {mark}.", square=square, mark=mark_name(mark))
    if cell in position.legal_moves:
        return ""
    cause = position.rules.why_not(position.stones, position.memory, cell)
    return _("Not {square}: {cause}.", square=square, cause=cause)


def aimed(position: Position, cell: int) -> str:
    return game_for(position.rules).words.aimed(position, cell)


def play_square(name: str) -> str:
    """On a button, and as a hint."""
    return _("Play {square}", square=name)
