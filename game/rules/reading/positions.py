"""From a board to a position: which game it is, whose turn, and whether play can lead to it."""

from game.language import listed
from game.rules.board import mask_of
from game.rules.errors import InvalidPosition, quoted
from game.rules.notation import MARKS, read_mark
from game.rules.reading import read_board
from game.rules.reading.captions import stated_firsts
from game.rules.retracing import last_move, winner_by
from game.rules.rules import Rules, Stones
from game.rules.variants import rules_for


def read_position(
    board: object, k: int | None, players: int | None, first: str | None, variant: str
) -> tuple[Rules, Stones, int]:
    """The rules, the marks and the turn, for `Position.parse`."""
    if (game := rules_for(variant)).needs_moves:
        raise InvalidPosition(f"board text cannot hold a position of {game}; give the moves")
    rows, captions = read_board(board)
    squares = "".join(rows)
    if players is None:
        players = 3 if "T" in squares or str(first).strip().upper() == "T" else 2
    rules = rules_for(variant, len(rows), k, players)
    if "T" in squares and players == 2:
        raise InvalidPosition("the board holds a T, but only X and O play in a game for two")
    cells = range(len(squares))
    stones = tuple(mask_of(cell for cell in cells if squares[cell] == mark) for mark in rules.marks)
    # Each player who is said to have gone first, and where that is said.
    said: dict[int, str] = {}
    if first is not None:
        seat = read_mark(first, players)
        said[seat] = f"{MARKS[seat]} goes first"
    for caption in captions:
        for seat in stated_firsts(caption, rules, sum(stones).bit_count()):
            said[seat] = f"the caption is {quoted(caption)}"
    if len(said) > 1:
        raise InvalidPosition(f"whose turn it is cannot be told when {listed([*said.values()])}")
    turn = _whose_turn(stones, said or dict.fromkeys(range(players), "players take turns"))
    _require_timely_end(rules, stones, turn)
    return rules, stones, turn


def _whose_turn(stones: Stones, firsts: dict[int, str]) -> int:
    """`firsts` holds each player who may have gone first, and the reason to think so."""
    players = len(stones)
    counts = [mask.bit_count() for mask in stones]
    for first in firsts:
        turns = [(first + ply) % players for ply in range(sum(counts) + 1)]
        if counts == [turns[:-1].count(seat) for seat in range(players)]:
            return turns[-1]
    tally = listed([f"{count} {mark}" for count, mark in zip(counts, MARKS, strict=False)])
    raise InvalidPosition(f"the board has {tally}, which cannot happen when {firsts[first]}")


def _require_timely_end(rules: Rules, stones: Stones, turn: int) -> None:
    """Refuse a board on which play went on after somebody had won."""
    last = (turn - 1) % rules.players
    enders = [player for player in range(rules.players) if winner_by(rules, stones, player)]
    if len(enders) > 1:
        both = f"{listed([MARKS[player] for player in enders[:2]])} both have {rules.k} in a row"
        raise InvalidPosition(f"{both}, but the game ends at the first line")
    for ender in enders:
        mark = MARKS[ender]
        if ender != last:
            did = "won" if winner_by(rules, stones, ender) == mark else "made a line"
            first = MARKS[(turn - sum(stones).bit_count()) % rules.players]
            late = f"{MARKS[last]} moved after {mark} had already {did}"
            raise InvalidPosition(f"{late} (with {first} first)")
        if last_move(rules, stones, last) is None:
            raise InvalidPosition(f"{mark} has more lines than one last move could have made")
