"""What is said of a solved puzzle, to the player and to a friend."""

from datetime import date

from game.coach.words import Remark
from game.games import game_for
from game.language import _, joined, ngettext
from game.puzzles import solving, trail
from game.puzzles.course import Task
from game.puzzles.rulings import Puzzle
from game.puzzles.words.tasks import date_of, goal, other_mark
from game.rules import Position

RESULT_COPIED = _("Copied! Paste it to a friend. It does not give the answer away.")
RESULT_BY_HAND = _("This browser did not allow copying. Here is your result, to copy yourself.")
TRAIL_DONE = _("That was the trail’s last puzzle!")
_TILES = {solving.RIGHT: "🟩", solving.SLOWER: "🟨", solving.WRONG: "🟥", solving.HINT: "💡"}
_MOST_TILES = 16


def first_result_stands(count: int) -> Remark:
    """A daily puzzle has been solved for a second time."""
    detail = ngettext(
        "Your first result stands: {count} star.", "Your first result stands: {count} stars.", count
    )
    return Remark(_("Solved again!"), detail)


def stars(count: int) -> str:
    """What a puzzle has earned."""
    return ngettext("{count} star", "{count} stars", count)


def solved(puzzle: Puzzle, count: int) -> str:
    """The result's headline: for a game that was kept from being lost, or for 1 to 3 stars."""
    if not puzzle.plies:
        return _("Saved!")
    return (_("You did it!"), _("Well done!"), _("Perfect!"))[count - 1]


def after_solving(task: Task, end: Position, today: date, days: int, level: int) -> str:
    """The small line of the result.

    `days` is the streak, and `level` the player's, by now.
    """
    if task.day:
        when = _("Come back tomorrow!") if task.day >= today else _("Today has a new puzzle!")
        return joined(in_a_row(days), when)
    if task.level and level > task.level:
        return _("Level {level} comes next!", level=level)
    if task.level and level < task.level:
        return _("Level {level} comes next.", level=level)
    if task.number == trail.NUMBERS[-1]:
        return TRAIL_DONE
    mark = other_mark(task.puzzle.position)
    if not task.puzzle.plies:
        return _("It is a draw.") if end.outcome else _("Now {mark} cannot force a win.", mark=mark)
    won = game_for(end.rules).words.puzzle_won(mark)
    length = task.puzzle.length
    return won or ngettext("You won in {count} move.", "You won in {count} moves.", length)


def in_a_row(days: int) -> str:
    """For how long the player has solved every daily puzzle."""
    return ngettext("{count} day in a row.", "{count} days in a row.", days) if days > 1 else ""


def shared(puzzle: Puzzle, day: date, record: str, days: int, link: str) -> str:
    """A day's result, to send to a friend. It names no square."""
    count = solving.stars_for(record)
    tiles = "".join(_TILES[letter] for letter in record[:_MOST_TILES])
    lines = (
        _("Tic-Tac-Toe daily puzzle, {date}", date=date_of(day, has_year=True)),
        f"{goal(puzzle)} {'★' * count}{'☆' * (solving.MOST_STARS - count)}",
        tiles + "…" * (len(record) > _MOST_TILES),
        in_a_row(days),
        link,
    )
    return "\n".join(filter(None, lines))
