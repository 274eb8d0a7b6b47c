"""What the Lab's index, forms and reports say. An experiment words its own findings.

It is all in English, but for what the page of 2048 shows.
"""

from typing import TYPE_CHECKING

from game.games import game_for
from game.language import N_, english
from game.play.words import players
from game.rules import MARKS, VARIANTS, Position, cells_of
from game.rules.phrases import counted

if TYPE_CHECKING:
    from game.tiles import Game

mark_name = english()(players.mark_name)

#: On a link back to the Lab, from 2048.
LAB = N_("The Lab")
LEAD = "Pick a question, and your own device works out the answer."
GROUPS = {
    "Start here": ("watch", "code"),
    "Run an experiment": ("compare", "proof", "pruning", "matches", "depth", "speed", "counts"),
    "A game too big to prove": ("2048", "2048-batch"),
    "For teachers": ("class", "check"),
}
QUESTIONS = {
    "code": "Write an engine",
    "class": "Grade a class",
    "watch": "How does the computer think?",
    #: The heading of 2048.
    "2048": N_("Can you reach 2048?"),
    "2048-batch": "How often does the solver reach 2048?",
}
ABOUT = {
    "code": "Short steps in Python, from any legal move to never losing.",
    "class": "Marks every student’s engine on this device, and writes their feedback.",
    "watch": "Watch it think: step through a real search, one little board at a time.",
    "compare": "Every engine’s move, work and time for the position in your game.",
    "proof": "Tries every reply against an engine, from every seat, and counts its mistakes.",
    "pruning": "Counts the positions that each search visits to reach the same answer.",
    "matches": "Plays seeded matches, taking turns to go first.",
    "depth": "Looks 1 to 9 moves ahead against Random: sampled games beside the exact chances.",
    "speed": "Times the engines on this device, on the same sampled positions.",
    "counts": "Counts every position and every game of 3×3, exactly.",
    "check": "A few seconds’ test of the rules and of every engine.",
    #: Under the heading of 2048.
    "2048": N_("Slide the tiles yourself, ask for a hint, or let the computer play."),
    "2048-batch": "Nobody can prove it, so we measure. The intervals narrow as games finish.",
}

RUN, STOP, PAUSE, RESUME = "Run", "Stop", "Pause", "Resume"
BOTH, GAMES = "Both, side by side", "games"
RUNNING = "Running."
COPY_LINK = N_("Copy link")
#: After Copy link, in 2048.
LINK_COPIED = N_("Link copied. It opens this page with these settings.")
PROGRESS = "Progress"
TABLES = "The figures behind the chart"
DOWNLOAD = "Download CSV"
LOST_GAMES = "Open a lost game on the board"
UNDO_RETURNS = "Undo then brings back your own game."
NOT_HELD = "This contradicts what the project claims."
GAME_IS_OVER = "Your game is over, so this is the position before its last move."

USUAL = "Usual"
EVERY_ENGINE = "Every engine"
NOBODY = "Nobody"
OWN_PAIRING = "own"
LABELS = {"first": "Went first", "board": "Board, row by row", "moves": "Moves, like b2 a1"}
VARIANT_NAMES = {name: str(rules) for name, rules in VARIANTS.items()} | {"classic": "Classic"}
CHOICES = {
    "classic": "3×3: Random, and itself",
    "boards": "3×3 to 6×6: Random, and Greedy",
    "three": "Three-player tables",
    "all": "All of these",
    OWN_PAIRING: "A pairing of your own",
    "rows": "Row by row",
    "centre": "Centre first",
    "T": mark_name("T"),
}


def no_such_page(name: str) -> str:
    return f"The Lab has no page called “{name[:40]}”."


def refusal(error: Exception) -> str:
    return f"That cannot be done: {str(error).rstrip('.')}."


def left_out(cause: str) -> str:
    return f"Left out, because {cause}."


def seat_label(mark: str) -> str:
    return f"{mark_name(mark)} is played by"


def progress(done: int, total: int, unit: str) -> str:
    return f"{done:,} of {total:,} {unit}"


def working(done: str, seconds: float) -> str:
    return f"{done}, {seconds:.0f} s" if seconds >= 1 else done


def finished(done: str, seconds: float) -> str:
    return f"Finished {done} in {seconds:.1f} s."


def now_playing(label: str, game: "Game") -> str:
    done = f"{counted(game.moves, 'move')}, {counted(game.points, 'point')}"
    return f"{label}, seed {game.seed}: {done}, and the largest tile is {game.highest}."


def stopped(done: str) -> str:
    return f"Stopped after {done}."


def ran_with(settings: dict[str, str | int | float]) -> str:
    listed = ", ".join(f"{name} {value}" for name, value in settings.items())
    return f"Settings: {listed}." if listed else ""


def position_said(position: Position) -> str:
    owners = [
        f"{mark_name(mark)} on {', '.join(names)}"
        for mark, stones in zip(MARKS, position.stones, strict=False)
        if (names := list(map(position.name, cells_of(stones))))
    ]
    return "; ".join(owners) or "An empty board"


def to_move(position: Position) -> str:
    mover = mark_name(position.to_move)
    where = game_for(position.rules).words.where_to_play(position)
    return f"{mover} to move, in {where}" if where else f"{mover} to move"
