"""Turns keys, pressed one after another, into a square's name."""

from typing import NamedTuple

from game.rules.notation import COLUMNS

#: On a wider board a column's letter may be a shortcut, as in `n8`.
WIDEST_SPELLED = 11


class Spelled(NamedTuple):
    name: str
    #: False for `a1` on a board that also has `a10`: another digit may follow.
    is_final: bool


class Speller:
    def __init__(self) -> None:
        self._typed = ""

    def forget(self) -> None:
        self._typed = ""

    def press(self, key: str, size: int) -> Spelled | None:
        """The name that this key completes, if any. It may be off the board."""
        typed, self._typed = self._typed, ""
        if len(key) != 1 or size > WIDEST_SPELLED:
            return None
        if key in COLUMNS[:WIDEST_SPELLED]:
            self._typed = key
        elif typed and key in "0123456789" and (len(typed) == 1 or int(typed[1] + key) <= size):
            name = typed + key
            if int(name[1:]) * 10 in range(1, size + 1):
                self._typed = name
            return Spelled(name, is_final=not self._typed)
        return None
