"""A link to a game, alone or in the middle of a message."""

import re

from game.language import translated
from game.play.link import GAME_KEYS, BrokenLink, read_fields, read_round, round_fields
from game.play.words.notices import broken_link
from game.records import words
from game.records.errors import InvalidRecord
from game.records.lists import read_list
from game.records.record import GameRecord
from game.records.written import WrittenGame

_KEY = rf"(?:{'|'.join(GAME_KEYS)}) ?(?:=|%3D)"
#: What no other form has.
LINK = re.compile(rf"(?i)(?:#\??|%23|&|&amp;|%26){_KEY}|\bmoves=")
_OF_THE_GAME = ("variant", "size", "k", "players", "first")
_WORD = re.compile(r'[^\s<>"“”()\[\]{}`*|]+')
# A link that was typed may have spaces in it, and mail may have broken it into lines.
_MORE_KEYS = re.compile(
    r"""(?x) (?:\ [^\s#&=]{1,20}){0,3}? \s{1,9}    # Any words of a name, then
             [^\s#&]{0,40} (?:&|[a-zA-Z]=) [^\s#]*  # a word with a key in it."""
)
# The moves usually come last, so little that follows them is part of the link.
_KEYS_AFTER_MOVES = re.compile(r"(?i)\s{1,9}[a-t0-9,]*&[\w-]+=[^\s#]*")
_MORE_MOVES = re.compile(
    r"""(?imx) (?: \ +(?=[a-t]\d) | \ ?\n(?=[a-t]?\d*,[a-t]\d|[a-t]\d+$) )
               (?: [a-t]?\d+ | [a-t]$ | [,\ ] )+"""
)


def read_link(text: str) -> WrittenGame:
    try:
        fields = _only_link(text)
        game = read_list(fields.get("moves", ""))
        start = read_round(fields | {"moves": "", "opening": ""}).start
        game.stated = {key: getattr(start, key) for key in _OF_THE_GAME}
        GameRecord(start, game.moves)  # It refuses a move in the player's language.
        kept = round_fields(read_round(fields | {"moves": ",".join(game.moves)}))
    except BrokenLink as error:
        raise InvalidRecord(translated(broken_link(error))) from None
    left_out = (*_OF_THE_GAME, "moves", "" if fields.get("seed") else "seed")
    game.settings = {key: value for key, value in kept.items() if key not in left_out}
    return game


def _only_link(text: str) -> dict[str, str]:
    links, at = [], 0
    while word := _WORD.search(text, at):
        at = word.end()
        if LINK.search(word[0]):
            link, at = _whole_link(text, word)
            fields = read_fields(re.split("#|^[^=]*?%23", link, maxsplit=1)[-1])
            links.append({key: fields[key] for key in GAME_KEYS if key in fields})
    games = {tuple(fields.items()) for fields in links if fields}
    if len(games) != 1:
        raise InvalidRecord(words.several_games(len(games)) if games else words.no_game())
    fields = dict(games.pop())
    if not fields.get("moves") and re.search(r"(?i)\s[a-t][0-9]", text):
        raise InvalidRecord(words.link_runs_on())
    return fields


def _whole_link(text: str, word: re.Match[str]) -> tuple[str, int]:
    """The link that starts with this word, and where it ends."""
    end, has_moves = word.end(), "moves=" in word[0]
    while more := (_KEYS_AFTER_MOVES if has_moves else _MORE_KEYS).match(text, end):
        end, has_moves = more.end(), has_moves or "moves=" in more[0]
    while more := _MORE_MOVES.match(text, end):
        end = more.end()
        if not re.match(r"[.!]?(\n|$)", text[end : end + 2]):
            raise InvalidRecord(words.link_runs_on())
    return text[word.start() : end].replace("\n", ""), end
