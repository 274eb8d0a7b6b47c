"""What passes between `remote` and `host`.

The host finds its `Assignment` in the environment. It says `Ready`, runs the file, and says
`Loaded`. Then lists of `Question` come as pickles, which it may trust. Its replies are never
trusted: each is a checked message, on a line among whatever the engine prints.
"""

import sys
from functools import lru_cache
from math import prod
from random import Random
from typing import Any, Literal, NamedTuple

from game.engines.dice import MOST_WAYS, Observation
from game.engines.outside.naming import Coursework
from game.engines.outside.untrusted import MessageReader, as_message
from game.engines.time_limit import SECONDS_TO_LOAD
from game.rules import Position

ASSIGNMENT_VARIABLE = "TICTACTOE_ENGINE"
#: Starts a reply. No UTF-8 text has this byte.
REPLY_MARK = b"\xff"
LONGEST_REPLY = 1_000_000
_MOVES_REMEMBERED, _LONGEST_REMEMBERED = 10_000, 100


class Limits(NamedTuple):
    #: For one move.
    seconds: float | None = None
    seconds_to_load: float = SECONDS_TO_LOAD
    megabytes: int | None = None
    #: What it prints beyond so many bytes is dropped.
    most_printed: int | None = None


class Assignment(NamedTuple):
    path: str
    name: str
    function: str
    coursework: Coursework | None
    limits: Limits
    #: The file that holds its `Guards`, if it has any. They may be too long for the environment.
    guards: str | None
    #: The caller's `sys.path`, so that the engine can import what the caller can.
    import_path: list[str]


class Question(NamedTuple):
    position: Position
    rng: Random
    depth: int | None
    budget: int


class AskFindings(NamedTuple):
    """For coursework only. The reply is its `Findings`."""


class Ready(NamedTuple):
    """Python has started, so the time that the file takes to load is counted from now."""


class Loaded(NamedTuple):
    players: tuple[Literal[2, 3], ...]


class Moved(NamedTuple):
    cell: int
    nodes: int
    proved: bool
    #: What was noticed, if the question's `rng` was `Dice`.
    seen: Observation | None


class Failed(NamedTuple):
    #: After "stopped", the process is of no more use.
    kind: Literal["crashed", "illegal", "stopped"]
    cause: str


def _has_few_ways(seen: Observation) -> bool:
    return min(seen.sides, default=1) >= 1 and prod(seen.sides) <= MOST_WAYS


_read = MessageReader(
    sys.maxsize,
    {
        Loaded: lambda loaded: bool(loaded.players),
        Moved: lambda moved: moved.nodes >= 0,
        Observation: _has_few_ways,
    },
).read

# A grade asks thousands of questions, and most of the short answers come again and again.
_read_remembered = lru_cache(_MOVES_REMEMBERED)(_read)
_written_remembered = lru_cache(_MOVES_REMEMBERED)(as_message)


def write_message(message: object) -> str:
    return _written_remembered(message) if isinstance(message, Moved) else as_message(message)


def read_message(text: str, kind: Any) -> Any:
    read = _read_remembered if len(text) < _LONGEST_REMEMBERED else _read
    return read(text, kind)
