"""A solver estimates whichever moves it is asked about, even if a better one is left out."""

import pytest

from game import Position, Verdict, analyse
from game.games import game_for
from game.search.counter import NodeCounter


def estimates(position, among, count=3):
    return game_for(position.rules).solver.estimates(position, NodeCounter(2000), among, count)


@pytest.mark.parametrize("variant", ["classic", "exact-five"])
@pytest.mark.parametrize(
    "moves",
    [
        pytest.param("h8 a1 i8 a15 j8 o1", id="an open four"),
        pytest.param("f8 a1 g8 a15 h9 o1 h10 o15", id="two open threes"),
    ],
)
def test_at_five_in_a_row_other_moves_are_searched_when_a_win_is_left_out(moves, variant):
    position = Position.from_moves(moves, size=15, k=5, variant=variant)
    among = tuple(map(position.cell, ["b13", "n3"]))
    (best,) = estimates(position, among, count=1)
    assert best.cell in among and best.chance != 0.5


def test_late_in_five_in_a_row_a_fork_that_is_proved_leaves_the_rest_to_estimate(monkeypatch):
    position = Position.parse(
        """
        O X O O O X O
        . . X X X . .
        O O X O O X O
        X X O X X O X
        . . . . . . .
        . . . . . . .
        O O X O X O X
        """,
        k=5,
    )
    monkeypatch.setattr(game_for(position.rules).solver, "verdicts_budget", 0)
    assert Verdict() in analyse(position).values()
    found = {one.cell: one.verdict for one in estimates(position, position.legal_moves)}
    assert found[position.cell("b2")] == found[position.cell("f2")] == ("win", 3)


def test_with_three_players_a_win_in_one_ends_the_search():
    position = Position.parse("XX../OO../TT../....")
    assert estimates(position, position.legal_moves) == [(2, 1, ("win", 1))]
    assert estimates(position, (14, 15)) == []
