"""Where the bigger games turned, and why. `python -m bench turning_points` measures how often."""

import re

import pytest

from bench.coach.chances import points_scored
from bench.coach.turning_points import proofs_searched
from game import Position, choose_move, play_game, read_game, review
from game.coach import Finding, Review, hindsight, judge, squares
from game.coach.appraisal import Appraisal
from game.coach.words.review import move_remark
from game.coach.words.slips import slip_said
from game.games import game_for
from game.play.link import read_fields, read_round
from game.solver import Verdict
from game.solver.reasons import Gain
from game.solver.roles import Estimate, from_verdict
from tests.coach.reviews import reviewed

FIVE = "size=15&k=5&X=human&O=unbeatable&moves="
WON_FROM_18 = FIVE + (
    "e5,e6,f6,g7,d4,f5,g4,h7,e4,f4,f7,h6,c3,b2,e3,i5,f8,h5,h4,g5,j5,i7,j8,i8,i4,g6,j9,i6,i9,j7,k7,"
    "k6,j6,l5,m4,h9"
)
LOST_BY_23 = FIVE + (
    "h8,h7,i7,j6,e11,g6,g9,f10,i8,i6,h6,j8,j5,e8,h5,f9,e10,f7,f8,d7,c6,d9,c10,d8,d10,e9,c7,e7,g7,c9,"
    "b9,f6,b10,g5"
)
OPEN_THREE_IGNORED = "size=15&k=5&O=human&moves=h8,h9,i8,i7,j8,a1,g8,f8,k8"


@pytest.mark.parametrize(("link", "move"), [(WON_FROM_18, 13), (LOST_BY_23, 17)], ids=["18", "23"])
def test_it_opens_before_the_top_levels_win_and_faults_none_of_its_moves(link, move):
    looked_at = Review(read_round(read_fields(link)))
    looked_at.work(until_ready=True)
    assert looked_at.turning_point + 1 == move
    headline, detail = move_remark(looked_at, move - 1)
    assert headline == f"Move {move} likely cost the game"
    assert re.search("O (just blocks at b2|make an open three at f7)", detail)
    assert not any(
        looked_at.finding(ply).is_notable for ply in range(move, len(looked_at.moves), 2)
    )


@pytest.mark.parametrize(
    "start", [{"size": 15, "k": 5}, {"variant": "ultimate"}, {"size": 7}], ids=str
)
def test_it_knows_each_win_that_the_top_level_knows(start):
    wins, nodes = 0, 1500
    played = play_game("level2", "level4", start=Position.start(**start), seed=1)
    looked_at = reviewed(played.link, nodes)
    for ply, move in enumerate(looked_at.moves):
        choice = choose_move(move.before, nodes=nodes, seed=1)
        # `proved` also stands for a proved draw or loss, which another search tells apart.
        if choice.proved and judge(move.before, choice.cell).verdict.result == "win":
            assert looked_at.appraisals[ply].result == "win", ply
            wins += 1
    assert wins


def scripted(answer):
    """A finished review of six moves, in which `answer(look)` is the best move of each search."""
    looked_at = Review(read_round(read_fields("size=9&k=5&O=human&moves=a1,a3,c1,c3,e1,e3")))
    while look := looked_at.next_look:
        looked_at.learn(look, Appraisal((answer(look),), len(look.position.legal_moves)))
    return looked_at


@pytest.mark.parametrize(("slips", "turning_point"), [({0, 4}, 0), ({0, 3, 4}, 4)])
def test_only_the_others_slip_gives_back_what_a_move_lost(slips, turning_point):
    for_x = [0.6, 0.1, 0.1, 0.1, 0.5, 0.15, 0.15]

    def answer(look):
        cell = 80 if look.ply in slips or look.played is None else look.played
        return Estimate(cell, for_x[look.ply] if look.ply % 2 == 0 else 1 - for_x[look.ply])

    assert scripted(answer).turning_point == turning_point


def test_a_quick_look_never_overrules_a_closer_one():
    def answer(look):
        if look.ply == 5 and look.nodes:  # It refutes move 4, which has had its closer look.
            return from_verdict(look.played, Verdict("win"))
        if look.is_refuted:
            return Estimate(80, 0.1 if look.nodes else 0.7)
        is_a_slip = look.ply == 4 and not look.nodes
        chance = [0.5, 0.5, 0.5, 0.5, 0.5, 0.9, 0.1][look.ply]
        return Estimate(80 if is_a_slip or look.played is None else look.played, chance)

    assert scripted(answer).appraisals[4].chance == 0.1


