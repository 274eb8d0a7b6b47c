import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Position, Verdict, analyse
from game.engines import Cancelled
from game.games.k_in_a_row.for_three import KInARowForThree
from game.solver.roles import Solver
from tests.positions import after, unfinished
from tests.solver.oracle import assert_nothing_false, late_position, true_verdicts

BOARDS = st.sampled_from([(4, 3), (4, 4), (5, 3), (5, 4), (5, 5), (6, 4), (6, 5)])
SEEDS = st.integers(0, 10**6)


def test_is_exact_in_every_unfinished_3x3_position():
    positions = unfinished()
    assert len(positions) == 4520
    for position in positions:
        assert analyse(position) == true_verdicts(position)


def test_is_exact_on_3x3_for_three_players():
    results = set()
    for position in unfinished(players=3)[::37]:
        verdicts = analyse(position)
        assert verdicts == true_verdicts(position)
        results |= {verdict.result for verdict in verdicts.values()}
    assert results == {"win", "draw", "loss"}


@settings(max_examples=40)
@given(BOARDS, SEEDS)
def test_agrees_with_brute_force_late_in_the_game(board, seed):
    position = late_position(*board, free=9, seed=seed)
    if position.free.bit_count() <= 9:
        assert analyse(position) == true_verdicts(position)


@settings(max_examples=40)
@given(BOARDS, SEEDS, st.sampled_from([2, 3]))
def test_short_of_budget_it_says_less_but_nothing_false(board, seed, players):
    position = late_position(*board, free=8, seed=seed, players=players)
    if position.free.bit_count() <= 8:
        truth = true_verdicts(position)
        for budget in 0, 20, 60, 150, 400, 10_000:
            with pytest.MonkeyPatch.context() as patch:
                patch.setattr(Solver, "verdicts_budget", budget)
                patch.setattr(KInARowForThree, "verdicts_budget", budget)
                assert_nothing_false(analyse(position), truth)


def test_counts_the_plies_of_a_fork_and_of_ignoring_one():
    position = Position.parse("""
        . . . . . .
        . . . . . .
        . . X X . .
        . . . . . .
        . . . . . .
        O . . . . O
    """)
    assert analyse(position)[position.cell("b3")] == Verdict("win", 3)
    position = position.play(position.cell("b3"))
    assert set(analyse(position).values()) == {Verdict("loss", 2)}


def test_finds_a_long_win_on_an_open_board():
    assert "win" in {verdict.result for verdict in analyse(after(44, 55, size=10)).values()}


def test_knows_the_openings_that_the_proofs_cover():
    assert analyse(Position.start(5))[12] == Verdict("draw")
    assert analyse(Position.start(6))[14] == Verdict("win")


@pytest.mark.parametrize("players", [2, 3])
def test_admits_what_it_does_not_know_and_keeps_to_its_budget(players):
    position, work = after(44, 45, size=10, k=5, players=players), []
    verdicts = analyse(position, on_work=work.append)
    assert verdicts == dict.fromkeys(position.legal_moves, Verdict(None, None))
    assert 0 < sum(work) <= Solver.verdicts_budget


def test_a_finished_game_has_no_verdicts():
    assert analyse(after(0, 3, 1, 4, 2)) == {}


def test_can_be_cancelled():
    def cancel(nodes):
        raise Cancelled

    with pytest.raises(Cancelled):
        analyse(after(12, size=5), on_work=cancel)
