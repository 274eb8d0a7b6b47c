"""What is said of keeping progress on the device, and of moving it to another."""

from game.language import _, ngettext
from game.puzzles.progress import Achievements, Keeping

#: Why the stars that puzzles earn cannot be saved.
TROUBLES = {
    Keeping.BLOCKED: _(
        "This browser does not let the game save anything, so your stars last only until you "
        "close this tab."
    ),
    Keeping.FULL: _("This device has no room to save your new stars."),
    Keeping.BROKEN: _(
        "Some of what was saved here cannot be read, so it has been left alone. To erase it and "
        "save again, turn “Remember on this device” off and on, under All puzzles."
    ),
    Keeping.NEWER: _(
        "A newer version of this game has saved things here, so they have been left alone. "
        "Reload the page to look for that version."
    ),
}
#: A switch, and a button, that saves the player's progress in the browser.
REMEMBER = _("Remember on this device")
#: Under the switch “Remember on this device”.
REMEMBER_HELP = _(
    "It keeps your stars, your level, your days in a row, your language and your last game’s "
    "settings. Nothing is sent anywhere. Turning it off erases them."
)
#: An offer to save the stars that puzzles have earned, and the button that declines it.
OFFER, NOT_NOW = _("Keep your stars?"), _("Not now")
OFFER_SPOKEN = _("Keep your stars? Choose “Remember on this device”.")
REMEMBERING = _("Your stars are saved in this browser. “Move my progress” makes a copy to keep.")
#: Of the player's stars.
STORAGE_LASTS = _("This browser has agreed to keep them until you clear its data.")
#: Of the player's stars.
STORAGE_MAY_GO = _(
    "A browser may erase them if you stay away for a week or more, so keep a copy: "
    "“Move my progress” gives you one."
)
#: A button that copies a link, which takes the player's stars to another browser.
MOVE_PROGRESS = _("Move my progress")
PROGRESS_COPIED = _("Link copied. Open it in another browser, or keep it, to get your stars there.")
#: A link has brought progress from another browser.
ADD_PROGRESS, BETTER_KEPT = _("Add this progress?"), _("You keep the better of each result.")
#: Buttons that answer “Add this progress?”
ADD, REFUSE = _("Add and remember"), _("No, thanks")
PROGRESS_ADDED = _("The progress is added, and saved in this browser.")
FORGOTTEN = _("The saved stars and settings are erased. Yours stay until you close this tab.")


def progress_line(progress: Achievements) -> str:
    """What a link from another browser holds, as in “It has 9 stars… and 2 daily puzzles.”"""
    days = ngettext("{count} daily puzzle", "{count} daily puzzles", len(progress.days))
    return ngettext(
        "It has {count} star from the trail, and {days}.",
        "It has {count} stars from the trail, and {days}.",
        sum(progress.stars.values()),
        days=days,
    )
