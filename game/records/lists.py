"""A list of moves, such as `h8i9j10` or `1. h8 i9 2. j10 1-0`, with any title or PGN tags."""

import re

from game.records import words
from game.records.errors import InvalidRecord
from game.records.written import FIVE, WrittenGame
from game.rules import EXACT_FIVE, PLAYER_COUNTS, VARIANTS
from game.rules.reading.characters import normalised

_MARKS = {"x": "X", "black": "X", "o": "O", "white": "O", "t": "T"}
_TAG = re.compile(r'\[(\w{1,40}) +"([^"\n]{0,200})" *\]')
_COMMENT = re.compile(r"\{[^{}]*\}")
_A_SQUARE = re.compile(r"(?i)(?<![a-z])[a-t][0-9]")
_A_WORD = re.compile(r"[^\W\d_]{3}|[^\0-\x7f]|(?i:\d x \d|\dx\d| vs? )")
_TOKEN = re.compile(
    r"""(?ix)
      (?P<result> \* | (?:1/2|½|[01](?:[.,]5)?) \ ?[-:]\ ? (?:1/2|½|[01](?:[.,]5)?) (?!\w)
                | [bw]\+(?:r|t|resign|time)?(?!\w) | draw\b
                | (?:(?:black|white|[xot])\ )? (?:wins|won|resign(?:s|ed)?)\b )
    | (?:(?P<mover> black|white|[xot]) [\ \t:=,;|]{0,3})? (?P<square> [a-z][0-9]{1,3}) (?![0-9])
    | (?P<number> [0-9]{1,4}) (?: [.):]+ | (?=[\ \t,;|]{1,20}[a-z]) )
    | [-\s,;+.!?#|>→、。"'`\[\]]+"""
)


def read_list(text: str) -> WrittenGame:
    game = WrittenGame()
    for name, value in _TAG.findall(text):
        _read_tag(game, name.lower(), value)
    lines = normalised(_COMMENT.sub(" ", _TAG.sub(" ", text))).strip().split("\n")
    with_moves = [at for at, line in enumerate(lines) if line.strip() and not _is_title(line)]
    first, last = (with_moves[0], with_moves[-1] + 1) if with_moves else (0, 0)
    titles, body = lines[:first] + lines[last:], "\n".join(lines[first:last])
    label, colon, rest = body.partition(":")
    if colon and _is_title(label) and label.lower().strip("0123456789. ") not in _MARKS:
        titles, body = [*titles, label], rest
    _read_title(game, "\n".join(titles))
    _read_moves(game, body)
    if not game.moves and text.strip():
        raise InvalidRecord(words.no_game())
    # Collections of openings have a game on each line.
    if len(re.findall(r"(?im)^(?:[a-t][0-9]{1,2}){3,} *$", body)) > 1:
        game.remark(words.lines_joined())
    return game


def _is_title(line: str) -> bool:
    return bool(_A_WORD.search(line)) and not _A_SQUARE.search(line)


def _read_tag(game: WrittenGame, name: str, value: str) -> None:
    if name in _MARKS:
        game.names[_MARKS[name]] = value
    elif name in ("size", "boardsize") and value.isdecimal():
        game.state_size(int(value), int(value))
    elif name in ("size", "boardsize", "board", "game", "variant", "rule", "rules"):
        _read_title(game, normalised(value))


def _read_title(game: WrittenGame, title: str) -> None:
    """Whatever it says of the game is taken as stated."""
    title = title.lower().replace("five in", "5 in").replace("four in", "4 in")
    if size := re.search(r"\b(\d\d?) ?x ?(\d\d?)\b", title):
        game.state_size(int(size[1]), int(size[2]))
    if rule := re.search(r"\b(renju|caro|freestyle|standard(?= gomoku)|gomoku)\b", title):
        game.stated["k"] = FIVE
        game.state_rule(rule[1])
    if k := re.search(r"\b(\d)[- ]in[- ]a[- ]row", title):
        game.stated["k"] = int(k[1])
    for key, number in re.findall(r"\b(size|k|players) ?[:=] ?(\d\d?)\b", title):
        game.stated[key] = int(number)
    for variant, rules in VARIANTS.items():
        names = "|".join(map(re.escape, (variant, str(rules).lower())))
        if not rules.is_k_in_a_row and re.search(rf"\b({names})\b", title):
            game.stated["variant"] = variant
    if first := re.search(r"\b([xot]) (?:goes |moves |went )?(?:first|starts|began)\b", title):
        game.stated["first"] = first[1].upper()
    if game.stated.get("k") == FIVE or game.stated.get("size", 0) >= EXACT_FIVE.size:
        game.usual = {"size": EXACT_FIVE.size, "k": FIVE}


def _read_moves(game: WrittenGame, text: str) -> None:
    # A number may count each move, or each round of moves. It must do so all the way through.
    moves_a_number = {1, *PLAYER_COUNTS}
    at, has_result = 0, False
    while at < len(text):
        played = len(game.moves)
        token = _TOKEN.match(text, at)
        if not token:
            raise InvalidRecord(_why_unread(text, at, played + 1))
        if token["result"]:
            has_result = True
        elif token["square"]:
            if has_result:
                raise InvalidRecord(words.after_the_result(played + 1, token["square"].lower()))
            game.add(token["square"].lower(), _MARKS.get((token["mover"] or "").lower()))
        elif token["number"]:
            number = int(token["number"])
            moves_a_number = {each for each in moves_a_number if played // each + 1 == number}
            if not moves_a_number:
                if not _A_SQUARE.search(text):
                    raise InvalidRecord(words.no_game())
                raise InvalidRecord(words.misnumbered(played + 1, token["number"]))
        at = token.end()
    if 0 in game.movers:
        game.stated.setdefault("first", game.movers[0])


def _why_unread(text: str, at: int, number: int) -> str:
    if not _A_SQUARE.search(text):
        return words.no_game()
    return words.not_a_square(number, re.split(r"[\s,;]", text[at:], maxsplit=1)[0])
