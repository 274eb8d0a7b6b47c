"""What Grade a class says. Code stands between backquotes."""

from collections import Counter
from collections.abc import Sequence

from game.grading.classes.rows import MarkRow
from game.grading.solved import POSITIONS
from game.language import listed
from game.rules.phrases import counted

DROP = "Drop your course site’s zip here, or files, or folders."
PICK_FILES, PICK_FOLDER = "Choose files", "Choose folder"
NOTE = (
    "It grades `choose(position)` and CS50’s `minimax(board)`, and other forms through an adapter. "
    "Nothing is uploaded, and the code cannot reach the network or your other files."
)
SECONDS_A_MOVE = "Seconds for a move"
GROUPING = "In a folder, grade"
GROUPINGS = {"file": "Each file", "student": "Each student"}
SEAT = "Seats"
SEATS = {"XO": "X and O", "X": "X only", "O": "O only"}
PICK_ADAPTER = "Choose adapter"
GRADE_AGAIN, NEW_CLASS = "Grade again", "New class"
FORGET_MARKS = "Start a new class? These marks will be lost."
DOWNLOAD_FEEDBACK = "Download feedback"
LOOKING = "Looking for engines…"
NOTHING_TO_GRADE = "There is no Python file among those."
TITLE = "Grades"
FIGURES = (
    f"Mistakes of {POSITIONS:,}",
    "Against Random as X,\N{NO-BREAK SPACE}%",
    "Against Random as O,\N{NO-BREAK SPACE}%",
    "Positions visited",
    "Seconds",
)
COLUMNS = ("Name", "Score", "Verdict", *FIGURES)
KEY = "Against Random: won, drawn and lost. “Loses” opens a game that it lost."
VERDICTS = {
    "never-loses": "Never loses",
    "no-loss-found": "No loss found",
    "loses": "Loses",
    "error": "Error",
    "timeout": "Timeout",
    "no-code": "No code",
}
_COUNTED = {
    "never-loses": ("never loses", "never lose"),
    "no-loss-found": ("with no loss found", "with no loss found"),
    "loses": ("can lose", "can lose"),
    "error": ("error", "errors"),
    "timeout": ("timeout", "timeouts"),
    "no-code": ("with no code", "with no code"),
}


def graded(done: int, total: int, are_students: bool) -> str:
    return f"Graded {done:,} of {counted(total, 'student' if are_students else 'file')}."


def stopped(progress: str) -> str:
    return f"Stopped. {progress}"


def remove_adapter(name: str) -> str:
    return f"Remove {name}"


def refusal(error: ValueError) -> str:
    return f"Not graded: {error}."


def fails(row: MarkRow) -> str:
    names = [f"“{name}”" for name in row.failed]
    return f"Did not pass {counted(len(names), 'check')}: {listed(names)}."


def summary(rows: Sequence[MarkRow]) -> str:
    counts = Counter[str](row.verdict for row in rows)
    parts = [
        f"{counts[key]} {said[counts[key] > 1]}" for key, said in _COUNTED.items() if counts[key]
    ]
    return f"{', '.join(parts)}." if parts else ""


def against_random(rates: tuple[float, ...]) -> str:
    return " / ".join(f"{rate:.1f}".removesuffix(".0") for rate in rates)


def lost_game_of(file: str) -> str:
    return f"Loses: open a game that {file} lost"
