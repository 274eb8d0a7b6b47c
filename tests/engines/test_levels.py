from fractions import Fraction
from functools import cache

import pytest

from game import Position, candidates, choose_move
from game.engines import ENGINES
from tests.positions import after, unfinished


@cache
def value(position):
    """Brute force, for the player who just moved: higher is a faster win or a slower loss."""
    if position.outcome:
        return 10 - position.ply if position.outcome.winner else 0
    return -max(value(position.play(cell)) for cell in position.legal_moves)


@cache
def chances_against_random(position, mark):
    """The exact chance of a win for every way that the top level may choose among candidates."""
    if position.outcome:
        return {Fraction(position.outcome.winner == mark)}
    if position.to_move == mark:
        cells = candidates(position, "unbeatable")
        return set().union(*(chances_against_random(position.play(cell), mark) for cell in cells))
    replies = [chances_against_random(position.play(cell), mark) for cell in position.legal_moves]
    return {sum(map(extreme, replies)) / len(replies) for extreme in (min, max)}


@cache
def best_chance(position, mark):
    """The most that any player who never risks a loss can win against random, by brute force."""
    if position.outcome:
        return Fraction(position.outcome.winner == mark)
    children = [position.play(cell) for cell in position.legal_moves]
    if position.to_move == mark:
        return max(best_chance(child, mark) for child in children if value(child) >= 0)
    return sum(best_chance(child, mark) for child in children) / len(children)


@pytest.mark.parametrize(("mark", "chance"), [("X", (191, 192)), ("O", (866, 945))])
def test_unbeatable_beats_a_random_opponent_as_often_as_is_possible(mark, chance):
    optimum = best_chance(Position.start(), mark)
    assert chances_against_random(Position.start(), mark) == {optimum} == {Fraction(*chance)}


def test_its_nodes_are_the_positions_that_its_move_rests_on():
    def valued(position):
        layer, found = {position}, set()
        while layer:
            found |= layer
            layer = {p.play(cell) for p in layer for cell in p.legal_moves}
        return sum(not (p.outcome and p.outcome.winner) for p in found)

    assert choose_move(Position.start()).nodes == 4536
    for position in unfinished()[::97]:
        assert choose_move(position).nodes == valued(position)


def test_every_candidate_is_the_fastest_win_else_a_draw_else_the_longest_defence():
    for position in unfinished():
        assert {value(position.play(cell)) for cell in candidates(position)} == {-value(position)}


def test_winning_beats_blocking():
    position = Position.parse("""
        . O O
        X . X
        . . .
    """)
    assert choose_move(position, "unbeatable").cell == position.cell("b2")


def test_unbeatable_varies_by_seed_over_all_its_candidates():
    openings = {choose_move(Position.start(), "unbeatable", seed).cell for seed in range(60)}
    assert openings == set(candidates(Position.start())) == {0, 2, 6, 8}


@pytest.mark.parametrize(("level", "rate"), [("easy", 3 / 4), ("normal", 1 / 4)])
def test_a_level_goes_random_at_its_rate_afresh_each_turn(level, rate):
    turns, seeds = [after(0), after(0, 4, 1)], range(4000)
    # Each turn has one best move, which a random move hits now and then.
    miss_rates = [rate * (1 - 1 / len(turn.legal_moves)) for turn in turns]
    misses = [
        {seed for seed in seeds if (choose_move(turn, level, seed).cell,) != candidates(turn)}
        for turn in turns
    ]
    assert [len(missed) / len(seeds) for missed in misses] == pytest.approx(miss_rates, abs=0.025)
    both = len(misses[0] & misses[1]) / len(seeds)
    assert both == pytest.approx(miss_rates[0] * miss_rates[1], abs=0.025)


def test_candidates_that_draw_on_the_generator_are_the_same_each_time():
    def some(position, context):
        return tuple(context.rng.sample(position.legal_moves, 3))

    engine = ENGINES["random"]._replace(candidates=some)
    assert len({candidates(Position.start(), engine) for _ in range(5)}) == 1


def test_on_a_wide_board_a_random_move_lands_next_to_a_mark():
    position = after(0, 40, size=9, k=3)
    beside = set(
        map(position.cell, ["b1", "a2", "b2", "d4", "e4", "f4", "d5", "f5", "d6", "e6", "f6"])
    )
    assert set(candidates(position, "normal")) == beside | set(candidates(position))
    slips = {choose_move(position, "easy", seed).cell for seed in range(80)}
    assert beside <= slips <= set(candidates(position, "easy"))


def test_on_an_empty_wide_board_it_lands_by_the_centre_and_on_a_narrow_one_anywhere():
    start = Position.start(7, 4)
    assert candidates(start, "easy") == (16, 17, 18, 23, 24, 25, 30, 31, 32)
    assert candidates(after(0, size=6), "easy") == after(0, size=6).legal_moves