def test_what_is_proved_late_informs_what_came_before(monkeypatch):
    blind = reviewed(WON_FROM_18, nodes=1)
    assert [blind.verdict(ply).result for ply in range(24, 28)] == ["loss", "win"] * 2
    proofs, confirmed, contradicted = proofs_searched(blind, budgets=300)
    assert proofs >= confirmed > 5 and contradicted == 0
    # The same check sees a proof that is passed on wrongly.
    monkeypatch.setitem(hindsight._FOR_THE_OTHER, "loss", Verdict("draw"))
    assert proofs_searched(reviewed(WON_FROM_18, nodes=1), budgets=300)[2] > 0


def test_chances_are_grouped_by_the_nearest_percentage():
    scored = points_scored([(0.08, 0), (0.14, 1), (0.2, 1), (0.52, 0.5)])
    assert scored == [(50, 2), (0, 0), (50, 1), (0, 0), (0, 0)]


def test_a_slip_that_was_won_back_is_not_the_turning_point():
    report = review("a1 b1 b2 a3 c2 c3 c1 b3")
    assert report.moves[1].finding is Finding.THREW_DRAW
    assert report.turning_point == 6
    assert [move.chance for move in report.moves[-2:]] == [0, 0]


def test_a_resigned_game_has_a_turning_point_and_a_level_one_has_none():
    assert review("h8 h9 i8 i7 j8 a1", size=15, k=5, nodes=500).turning_point == 5
    assert review("b2 a1").turning_point is None
    assert review("", size=15, k=5).moves == ()


def test_a_position_in_which_every_move_that_was_tried_loses_is_looked_at_once():
    looked_at = Review(read_round(read_fields(FIVE + "h8,a1,i8,a15,h9,o1,i9")), nodes=5000)
    for _ in range(20):
        if wanted := looked_at.next_look:
            looked_at.learn(wanted, wanted.answer())
    assert (looked_at.next_look, looked_at.loser) == (None, "O")


def test_each_entry_has_a_judgement_a_chance_and_one_sentence():
    report = review(read_game("#" + OPEN_THREE_IGNORED), nodes=500)
    slip = report.moves[report.turning_point]
    assert slip._fields == judge(slip.before, slip.cell)._fields
    assert (slip.chance, slip.message) == (1, "That did not stop X’s open three, h8 to j8.")
    assert all(re.fullmatch(r"[^.]+\.", move.message) for move in report.moves)


def test_three_players_have_findings_but_no_chances():
    report = review("a1 b1 c1 a2", players=3)
    assert [move.chance for move in report.moves] == [None] * 4 and report.turning_point is None


def test_giving_a_board_away_is_the_reason_in_ultimate():
    position = Position.from_moves("h5 e4 f1 g3 a7 b2 e5 d4 a2 b5 f5 h6 d8 a6", variant="ultimate")
    judgement = judge(position, position.cell("b8"))
    reason = slip_said(judgement)[0]
    assert reason.startswith("That gave away the middle board: O wins it at ")
    after = position.play("b8").play(reason[-3:-1])
    assert after.scene.regions[4].winner == "O"
    assert position.cell(reason[-3:-1]) in squares.of_judgement(judgement)


@pytest.mark.parametrize(
    ("marks", "square", "gain"),
    [
        ("h8 i8 j8 k8", "l8", Gain.WIN),
        ("h8 i8 j8", "k8", Gain.FORK),
        ("h8 i8 j9 j10", "j8", Gain.TWO_THREATS),
        ("h8 i8 j8", "l8", Gain.THREAT),
        ("h8 i8", "k8", Gain.OPEN_THREE),
        ("h8 j10", "j8", Gain.LONGER_LINES),
        ("h8", "c13", Gain.NOTHING_PLAIN),
    ],
)
def test_what_a_move_gains_in_five_in_a_row(marks, square, gain):
    position = Position.start(15, 5)
    for own, other in zip(marks.split(), ("a1", "o1", "a15", "o15"), strict=False):
        position = position.play(own).play(other)
    gained = game_for(position.rules).tactics(position).gained(position.cell(square))
    assert (gained.gain, bool(gained.lines)) == (gain, gain is not Gain.NOTHING_PLAIN)
    assert all(position.play(square).mark_at(cell) == "X" for line in gained.lines for cell in line)
