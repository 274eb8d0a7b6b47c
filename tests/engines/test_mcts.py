from random import Random

import pytest

from game import Context, Position, candidates, choose_move
from game.engines.textbook import simulate
from game.lab.watch.mcts import MctsRecorder
from game.search.mcts import mcts
from tests.positions import after


def test_always_blocks():
    position = Position.parse("XX./.O./...")
    assert {choose_move(position, "mcts", seed).cell for seed in range(100)} == {2}


def test_winning_beats_blocking():
    assert choose_move(Position.parse(".OO/X.X/..."), "mcts", 1).cell == 4


def test_a_seed_repeats_its_move_and_seeds_differ():
    choices = [choose_move(after(4), "mcts", seed) for seed in range(6)]
    assert choices == [choose_move(after(4), "mcts", seed) for seed in range(6)]
    assert len({choice.cell for choice in choices}) > 1
    assert {(choice.nodes, choice.proved) for choice in choices} == {(2500, False)}


def test_above_10x10_it_runs_fewer_simulations():
    assert choose_move(after(size=20, k=3), "mcts", 1).nodes == 625


@pytest.mark.parametrize(("size", "k", "players"), [(3, 3, 2), (3, 3, 3), (5, 4, 2), (10, 5, 3)])
def test_every_simulation_is_a_legal_game_with_the_right_winner(size, k, players):
    start, recorder = after(0, 4, size=size, k=k, players=players), MctsRecorder()
    context = Context(Random(1), budget=130)
    cell = simulate(start, context, recorder)
    for selected, expanded, playout, winner, _ in recorder.events:
        position = start
        for move in *selected, expanded, *playout:
            position = position if move is None else position.play(move)
        assert position.outcome.winner == winner
    squares = {event.square.cell: event.square for event in recorder.events}.values()
    winners = [event.winner for event in recorder.events]
    assert context.nodes == len(winners) == sum(square.visits for square in squares) == 130
    wins = winners.count(start.to_move) + winners.count(None) / players
    assert sum(square.wins for square in squares) == pytest.approx(wins)

    plain = MctsRecorder()
    assert mcts(start, Random(1), 130, draw=1 / players, observer=plain).move == cell
    assert plain.events == recorder.events, "the tuned playout is not the textbook one"


def test_may_choose_any_square_unless_one_is_urgent():
    assert candidates(after(4), "mcts") == after(4).legal_moves
    assert candidates(after(0, 5, 1, 6, 2, size=5), "mcts") == (3,)
