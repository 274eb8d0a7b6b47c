"""Reads a record: finds its form, settles which game it is, and plays its moves."""

import re
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from game.language import joined
from game.play.settings import HUMAN, Setup
from game.records import words
from game.records.errors import InvalidRecord
from game.records.links import LINK, read_link
from game.records.lists import read_list
from game.records.psq import HEADER, read_psq
from game.records.record import GameRecord
from game.records.sgf import read_sgf
from game.records.sgf_syntax import START
from game.records.written import FIVE, WrittenGame, first_win, rule_name
from game.rules import EXACT_FIVE, IllegalMove, InvalidPosition, Position, Rules, mask_of
from game.rules.errors import quoted
from game.rules.reading.encoding import STRAY_BYTE, decoded
from game.rules.retracing import moves_to

_MEGABYTES = 1
#: Opening books in SGF run to more than half of this.
MOST_BYTES = _MEGABYTES * 1_000_000
#: A picture or an archive has a zero among so many first bytes, and may look like moves further on.
_SIGNATURE = 100
_NO_NAME = re.compile(rf"(?is)black|white|[xot]|unknown|homo-\d|\W*|.*{STRAY_BYTE}.*")


def read_game(
    source: object,
    *,
    size: int | None = None,
    k: int | None = None,
    players: int | None = None,
    first: str | None = None,
    variant: str | None = None,
    default: Rules | None = None,
) -> GameRecord:
    """The game in a link, a list of moves, a .psq file or SGF: as text, bytes or a `Path`.

    The keywords of `Position.start` give what the record leaves out, and must agree with the
    rest. `default` is the game of a list that names none, and gives way to one that does.
    """
    given = {"variant": variant, "size": size, "k": k, "players": players, "first": first}
    keywords = {key: value for key, value in given.items() if value is not None}
    if isinstance(start := getattr(source, "start", None), Position):  # As from `play_game`.
        _start(WrittenGame(stated={key: getattr(start, key) for key in keywords}), keywords, None)
        played: Any = source
        return source if isinstance(source, GameRecord) else GameRecord(start, played.moves)
    text, data = _text(source)
    if "\0" in text[:_SIGNATURE].rstrip("\0"):
        raise InvalidRecord(words.no_game())
    if START.search(text):
        game, default = read_sgf(text, data, size and Position.start(size).size), None
    elif HEADER.search(text):
        game, default = read_psq(text), None
    elif LINK.search(text):
        game, default = read_link(text), None
    elif text.strip() or (keywords and isinstance(source, str)):  # An empty file is a failed one.
        game = read_list(text)
    else:
        raise InvalidRecord(words.no_game())
    try:
        return _record(game, keywords, default)
    except InvalidRecord as error:
        # How it was read may well be the cause.
        raise InvalidRecord(joined(str(error), *game.remarks)) from None


def _text(source: object) -> tuple[str, bytes]:
    """The text, and the bytes that it was decoded from, if any."""
    if isinstance(source, PathLike):
        with Path(source).open("rb") as file:
            source = file.read(MOST_BYTES + 1)
    if not isinstance(source, str | bytes | bytearray):
        raise InvalidRecord(f"A record is text, bytes or a Path, not {quoted(source)}.")
    if len(source) > MOST_BYTES:
        raise InvalidRecord(words.too_long(_MEGABYTES))
    if isinstance(source, str):
        return re.sub(r"\r\n?", "\n", source), b""
    return decoded(bytes(source)), bytes(source)


def _record(game: WrittenGame, keywords: Mapping[str, Any], default: Rules | None) -> GameRecord:
    start = _start(game, keywords, default)
    if _six_did_not_win(game, start):
        names_five = game.stated.get("k") == FIVE
        if names_five and "variant" not in {*game.stated, *keywords}:
            start = _start(game, {**keywords, "variant": EXACT_FIVE.variant}, None)
            game.remark(words.six_did_not_win())
        elif not names_five:
            game.remark(words.six_may_not_win())
    marks = start.rules.marks
    for ply, mover in game.movers.items():
        if mover != (due := marks[(start.turn + ply) % len(marks)]):
            raise InvalidRecord(words.out_of_turn(ply + 1, game.moves[ply], mover, due))
    if game.lead_in:
        start = GameRecord(start, game.moves[: game.lead_in]).end
    settings = game.settings or _named_people(game.names, start.rules)
    return GameRecord(start, game.moves[game.lead_in :], remarks=game.remarks, settings=settings)


def _start(game: WrittenGame, keywords: Mapping[str, Any], default: Rules | None) -> Position:
    said = {**keywords, **game.stated}
    usual = game.usual
    if default and all(getattr(default, key, value) == value for key, value in said.items()):
        usual = {key: getattr(default, key) for key in ("variant", "size", "k", "players")}
    try:
        own = Position.start(**usual | said)
        start = Position.start(**{**usual, **game.stated, **keywords})
    except InvalidPosition:
        if not game.stated:
            raise
        cause = words.contradicted(game.stated, keywords) if keywords else words.another_game()
        raise InvalidRecord(cause) from None
    if differing := [key for key in game.stated if getattr(start, key) != getattr(own, key)]:
        stated = {key: game.stated[key] for key in differing}
        raise InvalidRecord(words.contradicted(stated, keywords))
    return _set_up(start, game.setup) if game.setup else start


def _set_up(empty: Position, setup: Mapping[str, list[str]]) -> Position:
    rules = empty.rules
    try:
        stones = tuple(mask_of({*map(empty.cell, setup.get(mark, ()))}) for mark in rules.marks)
        board = str(Position(rules, stones, 0))
        start = Position.parse(board, rules.k, rules.players, empty.first, rules.variant)
        moves_to(rules, start.stones, start.turn)  # Its link will need them.
    except (IllegalMove, InvalidPosition, IndexError):
        raise InvalidRecord(words.impossible_setup()) from None
    if start.ply != sum(map(len, setup.values())):  # A square is given twice.
        raise InvalidRecord(words.impossible_setup())
    return start


def _six_did_not_win(game: WrittenGame, start: Position) -> bool:
    """Whether play goes on past a line of six or more. In Renju one loses for the first player."""
    if not (rule_name(start.rules) and start.rules.overlines_win):
        return False
    won = first_win(start, game.moves)
    if not (won and won.outcome) or any(len(line) == FIVE for line in won.outcome.lines):
        return False
    goes_on = won.ply < start.ply + len(game.moves)
    return goes_on or (game.is_renju and won.outcome.winner == start.first)


def _named_people(names: Mapping[str, str], rules: Rules) -> dict[str, str]:
    """A link's keys for those names that say who played."""
    setup = Setup(rules, seats=(HUMAN,) * len(Setup().seats))
    for mark, name in names.items():
        setup = setup.with_name(mark, "" if _NO_NAME.fullmatch(name) else name)
    return {f"{mark}-name": setup.name(mark) for mark in rules.marks if setup.name(mark)}
