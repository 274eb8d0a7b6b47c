"""What the puzzles in Learn say."""

from game.coach.exercises import Attempt, Step
from game.coach.words import Remark, choices
from game.language import _, joined
from game.rules import Position
from game.solver.reasons import Reason

YOUR_GO = _("Tap a square.")
EXERCISE_RESET = _("The puzzle is back at its start.")


def step_said(attempt: Attempt, step: Step) -> str:
    """One move of the play that follows from an answer."""
    square, mark, reason = step.before.name(step.cell), step.before.to_move, step.point.reason
    is_yours = step.before.turn == attempt.steps[0].before.turn
    if reason is Reason.WINS:
        yours = _("You win at {square}.", square=square)
        theirs = _("{mark} wins at {square}.", mark=mark, square=square)
    elif step.threats and step.threats.reason is Reason.FORKS and reason is Reason.BLOCKS:
        yours = _("You block at {square}: a fork!", square=square)
        theirs = _("{mark} blocks at {square}: a fork!", mark=mark, square=square)
    elif step.threats and step.threats.reason is Reason.FORKS:
        yours = _("You play {square}: a fork!", square=square)
        theirs = _("{mark} plays {square}: a fork!", mark=mark, square=square)
    elif reason is Reason.BLOCKS:
        yours = _("You block at {square}.", square=square)
        theirs = _("{mark} blocks at {square}.", mark=mark, square=square)
    else:
        yours = _("You play {square}.", square=square)
        theirs = _("{mark} plays {square}.", mark=mark, square=square)
    return yours if is_yours else theirs


def attempt_remark(attempt: Attempt, shown: int | None = None) -> Remark:
    """Whether an answer is right, and why."""
    first, steps = attempt.steps[0], attempt.steps[:shown]
    if attempt.is_correct:
        others = [cell for cell in attempt.answers if cell != first.cell]
        detail = _("That is the only square that works.")
        if others:
            detail = _("Playing {squares} works too.", squares=choices(first.before, others))
        return Remark(_("Yes!"), joined(step_said(attempt, first), detail))
    story = [step_said(attempt, step) for step in steps]
    if (outcome := steps[-1].after.outcome) and not outcome.winner:
        story.append(_("Only a draw, and you could have won."))
    return Remark(_("Not that one. Here is why"), joined(*story))


def exercise_label(number: int, position: Position) -> str:
    """What a screen reader calls the board."""
    return _("Puzzle {number}, you are {mark}", number=number, mark=position.to_move)
