import pytest
from hypothesis import assume, given, settings

from game import IllegalMove
from game.search.expectimax import expectimax
from game.tiles import SCORES, Game, choose_slide
from game.tiles.search import SlideSearch
from game.tiles.tables import pack, ways_for
from tests.tiles import naive

CROWDED = naive.drawn("""
    512 256 128 64
      4   8  16 32
      2   4   8  2
      .   .   2  4
""")
each_score = pytest.mark.parametrize("score", SCORES)


def searched(rows, depth, score):
    ranks = naive.ranks_of(rows)
    packed = tuple(map(pack, ranks)), tuple(map(pack, zip(*ranks, strict=True)))
    return SlideSearch(ways_for(score)).expected(*packed, depth)


@each_score
@settings(max_examples=25)
@given(rows=naive.boards((2, 4, 8, 16, 32, 0, 65536)))
def test_values_boards_as_a_naive_expectimax_does(score, rows):
    assume(0 < Game(rows).cells.count(0) < 6)
    for depth in (1, 2):
        assert searched(rows, depth, score) == naive.expected(rows, depth, score)


@each_score
@settings(max_examples=15)
@given(rows=naive.boards((2, 4, 8, 16, 32, 0, 65536)))
def test_scores_slides_as_the_textbook_expectimax_does(score, rows):
    assume(Game(rows).legal_slides and Game(rows).cells.count(0) < 5)
    for depth in (1, 2):
        afters = {way: naive.slid(rows, way)[0] for way in Game(rows).legal_slides}
        tuned = {way: searched(after, depth, score) for way, after in afters.items()}
        plain = expectimax(naive.Board(rows), depth + 1, evaluate=lambda b: b.worth(score))
        # The tuned search rounds down each average, of which a line has `depth`.
        assert 0 <= plain.score - tuned[plain.move] < depth
        assert max(tuned.values()) <= plain.score


@each_score
def test_a_deep_search_agrees_with_the_naive_one(score):
    assert searched(CROWDED, 3, score) == naive.expected(CROWDED, 3, score)


@each_score
@settings(max_examples=50)
@given(rows=naive.boards())
def test_always_chooses_a_slide_that_changes_the_board(score, rows):
    assume(Game(rows).legal_slides)
    assert choose_slide([list(row) for row in rows], score=score) in Game(rows).legal_slides


@each_score
def test_avoids_the_slide_that_loses_at_once(score):
    rows = naive.drawn("""
        512 256 128  64
         16   8   4  32
         64 128  16   8
          .  32  64 256
    """)
    assert Game(rows).slide("left").game.over
    assert choose_slide(rows, score=score) == "down"


def test_refuses_a_finished_game():
    with pytest.raises(IllegalMove, match="the game is over"):
        choose_slide([[2, 4, 2, 4], [4, 2, 4, 2]] * 2)


def test_refuses_an_unknown_score():
    with pytest.raises(ValueError, match="no score 'luck'; choose strongest or snake"):
        choose_slide(CROWDED, score="luck")


def test_reports_work_in_small_steps_and_spends_it_on_crowded_boards():
    crowded, roomy = [], []
    choose_slide(CROWDED, on_work=crowded.append)
    choose_slide(Game.start(1).rows, on_work=roomy.append)
    assert max(crowded) < 1100
    assert 0 < sum(roomy) < 100 < 200 < sum(crowded)


def test_a_cancelled_search_leaves_no_trace():
    class Cancelled(BaseException):
        pass

    def cancel(nodes):
        raise Cancelled

    before, after = [], []
    choice = choose_slide(CROWDED, on_work=before.append)
    ways_for.cache_clear()
    with pytest.raises(Cancelled):
        choose_slide(CROWDED, on_work=cancel)
    assert (choose_slide(CROWDED, on_work=after.append), after) == (choice, before)


@pytest.mark.parametrize(
    ("score", "board"),
    [
        ("strongest", "8 4 2 . \n 64 32 2 2 \n 32 . . . \n 512 . . ."),
        ("snake", "512 64 32 8 \n 4 8 16 4 \n . 2 4 4 \n . . . ."),
    ],
)
def test_a_seed_gives_the_same_game_on_every_machine(score, board):
    # If the solver is changed on purpose, its published rates must be measured again.
    game = Game.start(1)
    for _ in range(300):
        game = game.slide(choose_slide(game.rows, score=score)).game
    assert game.rows == naive.drawn(board)
