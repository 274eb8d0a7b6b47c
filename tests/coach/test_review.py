import re
from functools import cache
from random import Random

import pytest

from game import Position, analyse, candidates, choose_move
from game.coach import Finding, judge, lessons
from game.coach.appraisal import Appraisal
from game.coach.judging import weighed
from game.coach.words import review as words
from game.coach.words.slips import slip_said
from game.play.link import read_fields, read_round
from game.play.round import Round
from game.play.settings import Setup
from game.rules import Rules
from game.solver import Verdict
from game.solver.roles import from_verdict
from tests.coach import brute_force
from tests.coach.brute_force import WORTH, Grid
from tests.coach.reviews import reviewed
from tests.positions import unfinished
from tests.solver.oracle import true_verdicts


def games_against_unbeatable(position, cells=()):
    if position.outcome:
        yield cells, position.outcome.winner
        return
    moves = position.legal_moves if position.to_move == "X" else candidates(position)
    for cell in moves:
        yield from games_against_unbeatable(position.play(cell), (*cells, cell))


@pytest.mark.parametrize("first", "XO")
def test_every_game_against_unbeatable_is_flawless_or_has_its_losing_move_named(first):
    losses = 0
    for cells, winner in games_against_unbeatable(Position.start(first=first)):
        looked_at = reviewed(Round(Setup(), first, 0, cells))
        losing = [
            ply
            for ply, move in enumerate(looked_at.moves)
            if move.mark == "X" and brute_force.results(move.before)[move.cell] == "loss"
        ]
        assert lessons.is_flawless(looked_at) == (winner is None)
        if winner:
            losses += 1
            assert looked_at.turning_point == losing[0] == lessons.retry_ply(looked_at, losing[0])
            headline = words.move_remark(looked_at, losing[0]).headline
            assert headline == f"Move {losing[0] + 1} threw away the draw"
    assert losses > 100


def test_every_3x3_move_is_judged_and_explained_truly():
    for position in unfinished():
        truth, grid = brute_force.results(position), Grid.of(position)
        best = max(truth.values(), key=WORTH.get)
        for cell, result in truth.items():
            judgement = judge(position, cell)
            thrown = Finding.THREW_WIN if best == "win" else Finding.THREW_DRAW
            assert judgement.finding is (Finding.SOUND if result == best else thrown)
            assert bool(judgement.better) == (result != best)
            assert all(truth[better] == best for better in judgement.better)
            wins = grid.threats(position.to_move)
            assert set(judgement.surer) == (wins if result == "win" and cell not in wins else set())
            if judgement.is_mistake:
                confirm_slip(judgement, grid.put(cell, position.to_move))


def confirm_slip(judgement, later):
    said, before = " ".join(slip_said(judgement)), judgement.before
    grid, me = Grid.of(before), before.to_move
    if let := re.search(r"([XO]) (?:could then )?(win|make a fork) at (\w+)", said):
        rival, square = let[1], before.cell(let[3])
        assert rival != me
        assert square in (later.threats(rival) if let[2] == "win" else later.forks(rival))
        assert brute_force.verdicts(later, rival)[square][0] == "win"
    if judgement.verdict.result == "loss":
        assert let or "could then force a win" in said
    if "at once" in said:
        assert set(judgement.better) == grid.threats(me)
    elif "winning fork" in said:
        assert set(judgement.better) <= grid.forks(me)
    else:
        assert "force" in said or "was safe" in said


def test_a_flawless_game_is_told_so():
    looked_at = reviewed("moves=b2,a1,c1,a3,a2,c2,b1,b3,c3")
    assert looked_at.turning_point is None
    assert words.review_summary(looked_at).headline == "A flawless game!"


def test_a_missed_win_is_found_but_the_move_that_lost_comes_first():
    lost = reviewed("moves=a1,b1,b2,c3,b3,c1,a3,c2")
    assert (lessons.to_learn_from(lost), lost.turning_point) == ([4, 6], 6)
    assert words.move_remark(lost, 4) == (
        "Move 5 threw away a win",
        "You played b3. Playing a2 or a3 would have made a winning fork.",
    )
    assert words.review_summary(lost) == ("2 moves to learn from", "Look at moves 5 and 7.")


def test_trying_again_too_late_says_so():
    looked_at = reviewed("moves=b1,b2,b3,c3,a2,a1")
    assert looked_at.turning_point == 2
    assert words.retry_remark(looked_at, 2).headline == "Try a different move"
    assert str(words.retry_remark(looked_at, 4)).startswith(
        "Every move loses here. O can force a win."
    )


def test_trying_again_starts_at_a_persons_move():
    looked_at = reviewed("moves=a1,b2,b1,c1,a2,a3")
    assert [lessons.retry_ply(looked_at, ply) for ply in range(6)] == [0, 2, 2, 4, 4, 4]


