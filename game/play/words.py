"""What the page says about a match, on the screen and aloud."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engines import ENGINES, LADDER, TOP_LEVEL_NAMES, Engine
from game.games import game_for
from game.play.match import Match
from game.play.offers import Offer
from game.play.promise import promise, unaudited
from game.play.round import Move, Round
from game.play.settings import TOP_LEVEL, Setup
from game.play.threats import Threat
from game.proof.guarantees import guarantee_for
from game.rules import MARKS, Position, Rules
from game.rules.phrases import listed

YOU = "You"
COMPUTER = "Computer"
#: What the page itself calls a player, or a column of the tally.
_OUR_NAMES = (YOU, COMPUTER, "Draws", *(f"Player {mark}" for mark in MARKS))
_LONGEST_MENU_WORD = 9
TAKE_TURNS = "Take turns"
LEVELS = "Levels"
SEARCH_ENGINES = "Search engines"
OWN_ENGINE_ABSENT = (
    "This game seats an engine of your own, but a link never carries or runs code. To carry on "
    "with yours, open Write an engine in the Lab, and press Play against it."
)
PAUSE, RESUME = "Pause", "Resume"
NEW_GAME = "New game."
NOTHING_TO_UNDO = "Nothing to undo."
TAKEN_BACK = "Move taken back."
BROUGHT_BACK = "Your last game is back."
FINDING_FAIR_START = "Finding a fair start…"
FAIR_START_LAID = "These marks make the start fair."
LINK_OPENED = "Game opened from a link."
LINK_COPIED = "Link copied. It opens this very game."
SEND_MOVE, SEND_GAME = "Send your move", "Send this game"
NOTHING_TO_SEND = "Make a move first, and then send it."
GAME_OVER = "The game is over."
FILE_LINK_COPIED = (
    "This page is a file on your device, so a friend cannot open its link. Only the link’s ending "
    "was copied: it works after the address of their own copy."
)
COPY_BY_HAND = "This browser did not allow copying. Here is the link, to copy yourself."
DOWNLOAD_NEEDS_NETWORK = (
    "The one file is not kept on this device, so downloading it needs a connection."
)
NO_DOWNLOAD = "This site does not have the one file."


class Ending(NamedTuple):
    headline: str
    #: Without its full stop, since speech goes on to name the lines.
    cause: str


def stopped(text: str) -> str:
    """`text` as a sentence, with a full stop unless it has a stop of its own."""
    return text if text.endswith((".", "!", "…")) else f"{text}."


def mark_name(mark: str) -> str:
    return "Triangle" if mark == "T" else mark


def player_name(setup: Setup, mark: str) -> str:
    """A person's name; `You` and `Computer` where they can mean only one; otherwise the mark."""
    if name := setup.name(mark):
        others = [setup.name(other) or mark_name(other) for other in MARKS if other != mark]
        is_taken = name.casefold() in map(str.casefold, (*others, *_OUR_NAMES))
        return f"{name} ({mark_name(mark)})" if is_taken else name
    if mark == setup.solo:
        return YOU
    return COMPUTER if setup.has_one_computer else mark_name(mark)


def menu_name(setup: Setup, mark: str) -> str:
    """A dropdown cannot break a long word."""
    name = player_name(setup, mark)
    if max(map(len, name.split())) <= _LONGEST_MENU_WORD:
        return name
    return f"{name[: _LONGEST_MENU_WORD - 1]}… ({mark_name(mark)})"


def tally_name(round_: Round, mark: str) -> str:
    setup = round_.setup
    if setup.name(mark) or mark == setup.solo or setup.has_one_computer:
        return player_name(setup, mark)
    if engine := setup.engine(mark):
        return engine_label(round_, mark, engine)
    return mark_name(mark) if mark == "T" else f"Player {mark}"


def person_label(setup: Setup, mark: str) -> str:
    return "A friend" if mark != "X" and "X" in setup.people else "A person"


def opponent_label(setup: Setup, mark: str) -> str:
    """Over the menu that sets `setup.opponents_with(mark)`."""
    if setup.rules.players == 2:
        return "Opponent"
    return "Both opponents" if len(setup.opponents_with(mark)) > 1 else f"{mark} is played by"


def custom_warning(rules: Rules) -> str:
    if rules.is_k_in_a_row:
        return ""
    name = game_for(rules).words.name
    if rules.is_resizable:
        return f"{name} can change its size. Changing the other two starts an ordinary game."
    return f"{name} has its own board and players. Changing these three starts an ordinary game."


def engine_label(round_: Round, mark: str, engine: Engine) -> str:
    return "Hard" if engine.name == TOP_LEVEL and not promise(round_, mark) else engine.label


def board_label(setup: Setup) -> str:
    rules = setup.rules
    return f"Board, {rules.size} by {rules.size}, {game_for(rules).words.label}"


