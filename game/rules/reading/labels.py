"""The labels of a drawing's columns and rows. A square keeps the name that they give it."""

import re
from collections.abc import Iterator
from itertools import accumulate

from game.rules.errors import InvalidPosition
from game.rules.notation import COLUMNS
from game.rules.reading.characters import written

_NUMBERS = [str(number) for number in range(len(COLUMNS) + 1)]
_COUNTINGS = (list(COLUMNS), _NUMBERS[1:], _NUMBERS, list("abcdefghjklmnopqrstu"))  # Go has no i.
_ROW_LABEL = re.compile(r"[\s|]*(\d{1,2}|[a-uA-U])(?!\d)(?:[:),;\t]|\.(?=\s))?(.*)")
# What else may go with a row's label: nothing, a bar after it, or the label again on the right.
_BESIDE_LABELS = ("", r"^ ?\|", r"\s{}\s*$")


def labels_in(*pieces: str) -> list[str]:
    """The labels, if the text is just the start of a counting, such as `a b c` or `123`."""
    text = written(*pieces).lower()
    for counting in _COUNTINGS:
        starts = list(accumulate(counting))
        if len(text) > 2 and text in starts:
            return counting[: starts.index(text) + 1]
    return []


def without_labels(lines: list[str]) -> Iterator[tuple[list[str], list[str], list[str]]]:
    """Each way to take the lines: the labels across, the labels down, and the bare rows."""
    above, below = labels_in(lines[0]), labels_in(lines[-1])
    both = above if above == below else []
    headed = [(above, lines[1:]), (below, lines[:-1]), (both, lines[1:-1])]
    fitting = [(across, rows) for across, rows in headed if across and len(across) == len(rows)]
    for across, rows in [([], lines), *fitting]:
        yield across, [], rows
        found = [match for row in rows if (match := _ROW_LABEL.match(row))]
        down = [match[1].lower() for match in found]
        if len(rows) in (len(labels_in(*down)), len(labels_in(*reversed(down)))):
            for spare in _BESIDE_LABELS:
                yield across, down, [re.sub(spare.format(one[1]), "", one[2]) for one in found]


def oriented(rows: list[str], across: list[str], down: list[str]) -> list[str]:
    """The board turned so that letters run across, and numbers run down from the top."""
    if down and not labels_in(*down):  # They count up from the bottom.
        rows, down = rows[::-1], down[::-1]
    if "a" in down and "a" not in across:
        rows = ["".join(column) for column in zip(*rows, strict=True)]
        across, down = down, across
    if "a" in across and ("0" in down or "".join(across) not in COLUMNS):
        raise InvalidPosition("labels that skip i or count from 0 rename the squares; remove them")
    return rows
