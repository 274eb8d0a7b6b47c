"""What is said aloud when the game changes."""

from game.games import game_for
from game.language import _, all_of, joined, stopped
from game.play.match import Match
from game.play.words.players import move_said
from game.play.words.standing import offer_button, offer_question, result, situation, status
from game.rules import Rules

#: Said aloud, once one has begun.
NEW_GAME = _("New game.")
NOTHING_TO_UNDO = _("Nothing to undo.")
TAKEN_BACK = _("Move taken back.")
BROUGHT_BACK = _("Your last game is back.")
LINK_OPENED = _("Game opened from a link.")
GAME_OVER = _("The game is over.")


def move_spoken(match: Match) -> str:
    """The latest move and what follows from it, as one announcement."""
    move = match.round.moves[-1]
    side_effect = game_for(match.setup.rules).words.side_effect(move.before, move.cell)
    # The computer's reply follows at once; saying that it is thinking would only delay it.
    state = "" if match.turn else state_spoken(match)
    return joined(stopped(move_said(match.setup, move)), side_effect, state)


def opening_spoken(match: Match) -> str:
    """Said aloud, once the option Fair start has put its marks on the board."""
    owned: dict[str, list[str]] = {}
    for move in match.round.moves[: match.round.opening]:
        owned.setdefault(move.mark, []).append(move.before.name(move.cell))
    said = [stopped(_("Fair start"))]
    for mark, squares in owned.items():
        said.append(_("{mark} is on {squares}.", mark=mark, squares=all_of(squares)))
    if match.paused or not match.turn:
        said.append(state_spoken(match))
    return joined(*said)


def state_spoken(match: Match) -> str:
    """Said aloud."""
    ending, position = result(match.round), match.position
    if ending is None:
        return joined(stopped(status(match)), situation(match, aloud=True))
    said = [stopped(ending.headline), stopped(ending.cause)]
    if lines := game_for(position.rules).words.lines_said(position):
        #: As in “3 in a row: a1 to c1.”
        said[-1] = _("{cause}: {lines}.", cause=ending.cause, lines=lines)
    if offer := match.offer:
        said += offer_question(offer), _("Choose {button}.", button=offer_button(offer))
    return joined(*said)


def game_chosen(rules: Rules) -> str:
    game_words = game_for(rules).words
    return joined(stopped(game_words.name), stopped(game_words.rule), NEW_GAME)


def link_opened(match: Match) -> str:
    """With the last move, which is what a friend has sent."""
    move = match.round.last_move
    return joined(LINK_OPENED, stopped(move_said(match.setup, move))) if move else LINK_OPENED
