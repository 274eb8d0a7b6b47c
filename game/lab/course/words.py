"""What Write an engine says. Code stands between backquotes."""

from collections.abc import Sequence

from game.engines import ENGINES
from game.engines.outside.streams import MOST_OUTPUT_BYTES
from game.engines.tracebacks import OwnFrame, at
from game.grading.checks import CheckResult, WrongMove
from game.grading.classes.rows import MarkRow
from game.grading.grades import Grade
from game.grading.solved import POSITIONS
from game.lab.course import limits
from game.lab.course.drafts import DraftState
from game.lab.course.findings import CodeFault, Rung
from game.lab.course.ladder import GAMES_A_RUNG, LEVELS
from game.lab.course.steps import ALPHA_BETA, ANY_MOVE, MINIMAX, WIN_AND_BLOCK, CodingStep
from game.rules import Position
from game.rules.phrases import counted

# The editor

STEPS, DONE = "Steps", "✓"
EDITOR = "Your engine’s code, in Python"
TOOLS = {"undo": "Undo", "redo": "Redo", "outdent": "Indent less", "indent": "Indent more"}
OPEN, SAVE, RESET = "Open", "Save", "Reset"
WAY_OUT = "Esc, then Tab, leaves the editor."
PLAY, CLIMB, NEXT_STEP = "Play against it", "Climb the ladder", "Next step"
TO_CLASS = "For teachers: grade a whole class"
DRAFT_STATES = {
    DraftState.UNTOUCHED: "What you type is saved on this device.",
    DraftState.SAVED: "Saved on this device.",
    DraftState.UNREADABLE: "The saved draft could not be read, so this is the starter.",
    DraftState.BLOCKED: "Not saved: this browser blocks storage. Press Save to keep a file.",
    DraftState.FULL: "Not saved: the browser’s storage is full. Press Save to keep a file.",
    DraftState.CONFLICT: "Not saved until you choose a version, above.",
}
CONFLICT = "This step’s code was changed in another tab. Which version should be kept?"
KEEP_THIS, TAKE_OTHER = "This one", "The other tab’s"
UNDO_BRINGS_BACK = "Undo brings back what was here."
TOOK_OTHER = f"This is the other tab’s version. {UNDO_BRINGS_BACK}"
WAS_RESET = f"This is the starter again. {UNDO_BRINGS_BACK}"
FOLDER_UNREADABLE = "Those files could not be read."

REFERENCE = "What your engine can use"
POSITION_OFFERS = {
    "position.legal_moves": "The empty squares, as numbers from 0, row by row.",
    "position.play(move)": "The position after that move. This one stays as it is.",
    "position.to_move": '`"X"` or `"O"`.',
    "position.outcome": "`None` until the game ends. Then its `winner` is a mark, or `None` "
    "for a draw.",
    "position.mark_at(square)": '`"X"`, `"O"` or `None`.',
    "position.size, position.k": "The board’s width, and how many in a row win.",
    "print(position)": f"Shows the board. The first {MOST_OUTPUT_BYTES:,} bytes of a run’s "
    "printing are shown.",
}
NOTES = (
    'It may return a square’s number, or its name, such as `"b2"`. A file with '
    "`choose(position, context)`, or with CS50’s `minimax(board)`, works too.",
    f"A move may take {limits.SECONDS} seconds. A recursive search may take "
    f"{limits.SEARCH_SECONDS // 60} minutes on 3×3, and {limits.BIG_BOARD_SEARCH_SECONDS} seconds "
    "on a bigger board. The code cannot reach the network or your files.",
    f"It may import {', '.join(limits.MODULES)}.",
    "Ctrl+Enter, or ⌘+Enter, runs it.",
)


def step_label(step: CodingStep, passed: bool) -> str:
    return f"{step.key} {step.label}{', done' if passed else ''}"


def step_title(step: CodingStep) -> str:
    return f"Step {step.key}: {step.title}"


def opened(name: str) -> str:
    return f"Opened {name}. {UNDO_BRINGS_BACK}"


