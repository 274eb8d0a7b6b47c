"""What 2048 says."""

from game.language import N_, _, in_order, joined, message_of, ngettext
from game.rules.notation import square_name
from game.tiles.rules import SIDE, Game, Slide

#: For a screen reader.
BOARD, TILES, EMPTY = _("2048 board. Arrow keys slide the tiles."), _("Tiles"), _("empty")
ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
#: For a screen reader, on the four arrow buttons.
SLIDES = {
    "left": _("Slide left"),
    "up": _("Slide up"),
    "down": _("Slide down"),
    "right": _("Slide right"),
}
HOW = _("Swipe, or use the arrow keys. Equal tiles merge.")
WAY_BACK = _("Your browser’s Back button brings back your last game.")
#: Short buttons. The last lets the computer take over.
NEW_GAME, HINT, LET_IT_PLAY = _("New game"), _("Hint"), _("Let it play")
#: A button.
READ = _("Read out the board")
PLAYING = _("The computer is playing.")
#: Over two menus: how fast the computer plays, and by which formula it judges a board.
SPEED, SCORE = _("Speed"), N_("Solver’s score")
#: In the menu Speed.
SPEEDS = {"slow": _("Slow"), "brisk": _("Brisk"), "fastest": _("Fastest")}
WON, WON_HOW = _("2048! You win!"), _("Can you reach 4096?")
SOLVER_WON = _("2048! Computer wins!")
#: A button, after a win.
GO_ON = _("Keep going")


def figure_names(game: Game) -> dict[str, str]:
    """Each stands under its number, over the board. The second is the largest tile."""
    return {
        "points": ngettext("Point", "Points", game.points),
        "largest": _("Largest"),
        "moves": ngettext("Move", "Moves", game.moves),
    }


def hint_said(direction: str) -> str:
    """A hint."""
    return {
        "left": _("The computer would slide left."),
        "up": _("The computer would slide up."),
        "down": _("The computer would slide down."),
        "right": _("The computer would slide right."),
    }[direction]


def slide_said(slide: Slide) -> str:
    """Said aloud after a slide: its direction, the tiles that merging made, and the new tile."""
    if not slide.added:
        return {
            "left": _("Nothing can slide left."),
            "up": _("Nothing can slide up."),
            "down": _("Nothing can slide down."),
            "right": _("Nothing can slide right."),
        }[slide.direction]
    ways = {"left": _("Left."), "up": _("Up."), "down": _("Down."), "right": _("Right.")}
    said = [ways[slide.direction]]
    if made := [
        _("{tile} on {square}", tile=str(tile.value), square=square_name(tile.cell, SIDE))
        for tile in slide.merged
    ]:
        said.append(_("Made {tiles}.", tiles=in_order(made)))
    tile, square = str(slide.added.value), square_name(slide.added.cell, SIDE)
    return joined(*said, _("New {tile} on {square}.", tile=tile, square=square))


def broken_link(error: Exception) -> str:
    return _("That 2048 game can’t be opened: {cause}.", cause=message_of(error))


def reached(tile: int) -> str:
    """Said aloud when the computer makes a new largest tile."""
    return _("Reached {tile}.", tile=str(tile))


def standing(game: Game) -> str:
    """How the game stands."""
    return ngettext(
        "{count} point, and the largest tile is {tile}.",
        "{count} points, and the largest tile is {tile}.",
        game.points,
        tile=str(game.highest),
    )


def game_over(game: Game) -> str:
    """The game is over."""
    return joined(_("No slide is left."), standing(game))


def paused(game: Game) -> str:
    """The computer has been stopped."""
    return joined(_("Paused."), standing(game))


def board_said(game: Game) -> str:
    """The board, read out."""
    rows = (
        _("Row {number}: {text}.", number=number, text=in_order(str(v or EMPTY) for v in row))
        for number, row in enumerate(game.rows, 1)
    )
    return joined(*rows)


def new_game(game: Game) -> str:
    return joined(_("New game."), board_said(game))
