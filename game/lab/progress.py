"""A progress bar on a terminal."""

import sys
from collections.abc import Iterable, Iterator
from time import monotonic
from typing import TypeVar

_Step = TypeVar("_Step")
_WIDTH = 24
_SECONDS_A_DRAWING = 0.1


def with_progress(steps: Iterable[_Step], total: int, unit: str) -> Iterator[_Step]:
    """The steps as they are. A pipe, a file or a notebook gets no bar."""
    stream, drawn_at, line = sys.stderr, 0.0, ""
    is_live = stream is not None and stream.isatty()
    try:
        for done, step in enumerate(steps):
            if is_live and monotonic() - drawn_at >= _SECONDS_A_DRAWING:
                bar = "#" * (_WIDTH * done // total)
                drawn_at, line = monotonic(), f"[{bar:<{_WIDTH}}] {done:,} of {total:,} {unit}"
                print(line, end="\r", file=stream, flush=True)
            yield step
    finally:
        if line:
            print(" " * len(line), end="\r", file=stream, flush=True)