def square_label(name: str, mark: str | None, note: str = "") -> str:
    return ", ".join(filter(None, (name, mark_name(mark) if mark else "empty", note)))


def square_notes(position: Position) -> dict[int, str]:
    """What a screen reader says of a square, after its name and its mark."""
    notes, scene = game_for(position.rules).words.square_notes(position), position.scene
    for line in scene.lines:
        notes |= dict.fromkeys(line, "losing line" if scene.lines_lose else "winning line")
    return notes


def status(match: Match) -> str:
    """Whose turn it is, or how the game ended."""
    if ending := result(match.round):
        return ending.headline
    if match.round.awaits_opening:
        return FINDING_FAIR_START
    name = player_name(match.setup, match.position.to_move)
    if match.engine_failed:
        return f"Play this move for {mark_name(match.position.to_move)}"
    if match.paused:
        return f"Paused: {name} is next"
    return "Your turn" if name == YOU else f"{name}’s turn"


def result(round_: Round) -> Ending | None:
    outcome, setup = round_.position.ending, round_.setup
    if outcome is None:
        return None
    game_words = game_for(setup.rules).words
    if outcome.winner:
        name = player_name(setup, outcome.winner)
        cause = game_words.won_by(round_.position, player_name(setup, round_.moves[-1].mark))
        cheer = "!" if setup.name(outcome.winner) else ""
        return Ending("You win!" if name == YOU else f"{name} wins{cheer}", cause)
    held_off_unbeatable = setup.solo and any(
        setup.seat(mark) in TOP_LEVEL_NAMES and promise(round_, mark) for mark in setup.marks
    )
    if held_off_unbeatable:
        return Ending("A draw. Well played!", "That’s the best result there is")
    return Ending("It’s a draw", game_words.drawn_by(round_.position))


def result_remark(match: Match, ending: Ending) -> str:
    """The overlay's small line. It covers the detail, so it takes over a picked engine's cost."""
    if offer := match.offer:
        return _offer_question(offer)
    return last_cost(match.round) or stopped(ending.cause)


def _offer_question(offer: Offer) -> str:
    return "Ready for more?" if offer.is_harder else "Want a gentler game?"


def offer_button(offer: Offer) -> str:
    return f"Try {offer.engine.label}"


def detail(match: Match) -> str:
    """The small line under the status: a sent move, what the rules now ask, an engine's cost."""
    sent = stopped(move_said(match.setup, match.sent_move)) if match.sent_move else ""
    laid = FAIR_START_LAID if match.round.moves and not match.round.last_move else ""
    parts = sent or laid, _situation(match, aloud=False), last_cost(match.round), way_back(match)
    return " ".join(filter(None, parts))


def way_back(match: Match) -> str:
    """Said whenever a new round has taken the place of an unfinished one."""
    is_unfinished = match.displaced and not match.displaced.is_over
    return "Undo brings back your last game." if is_unfinished else ""


def _situation(match: Match, *, aloud: bool) -> str:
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
        squares = sorted({cell for threat in own for cell in threat.wins_at})
        return f"Watch out: {who} can win at {listed(list(map(position.name, squares)), 'or')}."
    if len(own) > 1:
        return f"Watch out: {who} has {len(own)} open threes."
    ends = f"{position.name(marks[0])} to {position.name(marks[-1])}"
    return f"Watch out: {who} has an open three, {ends}."


def last_cost(round_: Round) -> str:
    """What the latest move by a picked engine took. Levels keep their counts to themselves."""
    for move in reversed(round_.moves):
        engine = round_.setup.engine(move.mark)
        if engine and move.cost and not engine.is_level:
            nodes, milliseconds = move.cost
            time = f"{milliseconds:,.0f} ms" if milliseconds >= 1 else "under 1 ms"
            unit = engine.unit.replace("positions", "position") if nodes == 1 else engine.unit
            return f"{engine.label}: {nodes:,} {unit} in {time}"
    return ""


def about(round_: Round) -> str:
    """What the chosen opponents really do."""
    setup = round_.setup
    sentences = [
        _about(round_, mark, engine) for mark in setup.marks if (engine := setup.engine(mark))
    ] or ["Take turns on this device, or send each move to a friend as a link."]
    seats = [setup.seat(mark) for mark in setup.marks]
    sentences += game_for(setup.rules).words.about_seats(seats)
    return " ".join(dict.fromkeys(sentences))


def _about(round_: Round, mark: str, engine: Engine) -> str:
    if engine.name == TOP_LEVEL:
        return _about_top_level(round_, mark)
    if engine.name in TOP_LEVEL_NAMES:
        other_name = engine_label(round_, mark, ENGINES[TOP_LEVEL])
        return f"{engine.label} is the same as {other_name}. {_about_top_level(round_, mark)}"
    is_easy_or_normal = engine.is_level and engine.name not in LADDER
    difference = game_for(round_.setup.rules).words.about_levels if is_easy_or_normal else ""
    return f"{engine.about} {difference}" if difference else engine.about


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
        challenge = " Can you find it?" if round_.start.first in round_.setup.people else ""
        return f"Whoever goes first here can force a win.{challenge}"
    return game_for(round_.setup.rules).words.about_hard