def not_python(name: str) -> str:
    return f"{name} is not a Python file. Choose one whose name ends in .py."


def too_long(name: str, most: int) -> str:
    return f"{name} is too long for the editor, which takes {most:,} bytes."


def unreadable(name: str) -> str:
    return f"{name} could not be read."


# A run

STARTING = "Starting Python…"
STOPPED = "Stopped. Your code is still here."
PRINTED = "What it printed"
PRINTING_CUT = f"Only the first {MOST_OUTPUT_BYTES:,} bytes are shown."
OUTDATED = "You have changed the code since this run."
ASKED_HERE = "It had been asked for a move on this board."
OPEN_LOSS = "Open the game it lost"
BAD_REPLY = "Your code interfered with the grader, so there is no result."


def grading(done: int, total: int, seconds: float) -> str:
    if done > POSITIONS:
        return f"Playing game {done - POSITIONS:,} of {total - POSITIONS:,}, {seconds:.0f} s"
    return f"Tried {done:,} of {POSITIONS:,} positions, {seconds:.0f} s"


def climbing(done: int, total: int, seconds: float) -> str:
    rung, game = divmod(done, GAMES_A_RUNG)
    level = level_label(rung % len(LEVELS))
    return f"Game {game + 1} of {GAMES_A_RUNG} against {level}, {seconds:.0f} s"


def finished(seconds: float) -> str:
    return f"Finished in {seconds:.1f} s."


def no_sandbox(cause: str) -> str:
    return f"Code cannot be run here: {cause.rstrip('.')}."


def gap_left(line: int) -> str:
    return f"Line {line} still has a `...` for you to replace."


def step_checked(step: CodingStep, result: CheckResult, visited: int) -> str:
    everywhere, wrong = f"all {POSITIONS:,} positions", counted(result.wrong, "position")
    work = f"{visited:,} positions where plain minimax visits {result.minimax_visits:,}"
    if result.passed:
        return (
            f"Step {step.key} done: it "
            + {
                ANY_MOVE: f"made a legal move in {everywhere}.",
                WIN_AND_BLOCK: "took every win and made every block.",
                MINIMAX: f"played a best move in {everywhere}.",
                ALPHA_BETA: f"played as well as minimax, and visited {work}.",
            }[step]
        )
    if result.wrong:
        slip = "missed a win or a block" if step is WIN_AND_BLOCK else "gave up a win or a draw"
        return f"Not yet: it {slip} in {wrong}."
    if not visited:
        return "Not yet: its moves are right, but without position.play no work is counted."
    return f"Not yet: its moves are right, but it visited {work}. Get under half of that."


def square(position: Position, cell: int) -> str:
    return f"{cell} ({position.name(cell)})"


def played(move: WrongMove) -> str:
    position = Position.parse(move.board)
    if move.played is None:
        return "Your engine named no square."
    taken = ", which is taken" if position.mark_at(move.played) else ""
    return f"Your engine played {square(position, move.played)}{taken}."


def right(step: CodingStep, move: WrongMove) -> str:
    position = Position.parse(move.board)
    if step is ANY_MOVE:
        does = "is empty"
    elif move.right in position.threats():
        does = "wins"
    elif move.right in position.blocks():
        does = "blocks"
    elif step is WIN_AND_BLOCK or move.value < 0:
        does = "would do"
    else:
        does = "forces a win" if move.value else "holds the draw"
    return f"{square(position, move.right)} {does}."


def verdict(row: MarkRow) -> str:
    grade = row.grade
    if grade.verdict == "loses":
        return f"On 3×3 it can lose, as {grade.lost_as}."
    if grade.verdict == "no-loss-found":
        return f"It lost none of {grade.games:,} games on 3×3."
    return "It never loses on 3×3."


def evidence(row: MarkRow) -> str:
    grade = row.grade
    basis = {
        "never-loses": "We tried every reply to it, as X and as O. That is a proof, provided that "
        "only the position and `context.rng` decide its move. ",
        "no-loss-found": "That is no proof: it uses chance or a memory, so not every game can be "
        "tried. ",
    }.get(grade.verdict, "")
    work = f", and visited {row.positions:,}" if row.positions else ""
    errs = (
        f"gave up a win or a draw in {grade.mistakes:,} of"
        if grade.mistakes
        else "played a best move in all"
    )
    return f"{basis}It {errs} {POSITIONS:,} positions{work}."


