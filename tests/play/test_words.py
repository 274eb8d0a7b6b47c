import pytest

from game import candidates
from game.engines import ENGINES
from game.play import promise
from game.play.link import read_fields, read_round
from game.play.match import Match
from game.play.words import players, settings, spoken, standing

DRAW = "moves=b2,a1,c1,a3,a2,c2,b1,b3,c3"


def audited(fragment):
    round_ = read_round(read_fields(fragment))
    while moves := promise.unaudited(round_):
        promise.audit(round_, moves[0], candidates(moves[0].before))
    return round_


@pytest.mark.parametrize(
    ("link", "label", "sentence"),
    [
        ("", "Unbeatable", "proved never to lose"),
        ("moves=a1,b2", "Unbeatable", "proved never to lose"),
        ("moves=a1,b1", "Hard", "moves it would not have played"),
        ("size=5", "Unbeatable", "proved never to lose"),
        ("size=6", "Hard", "Whoever goes first here can force a win. Can you find it?"),
        ("size=6&first=O", "Unbeatable", "win within 6 of its moves"),
        ("size=9&k=5&first=O", "Hard", "Nothing is proved here"),
        ("size=6&k=5", "Unbeatable", "a maths theorem takes over"),
        ("players=3", "Unbeatable", "strong play ends in a draw"),
        ("size=4&players=3", "Hard", "Nothing is proved here"),
    ],
)
def test_the_top_levels_label_and_sentence(link, label, sentence):
    round_ = audited(f"O=unbeatable&{link}")
    assert players.engine_label(round_, "O", ENGINES["unbeatable"]) == label
    assert sentence in settings.about(round_)


def test_nothing_is_promised_of_a_links_moves_until_they_are_checked():
    assert promise.promise(read_round(read_fields("O=unbeatable&moves=a1,b2")), "O") is None


def test_undoing_a_links_bad_move_restores_the_promise():
    match = Match(audited("O=unbeatable&moves=a1,b1"))
    match.undo()
    assert promise.promise(match.round, "O")


@pytest.mark.parametrize(("level", "praised"), [("unbeatable", True), ("normal", False)])
def test_only_a_draw_against_unbeatable_is_the_best_there_is(level, praised):
    assert ("best result" in standing.result(audited(f"O={level}&{DRAW}")).cause) == praised


@pytest.mark.parametrize(
    ("link", "said"),
    [
        ("moves=a1,a2,b1,b2,c1", "You played c1. You win! 3 in a row: a1 to c1."),
        (DRAW, "You played c3. It’s a draw. Nobody got 3 in a row."),
        ("players=3&moves=a1,b1,c1", "Triangle played c1. Your turn."),
        (
            "O=human&moves=b1,b2,c1,c2,a2,b3,a3,c3,a1",
            "X played a1. X wins. 2 lines at once: a1 to c1 and a1 to a3.",
        ),
    ],
)
def test_a_move_and_its_result_are_one_announcement(link, said):
    assert spoken.move_spoken(Match(audited(link))) == said


@pytest.mark.parametrize(
    ("remark", "said", "unsaid"),
    [
        ("seldom blocks an open three", "size=10&k=5&O=mcts", "size=7&k=5&O=mcts"),
        ("next to a mark", "size=7&O=easy", "size=6&O=easy"),
    ],
)
def test_what_holds_only_on_big_boards_is_said_only_there(remark, said, unsaid):
    assert remark in settings.about(read_round(read_fields(said)))
    assert remark not in settings.about(read_round(read_fields(unsaid)))
