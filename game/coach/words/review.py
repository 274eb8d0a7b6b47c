"""What Review says."""

from game.coach import lessons
from game.coach.judging import Finding, Judgement
from game.coach.review import Review
from game.coach.words import MOST_NAMED, Remark, called, rival_of, some_choices
from game.coach.words.points import point_words
from game.coach.words.slips import slip_said
from game.games import game_for
from game.language import _, all_of, joined, ngettext, number, stopped
from game.play.settings import Setup
from game.play.words.players import move_said

REVIEW_CLOSED = _("Review closed.")
#: What a screen reader says of a starred square, after its name.
BETTER, LIKELIER = _("better move"), _("likely a better move")
#: Said aloud. Done is the button that closes Review.
MISSED_A_WIN = _("A win was missed. A link after Done opens it as a puzzle.")
#: After a tap on Review's board. Both name a button.
EXPLORE_TO_PLAY, RETRY_TO_PLAY = (
    _("To try a move here, choose Explore."),
    _("To play a move, choose “Try again from here”."),
)


def review_place(review: Review, ply: int) -> str:
    """Between the buttons Back and Next. The summary comes after the last move."""
    if ply >= len(review.moves):
        return _("Summary")
    return _("Move {number} of {last}", number=ply + 1, last=len(review.moves))


def retry_remark(review: Review, ply: int) -> Remark:
    """The game is back on the board, as it was before some move."""
    if not review.setup.people:
        detail = _("The computers choose again. The score stays as it is.")
        return Remark(_("A fresh try"), detail)
    if lessons.is_too_late(review, ply):
        rival = rival_of(review.moves[ply].before, review.setup)
        if lessons.was_never_savable(review, ply):
            detail = _("{rival} could force a win from the start.", rival=rival)
        else:
            detail = _("{rival} can force a win. Undo, and try sooner.", rival=rival)
        return Remark(_("Every move loses here"), detail)
    return Remark(_("Try a different move"), _("This is practice, so the score stays as it is."))


def review_progress(review: Review) -> Remark:
    """While the computer thinks about a game."""
    done, total = review.progress
    headline = _("Looking through the game…")
    if done == total:
        return Remark(headline, _("Looking closely at where it turned."))
    return Remark(headline, _("Moves checked: {number} of {last}.", number=done, last=total))


def move_remark(review: Review, ply: int) -> Remark:
    """One move of the game."""
    judgement, played = review.judgement(ply), move_said(review.setup, review.moves[ply])
    if judgement is None:
        return Remark(played, _("Checking this move…"))
    said = sentences(judgement, review.setup)
    if not judgement.is_notable:
        return Remark(played, joined(*said))
    return Remark(slip_headline(review, ply, judgement), joined(stopped(played), *said))


def sentences(judgement: Judgement, setup: Setup) -> list[str]:
    """What there is to say of a move, the chief thing first."""
    if judgement.is_notable:
        return slip_said(judgement, setup)
    point = judgement.point
    deed = point_words(judgement.before, judgement.cell, point).deed if point else ""
    return list(filter(None, (deed, _standing(judgement, setup))))


def slip_headline(review: Review, ply: int, judgement: Judgement) -> str:
    """A bad move. With three players, a “sure” result holds whatever the other two do."""
    finding, gaps = judgement.finding, {"number": ply + 1}
    if judgement.likelier is not None and ply == review.turning_point and review.end.ending:
        return _("Move {number} likely cost the game", **gaps)
    if judgement.likelier is not None:
        return _("Move {number} was likely a mistake", **gaps)
    if finding is Finding.PASSED_WIN:
        return _("Move {number} passed up a sure win", **gaps)
    if finding is Finding.LOSES and set(judgement.better) & set(judgement.before.blocks()):
        return _("Move {number} missed a block", **gaps)
    if finding is Finding.LOSES:
        return _("Move {number} led into trouble", **gaps)
    if not review.is_for_two and finding is Finding.THREW_DRAW:
        return _("Move {number} threw away a sure draw", **gaps)
    if not review.is_for_two:
        return _("Move {number} threw away a sure win", **gaps)
    if finding is Finding.THREW_DRAW:
        return _("Move {number} threw away the draw", **gaps)
    if lessons.lost_the_game(review, ply):
        return _("Move {number} threw away a win and lost the game", **gaps)
    return _("Move {number} threw away a win", **gaps)


def _standing(judgement: Judgement, setup: Setup) -> str:
    """How the game stood after a move, “it”, that was no mistake."""
    before, result = judgement.before, judgement.verdict.result
    is_for_two, is_best = before.players == 2, judgement.finding is Finding.SOUND
    if ending := (after := before.play(judgement.cell)).ending:
        if ending.winner:
            return ""
        if not after.free:
            return _("The board is full: a draw.")
        return _("{cause}: a draw.", cause=game_for(after.rules).words.drawn_by(after))
    if judgement.surer:
        squares = some_choices(before, judgement.surer)
        if result == "win":
            return _(
                "It still wins, but playing {squares} would have won at once.", squares=squares
            )
        return _("It looks good, but playing {squares} was a sure win.", squares=squares)
    if result == "win":
        return _("From here {player} can force a win.", player=called(before.to_move, setup))
    if result == "loss" and is_for_two:
        rival = rival_of(before, setup)
        return _("It was too late: {rival} could force a win anyway.", rival=rival)
    if result == "loss":
        return _("Whatever the square, the other two could force a win if they team up.")
    if result == "draw":
        return _("It was safe, and no move was better.") if is_best else _("It was safe.")
    if len(before.legal_moves) == 1:
        return _("It was the only move.")
    if is_best and is_for_two:
        return _("Every other square loses.")
    if is_best:
        return _("Every other square loses if the other two team up.")
    return _("I found no move that looks much better.")


def review_summary(review: Review) -> Remark:
    """After the last move."""
    if lessons.is_flawless(review):
        return _praise(review)
    named, ply = lessons.to_learn_from(review), lessons.worst_slip(review)
    slip = ""
    if ply is not None and ply not in named and (found := review.finding(ply)) and found.is_notable:
        slip = slip_headline(review, ply, found)
    if named:
        headline = ngettext("{count} move to learn from", "{count} moves to learn from", len(named))
        return Remark(headline, joined(_look_at(named), slip and stopped(slip)))
    if lessons.met_a_team(review):
        doubt = _("At times a move could lose if the other two team up.")
    else:
        doubt = _("This board is too big for me to check everything.")
    return Remark(slip or _("No mistake proved"), doubt)


def _praise(review: Review) -> Remark:
    """The summary of a game in which no move could have been better."""
    if review.setup.solo:
        detail = _("You never threw away a win or a draw.")
    else:
        detail = _("Nobody threw away a win or a draw.")
    if not (ending := review.end.ending):
        return Remark(_("No mistake so far"), detail)
    if ending.winner not in (None, *review.setup.followed):
        return Remark(_("This game could not be saved"), detail)
    return Remark(_("A flawless game!"), detail)


def _look_at(plies: list[int]) -> str:
    """The moves that could have been better."""
    numbers = all_of([number(ply + 1) for ply in plies[:MOST_NAMED]])
    if len(plies) > MOST_NAMED:
        return _("Start with moves {numbers}.", numbers=numbers)
    return ngettext(
        "Look at move {numbers}.", "Look at moves {numbers}.", len(plies), numbers=numbers
    )
