"""The rules of Misère, Vanishing and Ultimate."""

import pickle
from functools import cache
from random import Random

import pytest

from game import IllegalMove, InvalidPosition, Position
from game.service.encoding import decode, encode

VARIANTS = ("misere", "vanishing", "ultimate")
LINES = ("012", "345", "678", "036", "147", "258", "048", "246")
#: Eight moves of Vanishing that make no line, however often they are repeated.
CIRCLE = "a1 b1 c1 b2 a2 c2 b3 a3 "


def test_in_misere_a_line_loses():
    end = Position.from_moves("a1 b2 b1 a3 c1", variant="misere")
    assert end.outcome == ("O", ((0, 1, 2),))
    assert end == Position.parse("XXX/.O./O..", variant="misere")


def test_the_oldest_mark_goes_before_lines_are_counted():
    position = Position.from_moves("a1 a2 b1 b2 c3 a3", variant="vanishing")
    assert (position.threats(), position.threats(later=1)) == ((), (2,))
    after = position.play(2)
    assert (str(after), after.outcome, after.ply, after.first) == (".XX/OO./O.X", None, 7, "X")
    with pytest.raises(IllegalMove, match="a1 is already taken"):
        position.play(0)


def test_a_position_never_ends_by_repetition_but_a_game_does_the_third_time():
    moves = (CIRCLE * 3).split()
    once, twice, nearly, thrice = (
        Position.from_moves(moves[:plies], variant="vanishing") for plies in (6, 14, 21, 22)
    )
    assert once == twice == thrice and len({once, twice, thrice}) == 1
    assert (twice.ending, nearly.ending, thrice.outcome) == (None, None, None)
    assert thrice.ending == (None, ())


def test_the_same_marks_in_another_order_are_another_position():
    one, other = (Position.from_moves(m, variant="vanishing") for m in ("a1 b2 c1", "c1 b2 a1"))
    assert str(one) == str(other) and one != other


def test_ultimate_has_the_known_numbers_of_move_sequences():
    positions, counts = [Position.start(variant="ultimate")], []
    for plies in range(5):
        if plies:
            positions = [one.play(cell) for one in positions for cell in one.legal_moves]
        counts.append(sum(len(one.legal_moves) for one in positions))
    assert counts == [81, 720, 6336, 55080, 473256]


@cache
def _winner(*marks):
    held = ({marks[int(place)] for place in line} for line in LINES)
    return next((mark for line in held for mark in "XO" if line == {mark}), None)


def test_ultimate_agrees_with_a_plain_reading_of_its_rules():
    rng, results = Random(1), set()
    for _ in range(60):
        position, boards = Position.start(variant="ultimate"), [[None] * 9 for _ in range(9)]
        while not position.outcome:
            cell = rng.choice(position.legal_moves)
            row, column = divmod(cell, 9)
            place = row % 3 * 3 + column % 3
            boards[row // 3 * 3 + column // 3][place] = position.to_move
            position = position.play(cell)
            still_open = [n for n, b in enumerate(boards) if None in b and not _winner(*b)]
            winner = _winner(*(_winner(*board) for board in boards))
            legal = [
                (n // 3 * 3 + p // 3) * 9 + n % 3 * 3 + p % 3
                for n in ([] if winner else [place] if place in still_open else still_open)
                for p in range(9)
                if not boards[n][p]
            ]
            assert list(position.legal_moves) == sorted(legal)
            assert bool(position.outcome) == (not legal)
            wins = [c for c in sorted(legal) if (end := position.play(c).outcome) and end.winner]
            assert list(position.threats()) == wins
        assert position.outcome.winner == winner
        results.add(winner)
    assert results == {"X", "O", None}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_position_survives_every_way_of_travelling(variant):
    position = Position.start(variant=variant, first="O")
    for _ in range(7):
        position = position.play(position.legal_moves[len(position.legal_moves) // 3])
    for copy in (
        eval(repr(position)),
        pickle.loads(pickle.dumps(position)),
        decode(encode(position)),
    ):
        assert (copy, copy.variant, copy.ply, copy.first) == (position, variant, 7, "O")


def test_moves_are_read_as_people_type_them():
    wanted = Position.parse("O../.X./..X", variant="misere")
    for moves in " B2,a1;\r\nC3 ", ["b2", 0, "c3"], (4, 0, 8):
        assert Position.from_moves(moves, variant=" Misère") == wanted


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Position.start(variant="chess"), "no variant called 'chess'; try classic, ult"),
        (lambda: Position.start(4, variant="misere"), "Misère is played on 3×3, and has no size 4"),
        (lambda: Position.start(3, variant="ultimate"), "Ultimate is played on 9×9"),
        (lambda: Position.start(k=4, variant="ultimate"), "with 3 in a row, not 4"),
        (lambda: Position.start(players=3, variant="vanishing"), "for 2 players, not 3"),
        (lambda: Position.parse("X../.../...", variant="vanishing"), "give the moves"),
        (lambda: Position.from_moves("e5 a1", variant="ultimate"), "move 2, a1 .* middle board"),
        (lambda: Position.from_moves(7), "moves are text"),
    ],
)
def test_an_error_names_the_cause(make, cause):
    with pytest.raises((InvalidPosition, IllegalMove), match=cause):
        make()
