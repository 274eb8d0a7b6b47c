import pytest

from game import Position, choose_move
from game.lab.watch.lesson import Lesson
from game.lab.watch.words import score, sentence, value
from game.play.link import GAME_KEYS, read_fields, write_fields

BY_HAND = """
    X O X
    O O .
    . X .
"""


def traced(values):
    lesson = Lesson(values)
    return lesson.trace(lesson.record())


def steps(trace):
    for step in range(len(trace)):
        frame = trace.frame(step)
        nodes = [trace.node(number, step) for number in frame.path]
        yield frame.kind, " ".join(trace.position.name(node.cell) for node in nodes[1:]), nodes[-1]


def test_alpha_beta_matches_a_trace_by_hand():
    # X must block on c2, which draws. After a3 or c3, O wins on c2, and need look no further.
    trace = traced({"board": BY_HAND, "depth": 9})
    assert [
        (kind, line, value(trace, node), score(trace, node.alpha), score(trace, node.beta))
        for kind, line, node in steps(trace)
    ] == [
        ("visit", "", "", "−∞", "+∞"),
        ("visit", "c2", "", "−∞", "+∞"),
        ("visit", "c2 a3", "", "−∞", "+∞"),
        ("visit", "c2 a3 c3", "win in 3", "−∞", "+∞"),
        ("rise", "c2 a3 c3", "win in 3", "−∞", "+∞"),
        ("rise", "c2 a3", "win in 3", "win in 3", "+∞"),
        ("visit", "c2 c3", "", "−∞", "win in 3"),
        ("visit", "c2 c3 a3", "0", "−∞", "win in 3"),
        ("rise", "c2 c3 a3", "0", "−∞", "win in 3"),
        ("rise", "c2 c3", "0", "0", "win in 3"),
        ("rise", "c2", "0", "−∞", "0"),
        ("visit", "a3", "", "0", "+∞"),
        ("visit", "a3 c2", "loss in 2", "0", "+∞"),
        ("rise", "a3 c2", "loss in 2", "0", "+∞"),
        ("cut", "a3", "≤ loss in 2", "0", "loss in 2"),
        ("rise", "a3", "≤ loss in 2", "0", "loss in 2"),
        ("visit", "c3", "", "0", "+∞"),
        ("visit", "c3 c2", "loss in 2", "0", "+∞"),
        ("rise", "c3 c2", "loss in 2", "0", "+∞"),
        ("cut", "c3", "≤ loss in 2", "0", "loss in 2"),
        ("rise", "c3", "≤ loss in 2", "0", "loss in 2"),
        ("choose", "", "0", "0", "+∞"),
    ]
    assert (sentence(trace, -1), *trace.frame(-1)[2:]) == (
        "X plays c2, worth 0, after 9 positions.",
        9,
        2,
    )
    assert sentence(trace, 14).startswith("α (0) ≥ β (loss in 2): O can hold X to that")
    assert trace.node(trace.frame(14).path[-1], 14).skipped == (8,)


def test_minimax_visits_what_alpha_beta_skipped():
    last = traced({"board": BY_HAND, "depth": 9, "engine": "minimax"}).frame(-1)
    assert (last.positions, last.cuts) == (13, 0)


def test_stepping_back_shows_the_tree_as_it_was():
    trace = traced({"board": BY_HAND, "depth": 9})
    roots = [trace.node(0, step) for step in (21, 10, 9, 0)]
    assert [(value(trace, root), len(root.children), root.done) for root in roots] == [
        ("0", 3, True),
        ("0", 1, False),
        ("", 1, False),
        ("", 0, False),
    ]


@pytest.mark.parametrize(
    ("engine", "board"),
    [
        ("minimax", "XO./X../..."),
        ("alphabeta", "XO../X.O./.X../O..."),
        ("maxn", "XO./.TX/..."),
        ("paranoid", "XO./.TX/..."),
        ("paranoid", "XOT./TX../..O./.XOT"),
    ],
)
def test_the_trace_is_the_search_of_the_real_engine(engine, board):
    lesson = Lesson({"engine": engine, "board": board, "depth": 4})
    trace, choice = traced(lesson.values()), choose_move(lesson.position, engine, depth=4)
    assert (trace.cell, trace.frame(-1).positions) == choice[:2]
    for step in range(1, len(trace) - 1):
        frame = trace.frame(step)
        parent, node = (trace.node(number, step) for number in frame.path[-2:])
        if frame.kind == "visit":
            # The window that the engine passed down is the one shown on the parent.
            assert (node.alpha, node.beta) == (parent.alpha, parent.beta)
        elif frame.kind == "rise" and node.children:
            values = [trace.node(child, step).score for child in node.children]
            assert node.score in values


def test_maxn_shows_a_score_for_each_mark():
    trace = traced({"engine": "maxn", "board": "OO./TT./XX.", "first": "O", "depth": 1})
    assert value(trace, trace.node(0, -1)) == "X loss in 1, O win in 1, T loss in 1"


def test_move_order_changes_the_search():
    traces = [traced({"depth": 9, "order": order}) for order in ("rows", "centre")]
    assert [trace.frame(-1).positions for trace in traces] == [20_865, 7_864]


def test_a_search_too_big_to_step_through_is_refused():
    with pytest.raises(ValueError, match="more than 25,000 positions"):
        traced({"engine": "minimax", "depth": 9})


def test_mcts_shows_its_four_phases_and_the_real_choice():
    position = Position.parse("XX./.O./...")
    trace = traced({"engine": "mcts", "board": str(position), "simulations": 2500, "seed": 4})
    frames = [trace.frame(step) for step in range(28)]
    assert [frame.kind for frame in frames[:5]] == [
        "select",
        "expand",
        "simulate",
        "back up",
        "select",
    ]
    assert [frame.position.ply for frame in frames[:2]] == [3, 4]
    assert all(frame.position.outcome for frame in frames[2::4])
    assert [sum(square.visits for square in frame.squares) for frame in frames[:8]] == [
        0,
        0,
        0,
        1,
        1,
        1,
        1,
        2,
    ]
    # Each of the six moves is tried once before any is selected.
    assert [len(frame.selected) for frame in frames[::4]] == [0, 0, 0, 0, 0, 0, 1]
    last = trace.frame(-1)
    assert sum(square.visits for square in last.squares) == 2500
    assert max(last.squares, key=lambda square: square.visits).cell == trace.cell
    assert trace.cell == choose_move(position, "mcts", 4).cell


def test_a_lesson_is_kept_in_a_link_beside_the_game():
    lesson = Lesson({"board": "O../.../...", "depth": "4", "order": "centre", "engine": "Minimax"})
    fields = lesson.link_fields()
    again = Lesson.from_link(read_fields(write_fields({"seed": 9, **fields})))
    assert (again.position, again.link_fields()) == (lesson.position, fields)
    assert again.settings.depth == 4
    assert not set(fields) & set(GAME_KEYS)
    assert Lesson.from_link({"size": "4"}) is None


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"engine": "easy"}, "no search to watch"),
        ({"board": "XXX/OO./..."}, "the game is over"),
        ({"depth": "0"}, "from 1 to 9"),
    ],
)
def test_a_bad_lesson_says_why(values, message):
    with pytest.raises(ValueError, match=message):
        Lesson(values)
