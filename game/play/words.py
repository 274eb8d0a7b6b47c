"""What the page says about a match, on the screen and aloud."""

from typing import NamedTuple

from game.engines import Engine
from game.play.match import Match
from game.play.promise import promise, unaudited
from game.play.round import Move, Round
from game.play.settings import TOP_LEVEL, Settings
from game.proof.guarantees import guarantee_for

YOU = "You"
COMPUTER = "Computer"
TAKE_TURNS = "Take turns"
ENGINES = "Search engines"
PAUSE, RESUME = "Pause", "Resume"
NEW_GAME = "New game."
NOTHING_TO_UNDO = "Nothing to undo."
TAKEN_BACK = "Move taken back."
BROUGHT_BACK = "Your last game is back."
CAN_BRING_BACK = "Undo brings back your last game."
OFFER_EASY = "Want a gentler game? Choose Try Easy."
LINK_OPENED = "Game opened from a link."
LINK_COPIED = "Link copied. It opens this very game."
COPY_BY_HAND = "This browser did not allow copying. The address bar holds the same link."


class Result(NamedTuple):
    headline: str
    remark: str


def mark_name(mark: str) -> str:
    return "Triangle" if mark == "T" else mark


def player_name(settings: Settings, mark: str) -> str:
    """`You` and `Computer` where they can mean only one player, and otherwise the mark."""
    if len(settings.people) == 1:
        if mark in settings.people:
            return YOU
        if settings.players == 2:
            return COMPUTER
    return mark_name(mark)


def tally_name(round_: Round, mark: str) -> str:
    name = player_name(round_.settings, mark)
    if name in (YOU, COMPUTER):
        return name
    engine = round_.settings.engine(mark)
    return engine_label(round_, mark, engine) if engine else "Player"


def person_label(settings: Settings, mark: str) -> str:
    return "A friend" if mark != "X" and "X" in settings.people else "A person"


def engine_label(round_: Round, mark: str, engine: Engine) -> str:
    return "Hard" if engine.name == TOP_LEVEL and not promise(round_, mark) else engine.label


def board_label(settings: Settings) -> str:
    return f"Board, {settings.size} by {settings.size}, {settings.k} in a row wins"


def square_label(name: str, mark: str | None, winning: bool) -> str:
    return f"{name}, {mark_name(mark) if mark else 'empty'}{', winning line' if winning else ''}"


def status(match: Match) -> str:
    """Whose turn it is, or how the game ended."""
    if ending := result(match.round):
        return ending.headline
    name = player_name(match.settings, match.position.to_move)
    if match.engine_failed:
        return f"Play this move for {mark_name(match.position.to_move)}"
    if match.paused:
        return f"Paused: {name} is next"
    return "Your turn" if name == YOU else f"{name}’s turn"


def result(round_: Round) -> Result | None:
    outcome, settings = round_.position.outcome, round_.settings
    if outcome is None:
        return None
    if outcome.winner:
        name = player_name(settings, outcome.winner)
        lines = len(outcome.lines)
        remark = f"{len(outcome.lines[0])} in a row." if lines == 1 else f"{lines} lines at once."
        return Result("You win!" if name == YOU else f"{name} wins", remark)
    held_off_unbeatable = len(settings.people) == 1 and any(
        settings.seat(mark) == TOP_LEVEL and promise(round_, mark) for mark in settings.marks
    )
    if held_off_unbeatable:
        return Result("A draw. Well played!", "That’s the best result there is.")
    return Result("It’s a draw", f"Nobody got {settings.k} in a row.")


def result_remark(match: Match, ending: Result) -> str:
    """The overlay's small line. It covers the detail, so it takes over a picked engine's cost."""
    if match.offers_easy:
        return "Want a gentler game?"
    return last_cost(match.round) or ending.remark


def detail(match: Match) -> str:
    """The small line under the status: what an engine's move cost, or the rule of a big board."""
    settings = match.settings
    if cost := last_cost(match.round):
        return cost
    return "" if settings.size == 3 else f"{settings.k} in a row wins."


def last_cost(round_: Round) -> str:
    """What the latest move by a picked engine took. Levels keep their counts to themselves."""
    for move in reversed(round_.moves):
        engine = round_.settings.engine(move.mark)
        if engine and move.cost and not engine.is_level:
            nodes, milliseconds = move.cost
            time = f"{milliseconds:,.0f} ms" if milliseconds >= 1 else "under 1 ms"
            unit = engine.unit.replace("positions", "position") if nodes == 1 else engine.unit
            return f"{engine.label}: {nodes:,} {unit} in {time}"
    return ""


def about(round_: Round) -> str:
    """What the chosen opponents really do."""
    settings = round_.settings
    sentences = [
        _about_top_level(round_, mark) if engine.name == TOP_LEVEL else engine.about
        for mark in settings.marks
        if (engine := settings.engine(mark))
    ] or ["You take turns on this device. The computer only keeps the score."]
    if (settings.size, settings.players) == (3, 3):
        sentences.append("With three players on 3×3, strong play ends in a draw.")
    return " ".join(dict.fromkeys(sentences))


def _about_top_level(round_: Round, mark: str) -> str:
    if guarantee := promise(round_, mark):
        if guarantee.wins_within:
            moves = (guarantee.wins_within + 1) // 2
            return f"Going first here, Unbeatable is proved to win within {moves} of its moves."
        if guarantee.uses_theorem:
            return (
                "Unbeatable is proved never to lose here: every reply has been checked "
                "up to the point where a maths theorem takes over."
            )
        return "Unbeatable is proved never to lose here: every possible reply has been checked."
    if guarantee_for(round_.start, mark):
        if any(move.mark == mark for move in unaudited(round_)):
            return "Checking whether the computer would have played this link’s moves itself…"
        return "This link gave the computer moves it would not have played, so it might lose."
    opening = guarantee_for(round_.start, round_.start.first)
    if opening and opening.wins_within:
        challenge = " Can you find it?" if round_.start.first in round_.settings.people else ""
        return f"Whoever goes first here can force a win.{challenge}"
    return "Hard plays the best move it can find. Nothing is proved here, so it might lose."


def move_spoken(match: Match) -> str:
    """The latest move and what follows from it, as one announcement."""
    played = move_said(match.settings, match.round.moves[-1])
    # The computer's reply follows at once; saying that it is thinking would only delay it.
    return played if match.turn else f"{played} {state_spoken(match)}"


def move_said(settings: Settings, move: Move) -> str:
    return f"{player_name(settings, move.mark)} played {move.before.name(move.cell)}."


def state_spoken(match: Match) -> str:
    ending, position = result(match.round), match.position
    if ending is None or position.outcome is None:
        return f"{status(match)}."
    lines = " and ".join(
        f"{position.name(line[0])} to {position.name(line[-1])}" for line in position.outcome.lines
    )
    headline = ending.headline if ending.headline.endswith("!") else f"{ending.headline}."
    remark = f"{ending.remark[:-1]}: {lines}." if lines else ending.remark
    return f"{headline} {remark} {OFFER_EASY if match.offers_easy else ''}".strip()


def taken(name: str, mark: str) -> str:
    return f"{name} is already taken by {mark_name(mark)}."


def tap_again(name: str) -> str:
    return f"Tap {name} again to play it."


def broken_link(error: Exception) -> str:
    return f"That link can’t be opened: {error}."


def engine_failed(error: Exception) -> str:
    return f"{str(error).rstrip('.')}. The game is safe: play this move in its place, or undo."


def page_fault(cause: str) -> str:
    return f"Something went wrong ({cause}). Reloading keeps your game."
