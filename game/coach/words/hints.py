"""What Hint and Show outcomes say."""

from collections.abc import Sequence
from typing import NamedTuple

from game.coach.appraisal import Appraisal
from game.coach.hints import Hint
from game.coach.words import Remark, names, rival_of
from game.coach.words.points import point_words
from game.language import _, joined, ngettext, pgettext
from game.rules import Position
from game.solver import Verdict

THINKING = Remark(_("Looking for a hint…"), "")
HINT_WAITS = Remark(_("One moment…"), _("Your hint comes after the computer’s move."))
OUTCOMES_SHOWN = _("Outcomes shown. Each empty square now tells where it leads, if that is proved.")
OUTCOMES_HIDDEN = _("Outcomes hidden.")
#: What a screen reader says of the square that a hint marks, after its name.
HINTED = _("hint")


def hint_remark(position: Position, hint: Hint) -> Remark:
    said = point_words(position, hint.cell, hint.point)
    headline = said.purpose.proved if hint.proved else said.purpose.suggested
    return Remark(headline, joined(said.reason, _outlook(position, hint)))


def _outlook(position: Position, hint: Hint) -> str:
    """The end of a hint: where its move leads."""
    is_for_two = position.players == 2
    if position.play(hint.cell).outcome:
        return ""
    if hint.verdict.result == "win":
        return _("You can force a win.")
    if hint.verdict.result == "loss" and is_for_two:
        return _("{rival} can still force a win.", rival=rival_of(position))
    if hint.verdict.result == "loss":
        return _("The other two can still force a win if they team up.")
    if hint.only_hope and is_for_two:
        return _("Any other square loses.")
    if hint.only_hope:
        return _("Any other square loses if the other two team up.")
    return _("It is a safe move.") if hint.proved else _("It is only my best guess.")


class OutcomeLabel(NamedTuple):
    #: For the style sheet: a result, or `guess`.
    kind: str
    written: str
    #: For a square too small for words.
    short: str
    spoken: str


def outcome_labels(position: Position, found: Appraisal) -> dict[int, OutcomeLabel]:
    """Each proved square's, and those of the best guesses."""
    verdicts = found.verdicts
    # On a big board hundreds of squares share a few verdicts.
    shared = {verdict: outcome_label(verdict, position) for verdict in set(verdicts.values())}
    labels = {cell: shared[verdict] for cell, verdict in verdicts.items()}
    return labels | {cell: _guess_label(rank) for rank, cell in enumerate(found.guesses)}


def outcome_label(verdict: Verdict, position: Position) -> OutcomeLabel:
    """On a square: where playing there leads. It counts the player's own moves, as Puzzles does."""
    result, plies = verdict
    moves = plies and -(-plies // position.players)
    if result == "win":
        return _win_label(moves)
    if result == "loss":
        return _loss_label(moves, is_for_two=position.players == 2)
    #: On a square: it leads to a draw. D is for a small square, and is one character.
    return OutcomeLabel("draw", pgettext("outcome", "Draw"), _("D"), _("draw"))


def _win_label(moves: int | None) -> OutcomeLabel:
    """On a square: it leads to a win. Two short lines fit; W is for a small square."""
    if moves is None:
        return OutcomeLabel("win", pgettext("outcome", "Win"), _("W"), _("win"))
    spoken = ngettext("win in {count} move", "win in {count} moves", moves)
    written, short = _("Win\nin {number}", number=moves), _("W{number}", number=moves)
    return OutcomeLabel("win", written, short, spoken)


def _loss_label(moves: int | None, *, is_for_two: bool) -> OutcomeLabel:
    """On a square: it leads to a loss. Two short lines fit; L is for a small square."""
    if moves is None:
        spoken = _("loss") if is_for_two else _("loss if the other two team up")
        return OutcomeLabel("loss", pgettext("outcome", "Loss"), _("L"), spoken)
    spoken = ngettext("loss in {count} move", "loss in {count} moves", moves)
    if not is_for_two:
        spoken = ngettext(
            "loss in {count} move if the other two team up",
            "loss in {count} moves if the other two team up",
            moves,
        )
    written, short = _("Loss\nin {number}", number=moves), _("L{number}", number=moves)
    return OutcomeLabel("loss", written, short, spoken)


def _guess_label(rank: int) -> OutcomeLabel:
    """On one of the three squares that look best. Two short lines fit."""
    spoken = (
        _("best guess, not proved"),
        _("second best guess, not proved"),
        _("third best guess, not proved"),
    )
    written, short = _("Guess\n{number}", number=rank + 1), _("{number}?", number=rank + 1)
    return OutcomeLabel("guess", written, short, spoken[rank])


def guesses_remark(position: Position, cells: Sequence[int]) -> Remark:
    """Said aloud: the squares that look best."""
    squares = names(position, cells)
    if len(cells) == 1:
        return Remark(_("Best guess: {square}", square=squares), _("It is not proved."))
    return Remark(_("Best guesses: {squares}", squares=squares), _("They are not proved."))
