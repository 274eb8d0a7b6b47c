"""A new game is one subclass of `Rules`, and the engines and the harness take it as it is."""

import pytest

from game import IllegalMove, Outcome, Position, analyse, choose_move
from game.arena.games import match_game
from game.engines import ENGINES
from game.rules import Rules


class AvoidALine(Rules):
    def outcome(self, stones, free, last):
        ending = super().outcome(stones, free, last)
        if ending and ending.winner:
            return Outcome(self.marks[1 - last], ending.lines)
        return ending


START = Position.empty(AvoidALine())


@pytest.mark.parametrize("engine", ["minimax", "alphabeta", "unbeatable"])
def test_the_engines_find_the_only_opening_that_does_not_lose(engine):
    assert START.name(choose_move(START, engine, seed=1).cell) == "b2"


@pytest.mark.parametrize("engine", ["alphabeta", "mcts"])
def test_the_harness_plays_it(engine):
    quick = ENGINES[engine]._replace(budget=lambda position: 600)
    winners = [match_game(START, [quick, "random"], 1, n).winner for n in range(20)]
    assert winners.count("O") <= (engine == "mcts") and winners.count("X") > 10


def test_it_is_not_taken_for_the_classic_game():
    assert Position.start() != START
    assert {verdict.result for verdict in analyse(START).values()} == {None}


class Gravity(Rules):
    def moves(self, free, memory):
        return tuple(c for c in super().moves(free, memory) if not free >> c + self.size & 1)


@pytest.mark.parametrize("size", [3, 4])
def test_a_game_may_forbid_empty_squares(size):
    start = Position.empty(Gravity(size, 3))
    with pytest.raises(IllegalMove, match="a1 cannot be played"):
        start.play(0)
    assert match_game(start, ["unbeatable", "random"], 1, 0).winner == "X"
