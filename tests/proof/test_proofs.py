import pickle

import pytest

from game import Position, candidates
from game.engines import ENGINES, Cancelled
from game.lab.experiments import proofs
from game.proof.checker import prove
from game.proof.guarantees import GUARANTEES, Guarantee
from game.rules import Rules
from game.solver.lines import forced_wins
from game.solver.lines.two_players import TwoPlayerSolver
from tests.proof.shipped import shipped_proof


def moves_of(engine):
    return lambda position: candidates(position, engine)


def replay(walk):
    position = walk.start
    for cell in walk.losing_line:
        position = position.play(cell)
    return position


# The drawn boards with 4 in a row take most of a minute. `bench.fingerprint` sees that
# their saved proofs were made on this code.
@pytest.mark.parametrize(
    "row", [row for row in proofs.jobs(quick=True) if row.rules.k != 4 or row.wins_within], ids=str
)
def test_the_quick_guarantees_hold_and_every_move_in_them_is_marked_proved(row):
    report = shipped_proof(row)
    assert report.proof.holds, report.proof.losing_line
    assert report.proof.positions > 0
    assert report.unclaimed == 0


def test_the_jobs_are_the_whole_table_and_can_be_sent_to_another_process():
    assert pickle.loads(pickle.dumps(proofs.jobs())) == list(GUARANTEES)


def test_counts_the_published_lines_against_first_best_minimax():
    counts = [prove(Position.start(), mark, moves_of("minimax"))[1:4] for mark in "XO"]
    assert counts == [(71, 2, 0), (386, 183, 0)]


def test_counts_every_game_against_an_engine_that_may_play_anything():
    assert sum(prove(Position.start(), "X", moves_of("random"))[1:4]) == 255_168


def test_catches_a_level_that_errs_only_when_o_goes_first():
    level = ENGINES["unbeatable"]

    def flawed(position, context):
        return (
            level.candidates(position, context)
            if position.first == "X"
            else (position.legal_moves[0],)
        )

    walk = proofs.run_job(Guarantee(Rules(), 1), level._replace(candidates=flawed)).proof
    assert (walk.start.first, replay(walk).outcome.winner) == ("O", "O")


def test_a_walk_with_no_shortcuts_agrees():
    assert prove(Position.start(4, 3), "X", candidates, wins_within=5).holds


def test_catches_an_engine_that_errs_in_one_position():
    trap = Position.parse("X../.O./..X")

    def flawed(position):
        return (2,) if position == trap else candidates(position)

    walk = prove(Position.start(), "O", flawed)
    assert walk.losses > 0
    assert replay(walk).outcome.winner == "X"


def test_a_win_that_comes_too_late_breaks_the_claim():
    walk = proofs.run_job(Guarantee(Rules(6, 4), 0, wins_within=9)).proof
    assert len(walk.losing_line) == 9
    assert replay(walk).outcome is None


def test_catches_a_solver_that_forgets_counter_threats(monkeypatch):
    honest = forced_wins.defences
    monkeypatch.setattr(
        forced_wins, "defences", lambda lines, a, _, free: honest(lines, a, 0, free)
    )
    assert not proofs.run_job(Guarantee(Rules(6, 4), 0, wins_within=11)).proof.holds


def test_catches_a_solver_that_leaves_its_shelter(monkeypatch):
    monkeypatch.setattr(TwoPlayerSolver, "keeps_shelter", lambda solver, cell: True)
    assert replay(proofs.run_job(Guarantee(Rules(5, 4), 1)).proof).outcome.winner == "X"


def test_can_be_stopped():
    def cancel(nodes):
        raise Cancelled

    with pytest.raises(Cancelled):
        proofs.run_job(Guarantee(Rules(5, 4), 1), on_work=cancel)
