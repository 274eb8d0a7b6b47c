"""The top level for three players beyond 3×3."""

import pytest

from game import Position, analyse, candidates, choose_move
from game.engines import unbeatable
from tests.positions import after


def names(position):
    return {position.name(cell) for cell in candidates(position)}


def test_it_makes_more_threats_than_two_can_block_and_knows_that_it_has_won():
    position = Position.parse("""
        O . . . . T
        . . . . . .
        . X . . . .
        . . . X . .
        . . . . . .
        . O . . . T
    """)
    assert {analyse(position)[cell] for cell in candidates(position)} == {("win", 4)}
    assert choose_move(position).proved


def test_it_takes_one_end_of_a_fork_that_the_next_player_cannot_stop_alone():
    position = Position.parse("""
        X . . . O
        . . . . .
        . T T . .
        . . . . X
        . O . . .
    """)
    assert names(position) <= {"a3", "d3"}


def test_it_leaves_a_lone_threat_to_the_next_player_when_that_gains_a_fork():
    position = Position.parse("""
        T T . . . O
        . . . . . .
        . . . . . .
        . . X . . .
        . . . . . O
        . . . . . X
    """)
    assert position.blocks() == (position.cell("c1"),)
    assert "c1" not in names(position)


def test_a_guess_is_not_called_proved():
    assert not choose_move(after(12, size=5, players=3), nodes=3000).proved


@pytest.mark.parametrize(("size", "k"), [(4, 4), (7, 3), (20, 3)])
def test_it_plays_whole_games_within_its_budget_and_does_not_lose_to_random(size, k):
    position = start = Position.start(size, k, 3)
    while not position.outcome:
        choice = choose_move(position, "random" if position.turn else "unbeatable", size)
        assert choice.nodes <= unbeatable.budget(start)
        position = position.play(choice.cell)
    assert position.outcome.winner in ("X", None)
