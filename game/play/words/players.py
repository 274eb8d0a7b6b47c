"""What the players are called, and how a move of theirs is told."""

from game.engines import Engine
from game.language import _, translated
from game.play.promise import promise
from game.play.round import Move, Round
from game.play.settings import TOP_LEVEL, Setup
from game.rules import MARKS

#: Under the score, and in the menu “Goes first”. No sentence has either in a gap.
YOU, COMPUTER = _("You"), _("Computer")
_LONGEST_MENU_WORD = 9


def mark_name(mark: str) -> str:
    #: The third player, who draws triangles. It fills gaps as a proper name does, with no article.
    return _("Triangle") if mark == "T" else mark


def is_you(setup: Setup, mark: str) -> bool:
    """Whether that player is spoken to, and so needs sentences of their own."""
    return mark == setup.solo and not setup.name(mark)


def is_computer(setup: Setup, mark: str) -> bool:
    return setup.has_one_computer and mark != setup.solo


def player_name(setup: Setup, mark: str) -> str:
    """A person's name; `You` and `Computer` where they can mean only one; otherwise the mark."""
    if name := setup.name(mark):
        others = [setup.name(other) or mark_name(other) for other in MARKS if other != mark]
        #: Under the score: how many games were drawn.
        ours = YOU, COMPUTER, _("Draws"), *map(_unnamed, MARKS)
        is_taken = name.casefold() in map(str.casefold, (*others, *ours))
        return _with_mark(name, mark) if is_taken else name
    if is_you(setup, mark):
        return YOU
    return COMPUTER if is_computer(setup, mark) else mark_name(mark)


def _with_mark(name: str, mark: str) -> str:
    """A name that is cut short, or that two players share."""
    return _("{player} ({mark})", player=name, mark=mark_name(mark))


def _unnamed(mark: str) -> str:
    """Under the score."""
    return _("Player {mark}", mark=mark)


def menu_name(setup: Setup, mark: str) -> str:
    """A dropdown cannot break a long word."""
    name = player_name(setup, mark)
    if all(len(word) <= _LONGEST_MENU_WORD for word in setup.name(mark).split()):
        return name
    return _with_mark(f"{setup.name(mark)[: _LONGEST_MENU_WORD - 1]}…", mark)


def tally_name(round_: Round, mark: str) -> str:
    setup = round_.setup
    if setup.name(mark) or mark == setup.solo or setup.has_one_computer:
        return player_name(setup, mark)
    if engine := setup.engine(mark):
        return engine_label(round_, mark, engine)
    return mark_name(mark) if mark == "T" else _unnamed(mark)


def engine_label(round_: Round, mark: str, engine: Engine) -> str:
    if engine.name == TOP_LEVEL and not promise(round_, mark):
        #: The top level's name wherever it is not proved to be unbeatable.
        return _("Hard")
    return translated(engine.label)


def move_said(setup: Setup, move: Move) -> str:
    """A move that was just made. It is a headline, so it has no full stop."""
    square = move.before.name(move.cell)
    if is_you(setup, move.mark):
        return _("You played {square}", square=square)
    if is_computer(setup, move.mark):
        return _("Computer played {square}", square=square)
    return _("{player} played {square}", player=player_name(setup, move.mark), square=square)
