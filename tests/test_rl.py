"""The PettingZoo environment."""

import subprocess
import sys

import pytest
from pettingzoo.test import api_test, seed_test

from game import IllegalMove, Position
from game.rl import env, observation

GAMES = [
    *({}, {"players": 3}, {"size": 5, "players": 3, "first": "T"}, {"size": 15, "k": 5}),
    *({"variant": variant} for variant in ("misere", "vanishing", "ultimate")),
    {"variant": "exact-five", "size": 6},
]


# It warns of any empty board, and of any observation with a mask, but for its own games by name.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("start", GAMES, ids=str)
def test_it_passes_pettingzoos_own_tests(start):
    api_test(env(**start), num_cycles=100)
    seed_test(lambda: env(**start), num_cycles=100)


def played(moves, **start):
    game = env(**start)
    game.reset()
    for cell in Position.start(**start).cells(moves):
        game.step(cell)
    return game


@pytest.mark.parametrize(
    ("variant", "moves", "rewards"),
    [
        ("classic", "a1 a2 b1 b2 c1", [1, -1]),
        ("misere", "a1 a2 b1 b2 c1", [-1, 1]),
        ("vanishing", ("a1 b1 c1 b2 a2 c2 b3 a3 " * 3)[:65], [0, 0]),
    ],
)
def test_each_agent_is_told_its_reward_at_the_end(variant, moves, rewards):
    game, told = played(moves, variant=variant), {}
    for agent in game.agent_iter():
        seen, told[agent], is_over, *_ = game.last()
        assert is_over and not seen["action_mask"].any()
        game.step(None)
    assert [told["player_0"], told["player_1"]] == rewards


def test_an_observation_holds_all_that_decides_the_game():
    seen = observation(Position.from_moves("a1 b2 c1", variant="vanishing"))["observation"]
    assert (seen[1, 1, 0], seen[0, :, 1].tolist()) == (1, [2, 0, 1])
    game = played("e5", variant="ultimate")
    waiting, moving = (game.observe(agent) for agent in game.agents)
    assert (waiting["action_mask"].sum(), moving["action_mask"].sum()) == (0, 8)
    assert waiting["observation"][:, :, 2].ravel().tolist() == moving["action_mask"].tolist()


def test_an_illegal_action_changes_nothing():
    game = played("b2")
    with pytest.raises(IllegalMove, match="b2 is already taken"):
        game.step(4)
    assert (game.agent_selection, game.position.ply) == ("player_1", 1)


def test_without_the_extra_the_rest_works_and_this_says_what_to_install():
    code = "import sys; sys.modules['numpy'] = None; from game import *; import game; game.rl"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert "game.rl needs numpy; install the extra" in done.stderr.splitlines()[-1]