def move_spoken(match: Match) -> str:
    """The latest move and what follows from it, as one announcement."""
    move = match.round.moves[-1]
    side_effect = game_for(match.setup.rules).words.side_effect(move.before, move.cell)
    played = stopped(move_said(match.setup, move) + side_effect)
    # The computer's reply follows at once; saying that it is thinking would only delay it.
    return played if match.turn else f"{played} {state_spoken(match)}"


def opening_spoken(match: Match) -> str:
    """Fair start's marks, and what follows."""
    owned: dict[str, list[str]] = {}
    for move in match.round.moves[: match.round.opening]:
        owned.setdefault(move.mark, []).append(move.before.name(move.cell))
    marks = " ".join(f"{mark} is on {listed(squares)}." for mark, squares in owned.items())
    said = f"Fair start. {marks}"
    return said if match.turn and not match.paused else f"{said} {state_spoken(match)}"


def move_said(setup: Setup, move: Move) -> str:
    return f"{player_name(setup, move.mark)} played {move.before.name(move.cell)}"


def state_spoken(match: Match) -> str:
    ending, position = result(match.round), match.position
    if ending is None:
        return f"{stopped(status(match))} {_situation(match, aloud=True)}".strip()
    lines = game_for(position.rules).words.lines_said(position)
    cause = f"{ending.cause}: {lines}" if lines else ending.cause
    said = f"{stopped(ending.headline)} {cause}."
    if offer := match.offer:
        return f"{said} {_offer_question(offer)} Choose {offer_button(offer)}."
    return said


def link_opened(match: Match) -> str:
    """With the last move, which is what a friend has sent."""
    move = match.round.last_move
    return f"{LINK_OPENED} {stopped(move_said(match.setup, move))}" if move else LINK_OPENED


def move_message(match: Match) -> str:
    """What goes with a move that is sent."""
    played = stopped(move_said(match.setup, match.round.moves[-1]))
    return f"{game_for(match.setup.rules).words.name}: {played} {stopped(status(match))}"


def move_copied(match: Match) -> str:
    if match.position.ending:
        return LINK_COPIED
    whose = f"{player_name(match.setup, match.position.to_move)}’s turn"
    if match.sent_move:
        return f"Link copied, but no move has been made here yet. It is still {whose}."
    return f"Link copied. Paste it in a message: it is {whose}."


def mended(before: Rules, chosen: Setup, setup: Setup) -> str:
    """A sentence on each choice that had to give way."""
    notes = [
        f"{engine.label} needs {engine.players[0]} players, "
        f"so {ENGINES[setup.seat(mark)].label} now plays {mark}."
        for mark in chosen.marks
        if (engine := chosen.engine(mark)) and engine.name != setup.seat(mark)
    ]
    if chosen.first != setup.first:
        notes.insert(0, "The third player has left, so X goes first.")
    if before.k > setup.rules.size and not before.has_usual_k:
        notes.insert(0, f"{before.k} in a row does not fit, so {setup.rules.k} in a row wins.")
    if setup.rules.is_k_in_a_row and not before.is_k_in_a_row:
        size, k = setup.rules.size, setup.rules.k
        left = game_for(before).words.name
        notes.insert(0, f"This is no longer {left}: it is {k} in a row on {size}×{size}.")
    return " ".join(notes)


def refusal(position: Position, cell: int) -> str:
    """Why a square cannot be played, if it cannot."""
    name, mark = position.name(cell), position.mark_at(cell)
    if mark:
        return f"{name} is already taken by {mark_name(mark)}."
    if cell in position.legal_moves:
        return ""
    return f"Not {name}: {position.rules.why_not(position.stones, position.memory, cell)}."


def aimed(position: Position, cell: int) -> str:
    return game_for(position.rules).words.aimed(position, cell)


def play_square(name: str) -> str:
    return f"Play {name}"


def broken_link(error: Exception) -> str:
    return f"That link can’t be opened: {error}."


def broken_settings(error: Exception) -> str:
    return (
        f"The game that this device remembers can’t be opened: {error}. To forget it, turn off "
        "“Remember on this device” in Puzzles."
    )


def engine_failed(error: Exception) -> str:
    return f"{str(error).rstrip('.')}. The game is safe: play this move in its place, or undo."


def no_fair_start(error: Exception) -> str:
    return f"{str(error).rstrip('.')}. So Fair start is off, and the board starts empty."


def worker_died(cause: str) -> str:
    return f"The computer’s thinking crashed each time that it tried ({cause})"


def missing_part(error: Exception) -> str:
    return f"That part of the game did not load: {error} Then try again."


def page_fault(cause: str) -> str:
    return f"Something went wrong ({cause}). Reloading keeps your game."
