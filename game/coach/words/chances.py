"""What Review's chart and its list of moves say."""

from game.coach.review import Review
from game.coach.words import called
from game.coach.words.review import slip_headline
from game.language import _, in_order

#: The chance of an unproved move, in a game whose solver makes no estimates.
NO_ESTIMATE = 0.5


def percent(chance: float) -> int:
    return round(100 * chance)


def caption(review: Review, ply: int) -> str:
    """Over the chart: how the game stands after the move in view. A draw counts as half a win."""
    chance = review.chance(ply) if ply < len(review.moves) else None
    if chance is None:
        return _("Who is ahead, move by move")
    player = called("X" if chance >= 0.5 else "O", review.setup)
    result = review.verdict(ply).result
    if result == "draw":
        return _("Proved: a draw")
    if result:
        return _("Proved: {player} wins", player=player)
    if chance == NO_ESTIMATE:
        return _("I cannot tell who is ahead")
    lead = percent(max(chance, 1 - chance))
    if lead == 50:
        return _("Estimate: an even game")
    return _("Estimate: {percent}% for {player}", percent=lead, player=player)


def move_label(review: Review, ply: int) -> str:
    """What a screen reader says of a move, in the list and on the chart."""
    move, found = review.moves[ply], review.finding(ply)
    square, player = move.before.name(move.cell), called(move.mark, review.setup)
    if found and found.is_notable:
        return in_order([slip_headline(review, ply, found), player, square])
    return _("Move {number}: {player} at {square}", number=ply + 1, player=player, square=square)
