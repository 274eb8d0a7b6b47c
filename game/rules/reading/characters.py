"""The characters that people use for marks, empty squares and rules, made plain."""

import re

from game.rules.errors import InvalidPosition
from game.rules.notation import EMPTY
from game.rules.reading.encoding import STRAY_BYTE

_LONGEST = 10_000
SEPARATORS = "|\t;,"
BETWEEN = re.compile(rf"[\s{SEPARATORS}]+")
_LETTER = r"[^\W\d_xot]"
#: What no row holds: a word with two letters that are no marks, or the likes of k=5 and 3x3.
PROSE = re.compile(
    rf"(?i){_LETTER}[xot]*({_LETTER}|{STRAY_BYTE})|\b(go|out)\b"
    rf"|\bk ?[:=]|^\W*([3-9]|\d\d) ?[x{STRAY_BYTE}] ?\3\W*$"
)

# By code point, since many cannot be told from our own letters by eye.
_LOOK_ALIKES = {
    "X": "\xd7\u2715\u2716\u2717\u2718\u274c\u274e\u2573\u2a09\u2a2f\u03a7\u0425\u0445\U0001f1fd",
    "O": "\u25cb\u25ef\u2b55\u3007\u25ce\u039f\u03bf\u041e\u043e\U0001f17e\U0001f1f4",
    "T": "\u25b3\u25b2\u2206\u0394\U0001f53a",
    # Word processors turn hyphens into dashes, three dots into one sign, and quotes into curls.
    "-": "\u2010\u2011\u2012\u2013\u2014\u2015\u2212\u2796",
    EMPTY: "\xb7\u22c5\u30fb",
    EMPTY * 3: "\u2026",
    "'": "\u2018\u2019",
    '"': "\u201c\u201d",
    " ": "\xa0\u2002\u2003\u2007\u2009\u202f\u3000",
    # A byte-order mark, spaces of no width, and what makes an emoji of a character.
    "": "\ufeff\u200b\u200c\u200d\ufe0e\ufe0f\u20e3",
    "|": "\xa6\u2502\u2503\u2506\u2507\u250a\u250b\u2551\u254e\u254f",
    "=": "\u2500\u2501\u2504\u2505\u2508\u2509\u254c\u254d\u2550\u203e\xaf",
}
_PLAIN = str.maketrans(
    dict.fromkeys(range(0x2500, 0x2571), "+")  # Box drawing: what is not listed is a joint.
    | {full: chr(full - 0xFEE0) for full in range(0xFF01, 0xFF5F)}  # Full-width letters.
    | {ord(character): plain for plain, alike in _LOOK_ALIKES.items() for character in alike}
)


def normalised(text: str) -> str:
    text = "\n".join(text.translate(_PLAIN).replace("\\n", "\n").splitlines())
    text = re.sub(r"(?i)\b(none|null|nan|empty)\b", EMPTY, text)
    # Markdown's bold, quoting and fences, and the word before a row's label, say nothing.
    return re.sub(r"(?im)\*\*(\w|\d\d)\*\*|^>+ ?|^ *(?:```\w*$|~~~|row *(?=\d))", r"\1", text)


def written(*lines: str) -> str:
    """What the lines hold besides spaces and separators."""
    return BETWEEN.sub("", "".join(lines))


def require_short(length: int) -> None:
    if length > _LONGEST:
        raise InvalidPosition(f"the input is over {_LONGEST:,} characters, too long for a board")
