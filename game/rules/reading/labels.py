"""The labels of a drawing's columns and rows."""

import re
from collections.abc import Iterator
from itertools import accumulate

from game.rules.board import SIZES
from game.rules.notation import COLUMNS
from game.rules.reading.characters import BETWEEN, RULE, SEPARATORS

_LABEL = re.compile(r"[\s|]*(\d{1,2}|[a-tA-T])(?:[:)]|\.(?=\s))?(?!\d)")


def is_header(line: str) -> bool:
    return _columns_named(line) in SIZES


def _columns_named(line: str) -> int:
    labels = BETWEEN.sub("", line).lower()
    as_in_go = list(COLUMNS.replace("i", "") + "u")
    for way in (list(COLUMNS), as_in_go, *_numberings(SIZES[-1])[:2]):
        if labels in (starts := list(accumulate(way))):
            return starts.index(labels) + 1
    return 0


def labelled_sizes(lines: list[str]) -> list[int]:
    """A board is as wide as its columns' labels say."""
    written = [line for line in lines if line.strip() and not RULE.fullmatch(line)]
    ends = (written[0], written[-1]) if len(written) > 1 else ()
    return [_columns_named(line) for line in ends if is_header(line)]


def _numberings(count: int) -> list[list[str]]:
    numbers = list(map(str, range(count + 1)))
    return [numbers[1:], numbers[:-1], numbers[:0:-1], numbers[-2::-1], list(COLUMNS[:count])]


def without_labels(rows: list[str]) -> Iterator[list[str]]:
    """The rows as they are, and without their labels."""
    yield rows
    found = [label for row in rows if (label := _LABEL.match(row))]
    if len(found) == len(rows) and [one[1].lower() for one in found] in _numberings(len(rows)):
        rests = [row[label.end() :] for row, label in zip(rows, found, strict=True)]
        twice = [
            re.sub(rf"\s{one[1]}\s*$", "", rest) for rest, one in zip(rests, found, strict=True)
        ]
        for kept in rests, twice:
            yield kept
            yield [re.sub(rf"^ *[{SEPARATORS}]", "", row) for row in kept]
