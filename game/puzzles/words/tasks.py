"""What a puzzle asks, and what is said as it opens."""

from datetime import date

from game.coach.words import Remark
from game.coach.words.reading import board_read
from game.games import game_for
from game.language import _, day_name, joined, ngettext, pgettext, stopped
from game.puzzles import trail
from game.puzzles.course import Task
from game.puzzles.rulings import Puzzle
from game.puzzles.trail import Chapter
from game.rules import MARKS, Position

#: The name of a chapter of the trail of puzzles, and its lesson.
CHAPTERS = {
    Chapter.THREATS: Remark(
        _("Threats"), _("A threat is a line that needs one more mark. Finish it!")
    ),
    Chapter.BLOCKS: Remark(_("Blocks"), _("See the danger coming, and save the game.")),
    Chapter.FORKS: Remark(_("Forks"), _("Make two threats at once. Only one can be blocked.")),
    Chapter.FORCING: Remark(
        _("Forcing moves"), _("A threat must be blocked. So you choose their move!")
    ),
    Chapter.QUIET: Remark(_("Quiet moves"), _("Sometimes the best move makes no threat at all.")),
    Chapter.VANISHING: Remark(
        _("Vanishing"), _("You keep three marks. A new one rubs out your oldest.")
    ),
    Chapter.MISERE: Remark(
        _("Misère"),
        #: Leave out how to say the game's name, if your name for it needs no help.
        _("Say “mee-zair”. Make the other player get three in a row."),
    ),
}
YOUR_TURN = _("Your turn")
ANOTHER_DAY = _("It is not today’s puzzle, so it does not count for your days in a row.")
#: Short buttons under a puzzle, three in a row.
SKIP, NEXT, AGAIN = _("Skip"), pgettext("puzzle", "Next"), _("Again")
#: Short buttons under a puzzle. “Show me” is the second hint, which shows the square.
HINT, SHOW_SQUARE = _("Hint"), _("Show me")
#: Short buttons.
SHARE, COPY_LINK, PLAY = _("Share"), _("Copy link"), _("Play")
#: Buttons over a puzzle, and over the list of puzzles.
DAILY, BACK = _("Daily"), _("Back to your puzzle")
#: A short button over a puzzle, which opens the list.
ALL_PUZZLES = _("All puzzles")
LINK_COPIED = _("Link copied. It opens this very puzzle.")
ALREADY_SOLVED = _("This puzzle is solved.")
CHECKING_LINK = _("Checking this puzzle…")


def other_mark(position: Position) -> str:
    return MARKS[1 - position.turn]


def date_of(day: date, *, has_year: bool = False) -> str:
    return day_name(day.year, day.month, day.day, has_year=has_year)


def goal(puzzle: Puzzle) -> str:
    """What a puzzle asks the player to do. To save the game is to avoid losing it."""
    if puzzle.plies:
        return ngettext("Win in {count} move", "Win in {count} moves", puzzle.length)
    return _("Save the game")


def task_line(puzzle: Puzzle) -> str:
    """Over the board: which mark the player has."""
    return joined(_("You are {mark}.", mark=puzzle.position.to_move), stopped(goal(puzzle)))


def rule(puzzle: Puzzle) -> str:
    """Over the board."""
    position = puzzle.position
    if not puzzle.plies:
        return _(
            "Do not let {mark} get {length} in a row.", mark=other_mark(position), length=position.k
        )
    return game_for(position.rules).words.puzzle_rule


def board_label(puzzle: Puzzle) -> str:
    """For a screen reader."""
    return _("Puzzle board, {size} by {size}", size=puzzle.position.size)


def place(task: Task) -> str:
    """Over the board: which puzzle this is, in a few words."""
    if task.number:
        chapter = CHAPTERS[trail.chapter_of(task.number)].headline
        return _("{number}. {chapter}", number=task.number, chapter=chapter)
    if task.day:
        return _("Daily, {date}", date=date_of(task.day))
    return _("Endless, level {level}", level=task.level) if task.level else _("A puzzle for you")


def opened(task: Task, step: Puzzle) -> str:
    """All that the eye takes in, for a screen reader."""
    size = _("The board is {size} by {size}.", size=step.position.size)
    said = stopped(place(task)), task_line(step), rule(step), size, board_read(step.position)
    return joined(*said)


def welcome(task: Task, earned: int) -> Remark:
    """Under “Your turn”, as a puzzle opens."""
    if earned and task.day:
        detail = ngettext(
            "You solved this one with {count} star. That result stands.",
            "You solved this one with {count} stars. That result stands.",
            earned,
        )
    elif earned:
        detail = ngettext(
            "You have solved this one before, with {count} star.",
            "You have solved this one before, with {count} stars.",
            earned,
        )
    elif task.number:
        detail = CHAPTERS[trail.chapter_of(task.number)].detail
    else:
        detail = _("Everyone gets the same daily puzzle.") if task.day else ""
    return Remark(YOUR_TURN, detail)


def going_on(count: int) -> Remark:
    """Under “Your turn”, as a puzzle opens."""
    detail = ngettext(
        "You have begun this one, and can still get {count} star.",
        "You have begun this one, and can still get {count} stars.",
        count,
    )
    return Remark(YOUR_TURN, detail)
