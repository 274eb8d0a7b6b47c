"""A board drawn as text.

Much of a drawing can be taken two ways: `---` is a rule or an empty row, and a space is padding or
an empty square. So it is read in every way that people draw. Just one reading may make a board.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import product

from game.rules.board import SIZES
from game.rules.errors import InvalidPosition, listed
from game.rules.notation import COLUMNS
from game.rules.reading.squares import EMPTY_SIGNS, Grid, rows_of

_SEPARATORS = ",;|\t"
_BETWEEN = re.compile(rf"[\s{_SEPARATORS}]+")
# A word with two letters that are no marks, a code fence, or a colon after a word.
_PROSE = re.compile(r"[^\W\dxotXOT_]\w*[^\W\dxotXOT_]|^\s*(```|~~~)|[^\W\d]:\s*$")
_RULE = re.compile(r"[\s|]*[-=_+:][-=_+:|\s]*")
_LABEL = re.compile(r"[\s|]*(\d{1,2}|[a-nA-N])(?:[:)]|\.(?=\s))?(?!\d)")
_MOST_LINES = 5 * SIZES[-1]
_UNSURE = "blanks may be empty squares here, so the size is not sure; write . for an empty square"


def drawn_rows(text: str) -> list[str]:
    lines = _without_captions(text)
    readings: dict[bool, set[str]] = {False: set(), True: set()}
    for grid in _grids(lines) if len(lines) <= _MOST_LINES else ():
        with suppress(InvalidPosition):
            if len(rows := rows_of(grid)) in SIZES:
                squares = {square for row in grid for square in row}
                # One drawing seldom shows an empty square both as a blank and as a sign.
                readings["" in squares and not squares.isdisjoint(EMPTY_SIGNS)].add("/".join(rows))
    boards = sorted(readings[False] or readings[True])
    if len(boards) > 1:
        raise InvalidPosition(f"that could be {listed(boards[:2], 'or')}; write the one you mean")
    if boards:
        return boards[0].split("/")
    # The plainest reading has the clearest thing to say of what is wrong.
    kept = [line for line in _without_plain_rules(lines) if line.strip()]
    if not kept or _has_no_blank_squares(kept):
        rows = rows_of([list(_BETWEEN.sub("", line)) for line in kept])
        if len(rows) not in SIZES:
            return rows
    raise InvalidPosition(_UNSURE)


def _without_captions(text: str) -> list[str]:
    text = re.sub(r"(?m)^>+ ?|^\s*[^\W\d]{4}[\w ]*[:=] *(?=\S)", "", text)
    lines = text.splitlines()
    for end in 0, -1:
        while lines and (not lines[end] or _is_caption(lines[end])):
            lines.pop(end)
    text = re.sub(r"[\"'`]", "", "\n".join(lines))
    # Brackets round each square are as good as bars between them.
    text = re.sub(r"\][ \t]*\[|[\[\]]", "|", text)
    return text.replace("/\n", "\n").replace("/", "\n").splitlines()


def _is_caption(line: str) -> bool:
    return bool(_PROSE.search(line)) and not _is_header(line)


def _grids(lines: list[str]) -> Iterator[Grid]:
    bodies = _distinct(_bodies(lines))
    ruled = _distinct(rows for body in bodies for rows in _without_rules(body))
    for rows in _distinct(rows for labelled in ruled for rows in _without_labels(labelled)):
        yield from _split(rows)
    yield from _by_columns(lines)


def _distinct(ways: Iterable[list[str]]) -> Iterator[list[str]]:
    return map(list, dict.fromkeys(map(tuple, ways)))


def _bodies(lines: list[str]) -> Iterator[list[str]]:
    """The lines as they are, and without the columns' labels."""
    lines = [line for line in lines if line.strip(" ")]
    for signs_only in False, True:
        # Tabs alone are an empty row of a spreadsheet, or mere indentation.
        body = [line for line in lines if line.strip() or not signs_only]
        yield body
        written = [n for n, line in enumerate(body) if not _RULE.fullmatch(line)]
        headers = {n for n in written[:1] + written[-1:] if _is_header(body[n])}
        for dropped in *({n} for n in headers), headers:
            yield [line for n, line in enumerate(body) if n not in dropped]
        if len(body) > 2 and "|" in body[1] and _RULE.fullmatch(body[1]):
            # Markdown: the first row is a header, which may be blank, or may be the board's own.
            yield [body[0], *body[2:]]
            if _is_header(body[0]) or not body[0].strip("| "):
                yield body[2:]


