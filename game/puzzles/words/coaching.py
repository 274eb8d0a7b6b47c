"""What is said of a move in a puzzle, and the hints."""

from game.coach.words import Remark
from game.games import game_for
from game.language import _, joined, ngettext, stopped
from game.play.words.grid import play_square
from game.puzzles.rulings import Idea, Puzzle, Response, Ruling, idea_of
from game.puzzles.words.tasks import YOUR_TURN, other_mark
from game.rules import Position

TAKEN_BACK = _("Your move is taken back.")


def waiting(position: Position, cell: int) -> Remark:
    is_over = position.play(cell).outcome
    return Remark("" if is_over else _("{player}’s turn", player=other_mark(position)), "")


def played(position: Position, cell: int, reply: int | None) -> str:
    moves = [_("You played {square}", square=position.name(cell))]
    if reply is not None:
        player, square = other_mark(position), position.name(reply)
        moves.append(_("{player} played {square}", player=player, square=square))
    return joined(*map(stopped, moves))


def to_go(step: Puzzle) -> str:
    """After a right move: what is left to do."""
    if not step.plies:
        return _("Keep blocking.")
    if step.length == 1:
        return _("Now win!")
    return ngettext("{count} move to go.", "{count} moves to go.", step.length)


def resumed(step: Puzzle) -> Remark:
    return Remark(YOUR_TURN, to_go(step))


def ruling(step: Puzzle, cell: int, response: Response) -> Remark:
    """On a move that did not end the puzzle: a headline, and a line under it."""
    after, wrong, again = step.position.play(cell), _("Not that one"), _("Try again.")
    if response.ruling is Ruling.SLOWER:
        detail = ngettext(
            "That wins too, but not in {count} move.",
            "That wins too, but not in {count} moves.",
            step.length,
        )
        return Remark(_("Good, but there is a faster one"), detail)
    if response.reply is None:
        lost = after.outcome and after.outcome.winner
        cause = _("You made 3 in a row, and that loses.") if lost else _("That is only a draw.")
        return Remark(wrong, joined(cause, again))
    reply = _reply(after, response.reply, response)
    if response.ruling is Ruling.LATE:
        headline = ngettext(
            "That does not win in {count} move", "That does not win in {count} moves", step.length
        )
        return Remark(headline, joined(reply, again))
    if response.rest:
        return Remark(_("Good move!"), joined(reply, to_go(response.rest)))
    return Remark(wrong, joined(reply, again))


def _reply(position: Position, cell: int, response: Response) -> str:
    """The opponent's answer to the player's move. To hold out is to last longer than asked."""
    gaps = {"mark": position.to_move, "square": position.name(cell)}
    blocks, end = cell in position.blocks(), position.play(cell).outcome
    if response.ruling is Ruling.LATE:
        if blocks:
            return _("{mark} blocks at {square}, and holds out.", **gaps)
        return _("{mark} plays {square}, and holds out.", **gaps)
    if response.rest:
        if blocks:
            return _("{mark} blocks at {square}.", **gaps)
        return _("{mark} plays {square}.", **gaps)
    if end and end.winner:
        if blocks:
            return _("{mark} blocks at {square}, and wins.", **gaps)
        return _("{mark} plays {square}, and wins.", **gaps)
    if end:
        if blocks:
            return _("{mark} blocks at {square}, and it is a draw.", **gaps)
        return _("{mark} plays {square}, and it is a draw.", **gaps)
    if response.loses:
        if blocks:
            return _("{mark} blocks at {square}, and can go on to win.", **gaps)
        return _("{mark} plays {square}, and can go on to win.", **gaps)
    if blocks:
        return _("{mark} blocks at {square}, and can stop you from winning.", **gaps)
    return _("{mark} plays {square}, and can stop you from winning.", **gaps)


def idea(step: Puzzle) -> Remark:
    """The first hint: a headline that tells the player what to do, and a line under it."""
    position, mark = step.position, other_mark(step.position)
    found = idea_of(position, step.solutions[0])
    if own := game_for(position.rules).words.puzzle_hint(mark, is_quiet=found is Idea.QUIET):
        return Remark(own.headline, own.detail)
    if found is Idea.QUIET and not step.plies:
        return Remark(_("Spoil the attack"), _("Take a square that {mark} needs.", mark=mark))
    fading = position.scene.fading
    #: Under “Finish a line”: a line that needs one more mark.
    finish = (
        _("Look for one that needs just one more, without your faded mark.")
        if fading is not None and position.mark_at(fading) == position.to_move
        else _("Look for one that needs just one more.")
    )
    return {
        Idea.FINISH: Remark(_("Finish a line"), finish),
        Idea.BLOCK: Remark(_("Block"), _("{mark} is one move from winning. Where?", mark=mark)),
        Idea.FORK: Remark(_("Make a fork"), _("Find one move that gives you two ways to win.")),
        Idea.FORCE: Remark(
            _("Make a threat"), _("{mark} will have to block. What comes after that?", mark=mark)
        ),
        Idea.QUIET: Remark(_("Make a quiet move"), _("No threat yet. Get your next move ready.")),
    }[found]


def square(step: Puzzle) -> Remark:
    """The second hint names the square, and the board shows a star there."""
    return Remark(play_square(step.position.name(step.solutions[0])), _("It has a star on it."))
