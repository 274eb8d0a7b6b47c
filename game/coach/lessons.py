"""What a review has to teach: the moves to look at, and where to try again."""

from game.coach.judging import Finding, Judgement
from game.coach.review import Review


def to_learn_from(review: Review) -> list[int]:
    """The plies at which a better move is known for sure: a win, a quicker win or a defence."""
    return [ply for ply, found in _findings(review).items() if found.better or _is_slow(found)]


def missed_wins(review: Review) -> list[int]:
    """The plies at which a person, who did not go on to win, passed over a proved win."""
    return [
        ply
        for ply, found in _findings(review).items()
        if review.setup.people
        and review.moves[ply].mark != _winner(review)
        and found.finding in (Finding.THREW_WIN, Finding.PASSED_WIN)
    ]


def is_flawless(review: Review) -> bool:
    """Whether every move under review is proved to be as good as any other."""
    sound = [ply for ply, found in _findings(review).items() if found.finding is Finding.SOUND]
    return sound == review.plies and not (met_a_team(review) or to_learn_from(review))


def met_a_team(review: Review) -> bool:
    """Whether a move under review could lose to the other two, which hides its worth."""
    results = (found.verdict.result for found in _findings(review).values())
    return not review.is_for_two and "loss" in results


def lost_the_game(review: Review, ply: int) -> bool:
    """Whether this move of a game for two is lost, and no later one is known to be savable."""
    own = [review.finding(number) for number in range(ply, len(review.moves), 2)]
    return (
        review.is_for_two
        and _winner(review) not in (review.moves[ply].mark, None)
        and all(found.verdict.result == "loss" for found in own if found)
        and not any(found.is_mistake for found in own[1:] if found)
    )


def is_too_late(review: Review, ply: int) -> bool:
    """Whether every move at `ply`, in a game for two, is known to lose."""
    known = review.appraisals.get(ply)
    return review.is_for_two and known is not None and known.result == "loss"


def was_never_savable(review: Review, ply: int) -> bool:
    """Whether it was too late at each of that player's moves so far."""
    return all(is_too_late(review, one) for one in range(ply, review.first_ply - 1, -2))


def most_worth_seeing(review: Review) -> int | None:
    """The turning point, or else a slip. The classic game keeps to the moves under review."""
    if review.turning_point is not None and review.is_detailed:
        return review.turning_point
    return worst_slip(review)


def worst_slip(review: Review) -> int | None:
    """Of the moves under review.

    After the turning point, a proved mistake comes before one that is only likely, and that before
    a move for which nothing better is known.
    """
    if review.turning_point in review.plies:
        return review.turning_point
    slips = {ply: found for ply, found in _findings(review).items() if found.is_notable}

    def weight(ply: int) -> tuple[bool, ...]:
        found = slips[ply]
        is_likely = found.finding is Finding.LIKELY_MISTAKE
        is_costly = is_likely or found.verdict.result == "loss"
        lost_by_it = _winner(review) not in (None, review.moves[ply].mark) and is_costly
        return not found.is_mistake, not lost_by_it, found.likelier is None, is_likely

    return min(slips, key=weight, default=None)


def retry_ply(review: Review, ply: int) -> int:
    """Where trying again from `ply` starts: at that move if it is under review, or the next.

    From the summary, one past the last move, it is a move that it names, or the last choice.
    """
    if ply < len(review.moves):
        return next((later for later in review.plies if later >= ply), review.plies[-1])
    if review.is_ready and (slip := worst_slip(review)) is not None:
        return slip
    if review.is_ready and (named := to_learn_from(review)):
        return named[0]
    choices = (one for one in review.plies[::-1] if len(review.moves[one].before.legal_moves) > 1)
    return next(choices, review.plies[-1])


def _findings(review: Review) -> dict[int, Judgement]:
    return {ply: found for ply in review.plies if (found := review.finding(ply))}


def _is_slow(found: Judgement) -> bool:
    return found.finding is Finding.SOUND and bool(found.surer)


def _winner(review: Review) -> str | None:
    return review.end.outcome and review.end.outcome.winner
