"""What the menus say, and what is written under them."""

from game.engines import ENGINES, LADDER, TOP_LEVEL_NAMES, Engine
from game.games import game_for
from game.language import _, joined, ngettext, translated
from game.play.promise import promise, unaudited
from game.play.round import Round
from game.play.settings import TOP_LEVEL, Setup
from game.play.words.players import engine_label, mark_name
from game.proof.guarantees import guarantee_for
from game.rules import Rules

#: In the menu “Goes first”: each game is begun by the next player.
TAKE_TURNS = _("Take turns")
#: Headings in the menu of opponents. The engines search a game's moves, not the web.
LEVELS, SEARCH_ENGINES = _("Levels"), _("Search engines")


def person_label(setup: Setup, mark: str) -> str:
    """In the menu of who plays a mark."""
    return _("A friend") if mark != "X" and "X" in setup.people else _("A person")


def opponent_label(setup: Setup, mark: str) -> str:
    """Over the menu of opponents."""
    if setup.rules.players == 2:
        return _("Opponent")
    if len(setup.opponents_with(mark)) > 1:
        return _("Both opponents")
    return _("X is played by") if mark == "X" else _("O is played by")


def custom_warning(rules: Rules) -> str:
    """Over the three menus Size, In a row and Players."""
    if rules.is_k_in_a_row:
        return ""
    game = game_for(rules).words.name
    if rules.is_resizable:
        return _(
            "{game} can change its size. Changing the other two starts an ordinary game.", game=game
        )
    return _(
        "{game} has its own board and players. Changing these three starts an ordinary game.",
        game=game,
    )


def about(round_: Round) -> str:
    """Under the menus: what the chosen opponents really do."""
    setup = round_.setup
    sentences = [
        _about(round_, mark, engine) for mark in setup.marks if (engine := setup.engine(mark))
    ] or [_("Take turns on this device, or send each move to a friend as a link.")]
    seats = [setup.seat(mark) for mark in setup.marks]
    sentences += game_for(setup.rules).words.about_seats(seats)
    return joined(*dict.fromkeys(sentences))


def _about(round_: Round, mark: str, engine: Engine) -> str:
    """Under the menus."""
    if engine.name == TOP_LEVEL:
        return _about_top_level(round_, mark)
    if engine.name in TOP_LEVEL_NAMES:
        other = engine_label(round_, mark, ENGINES[TOP_LEVEL])
        same = _("{engine} is the same as {other_engine}.", engine=engine.label, other_engine=other)
        return joined(same, _about_top_level(round_, mark))
    is_easy_or_normal = engine.is_level and engine.name not in LADDER
    difference = game_for(round_.setup.rules).words.about_levels if is_easy_or_normal else ""
    return joined(translated(engine.about), difference)


def _about_top_level(round_: Round, mark: str) -> str:
    """Under the menus. Unbeatable is the top level's name, and “proved” is meant as in maths."""
    if guarantee := promise(round_, mark):
        if guarantee.wins_within:
            return ngettext(
                "Going first here, Unbeatable is proved to win within {count} move.",
                "Going first here, Unbeatable is proved to win within {count} of its moves.",
                (guarantee.wins_within + 1) // 2,
            )
        if guarantee.uses_theorem:
            return _(
                "Unbeatable is proved never to lose here: every reply has been checked "
                "up to the point where a maths theorem takes over."
            )
        return _("Unbeatable is proved never to lose here: every possible reply has been checked.")
    if guarantee_for(round_.start, mark):
        if any(move.mark == mark for move in unaudited(round_)):
            return _("Checking whether the computer would have played this link’s moves itself…")
        return _("This link gave the computer moves it would not have played, so it might lose.")
    opening = guarantee_for(round_.start, round_.start.first)
    if opening and opening.wins_within:
        if round_.start.first in round_.setup.people:
            return _("Whoever goes first here can force a win. Can you find it?")
        return _("Whoever goes first here can force a win.")
    return game_for(round_.setup.rules).words.about_hard


def mended(before: Rules, chosen: Setup, setup: Setup) -> str:
    """A sentence on each choice in the menus that had to give way to another."""
    rules, notes = setup.rules, []
    if rules.is_k_in_a_row and not before.is_k_in_a_row:
        notes.append(
            _(
                "This is no longer {game}: it is {length} in a row on {size}×{size}.",
                game=game_for(before).words.name,
                length=rules.k,
                size=rules.size,
            )
        )
    if before.k > rules.size and not before.has_usual_k:
        notes.append(
            _(
                "{number} in a row does not fit, so {length} in a row wins.",
                number=before.k,
                length=rules.k,
            )
        )
    if chosen.first != setup.first:
        notes.append(_("The third player has left, so X goes first."))
    notes += (
        _(
            "{engine} needs {players} players, so {other_engine} now plays {mark}.",
            engine=engine.label,
            players=engine.players[0],
            other_engine=ENGINES[setup.seat(mark)].label,
            mark=mark_name(mark),
        )
        for mark in chosen.marks
        if (engine := chosen.engine(mark)) and engine.name != setup.seat(mark)
    )
    return joined(*notes)
