"""What the list of all puzzles says."""

from datetime import date

from game.language import _, joined, ngettext, stopped
from game.puzzles import solving, trail
from game.puzzles.levels import LEVELS
from game.puzzles.words.results import in_a_row
from game.puzzles.words.tasks import date_of

#: Headings in the list of puzzles. The trail is 40 of them in order, and Endless never runs out.
DAILY_PUZZLE, TRAIL, ENDLESS = _("Daily puzzle"), _("The trail"), _("Endless")
#: Of the endless puzzles.
ENDLESS_HELP = _(
    "They get harder as you get better. Or pick a level: it is how many moves the win takes."
)


def today_line(today: date, earned: int, days: int) -> str:
    """Of the daily puzzle, after its date."""
    state = _("The same for everyone.")
    if earned:
        state = ngettext("Solved, with {count} star.", "Solved, with {count} stars.", earned)
    return joined(stopped(date_of(today)), state, in_a_row(days))


def trail_line(total: int) -> str:
    """How many of the trail's stars the player has."""
    most = solving.MOST_STARS * len(trail.NUMBERS)
    return ngettext("{number} of {count} star", "{number} of {count} stars", most, number=total)


def trail_label(number: int, earned: int) -> str:
    """For a screen reader, on a button of the trail."""
    if not earned:
        return _("Puzzle {number}, not solved yet", number=number)
    return ngettext(
        "Puzzle {number}, {count} star", "Puzzle {number}, {count} stars", earned, number=number
    )


def level_label(level: int) -> str:
    """For a screen reader, on the button of a level of the endless puzzles."""
    if level == LEVELS[-1]:
        return ngettext(
            "Level {level}: win in {count} move or more",
            "Level {level}: win in {count} moves or more",
            level,
            level=level,
        )
    return ngettext(
        "Level {level}: win in {count} move",
        "Level {level}: win in {count} moves",
        level,
        level=level,
    )
