"""Names that no two files or students share."""

import os
from collections import Counter
from collections.abc import Iterable


class UniqueNames:
    """Case does not tell names apart."""

    def __init__(self, used: Iterable[str] = ()) -> None:
        self._used = set(map(str.casefold, used))
        self._clashes = Counter[str]()

    def add(self, name: str) -> None:
        self._used.add(name.casefold())

    def claim(self, name: str) -> str:
        """`engine.py` if it is free, or else `engine (2).py`, and so on."""
        stem, suffix = os.path.splitext(name)  # noqa: PTH122 (a name is not always a path)
        free = name
        while free.casefold() in self._used:
            self._clashes[name.casefold()] += 1
            free = f"{stem} ({self._clashes[name.casefold()] + 1}){suffix}"
        self.add(free)
        return free
