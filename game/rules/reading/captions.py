"""The words round a board. What names a mark must say who moves; what names a game must agree."""

import re
from collections.abc import Iterator

from game.rules.errors import InvalidPosition, quoted
from game.rules.notation import MARKS
from game.rules.reading.encoding import STRAY_BYTE
from game.rules.rules import Rules
from game.rules.variants import VARIANTS

_NUMERALS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
#: Applied in order. "other" is in no list below, and semicolons make a clause of what they enclose.
_SYNONYMS = {
    **{rf"\b{name}\b": str(number) for number, name in enumerate(_NUMERALS)},
    rf"n[oa]ughts (and|&) crosses|(?<=n)['{STRAY_BYTE}]t\b": " other ",  # "Don't" names no T.
    r"\bo'(?=\w\w)": "",  # As in O'Brien.
    r"(\d) ?in ?a ?row|first to (\d)": r"\1\2 in a row ",  # Kept apart from letters after it.
    r"\b(in|move|turn) \d+|\dt\d": " other ",  # "Win in 3", "Move 2" and a time set nothing.
    r"\b(cross(es)?|xs)\b": "x",
    r"\b(n[oa]ughts?|circles?|os)\b": "o",
    r"\bgomoku\b": ";k 5;",
    r"\b(\d+) ?x ?(\d+)\b": r";size \1 \2;",
    r"\b(\d)[- ]players?\b": r";players \1;",
}
_CAMEL_CASE_GAP = r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])"
# A comma or a colon ends no clause before a lone value, as in "Turn: O", nor in "O, your move".
_CLAUSE_END = r"[.!;]|(?<=\?)|\band\b| - |[,:=](?! *(?:-?\w+ *(?:[,.!;]|$)|your\b))"
_WORD = r"[^\W\d_\u2e80-\ud7ff]+|\d+|\?"  # Chinese and Japanese put no space beside a mark.

_OTHER_GAMES = {"variant", "wild", "reverse", "inverse", "notakto", "renju", "loses", "gravity"}
_OTHER_GAMES |= {"anti", "avoid", "avoidance", "disappearing", "fading", "infinite", "quantum"}
_OF_LINES = {"k", "row", "line", "lines", "length", "connect", "consecutive", "win", "wins"}
_OF_LINES |= {"goal", "target", "need", "needed", "needs"}
#: A number in a clause with one of these words states that setting.
_SETTINGS = {"k": _OF_LINES, "size": {"size"}, "players": {"players"}}

#: Each of these may be either player.
_SIDES = {"0", "1", "2", "true", "false", "black", "white", "second"}
_MOVES = {"move", "moves", "play", "plays"}
_NEXT = {*_MOVES, "turn", "go", "next", "current"}
_FIRST = {"first", "start", "starts", "started", "starter", "starting", "begins", "began"}
#: The only words that may go with those. Any other, such as "not", might change the sense.
_FILLING = {"is", "it", "the", "to", "player", "side", "goes", "now", "whose", *_NEXT}


def stated_firsts(caption: str, rules: Rules, plies: int) -> Iterator[int]:
    """The player who went first, each time that the caption says or implies it."""
    for clause in _clauses(caption, rules):
        words = re.findall(_WORD, clause)
        _require_same_game(set(words), caption, rules)
        marks = [word for word in words if re.fullmatch(r"t|[xo]+", word)]
        sides = _SIDES.intersection(words).union(re.findall(r"[:=]\W*(\w+)", clause))
        # What is said of the player, who is named by a mark, or else by a side or "Next: Ada".
        said = set(words).difference(marks or sides)
        # With a colon, "O plays" may well introduce the board after that move.
        is_past = ":" in caption and said <= {*_MOVES, "player", "s"}
        says_next = said & _NEXT and said <= {*_FILLING, "s", "your"} and not is_past
        says_first = said & _FIRST and said <= {*_FILLING, *_FIRST, "went", "moved", "played"}
        # Who "player 2" is matters only if the counts of marks do not tell whose turn it is.
        names_side = sides and (says_next or says_first or said & {"player", "turn"})
        if len(marks) == 1 and marks[0].upper() in MARKS and (says_next or says_first):
            seat = MARKS.index(marks[0].upper())
            if seat >= rules.players:
                raise _disagreement(caption, rules, "players")
            yield seat if says_first else (seat - plies) % rules.players
        elif marks or (names_side and plies % rules.players == 0):
            advice = "remove it, or write O to move"
            raise InvalidPosition(f"cannot tell what {quoted(caption)} says of a player; {advice}")


def _clauses(caption: str, rules: Rules) -> list[str]:
    """In lower case, with synonyms replaced. A variant's name is checked, and then taken out."""
    text = re.sub(f"{_CAMEL_CASE_GAP}|[_*]", " ", caption).lower()
    for name, game in VARIANTS.items():
        # A letter with an accent may be damaged, or an escape in JSON.
        title = re.sub(r"[^ -~]", ".{1,6}", re.escape(getattr(game, "title", name).lower()))
        text, count = re.subn(rf"(variant\W*)?\b({name}|{title})\b( variant)?", "other", text)
        if count and name != rules.variant:
            raise _disagreement(caption, rules, "variant")
    for pattern, meaning in _SYNONYMS.items():
        text = re.sub(pattern, meaning, text)
    return re.split(_CLAUSE_END, text)


def _require_same_game(words: set[str], caption: str, rules: Rules) -> None:
    if words & _OTHER_GAMES:
        raise _disagreement(caption, rules, "variant")
    numbers = {word for word in words if word.isdigit()}
    for setting, names in _SETTINGS.items():
        if words & names and any(number != str(getattr(rules, setting)) for number in numbers):
            raise _disagreement(caption, rules, setting)


def _disagreement(caption: str, rules: Rules, setting: str) -> InvalidPosition:
    reading = f"a board read with {setting}={getattr(rules, setting)!r}"
    return InvalidPosition(f"{quoted(caption)} does not fit {reading}; change one of them")
