"""What is said when a link is sent, or something goes wrong."""

from game.games import game_for
from game.language import N_, _, joined, message_of, stopped, translated
from game.play.match import Match
from game.play.words.players import move_said, player_name
from game.play.words.standing import status

LINK_COPIED = _("Link copied. It opens this very game.")
#: Buttons that send a link to a friend.
SEND_MOVE, SEND_GAME = _("Send your move"), _("Send this game")
NOTHING_TO_SEND = _("Make a move first, and then send it.")

# The Lab gives these too, in English.
OWN_ENGINE_ABSENT = N_(
    "This game seats an engine of your own, but a link never carries or runs code. To carry on "
    "with yours, open Write an engine in the Lab, and press Play against it."
)
FILE_LINK_COPIED = N_(
    "This page is a file on your device, so a friend cannot open its link. Only the link’s ending "
    "was copied: it works after the address of their own copy."
)
COPY_BY_HAND = N_("This browser did not allow copying. Here is the link, to copy yourself.")
DOWNLOAD_NEEDS_NETWORK = N_(
    "The one file is not kept on this device, so downloading it needs a connection."
)
NO_DOWNLOAD = N_("This site does not have the one file.")


def move_message(match: Match) -> str:
    """What goes with a move that is sent to a friend: the move, and whose turn it is."""
    played = stopped(move_said(match.setup, match.round.moves[-1]))
    game = game_for(match.setup.rules).words.name
    return _("{game}: {text}", game=game, text=joined(played, stopped(status(match))))


def move_copied(match: Match) -> str:
    """After Send your move."""
    if match.position.ending:
        return LINK_COPIED
    player = player_name(match.setup, match.position.to_move)
    if match.sent_move:
        return _(
            "Link copied, but no move has been made here yet. It is still {player}’s turn.",
            player=player,
        )
    return _("Link copied. Paste it in a message: it is {player}’s turn.", player=player)


def broken_link(error: Exception) -> str:
    return N_("That link can’t be opened: {cause}.", cause=message_of(error))


def broken_settings(error: Exception) -> str:
    return _(
        "The game that this device remembers can’t be opened: {cause}. To forget it, turn off "
        "“Remember on this device” in Puzzles.",
        cause=message_of(error),
    )


def engine_failed(error: Exception) -> str:
    """After a sentence on why the computer could not move."""
    advice = _("The game is safe: play this move in its place, or undo.")
    return joined(stopped(translated(message_of(error))), advice)


def no_fair_start(error: Exception) -> str:
    """After a sentence on what went wrong."""
    outcome = _("So Fair start is off, and the board starts empty.")
    return joined(stopped(translated(message_of(error))), outcome)


def worker_died(cause: str) -> str:
    return N_("The computer’s thinking crashed each time that it tried ({error})", error=cause)


def missing_part(error: Exception) -> str:
    return N_("That part of the game did not load: {text} Then try again.", text=str(error))


def page_fault(cause: str) -> str:
    return N_("Something went wrong ({error}). Reloading keeps your game.", error=cause)
