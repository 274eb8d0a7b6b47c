"""A board drawn as text.

Much of a drawing can be taken two ways: `---` is a rule or an empty row, and a space is padding or
an empty square. So it is read in every way that people draw. Just one reading may make a board.
"""

import re
from collections.abc import Iterator
from itertools import chain, product

from game.language import listed
from game.rules.board import SIZES
from game.rules.errors import InvalidPosition
from game.rules.reading.characters import BETWEEN, SEPARATORS, written
from game.rules.reading.encoding import STRAY_BYTE
from game.rules.reading.labels import oriented, without_labels
from game.rules.reading.squares import EMPTY_SIGNS, Grid, rows_of

_RULE = re.compile(r"[\s|]*[-=_+:][-=_+:|\s]*")
_BARE = re.compile(r"[XOTxot0 ]*")
_SIGN = re.compile(f"[1-9{re.escape(EMPTY_SIGNS)}]")
_EVENLY_SPACED = re.compile(r"\s*(X+)(?:(\W+)\1(?:\2\1)*)?")
_UNSURE = "blanks may be empty squares here, so the size is not sure; write . for an empty square"


def drawn_rows(drawing: str) -> list[str]:
    if STRAY_BYTE in drawing:
        raise InvalidPosition("a square is in an unknown encoding; save the file as UTF-8")
    # Brackets round each square are as good as bars between them.
    lines = re.split("[/\n]", re.sub(r"\][ \t]*\[|[\[\]]", "|", drawing))
    # A line of spaces is a row only among rows of marks and spaces that are just as long.
    filled = list(filter(str.strip, lines)) or lines
    widths = {len(line) for line in filled if len(line) > 2 and _BARE.fullmatch(line)}
    lines = [line for line in lines if line.strip(" ") or len(line) in widths]
    boards = sorted(set(_boards(lines)))
    if len(boards) > 1:
        raise InvalidPosition(f"that could be {listed(boards[:2], 'or')}; write the one you mean")
    if boards:
        return boards[0].split("/")
    # The plainest reading has the clearest thing to say of what is wrong.
    rows = [one for one in lines if not (_RULE.fullmatch(one) and re.search(r"[+=:]|-{4}", one))]
    *_, (_, _, rows) = without_labels(rows or [""])
    if not any(rows) or _has_no_blank_squares(rows):
        rows_of([list(written(row)) for row in rows])
    raise InvalidPosition(_UNSURE)


def _boards(lines: list[str]) -> Iterator[str]:
    """Each board that the lines can make."""
    for kept in _without_rules(lines):
        for across, down, rows in without_labels(kept):
            for grid in _cuts(rows):
                try:
                    marks = rows_of(grid)
                except InvalidPosition:
                    continue
                if not {"", "-"} <= set(chain(*grid)):  # Among blank squares, hyphens are rules.
                    yield "/".join(oriented(marks, across, down))


def _without_rules(lines: list[str]) -> Iterator[list[str]]:
    """Each choice of lines. A rule that looks like an empty row must come between all the rows."""
    strokes = {line: len(written(line)) if _RULE.fullmatch(line) else 0 for line in lines}
    for rows, between in (lines[::2], lines[1::2]), (lines[1::2], lines[::2]):
        if len(rows) > 1 and all(strokes[line] for line in between):
            yield rows
    for most in {0, *strokes.values()}:
        rows = [line for line in lines if strokes[line] <= most]
        rules = [line.replace(" ", "") for line in lines if strokes[line] > most]
        if 0 < len(rows) < 5 * SIZES[-1] and {"-" * len(rows), "_" * len(rows)}.isdisjoint(rules):
            yield rows
            if _SIGN.search("".join(rows)) and not all(map(written, rows)):
                yield list(filter(written, rows))  # Beside signs, a blank line is no row.
            # Blank lines head a Markdown table, which has one rule, or pad a tall drawing's rows.
            for step in (1,) if len(rules) == 1 else (2, 3):
                if rules and len(rows) > 3 and written(*rows[1::step]) == written(*rows):
                    yield rows[1::step]


def _cuts(rows: list[str]) -> Iterator[Grid]:
    """Each way to cut the rows into squares."""
    text = "\n".join(rows)
    if _has_no_blank_squares(rows):
        words = [BETWEEN.sub(" ", row).split() for row in rows]
        yield words
        if len(rows) > 1 or len(set(map(len, words[0]))) == 1:
            yield [list(written(row)) for row in rows]
    if all(re.fullmatch(r" *\|[^|]{3,}\| *", row) for row in rows):  # A frame.
        yield from _by_columns([row.strip()[1:-1] for row in rows], margins=(0, 1))
        return
    for separator in set(SEPARATORS).intersection(text):
        fields = [[field.strip() for field in row.split(separator)] for row in rows]
        # Underscores beside a mark only draw the rule beneath it.
        grid = [[field.strip("_ ") or field[:1] for field in row] for row in fields]
        yield grid
        if len(rows) == 1 and len(grid[0]) in SIZES and BETWEEN.search("".join(grid[0])):
            yield from _cuts(fields[0])
        elif len(rows) > 1 and separator == "|":  # It may be a border, on both sides or on one.
            left = 0 if any(row[0] for row in grid) else 1
            right = None if any(row[-1] for row in grid) else -1
            yield [row[left:right] for row in grid]
    if len(rows) == 1 and _BARE.fullmatch(text):
        yield [[square.strip() for square in text]]
    # If no line ends in a space, an editor may have cut some off, and then widths tell nothing.
    elif re.search(r"(?m) $|\w\w", text):
        yield from _by_columns(rows, margins=(0,))


def _has_no_blank_squares(rows: list[str]) -> bool:
    """Whether every space and separator can only be there to set the squares apart."""
    if len(rows) == 1 and re.search(r"([,;|\t]) *\1", rows[0]):
        return False
    shapes = {re.sub(r"\w", "X", row.lstrip(" ").rstrip(" ,;\t")) for row in rows}
    indents = {len(row) - len(row.lstrip(" ")) for row in rows[1:]}
    is_full = len(shapes) == 1 and len(indents) <= 1 and _EVENLY_SPACED.fullmatch(shapes.pop())
    return bool(is_full or _SIGN.search("".join(rows)))


def _by_columns(rows: list[str], margins: tuple[int, ...]) -> Iterator[Grid]:
    """Spaces as empty squares. They must all be there, or the size would be a guess."""
    for margin, pitch in product(margins, (1, 2, 3)):
        span = (len(rows) - 1) * pitch + 1
        grid = [[one.strip() for one in row[margin : margin + span : pitch]] for row in rows]
        has_all = "".join(chain(*grid)) == "".join(rows).replace(" ", "")
        if has_all and all(len(row) == span + 2 * margin and _BARE.fullmatch(row) for row in rows):
            yield grid
