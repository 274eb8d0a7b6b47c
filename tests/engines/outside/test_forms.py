"""The forms of an engine, and the files beside it."""

import copy
import cProfile
import json
import os
import pickle
import sys
from functools import cache

import pytest

from game import EngineError, Position, candidates, choose_move
from game.engines import Cancelled
from game.engines.outside.carried import run_in_its_folder, unpacked
from game.engines.outside.naming import engine_file
from game.engines.outside.quick_copy import QUICK_COPY
from tests.folders import FIRST_SQUARE, written
from tests.positions import after

ANSWER = "\ndef choose(position):\n    return {}\n"


@pytest.fixture
def from_source(tmp_path):
    """Run here, as the page runs it. test_processes.py has the same loader in a process."""
    return lambda name, source: run_in_its_folder(unpacked(tmp_path, name, source))


def from_file(spec):
    return run_in_its_folder(engine_file(spec))


def minimax_that(answer):
    def minimax(board):
        return answer(board)

    return minimax


@pytest.mark.parametrize(
    "engine",
    [
        lambda position, context: 5,
        lambda position, context=None: context and 5,
        lambda position: 5,
        lambda position, depth=5: depth,
        lambda position, memo=None: memo or " C2 ",
        lambda *both: both[1] and 5,
        cache(lambda position: "c2"),
        minimax_that(lambda board: (1, 2)),
        minimax_that(lambda board: [1, 2]),
        minimax_that(lambda board: "c2"),
    ],
)
def test_every_form_names_the_same_square(engine):
    assert choose_move(after(0), engine).cell == 5


@pytest.mark.parametrize("first", "XO")
def test_a_board_is_fresh_lists_on_which_x_moved_first(first):
    seen = []

    def spoil(board):
        seen.append(str(board))
        board[2][2] = board[0][0] = "O"
        return 2, 2

    position = Position.start(first=first).play(1).play(3)
    assert [choose_move(position, minimax_that(spoil)).cell for _ in "12"] == [8, 8]
    assert seen == [str([[None, "X", None], ["O", None, None], [None] * 3])] * 2


@pytest.mark.parametrize("answer", [None, 4, (0, 3), (-1, -1), (1, (0, 1)), (1.0, 1), (0, 0), "z9"])
def test_a_wrong_answer_is_an_illegal_move_with_the_functions_line(answer):
    with pytest.raises(EngineError, match=r"illegal move.*\(test_forms.py, line \d+\)"):
        choose_move(after(0), minimax_that(lambda board: answer))


LOOK = """
def look(position, depth):
    return [look(position.play(c), depth - 1) for c in position.legal_moves if depth]
"""


def test_a_files_work_is_its_calls_of_play_unless_it_counts_its_own(from_source):
    looks = from_source("a.py", LOOK + "def choose(p): return look(p, 2) and 0")
    assert choose_move(after(), looks).nodes == 9 + 72
    assert choose_move(Position.start(4), looks).nodes == 16 + 240
    counts = from_source("b.py", LOOK + "def choose(p, c): return look(p, 2) and (c.count(7) or 0)")
    assert choose_move(after(), counts).nodes == 7
    assert choose_move(Position.parse("XX./.O./..."), "alphabeta").nodes == 74


def test_a_functions_work_is_only_what_it_reports():
    assert choose_move(after(), lambda p: p.play(0) and 0).nodes == 0
    assert choose_move(after(), lambda p, c: c.count(7) or 0).nodes == 7


def test_an_engine_that_only_plays_can_be_cancelled(from_source):
    def cancel(nodes):
        raise Cancelled

    search = from_source("a.py", LOOK + "def choose(p): return look(p, 4) and 1 / 0")
    with pytest.raises(Cancelled):
        choose_move(after(), search, on_work=cancel)


@pytest.mark.parametrize(
    ("source", "line"),
    [
        ("def choose(p):\n    if p.ply:\n        return 0\n    return 1", 3),
        ("def choose(p):\n    for cell in ():\n        return cell\n    print()", 4),
        ("def minimax(board):\n    if board:\n        return 7, 7\n    return 1, 1", 3),
    ],
)
def test_a_files_illegal_move_is_placed_at_the_line_that_returned_it(from_source, source, line):
    with pytest.raises(EngineError, match=rf"illegal move.*\(a.py, line {line}\)"):
        choose_move(after(0), from_source("a.py", source))


def test_the_work_of_a_cs50_engine_is_its_calls_of_result(from_source):
    source = "def result(b, a): return b\ndef minimax(b): return result(result(b, 0), 0) and (0, 1)"
    assert choose_move(after(), from_source("tictactoe.py", source))[:2] == (1, 2)


ROW = ["X", None, 0]


@pytest.mark.parametrize(
    "board",
    [
        [ROW[:], ROW[:], ROW[:]],
        [ROW, ROW[:], ROW],
        [ROW[:], ROW[:], [ROW[:]]],
        [ROW[:], ROW[:], (1,)],
        {"rows": [ROW[:]]},
    ],
)
def test_an_engines_deepcopy_gives_what_the_real_one_does(board):
    quick = QUICK_COPY.deepcopy
    # A pickle shows which lists are shared, within the copy or with the original.
    assert pickle.dumps([board, quick(board)]) == pickle.dumps([board, copy.deepcopy(board)])


def test_an_engine_gets_that_deepcopy(from_source):
    source = "from copy import copy, deepcopy" + ANSWER.format(
        "int('quick' in deepcopy.__module__)"
    )
    assert choose_move(after(), from_source("bot.py", source)).cell == 1