def _is_header(line: str) -> bool:
    labels = _BETWEEN.sub("", line).lower()
    return len(labels) >= SIZES[0] and any(
        "".join(way).startswith(labels) for way in (COLUMNS, *_numberings(SIZES[-1])[:2])
    )


def _numberings(count: int) -> list[list[str]]:
    numbers = list(map(str, range(count + 1)))
    return [numbers[1:], numbers[:-1], numbers[:0:-1], numbers[-2::-1], list(COLUMNS[:count])]


def _without_plain_rules(lines: list[str]) -> list[str]:
    """Without the rules that no one could take for a row."""
    return [line for line in lines if not (_RULE.fullmatch(line) and set(line) & set("+=:"))]


def _without_rules(lines: list[str]) -> Iterator[list[str]]:
    """Rules come round the board, and between all of its rows or none."""
    is_rule = [bool(_RULE.fullmatch(line)) for line in lines]
    is_spacer = [rule or not line.strip("| ") for rule, line in zip(is_rule, lines, strict=True)]
    yield _without_plain_rules(lines)
    for step, start in product((1, 2, 3, 4), range(4)) if any(is_rule) else ():
        for size in range(SIZES[0], min(SIZES[-1], len(lines)) + 1):
            kept = range(start, start + step * size, step)
            if kept[-1] >= len(lines) or len(lines) - kept[-1] > step + 1 or start > step + 1:
                continue
            dropped = [n for n in range(len(lines)) if n not in kept]
            if step == 1:
                # A line that is just a row's length would be one, and then a size is being guessed.
                fits = all(is_rule[n] and len(_BETWEEN.sub("", lines[n])) > size for n in dropped)
            else:
                fits = all(is_spacer[n] for n in dropped)
                fits &= all(any(is_rule[n + 1 : n + step]) for n in kept[:-1])
            if fits and dropped:
                yield [lines[n] for n in kept]


def _without_labels(rows: list[str]) -> Iterator[list[str]]:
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
            yield [re.sub(rf"^ *[{_SEPARATORS}]", "", row) for row in kept]


def _split(rows: list[str]) -> Iterator[Grid]:
    """Each way of cutting these rows into squares."""
    text = "\n".join(rows)
    for separator in (one for one in _SEPARATORS if one in text):
        grid = [[_field(field) for field in row.split(separator)] for row in rows]
        yield grid
        if all(len(row) > 2 and not (row[0] or row[-1]) for row in grid) and separator == "|":
            yield [row[1:-1] for row in grid]
        if len(rows) == 1 and len(parts := text.split(separator)) in SIZES:
            yield from _split(parts) if set(text) & set(_SEPARATORS) - {separator} else ()
    if _has_no_blank_squares(rows):
        yield [_BETWEEN.sub(" ", row).split() for row in rows]
        yield [list(_BETWEEN.sub("", row)) for row in rows]


def _field(text: str) -> str:
    """Underscores beside a mark, or several of them, only draw the rule beneath it."""
    field = text.strip()
    return field if len(field) == 1 else field.strip("_ ")


def _has_no_blank_squares(rows: list[str]) -> bool:
    """Whether every space and separator can only be there to set the squares apart."""
    text = "\n".join(rows)
    if re.search(r"([,;|]) *\1", text):
        return False
    if re.search(r"[-._1-9]", text):
        return True
    # A full board is evenly spaced.
    shapes = {re.sub(r"\w", "X", row.strip(" ")) for row in rows}
    indents = {len(row) - len(row.lstrip(" ")) for row in rows[1:]}
    shape = re.sub(r"^\W|\W$", "", next(iter(shapes), "")).strip(" ")
    groups, gaps = set(_BETWEEN.split(shape)), set(_BETWEEN.findall(shape))
    return len(shapes) == len(groups) == 1 and len(indents) <= 1 and len(gaps) <= 1


def _by_columns(lines: list[str]) -> Iterator[Grid]:
    """Spaces as empty squares. They must all be there, or the size would be a guess."""
    if len({len(line) for line in lines}) == 1 and re.fullmatch(r"[XOTxot0 ]*", "".join(lines)):
        yield [[square.strip() for square in line] for line in lines]
        if len(lines) > 1 and not "".join(line[1::2] for line in lines).strip():
            yield [[square.strip() for square in line[::2]] for line in lines]
