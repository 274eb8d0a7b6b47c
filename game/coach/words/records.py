"""What Open a game says."""

from game.language import _, ngettext
from game.records.record import GameRecord

FILE_UNREADABLE = _("That file could not be read.")


def opened(record: GameRecord) -> str:
    """A game has been put on the board from a file, or from pasted text."""
    return ngettext(
        "Game opened, with {count} move.", "Game opened, with {count} moves.", len(record.moves)
    )