FOLDERS = {
    "a helper": {"bot.py": "import helper" + ANSWER.format("helper.CELL"), "helper.py": "CELL = 5"},
    "a late import": {
        "bot.py": "def choose(p):\n    from helper import CELL\n    return CELL",
        "helper.py": "from more import *".encode("utf-16"),
        "more.py": "CELL = 5",
    },
    "a package": {
        "bot.py": "import ai.book\nfrom ai import one" + ANSWER.format("ai.book.CELL + one.ONE"),
        "ai/book.py": "from .one import ONE\nCELL = 4 * ONE",
        "ai/one.py": "ONE = 1",
    },
    "a circle": {
        "bot.py": "CELL = 5\nimport helper" + ANSWER.format("helper.CELL"),
        "helper.py": "from bot import CELL",
    },
    "game.py and the real game": {
        "bot.py": "from game import Position, CELL\nfrom game.search.minimax import minimax"
        + ANSWER.format("Position.start().legal_moves[CELL]"),
        "game.py": "from game import Context\nCELL = 5",
    },
    "game.py as a whole": {
        "bot.py": "import game" + ANSWER.format("game.Position.start().legal_moves[game.CELL]"),
        "game.py": "CELL = 5",
    },
    "all of game.py": {
        "bot.py": "from game import *" + ANSWER.format("Position.start().legal_moves[CELL]"),
        "game.py": "CELL = 5",
    },
    "game.py with its own Position": {
        "bot.py": "from game import Position" + ANSWER.format("Position.CELL"),
        "game.py": "class Position:\n    CELL = 5",
    },
    "other students' game.py and random.py": {
        "bot.py": "import random\nfrom game import Position" + ANSWER.format("random.choice([5])"),
        "game.py": "from game import Position\nraise SystemExit",
        "random.py": "raise SystemExit",
    },
    "a helper with a standard name": {
        "bot.py": "import queue" + ANSWER.format("queue.CELL"),
        "queue.py": "CELL = 5",
    },
    "data": {
        "bot.py": "import pathlib\nA = open('a.txt').read()\nHERE = pathlib.Path(__file__).parent"
        + ANSWER.format(
            "int(A) + len((HERE / 'data' / f'b{A}.bin').read_bytes() + open('c').read().encode())"
        ),
        "a.txt": "2",
        "data/b2.bin": b"\xff\r",
        "c": "c",
    },
    "an engine passed on": {"bot.py": "from search import choose", "search.py": ANSWER.format(5)},
}


@pytest.mark.parametrize("kind", FOLDERS)
def test_files_beside_it_work_in_place_and_when_carried_to_the_page(tmp_path, kind):
    spec = str(written(tmp_path / "ada", FOLDERS[kind]) / "bot.py")
    before = os.getcwd(), sys.path[:], sys.modules["game"], sys.modules["random"]  # noqa: PTH109
    assert choose_move(after(), from_file(spec)).cell == 5
    carried = json.dumps(engine_file(spec).packed())
    (tmp_path / "ada").rename(tmp_path / "gone")
    in_the_page = run_in_its_folder(unpacked(tmp_path / "page", *json.loads(carried)))
    assert choose_move(after(), in_the_page).cell == 5
    assert before == (os.getcwd(), sys.path, sys.modules["game"], sys.modules["random"])  # noqa: PTH109
    assert "helper" not in sys.modules and tmp_path.name not in carried


def test_nothing_is_carried_that_the_engine_does_not_name(tmp_path):
    strings = "A = ['.', '*', '..', '../marks.csv', '/', 'notes', f'{1}', f'{1}.{2}', '.env']\n"
    files = {"ada/bot.py": strings + FIRST_SQUARE, "marks.csv": "", "ada/.env": ""}
    written(tmp_path, files | {"ada/ben.py": "", "ada/marks.csv": "", "ada/notes/diary.txt": ""})
    assert engine_file(str(tmp_path / "ada" / "bot.py")).packed()[3] == ()


def test_two_students_helpers_are_apart(tmp_path):
    for name, cell in ("ada", 1), ("ben", 2):
        written(tmp_path / name, FOLDERS["a late import"] | {"more.py": f"CELL = {cell}"})
    specs = [str(tmp_path / name / "bot.py") for name in ("ada", "ben")]
    assert [choose_move(after(), engine).cell for engine in [*map(from_file, specs)]] == [1, 2]


@pytest.mark.parametrize(
    ("helper", "said"),
    [
        ("\ndef best(:", "helper.py has a syntax error on line 2"),
        ("import random\ndef best(): random.choice([])", r"IndexError.*\(helper.py, line 2\)"),
        ("", r"cannot import name 'best' from 'helper' \(bot.py, line 1\)"),
    ],
)
def test_a_fault_in_a_helper_is_placed(tmp_path, helper, said):
    bot = "from helper import best" + ANSWER.format("best()")
    with pytest.raises(ValueError, match=said):
        folder = written(tmp_path, {"bot.py": bot, "helper.py": helper})
        choose_move(after(), from_file(str(folder / "bot.py")))


def test_a_file_runs_under_cprofile_and_leaves_it_on(from_source):
    engine = from_source("bot.py", FIRST_SQUARE)
    with cProfile.Profile():
        profiler = sys.getprofile()
        assert choose_move(Position.start(), engine).cell == 0
        assert sys.getprofile() is profiler


def test_a_files_use_of_a_clock_is_seen_as_chance(from_source):
    engine = from_source("bot.py", "import time" + ANSWER.format("int(time.time()) * 0"))
    assert candidates(Position.start(), engine) == Position.start().legal_moves
