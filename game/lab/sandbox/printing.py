"""Stands in for standard output, and passes on only so much."""

from collections.abc import Callable
from io import TextIOBase

from game.lab.sandbox.limits import PRINTED_CHARACTERS, PRINTED_LINES


class LimitedOutput(TextIOBase):
    """`on_line` is called as each line ends, and once more when the first text is dropped."""

    def __init__(self, on_line: Callable[[], None]) -> None:
        self.overflowed = False
        self._on_line, self._waiting = on_line, ""
        self._lines, self._characters = PRINTED_LINES, PRINTED_CHARACTERS

    def write(self, text: str) -> int:
        if not self.overflowed:
            *lines, rest = text[: self._characters].split("\n", self._lines)
            kept = "".join(f"{line}\n" for line in lines) + rest * (len(lines) < self._lines)
            self._lines -= len(lines)
            self._characters -= len(kept)
            self._waiting += kept
            self.overflowed = len(kept) < len(text)
            if lines or self.overflowed:
                self._on_line()
        return len(text)

    def take(self) -> str:
        """What has been kept since the last time."""
        text, self._waiting = self._waiting, ""
        return text

    def reconfigure(self, **settings: object) -> None:
        """Programs written on Windows often set the encoding."""