@pytest.mark.parametrize(
    ("played", "another", "finding"),
    [
        (None, None, Finding.UNKNOWN),
        (None, "draw", Finding.UNKNOWN),
        ("draw", None, Finding.UNKNOWN),
        (None, "win", Finding.PASSED_WIN),
        ("loss", None, Finding.LOSES),
        (None, "loss", Finding.SOUND),
        ("win", None, Finding.SOUND),
    ],
)
def test_an_unknown_verdict_never_makes_a_move_a_mistake(played, another, finding):
    verdicts = dict.fromkeys(range(25), Verdict("loss")) | {0: Verdict(played), 1: Verdict(another)}
    position = Position.start(5)
    known = Appraisal((), 25).updated(from_verdict(cell, one) for cell, one in verdicts.items())
    judgement = weighed(position, 0, known, known.of(0).chance)
    assert (judgement.finding, judgement.is_mistake) == (finding, False)


@pytest.mark.parametrize(("size", "k", "players"), [(3, 3, 3), (4, 3, 3), (4, 4, 2), (6, 4, 2)])
def test_reviews_elsewhere_claim_only_what_is_proved(size, k, players):
    rng, round_ = Random(1), Round(Setup(Rules(size, k, players)), "X", 0)
    while not round_.position.outcome:
        round_.play(rng.choice(round_.position.legal_moves))
    looked_at = reviewed(round_)
    for ply in looked_at.plies:
        judgement = looked_at.judgement(ply)
        said = str(words.move_remark(looked_at, ply))
        verdicts = looked_at.appraisals[ply].verdicts
        for cell, (result, _) in analyse(judgement.before).items():
            assert result in (None, verdicts.get(cell, Verdict()).result)
        if "threw away" in said:
            played = WORTH[verdicts[judgement.cell].result]
            assert all(WORTH[verdicts[cell].result] > played for cell in judgement.better)
        assert ("threw away" in said) == judgement.is_mistake


def test_a_game_that_cannot_be_checked_is_not_called_flawless():
    looked_at = reviewed("size=10&k=5&moves=e5,a1,f5,a3,g5,a5,h5,a7,i5", nodes=2000)
    assert words.review_summary(looked_at).headline == "No mistake proved"


MISSED_FIVE = "size=15&k=5&moves=h8,a15,i8,c15,j8,e15,k8,g8,a1,l8"


def test_a_missed_win_in_one_or_two_is_a_slip_however_far_ahead_the_player_stays():
    looked_at = reviewed(MISSED_FIVE, nodes=600)
    assert words.move_remark(looked_at, 8) == (
        "Move 9 passed up a sure win",
        "You played a1. Playing l8 would have won at once.",
    )
    assert lessons.missed_wins(looked_at) == [8]
    known = looked_at.appraisals[6]
    elsewhere = looked_at.positions[6].cell("a1")
    assert weighed(looked_at.positions[6], elsewhere, known, 0.99).finding is Finding.PASSED_WIN


def test_a_good_move_is_not_called_the_best_beside_a_longer_win():
    position, win = Position.start(size=15, k=5), Verdict("win", 9)
    known = Appraisal((from_verdict(position.cell("h8"), win),), 224)
    judgement = weighed(position, 0, known, 0.9)
    assert words.sentences(judgement, Setup()) == ["It looks good, but playing h8 was a sure win."]


def test_a_slower_win_is_sound_and_the_win_at_once_is_named():
    looked_at = reviewed("O=easy&moves=a1,b1,b2,a2,a3,b3,c2,c3,c1")
    said = words.move_remark(looked_at, 6).detail
    assert said.endswith("It still wins, but playing c1 or c3 would have won at once.")
    assert "still wins" not in words.move_remark(looked_at, 8).detail
    assert words.review_summary(looked_at) == ("2 moves to learn from", "Look at moves 5 and 7.")
    assert lessons.retry_ply(looked_at, 9) == 4


def test_only_a_game_that_is_over_was_cost_by_a_move():
    looked_at = reviewed("size=15&k=5&O=human&moves=h8,a15,i8,c15,j8,e15", nodes=600)
    assert looked_at.turning_point is not None
    said = [words.move_remark(looked_at, ply) for ply in range(6)]
    assert "cost the game" not in str([*said, words.review_summary(looked_at)])


def test_the_summary_counts_a_missed_win_and_block_though_no_mistake_is_proved():
    looked_at = reviewed(MISSED_FIVE + ",a2,b15,a3,d15", nodes=600)
    assert words.move_remark(looked_at, 12).headline == "Move 13 missed a block"
    assert words.review_summary(looked_at) == ("2 moves to learn from", "Look at moves 9 and 13.")


def test_the_summary_and_trying_again_from_it_pass_over_the_computers_slip():
    looked_at = reviewed("variant=vanishing&O=easy&moves=a1,a2,b1,b2,c1")
    assert looked_at.turning_point % 2
    assert words.review_summary(looked_at) == ("1 move to learn from", "Look at move 1.")
    assert lessons.retry_ply(looked_at, 5) == 0


def test_a_game_that_was_lost_from_the_start_is_not_praised_nor_to_be_tried_sooner():
    looked_at = reviewed("variant=vanishing&first=O&O=easy&moves=b1,a1,b2,c1,b3")
    assert words.review_summary(looked_at).headline == "This game could not be saved"
    assert words.retry_remark(looked_at, 3).detail == "O could force a win from the start."


