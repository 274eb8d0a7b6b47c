import subprocess
import sys
from functools import reduce
from random import Random

import pytest

from bench.results import ROOT
from game import Position, choose_move
from game.rules import Rules, cells_of, mask_of
from game.search.counter import NodeCounter
from game.solver.five import best_guesses
from game.solver.five.guesses import TUNED, good_moves
from game.solver.five.openings import balanced_opening, calm_opening, random_opening
from game.solver.five.patterns import Patterns
from game.solver.five.root import Aim
from game.solver.five.squares import can_fork, fork_stoppers
from game.solver.lines.two_players import TwoPlayerSolver
from game.solver.threats import threats_on

QUIET = Position.from_moves("h8 i9 j7 g9 h10 k10", size=15, k=5)


def crowded(seed, size=8):
    """A random position in which nobody has a five to make."""
    rng, position = Random(seed), Position.start(size, 5)
    for _ in range(rng.randint(size, size * size // 2)):
        after = position.play(rng.choice(position.legal_moves))
        position = position if after.blocks() else after
    return position


def forks(position, player):
    """By the rules alone: the moves after which two squares make five."""
    stones, free, winning = position.stones[player], position.free, position.board.winning_squares
    return [c for c in cells_of(free) if winning(stones | 1 << c, free ^ 1 << c).bit_count() > 1]


@pytest.mark.parametrize("size", [7, 12, 20])
def test_the_sums_after_each_move_are_those_of_the_position_read_afresh(size):
    rng, position = Random(size), Position.start(size, 5)
    patterns = Patterns(position, TUNED)
    marks, sums = patterns.marks, patterns.sums
    while not position.outcome and position.ply < 120:
        afresh = Patterns(position, TUNED)
        assert (marks, sums) == (afresh.marks, afresh.sums)
        fives = (sums >> patterns.fives_at).to_bytes(size * size, "little")
        assert {c for c, n in enumerate(fives) if n} == {*position.threats(), *position.blocks()}
        cell = rng.choice(position.legal_moves)
        marks, sums = patterns.play(marks, sums, position.turn, cell)
        position = position.play(cell)


def test_every_fork_is_seen_and_so_is_every_move_that_prevents_it():
    seen = 0
    for position in map(crowded, range(60)):
        patterns, attacker = Patterns(position, TUNED), 1 - position.turn
        board, threatened = patterns.board(), bool(forks(position, attacker))
        assert can_fork(board, attacker, board[patterns.codes[attacker]]) == threatened
        if threatened:
            seen += 1
            stoppers = {c for c in position.legal_moves if not forks(position.play(c), attacker)}
            assert stoppers <= set(fork_stoppers(patterns, board, attacker))
    assert seen > 10


def test_what_it_calls_proved_is_proved_by_the_other_solver_too():
    long_wins = losses = 0
    for position in map(crowded, range(100, 190)):
        solver = TwoPlayerSolver(position, NodeCounter())
        for count in 1, 2:
            guess = best_guesses(position, NodeCounter(400), count)[-1]
            plies = 1_000_000 - abs(guess.score)
            if guess.wins:
                long_wins += plies > 5
                assert solver.wins_with(solver.threats, guess.cell, (plies + 1) // 2), position
            if guess.loses:
                losses += 1
                assert solver.loses_with(solver.threats, guess.cell, 20), position
    assert long_wins > 5 and losses > 5


@pytest.mark.parametrize("budget", [0, 1, 30, 500])
def test_any_budget_gives_legal_moves_best_first_and_is_kept(budget):
    for position in QUIET, Position.start(20, 5), *map(crowded, range(8)):
        for count in 1, 3:
            guesses = best_guesses(position, counter := NodeCounter(budget), count)
            cells, scores = zip(*guesses, strict=True)
            assert counter.nodes <= budget
            assert len(set(cells) & set(position.legal_moves)) == count
            assert list(scores) == sorted(scores, reverse=True)


def test_it_plays_on_to_the_last_square_of_a_board_where_nobody_can_win():
    xs, os = ([c for c in range(49) if (c % 7 // 2 + c // 7) % 2 == mark] for mark in (0, 1))
    position = Position(Rules(7, 5), (mask_of(xs[3:]), mask_of(os[3:])), 0)
    while not position.outcome:
        guesses = best_guesses(position, NodeCounter(200), 3)
        assert len(guesses) == min(3, len(position.legal_moves))
        position = position.play(best_guesses(position, NodeCounter(200))[0].cell)


def test_a_move_is_scored_even_when_it_passes_up_five_on_a_square_that_three_lines_share():
    lines = [112 + step * n for step in (1, 15, 16) for n in (-2, -1, 1, 2)]
    position = Position(Rules(15, 5), (mask_of(lines), mask_of([0, 1, 2, 3])), 0)
    assert best_guesses(position, NodeCounter(50))[0] == (112, 999_999)
    assert best_guesses(position, NodeCounter(50), among=[200])[0].loses
    assert best_guesses(position, NodeCounter(50), among=[4])[0].score != 1_000_000 - 3


def test_a_forced_move_takes_no_search():
    position = Position.from_moves("h8 g8 i8 a1 j8 a3 k8", size=15, k=5)
    assert choose_move(position) == (position.cell("l8"), 0, False)


def test_it_opens_in_the_centre():
    assert choose_move(Position.start(15, 5)) == (112, 0, False)


def test_an_earlier_search_changes_neither_the_answer_nor_the_work():
    def searched(position):
        return best_guesses(position, counter := NodeCounter(1500), 3), counter.nodes

    before = searched(QUIET)
    searched(QUIET.play(before[0][0].cell))
    assert searched(QUIET) == before


def test_a_depth_makes_the_lowest_level_search():
    assert choose_move(QUIET, "level1").nodes == 0 < choose_move(QUIET, "level1", depth=2).nodes


def test_exactly_five_proves_a_win_within_a_depth():
    position = Position.from_moves("h8 a1 i8 a3 j8 a5 k8 g8", variant="exact-five")
    assert choose_move(position, depth=1) == (position.cell("l8"), 0, True)


def test_at_exactly_five_a_depth_caps_a_win_by_threats_too():
    position = Position.from_moves("h8 a1 i8 a15 h9 o1", variant="exact-five")
    assert choose_move(position).proved and not choose_move(position, depth=3).proved


def test_a_depth_caps_what_the_top_level_sees():
    position = Position.from_moves("f8 a1 g8 a15 h9 o1 h10 o15", size=15, k=5)
    assert [choose_move(position, depth=depth).proved for depth in (3, 5, None)] == [0, 1, 1]


def test_a_solver_is_loaded_only_for_its_own_game():
    program = """
import sys, game
for size, k, is_loaded in (3, 3, False), (10, 4, False), (7, 5, True):
    game.choose_move(game.Position.start(size, k), nodes=100)
    assert ("game.solver.five" in sys.modules) == is_loaded
assert not {"game.games.ultimate.solver", "game.games.vanishing.solver"} & sys.modules.keys()
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


def test_it_stops_thinking_once_a_win_is_proved():
    choice = choose_move(Position.from_moves("f8 a1 g8 a15 h9 o1 h10 o15", size=15, k=5))
    assert choice.proved and choice.nodes < 100


def test_a_plain_choice_takes_only_part_of_the_budget():
    def nodes(stops_early):
        good_moves(
            QUIET, counter := NodeCounter(3000), Aim(stops_early=stops_early), QUIET.legal_moves
        )
        return counter.nodes

    assert 1000 <= nodes(True) < nodes(False) == 3000


def test_the_seed_chooses_among_moves_that_are_about_as_good():
    position = Position.from_moves("h8 i9 j7", size=15, k=5)
    guesses = good_moves(position, NodeCounter(1500), Aim(margin=400), position.legal_moves)
    assert 1 < len(guesses) < 20
    assert all(guesses[0].score - 400 < guess.score <= guesses[0].score for guess in guesses)
    assert len(good_moves(position, NodeCounter(1500), Aim(), position.legal_moves)) == 1
    start = Position.from_moves("h8", size=15, k=5)
    replies = {choose_move(start, seed=seed, nodes=200).cell for seed in range(12)}
    assert len({min(way[cell] for way in start.board.symmetries) for cell in replies}) > 1


def test_an_error_sways_the_choice_but_never_towards_a_proved_loss():
    def choice(position, errors):
        aim = Aim(errors=errors)
        return good_moves(position, NodeCounter(500), aim, position.legal_moves)[0].cell

    third = best_guesses(QUIET, NodeCounter(500), 3)[2].cell
    assert choice(QUIET, {}) != third == choice(QUIET, {third: 9000})
    three = Position.from_moves("h8 a1 i8 a15 j8", size=15, k=5)
    assert three.name(choice(three, {three.cell("f8"): 9000})) in ("g8", "k8")


@pytest.mark.parametrize("size", [5, 7, 15, 20])
def test_a_random_opening_fits_its_board(size):
    for seed in range(50):
        cells = random_opening(size, Random(seed))
        assert 3 <= len(cells) == len(set(cells) & set(range(size * size))) <= 6


@pytest.mark.parametrize("size", [7, 15])
def test_a_calm_opening_gives_each_as_many_marks_and_threatens_nothing(size):
    for seed in range(150):
        position = reduce(Position.play, calm_opening(size, Random(seed)), Position.start(size, 5))
        assert position.to_move == "X" and not threats_on(position)


def test_a_balanced_opening_is_nearer_even_than_random_ones():
    def lead(cells):
        return abs(best_guesses(reduce(Position.play, cells, start), NodeCounter(800))[0].score)

    start, counter = Position.start(10, 5), NodeCounter(9000)
    balanced = lead(balanced_opening(start, counter, Random(1)))
    others = sorted(lead(random_opening(10, Random(seed))) for seed in range(7))
    assert balanced < others[3] / 2
    assert 0 < counter.nodes <= 9000
