"""What Show me and Explore say. They play moves beside a game, and leave the game as it is."""

from game.coach.exploring import Exploration, Guide
from game.coach.words import Remark, called, rival_of
from game.coach.words.chances import NO_ESTIMATE, percent
from game.coach.words.hints import OutcomeLabel, outcome_label
from game.coach.words.points import point_words
from game.games import game_for
from game.language import _, in_order, joined, stopped
from game.play.settings import Setup
from game.rules import Position
from game.solver.roles import Estimate


def remark(exploration: Exploration, setup: Setup) -> Remark:
    """Under the board."""
    position, found = exploration.position, exploration.appraisal
    if exploration.guide:
        return _guided(exploration, exploration.guide, setup)
    if position.ending:
        return Remark(_result(position, setup), _("Go back to try something else."))
    player = called(position.to_move, setup)
    if found is None:
        detail = _("Looking for the best moves…")
    elif found.result == "win":
        detail = _("From here {player} can force a win.", player=player)
    elif found.result == "loss":
        detail = _("{rival} can force a win.", rival=rival_of(position, setup))
    elif found.result == "draw":
        detail = _("With best play it is a draw.")
    elif found.chance == NO_ESTIMATE:
        detail = _("Play any square. The marked ones are only my guesses.")
    else:
        detail = _("Play any square. The chances are my estimates.")
    return Remark(_("{player} to move", player=player), detail)


def _guided(exploration: Exploration, guide: Guide, setup: Setup) -> Remark:
    """A line of play that Show me steps through."""
    start, result = exploration.line_start, guide.first.verdict.result
    if result == "draw":
        headline = _("How to hold the draw")
    elif guide.is_instead and result != "win":
        headline = _("A better way to play")
    elif result:
        winner = called(start.to_move, setup) if result == "win" else rival_of(start, setup)
        headline = _("How {player} wins", player=winner)
    else:
        headline = _("What might follow")
    if exploration.line_length is None:
        return Remark(headline, _("One moment…"))
    if not exploration.own_moves:
        return Remark(headline, _("Next shows the first move."))
    doubt = "" if result else _("This is only my best guess.")
    return Remark(headline, joined(last_move(exploration, setup), doubt))


def last_move(exploration: Exploration, setup: Setup) -> str:
    """A move of a line of play."""
    if not exploration.last_move:
        return ""
    before, cell = exploration.last_move
    player, square = called(before.to_move, setup), before.name(cell)
    point = game_for(before.rules).tactics(before).point(cell)
    played = _("{player} plays {square}.", player=player, square=square)
    return joined(played, point_words(before, cell, point).deed)


def _result(end: Position, setup: Setup) -> str:
    """A headline: how a line of play ends."""
    winner = end.ending and end.ending.winner
    return _("{player} wins", player=called(winner, setup)) if winner else _("It’s a draw")


def place(exploration: Exploration) -> str:
    """Between the buttons Back and Next."""
    if (length := exploration.line_length) is not None:
        return _("Step {number} of {last}", number=len(exploration.own_moves), last=length)
    return _("Exploring")


def spoken(exploration: Exploration, setup: Setup) -> str:
    """All that is shown, said aloud once it has been worked out."""
    position, said = exploration.position, str(remark(exploration, setup))
    if exploration.question:
        return ""
    if exploration.guide:
        return said
    # A sentence for each, since a label has a comma of its own.
    moves = [_move_said(position, move) for move in exploration.best_moves]
    best = _("Best moves: {text}.", text=moves[0]) if moves else ""
    return joined(last_move(exploration, setup), said, best, *map(stopped, moves[1:]))


def chance_label(position: Position, move: Estimate) -> OutcomeLabel:
    """On a square: the chance of the player who moves there. A draw counts as half a win."""
    if move.verdict.result:
        return outcome_label(move.verdict, position)
    if move.chance == NO_ESTIMATE:
        #: On a square that looks good, and then what a screen reader says of it.
        return OutcomeLabel("guess", _("Guess"), _("?"), _("a guess, not proved"))
    share = percent(move.chance)
    written, spoken = _("{percent}%", percent=share), _("about {percent}%", percent=share)
    return OutcomeLabel("guess", written, str(share), spoken)


def _move_said(position: Position, move: Estimate) -> str:
    return in_order([position.name(move.cell), chance_label(position, move).spoken])


def numbered(number: int) -> str:
    """What a screen reader says of a square, after its mark: its place in a line of play."""
    return _("step {number}", number=number)
