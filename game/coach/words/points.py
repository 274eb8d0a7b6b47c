"""What a move does, in words. A game has its own for the reasons that only it gives."""

from game.coach.words import names, rival_of, some_choices
from game.games import game_for
from game.games.words import PointWords, Purpose, to_block, to_play
from game.language import _, ngettext
from game.play.words.players import mark_name
from game.rules import Position
from game.solver.reasons import Point, Reason


def point_words(position: Position, cell: int, point: Point) -> PointWords:
    """A hint's reason for a move, and then what Review says that the move did."""
    game_words = game_for(position.rules).words
    if own := game_words.point(position, cell, point):
        return own
    square, owner = position.name(cell), mark_name(point.mark)
    match point.reason:
        case Reason.WINS:
            reason = game_words.finishes_line() if point.lines else _("It wins the game.")
            return PointWords(_to_win(square), reason, _("That won the game."))
        case Reason.BLOCKS:
            reason = _("{mark} could win there.", mark=owner)
            return PointWords(to_block(square), reason, _("That blocked a line."))
        case Reason.FORKS:
            squares = some_choices(position, point.squares)
            reason = _("Then you could win at {squares}.", squares=squares)
            return PointWords(_to_fork(square), reason, _("That made a fork."))
        case Reason.STOPS_FORK:
            fork = names(position, point.squares)
            reason = _("{mark} could make two threats at {square}.", mark=owner, square=fork)
            return PointWords(_to_stop_fork(square), reason, _("That stopped a fork."))
        case Reason.COUNTERS_FORK | Reason.FORCES:
            reason = _must_block(position, point)
            return PointWords(_to_threaten(square), reason, _("That made a threat."))
        case Reason.MOST_LINES:
            reason = ngettext(
                "It is part of {count} way to win. No square has more.",
                "It is part of {count} ways to win. No square has more.",
                len(point.lines),
            )
            return PointWords(to_play(square), reason, "")
        case Reason.MAKES_LINE if not point.lines:
            reason = _("Every square that is left loses.")
            return PointWords(to_play(square), reason, _("That lost the game."))
        case Reason.MAKES_LINE:
            reason = _("Every square that is left makes {length} in a row.", length=position.k)
            deed = _("That made {length} in a row, which loses.", length=position.k)
            return PointWords(to_play(square), reason, deed)
    if len(position.legal_moves) == 1:
        return PointWords(to_play(square), _("It is the last square."), "")
    return PointWords(to_play(square), _("I looked ahead and found nothing better."), "")


def _must_block(position: Position, point: Point) -> str:
    """Why a hint's move, which makes a threat, is good."""
    square = names(position, point.squares)
    if position.players > 2:
        return _("Someone must block at {square}.", square=square)
    rival = rival_of(position)
    if point.reason is Reason.FORCES:
        return _("{rival} must block at {square}.", rival=rival, square=square)
    return _("{rival} must block at {square} instead of making a fork.", rival=rival, square=square)


def _to_win(square: str) -> Purpose:
    """A hint's headline."""
    return Purpose(
        _("Play {square} to win", square=square),
        _("Suggestion: {square} to win", square=square),
    )


def _to_fork(square: str) -> Purpose:
    """A hint's headline."""
    return Purpose(
        _("Play {square} to make a fork", square=square),
        _("Suggestion: {square} to make a fork", square=square),
    )


def _to_stop_fork(square: str) -> Purpose:
    """A hint's headline."""
    return Purpose(
        _("Play {square} to stop a fork", square=square),
        _("Suggestion: {square} to stop a fork", square=square),
    )


def _to_threaten(square: str) -> Purpose:
    """A hint's headline."""
    return Purpose(
        _("Play {square} to make a threat", square=square),
        _("Suggestion: {square} to make a threat", square=square),
    )
