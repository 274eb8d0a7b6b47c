"""What is written under the board: whose turn it is, a threat, or the result."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engines import TOP_LEVEL_NAMES, Engine
from game.games import game_for
from game.language import _, any_of, joined, ngettext, stopped
from game.play.match import Match
from game.play.offers import Offer
from game.play.promise import promise
from game.play.round import Round
from game.play.settings import Setup
from game.play.words.players import is_computer, is_you, mark_name, move_said, player_name
from game.solver.threats import Threat

#: Buttons, while only computers play.
PAUSE, RESUME = _("Pause"), _("Resume")
FINDING_FAIR_START = _("Finding a fair start…")
FAIR_START_LAID = _("These marks make the start fair.")


class Ending(NamedTuple):
    headline: str
    #: Without its full stop, since speech goes on to name the lines.
    cause: str


def status(match: Match) -> str:
    """The headline under the board: whose turn it is, or how the game ended."""
    if ending := result(match.round):
        return ending.headline
    if match.round.awaits_opening:
        return FINDING_FAIR_START
    setup, mark = match.setup, match.position.to_move
    if match.engine_failed:
        return _("Play this move for {mark}", mark=mark_name(mark))
    if match.paused:
        return _("Paused: {player} is next", player=player_name(setup, mark))
    if is_you(setup, mark):
        return _("Your turn")
    if is_computer(setup, mark):
        return _("Computer’s turn")
    return _("{player}’s turn", player=player_name(setup, mark))


def result(round_: Round) -> Ending | None:
    """How the game ended: a headline, and a small line under it."""
    outcome, setup, end = round_.position.ending, round_.setup, round_.position
    if outcome is None:
        return None
    game_words = game_for(setup.rules).words
    if outcome.winner:
        last = round_.moves[-1].mark
        cause = game_words.won_by(end, player_name(setup, last), is_you=is_you(setup, last))
        return Ending(_won(setup, outcome.winner), cause)
    held_off_unbeatable = setup.solo and any(
        setup.seat(mark) in TOP_LEVEL_NAMES and promise(round_, mark) for mark in setup.marks
    )
    if held_off_unbeatable:
        return Ending(_("A draw. Well played!"), _("That’s the best result there is"))
    return Ending(_("It’s a draw"), game_words.drawn_by(end))


def _won(setup: Setup, mark: str) -> str:
    """The result's headline. It cheers for a person."""
    if is_you(setup, mark):
        return _("You win!")
    if is_computer(setup, mark):
        return _("Computer wins")
    if setup.name(mark):
        return _("{player} wins!", player=player_name(setup, mark))
    return _("{mark} wins", mark=mark_name(mark))


def result_remark(match: Match, ending: Ending) -> str:
    """The overlay's small line. It covers the detail, so it takes over a picked engine's cost."""
    if offer := match.offer:
        return offer_question(offer)
    return last_cost(match.round) or stopped(ending.cause)


def offer_question(offer: Offer) -> str:
    """Beside a button that offers a harder or an easier opponent."""
    return _("Ready for more?") if offer.is_harder else _("Want a gentler game?")


def offer_button(offer: Offer) -> str:
    """A button that starts a game against another level."""
    return _("Try {engine}", engine=offer.engine.label)


def detail(match: Match) -> str:
    """The small line under the status: a sent move, what the rules now ask, an engine's cost."""
    sent = stopped(move_said(match.setup, match.sent_move)) if match.sent_move else ""
    laid = FAIR_START_LAID if match.round.moves and not match.round.last_move else ""
    now = situation(match, aloud=False)
    return joined(sent or laid, now, last_cost(match.round), way_back(match))


def way_back(match: Match) -> str:
    """Said whenever a new game has taken the place of an unfinished one. Undo is a button."""
    is_unfinished = match.displaced and not match.displaced.is_over
    return _("Undo brings back your last game.") if is_unfinished else ""


def situation(match: Match, *, aloud: bool) -> str:
    """What the rules now ask of the player to move."""
    game_words = game_for(match.setup.rules).words
    return game_words.situation(match.position, is_you=match.awaits_person, aloud=aloud)


def warning(match: Match, threats: Iterable[Threat]) -> str:
    """The most pressing threat against the person who is to move."""
    position = match.position
    against = [threat for threat in threats if threat.mark != position.to_move]
    if not (against and match.awaits_person):
        return ""
    mark, marks, wins_at = against[0]
    who, own = mark_name(mark), [threat for threat in against if threat.mark == mark]
    if wins_at:
        cells = sorted({cell for threat in own for cell in threat.wins_at})
        squares = any_of(list(map(position.name, cells)))
        return _("Watch out: {mark} can win at {squares}.", mark=who, squares=squares)
    if len(own) > 1:
        return ngettext(
            "Watch out: {mark} has {count} open three.",
            "Watch out: {mark} has {count} open threes.",
            len(own),
            mark=who,
        )
    first, last = position.name(marks[0]), position.name(marks[-1])
    return _(
        "Watch out: {mark} has an open three, {first} to {last}.", mark=who, first=first, last=last
    )


def last_cost(round_: Round) -> str:
    """What the latest move by a picked engine took. Levels keep their counts to themselves."""
    for move in reversed(round_.moves):
        engine = round_.setup.engine(move.mark)
        if engine and move.cost and not engine.is_level:
            return _cost(engine, *move.cost)
    return ""


def _cost(engine: Engine, nodes: int, milliseconds: float) -> str:
    """How much work a search engine did for its move, and in how many milliseconds."""
    gaps = {"engine": engine.label, "number": round(milliseconds)}
    if engine.unit == "simulations" and milliseconds < 1:
        return ngettext(
            "{engine}: {count} simulation in under 1 ms",
            "{engine}: {count} simulations in under 1 ms",
            nodes,
            **gaps,
        )
    if engine.unit == "simulations":
        return ngettext(
            "{engine}: {count} simulation in {number} ms",
            "{engine}: {count} simulations in {number} ms",
            nodes,
            **gaps,
        )
    if milliseconds < 1:
        return ngettext(
            "{engine}: {count} position in under 1 ms",
            "{engine}: {count} positions in under 1 ms",
            nodes,
            **gaps,
        )
    return ngettext(
        "{engine}: {count} position in {number} ms",
        "{engine}: {count} positions in {number} ms",
        nodes,
        **gaps,
    )
