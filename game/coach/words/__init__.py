"""Everything that the coach says. It is written for a child, and claims only what is proved.

This is what its parts share.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.language import all_of, any_of, joined, ngettext, stopped
from game.play.settings import Setup
from game.play.words.players import mark_name, player_name
from game.rules import Position

MOST_NAMED = 6


class Remark(NamedTuple):
    headline: str
    detail: str

    def __str__(self) -> str:
        return joined(stopped(self.headline), self.detail)


def names(position: Position, cells: Iterable[int]) -> str:
    return all_of([position.name(cell) for cell in cells])


def choices(position: Position, cells: Iterable[int]) -> str:
    return any_of([position.name(cell) for cell in cells])


def some_choices(position: Position, cells: Sequence[int]) -> str:
    if len(cells) <= MOST_NAMED:
        return choices(position, cells)
    named = [position.name(cell) for cell in cells[: MOST_NAMED - 1]]
    #: The end of a list, as in “Playing a1, b1, c1, a2, c2 or 3 other squares was safe.”
    rest = ngettext("{count} other square", "{count} other squares", len(cells) - len(named))
    return any_of([*named, rest])


def called(mark: str, setup: Setup | None) -> str:
    """A person's name, as Play gives it, or else the mark."""
    return player_name(setup, mark) if setup and setup.name(mark) else mark_name(mark)


def rival_of(position: Position, setup: Setup | None = None) -> str:
    """In a game for two: the player who is not to move."""
    return called(position.rules.marks[1 - position.turn], setup)
