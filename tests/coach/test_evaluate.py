from functools import reduce

import pytest

from game import Position, analyse, choose_move, evaluate
from game.arena.games import sampled_position
from game.coach.verdicts import rank
from tests.games.corners import Corners

GAMES = {
    "3×3": {},
    "4×4": {"size": 4},
    "7×7": {"size": 7, "k": 4},
    "five": {"size": 15, "k": 5},
    "exact-five": {"variant": "exact-five", "size": 9},
    "misere": {"variant": "misere"},
    "vanishing": {"variant": "vanishing"},
    "ultimate": {"variant": "ultimate"},
}


def late_position(game, seed):
    """A few moves before the end of a game between two low levels."""
    positions = [Position.start(**GAMES[game])]
    while not positions[-1].ending:
        positions.append(positions[-1].play(choose_move(positions[-1], "level2", seed).cell))
    return positions[max(-2 - 2 * seed, -len(positions))]


@pytest.mark.parametrize("game", GAMES)
def test_the_best_come_first_and_a_proved_line_runs_to_its_result(game):
    proved = 0
    for seed in range(3):
        position = late_position(game, seed)
        lines = evaluate(position, nodes=600)
        assert len({line.moves[0] for line in lines}) == min(3, len(position.legal_moves))
        assert [line.chance for line in lines] == sorted(
            (one.chance for one in lines), reverse=True
        )
        for moves, chance, (result, plies) in lines:
            ending = reduce(Position.play, moves, position).ending
            if result is None:
                assert 0 < chance < 1
                continue
            proved += 1
            points = {position.to_move: 1, None: 0.5}.get(ending.winner, 0)
            assert chance == points == {"win": 1, "draw": 0.5, "loss": 0}[result]
            assert plies in (None, len(moves))
    assert proved


def test_on_3x3_it_is_analyse_in_order():
    for number in range(40):
        position = sampled_position(Position.start(), 1, number)
        verdicts = analyse(position)
        lines = evaluate(position, count=9)
        assert {line.moves[0]: line.verdict for line in lines} == verdicts
        assert [rank(line.verdict) for line in lines] == sorted(map(rank, verdicts.values()))[::-1]


def test_an_open_position_has_estimates_and_expected_play():
    position = Position.from_moves("h8 i9 i7", size=15, k=5)
    lines = evaluate(position, count=2, nodes=300)
    assert [(len(line.moves), line.verdict.result) for line in lines] == [(6, None)] * 2
    assert evaluate(position, count=2, nodes=300) == lines


def test_a_game_with_no_solver_of_its_own_still_gets_its_best_move():
    position = reduce(Position.play, ["a1", "b1", "c1", "b2"], Position.empty(Corners()))
    assert position.play(evaluate(position)[0].moves[0]).outcome.winner == "X"


def test_where_every_move_loses_as_soon_the_blocks_come_first():
    moves = ["h8", "a1", "i8", "a3", "j8", "a5", "k8"]
    position = reduce(Position.play, moves, Position.start(size=15, k=5))
    assert [position.name(line.moves[0]) for line in evaluate(position, 2)] == ["g8", "l8"]


def test_a_finished_game_has_no_moves():
    assert evaluate("XXX/OO./...") == []


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"count": 0}, "count must be a whole number from 1 up, not 0"),
        ({"nodes": "many"}, "nodes must be a whole number"),
        ({"position": Position.start(players=3)}, "for 2 players, not 3"),
    ],
)
def test_bad_input_names_its_cause(keywords, cause):
    with pytest.raises(ValueError, match=cause):
        evaluate(**{"position": Position.start(), **keywords})
