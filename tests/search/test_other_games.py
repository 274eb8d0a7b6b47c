"""The searches know only `State`, so they play games that have nothing to do with a board."""

from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from game.search.alphabeta import alphabeta
from game.search.maxn import maxn
from game.search.mcts import mcts
from game.search.minimax import minimax
from game.search.paranoid import paranoid


class Nim(NamedTuple):
    """Take one to three matches. Whoever takes the last one wins."""

    matches: int
    players: tuple = ("Ann", "Bob")

    @property
    def to_move(self):
        return self.players[0]

    @property
    def legal_moves(self):
        return range(1, min(3, self.matches) + 1)

    @property
    def outcome(self):
        return None if self.matches else SimpleNamespace(winner=self.players[-1])

    def play(self, taken):
        return self._replace(matches=self.matches - taken, players=self.next_up(taken))

    def next_up(self, taken):
        return (*self.players[1:], self.players[0])


class NimWithExtraTurns(Nim):
    """Taking two earns another turn, unless it ends the game."""

    def next_up(self, taken):
        return self.players if taken == 2 < self.matches else self.players[::-1]


SEARCHES = {
    "minimax": minimax,
    "alphabeta": alphabeta,
    "paranoid": paranoid,
    "maxn": lambda state: maxn(state, players=state.players),
    "mcts": lambda state: mcts(state, rng=Random(1), simulations=2500),
}


@pytest.mark.parametrize("name", SEARCHES)
def test_in_nim_it_leaves_a_multiple_of_four(name):
    for matches in 1, 2, 3, 5, 6, 7, 9, 10, 11:
        for players in ("Ann", "Bob"), (0, 1):
            assert SEARCHES[name](Nim(matches, players)).move == matches % 4


@pytest.mark.parametrize("name", SEARCHES)
def test_a_player_may_move_twice_running(name):
    assert SEARCHES[name](NimWithExtraTurns(4)).move == 2


def test_pruning_saves_nodes_and_a_depth_caps_them():
    full, pruned = minimax(Nim(12)), alphabeta(Nim(12))
    assert full.score == pruned.score < 0 and pruned.nodes < full.nodes
    assert minimax(Nim(12), depth=2)[1:] == (0, 3 + 9)


def test_with_three_players_paranoid_fears_a_team_where_maxn_does_not():
    state = Nim(6, ("Ann", "Bob", "Cy"))
    assert paranoid(state).score < 0 < maxn(state._replace(matches=3), players=state.players).score
    assert any(
        paranoid(game).score < 0 < maxn(game, players=game.players).score
        for game in (state._replace(matches=matches) for matches in range(4, 12))
    )


@pytest.mark.parametrize("name", SEARCHES)
def test_a_finished_game_is_refused(name):
    with pytest.raises(ValueError, match="the game is over"):
        SEARCHES[name](Nim(0))