def fault_headline(fault: CodeFault) -> str:
    return {
        "syntax": "Python cannot read your code.",
        "error": "Your engine stopped with an error.",
        "illegal": "Your engine chose an illegal move.",
        "recursion": "Your engine’s recursion went too deep.",
        "memory": "Your engine ran out of memory.",
        "loop": f"Your engine took too long, so it was stopped after {fault.detail} seconds.",
        "search": f"Its search took too long, so it was stopped after {fault.detail} seconds.",
        "unusable": "Your code cannot be run.",
        "slow": "Your engine took too long over all its moves, so it was stopped.",
        "silent": "Your engine took too long, so it was stopped.",
        "crash": "Your code crashed Python.",
    }[fault.kind]


def fault_advice(fault: CodeFault) -> str:
    sentence = fault.detail if fault.detail.endswith((".", "?", "!")) else f"{fault.detail}."
    starts_with_a_name = not sentence.startswith(("a ", "square"))
    return {
        "syntax": f"SyntaxError: {sentence}",
        "illegal": sentence if starts_with_a_name else sentence[0].upper() + sentence[1:],
        "recursion": f"It made about {limits.CALL_DEPTH} calls, one inside another. Does each one "
        "get nearer to the end of the game?",
        "memory": f"It may use about {limits.MEGABYTES} MB. Does a list keep growing?",
        "loop": "Is there a loop that never ends?",
        "search": "Try looking fewer moves ahead.",
        "slow": "Try looking fewer moves ahead.",
        "silent": "Is it asleep, or in one step that never ends?",
        "crash": "Recursion that never ends can do that, and so can running out of memory "
        f"({fault.detail}).",
    }.get(fault.kind, sentence)


def frame_place(frame: OwnFrame, times: int) -> str:
    inside = "" if frame.function == "<module>" else f", in {frame.function}"
    return f"Line {frame.line}{inside}{f', {times:,} times' if times > 1 else ''}"


def in_one_line(fault: CodeFault) -> str:
    """For a game or an experiment, where the code is not in view."""
    place = "".join(f" (line {frame.line})" for frame in fault.frames[-1:])
    detail = (
        f" {fault_advice(fault)}"
        if fault.kind in ("syntax", "error", "illegal", "unusable")
        else ""
    )
    return f"{fault_headline(fault).rstrip('.')}{place}.{detail}"


def failed(fault: CodeFault) -> Grade:
    """For a row of a class."""
    return Grade(fault.verdict, message=_cause(fault))


def _cause(fault: CodeFault) -> str:
    if fault.kind == "silent":
        return "It stopped answering, and was ended."
    if fault.kind == "slow":
        return "It took too long over all its moves, and was ended."
    if fault.kind not in ("loop", "search"):
        return f"It could not be graded ({fault.detail.rstrip('.')})."
    what = f"for one move, in {fault.board}" if fault.board else "to load"
    place = "".join(at(frame.file, frame.line) for frame in fault.frames[-1:])
    return f"It took over {fault.detail} seconds {what}{place}."


# The ladder

LADDER = "The ladder, on 5×5"
LADDER_COLUMNS = ("Against", "Won", "Drawn", "Lost", "")
A_LOSS = "See a loss"


def level_label(height: int) -> str:
    return ENGINES[LEVELS[height]].label


def climbed(rungs: Sequence[Rung]) -> str:
    height = sum(rung.climbed for rung in rungs)
    if height >= len(LEVELS):
        return f"Top of the ladder: not even {level_label(-1)} beat it."
    passed = f"It beat {' and '.join(map(level_label, range(height)))}. " if height else "Not yet. "
    need = (
        "lose no game to" if height == len(LEVELS) - 1 else "win more games than it loses against"
    )
    return f"{passed}To climb, it must {need} {level_label(height)}."
