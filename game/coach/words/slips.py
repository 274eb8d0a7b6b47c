"""Why a move was bad, in terms that a player can check on the board."""

from game.coach.judging import Finding, Judgement
from game.coach.words import called, rival_of, some_choices
from game.coach.words.points import point_words
from game.games import game_for
from game.language import _
from game.play.settings import Setup
from game.solver.reasons import Gain, Gained, Reason


def slip_said(judgement: Judgement, setup: Setup | None = None) -> list[str]:
    """The reason comes first."""
    gained = judgement.gained
    if (
        gained
        and gained.mark == judgement.before.to_move
        and (missed := _missed(judgement, gained))
    ):
        #: After a sentence on what another move would have done.
        is_sure, looks_better = (
            _("That was a sure win."),
            _("That looks better, but it is not proved."),
        )
        return [missed, is_sure if judgement.likelier is None else looks_better]
    return [*_punishment(judgement, setup), _advice(judgement)]


def _punishment(judgement: Judgement, setup: Setup | None) -> list[str]:
    """What a bad move let the others do."""
    before, gained = judgement.before, judgement.gained
    if judgement.allowed:
        return [_allowed_at_once(judgement, setup)]
    said = []
    if gained and gained.mark != before.to_move:
        said.append(_allowed(judgement, gained, called(gained.mark, setup)))
    if judgement.verdict.result == "loss" and before.players == 2:
        said.append(_("{rival} could then force a win.", rival=rival_of(before, setup)))
    elif judgement.verdict.result == "loss":
        said.append(_("The other two could then force a win if they team up."))
    return said


def _allowed_at_once(judgement: Judgement, setup: Setup | None) -> str:
    """What a bad move, “that”, let another player do."""
    before, point = judgement.before, judgement.allowed
    assert point is not None
    if point.reason is Reason.MAKES_LINE:
        return point_words(before, judgement.cell, point).deed
    rival = called(point.mark, setup)
    if point.mark != before.play(judgement.cell).to_move:
        # The next player moves first, and may well block.
        return _(
            "That left {rival} one mark from a line, which loses if the other two team up.",
            rival=rival,
        )
    if three := judgement.ignored:
        return _(
            "That did not stop {rival}’s open three, {first} to {last}.",
            rival=rival,
            first=before.name(three.marks[0]),
            last=before.name(three.marks[-1]),
        )
    gain = Gain.WIN if point.reason is Reason.WINS else Gain.FORK
    return _allowed(judgement, Gained(gain, point.squares[0], point.mark), rival)


def _allowed(judgement: Judgement, gained: Gained, rival: str) -> str:
    """What a bad move, “that”, let the other player do next."""
    before = judgement.before
    if own := game_for(before.rules).words.gain_allowed(before, gained, rival):
        return own
    gaps = {"rival": rival, "square": before.name(gained.cell)}
    match gained.gain:
        case Gain.WIN:
            return _("{rival} could then win at {square}.", **gaps)
        case Gain.FORK:
            return _("That let {rival} make a fork at {square}.", **gaps)
        case Gain.TWO_THREATS:
            return _("That let {rival} attack along two lines at once, at {square}.", **gaps)
        case Gain.OPEN_THREE:
            return _("That let {rival} make an open three at {square}.", **gaps)
        case Gain.THREAT:
            return _("That let {rival} make a threat at {square}.", **gaps)
        case Gain.LONGER_LINES if len(gained.lines) > 1:
            return _("That let {rival} join lines together at {square}.", **gaps)
        case Gain.LONGER_LINES:
            return _("That let {rival} build on a line at {square}.", **gaps)
        case Gain.BLOCK:
            return _("That used up a threat: {rival} just blocks at {square}.", **gaps)
    return _("That let {rival} take {square}.", **gaps)


def _missed(judgement: Judgement, gained: Gained) -> str:
    """What a better move would have done."""
    before = judgement.before
    if own := game_for(before.rules).words.gain_missed(before, gained):
        return own
    square = before.name(gained.cell)
    match gained.gain:
        case Gain.FORK:
            return _("Playing {square} would have made a fork.", square=square)
        case Gain.TWO_THREATS:
            return _("Playing {square} would have attacked along two lines at once.", square=square)
        case Gain.OPEN_THREE:
            return _("Playing {square} would have made an open three.", square=square)
        case Gain.THREAT:
            return _("Playing {square} would have made a threat.", square=square)
        case Gain.LONGER_LINES:
            return _("Playing {square} would have built on a line.", square=square)
    return ""


def _advice(judgement: Judgement) -> str:
    """What to have played in place of a bad move, “that”."""
    before, point, finding = judgement.before, judgement.point, judgement.finding
    if judgement.likelier is not None:
        square = before.name(judgement.likelier)
        return _("Playing {square} looks better, but that is not proved.", square=square)
    if not judgement.better:
        return _("I could not prove that another square was safe.")
    squares = some_choices(before, judgement.better)
    if finding is Finding.LOSES and judgement.allowed:
        return _("Playing {squares} would have blocked a line.", squares=squares)
    if finding is Finding.LOSES:
        return _("Playing {squares} would have held out longer.", squares=squares)
    if finding is Finding.THREW_DRAW:
        return _("Playing {squares} was safe.", squares=squares)
    if point is None:
        return _("Playing {squares} would have forced a win.", squares=squares)
    if point.reason is Reason.WINS:
        return _("Playing {squares} would have won at once.", squares=squares)
    return _("Playing {squares} would have made a winning fork.", squares=squares)