def test_with_three_players_an_ignored_threat_is_pointed_out_though_every_square_could_lose():
    position = Position.parse("TX.T/..../.O../XO..")
    assert {verdict.result for verdict in analyse(position).values()} == {"loss"}
    judgement = judge(position, position.cell("c1"))
    assert " ".join(slip_said(judgement)).startswith("O could then win at b2.")


def test_a_move_that_turns_a_win_into_a_loss_is_told_both():
    looked_at = reviewed("size=3&O=normal&seed=10&moves=c3,b2,b1,a2,c2,a3,a1,c1")
    assert looked_at.turning_point == 6
    assert words.move_remark(looked_at, 6) == (
        "Move 7 threw away a win and lost the game",
        "You played a1. O could then win at c1. Playing c1 would have won at once.",
    )


def test_a_game_that_was_given_back_is_not_said_to_be_lost_by_the_first_slip():
    looked_at = reviewed("O=human&moves=c3,b2,b1,a2,c2,a3,a1,b3,c1")
    assert looked_at.judgement(6).allowed
    assert words.move_remark(looked_at, 6).headline == "Move 7 threw away a win"


def three_player_games():
    link = "size=4&k=3&players=3&first=O&X=human&O=normal&T=normal&seed=2"
    for own in ["c4", "a3"], ["a1", "c1", "b1"]:
        round_ = read_round(read_fields(link))
        while not (position := round_.position).outcome:
            is_yours = own and position.to_move == "X"
            cell = choose_move(position, "normal", 2).cell
            round_.play(position.cell(own.pop(0)) if is_yours else cell)
        yield round_
    for seed in range(10):
        round_ = Round(Setup(Rules(4, 3, 3), seats=("human",) * 3), "X", 0)
        while not (position := round_.position).outcome:
            round_.play(choose_move(position, "easy", seed).cell)
        yield round_


@cache
def ends_within(grid, turn, me, plies, in_my_win):
    """Whether `me` can force a win, or else the other two can, in so many plies. Brute force."""
    mover, wants_it = "XOT"[turn], ("XOT"[turn] == me) == in_my_win
    if not plies or not grid.empty:
        return False
    if grid.threats(mover):
        return wants_it
    children = (grid.put(cell, mover) for cell in grid.empty)
    ends = (ends_within(child, (turn + 1) % 3, me, plies - 1, in_my_win) for child in children)
    return any(ends) if wants_it else all(ends)


def confirm_for_three(judgement, said):
    before, cell, me = judgement.before, judgement.cell, judgement.before.to_move
    grid, turn = Grid.of(before), (before.turn + 1) % 3
    later = grid.put(cell, me)

    def ends(move, plies, in_my_win):
        after = grid.put(move, me)
        return (
            in_my_win if after.has_won(me) else ends_within(after, turn, me, plies - 1, in_my_win)
        )

    result, plies = judgement.verdict
    if plies:
        assert ends(cell, plies, result == "win")
    if let := re.search(r"(\w)\w* could then win at (\w+)", said):
        assert let[1] == "XOT"[turn] and before.cell(let[2]) in later.threats(let[1])
    elif result == "loss":
        assert "team up" in said
    if left := re.search(r"left (\w)\w* one mark", said):
        assert later.threats(left[1])
    for better in judgement.better:
        if "blocked a line" in said:
            assert any(better in grid.threats(mark) for mark in "XOT" if mark != me)
        if "held out longer" in said:
            assert not ends(better, plies, False)
    if len(grid.empty) <= 9:
        truth = true_verdicts(before)
        assert judgement.verdict in (truth[cell], Verdict())
        if judgement.is_mistake:
            assert all(WORTH[truth[b].result] > WORTH[result] for b in judgement.better)
    threatened = len(grid.empty) > 2 and any(grid.threats(m) for m in "XOT" if m != me)
    blocked = any(cell in grid.threats(mark) for mark in "XOT")
    assert judgement.is_notable or blocked or not threatened


def test_what_review_says_of_three_players_agrees_with_brute_force():
    everything = ""
    for round_ in three_player_games():
        looked_at = reviewed(round_)
        for ply in range(len(round_.moves)):
            judgement = looked_at.judgement(ply)
            confirm_for_three(judgement, said := str(words.move_remark(looked_at, ply)))
            everything += said
        summary = str(words.review_summary(looked_at))
        if any(looked_at.judgement(ply).verdict.result == "loss" for ply in looked_at.plies):
            assert "flawless" not in summary and "could not be saved" not in summary
    for claim in "held out longer", "one mark from a line", "win at", "Whatever the square":
        assert claim in everything


def test_an_unblocked_four_is_no_mere_likely_mistake():
    position = Position.from_moves("h8 a1 j9 b1 m3 c1 o15 d1", size=15, k=5)
    judgement = judge(position, position.cell("m13"))
    assert (judgement.better, judgement.likelier) == ((position.cell("e1"),), None)
