import pytest

from game import Position, analyse
from game.coach import Finding, hint, judge, squares
from game.coach.appraisal import appraise
from game.coach.words import review as words
from game.coach.words.slips import slip_said
from tests.coach.reviews import reviewed


def played(moves, size=15, k=5, players=2):
    position = Position.start(size, k, players)
    for name in moves.split():
        position = position.play(position.cell(name))
    return position


@pytest.mark.parametrize(
    "position",
    [
        played("h8 i9"),
        played("c3", 5, 4),
        played("d4 e5", 8, 5, 3),
        Position.start(variant="ultimate"),
    ],
    ids=["five", "5×5", "three", "ultimate"],
)
def test_there_are_three_guesses_all_unproved_and_the_hint_is_the_first(position):
    verdicts = analyse(position)
    guesses = appraise(position).guesses
    assert len(set(guesses)) == 3
    assert {verdicts[cell].result for cell in guesses} == {None}
    assert hint(position).cell == guesses[0]


def test_against_an_open_three_only_the_blocks_are_guessed():
    position = played("g8 a1 h8 t1 i8", 20)
    assert set(map(position.name, appraise(position).guesses)) == {"f8", "j8"}


@pytest.mark.parametrize("position", [played("g8 a1 h8 o1 i8 a15"), played("c3 d4", 6)], ids=str)
def test_nothing_is_guessed_beside_a_proved_win_or_draw(position):
    assert appraise(position).guesses == ()


def test_a_move_in_a_far_corner_is_likely_a_mistake_and_no_more_than_likely():
    position = played("h8 i9 i7 g9")
    judgement = judge(position, position.cell("a15"))
    assert (judgement.finding, judgement.is_mistake) == (Finding.LIKELY_MISTAKE, False)
    assert slip_said(judgement)[-1].endswith("looks better, but that is not proved.")
    assert squares.of_judgement(judgement) == {
        judgement.cell,
        judgement.likelier,
        judgement.gained.cell,
    }
    assert judge(position, judgement.likelier).finding is Finding.UNKNOWN


def test_review_opens_at_the_open_three_that_was_ignored():
    link = "size=15&k=5&X=normal&O=human&moves=h8,h9,i8,i7,j8,a1,g8,f8,k8"
    review = reviewed(link, nodes=3000)
    assert review.turning_point == 5
    headline, detail = words.move_remark(review, 5)
    assert headline == "Move 6 likely cost the game"
    assert review.end.name(review.judgement(5).likelier) in ("g8", "k8")
    assert detail.startswith("You played a1. That did not stop X’s open three, h8 to j8.")
    assert words.review_summary(review).headline == headline
