import csv
import io
import sys

import pytest

from bench.grading import KINDS
from game import Grade, Position, choose_move
from game.arena.report import csv_file
from game.engines.outside.running import run_file
from game.grading.classes import marking
from game.grading.classes.marking import class_limits, mark_class
from game.grading.classes.rows import MarkRow, marks_table
from game.grading.classes.submissions import find_submissions
from tests.folders import FIRST_SQUARE, written

CS50 = "def minimax(board):\n    return 0, 0\n"


def names(*paths):
    return [submission.name for submission in find_submissions(paths)]


def marked(folder, source):
    ((_, row),) = mark_class(
        find_submissions([written(folder, {"bot.py": source})]), class_limits()
    )
    return row


@pytest.mark.parametrize(
    ("files", "listed"),
    [
        ({"a.py": "import b\n" + CS50, "b.py": "import c", "c.py": "", "d.py": ""}, "a.py d.py"),
        ({"a.py": "import b", "b.py": ""}, "a.py b.py"),
        ({"a.py": "import b\n" + CS50, "other/b.py": ""}, "a.py other/b.py"),
        ({"a.py": "import b\ndef choose(:", "b.py": ""}, "a.py"),
        ({"a.py": "import b\n" + CS50, "b.py": "(("}, "a.py"),
        ({"a.py": "from p.q import r\n" + CS50, "p/__init__.py": "", "p/q.py": ""}, "a.py"),
        ({"a.py": "import b\n" + FIRST_SQUARE, "b.py": "def minimax(position): 0"}, "a.py"),
        ({"a.py": "import b\n" + FIRST_SQUARE, "b.py": FIRST_SQUARE}, "a.py b.py"),
        ({"a.py": "import b\n" + FIRST_SQUARE, "b.py": CS50}, "a.py b.py"),
        ({"a.py": "import random\n" + CS50, "random.py": ""}, "a.py random.py"),
        (
            {"a.py": "open('b.zip')\n" + CS50, "b.zip": "", "c.ipynb": "", "d.pdf": ""},
            "a.py c.ipynb",
        ),
        ({"g10.PY": "", "G2.py.txt": "", "g2/x.py": ""}, "g2/x.py G2.py.txt g10.PY"),
    ],
)
def test_which_files_get_a_row(tmp_path, files, listed):
    assert names(written(tmp_path, files)) == listed.split()


def test_what_tools_leave_behind_is_passed_over(tmp_path):
    litter = "__MACOSX/a.py ._a.py .git/a.py __pycache__/a.py env/pyvenv.cfg env/a.py venv/a.py"
    copy = {"game/__init__.py": "", "game/rules/position.py": ""}
    written(tmp_path, dict.fromkeys(litter.split(), "") | copy | {"ada/a.py": ""})
    if sys.platform != "win32":
        (tmp_path / "ada" / "up").symlink_to(tmp_path)
    assert names(tmp_path) == ["ada/a.py"]


def test_a_file_given_twice_has_one_row_and_namesakes_keep_their_folders(tmp_path):
    written(tmp_path, {"ada/bot.py": CS50, "ben/bot.py": CS50})
    given = [tmp_path / "ben/bot.py", tmp_path / "ada", tmp_path / "ben/../ada/bot.py"]
    assert names(*given) == ["ada/bot.py", "ben/bot.py"]


def test_moves_that_are_each_in_time_may_still_take_too_long_in_all(tmp_path, monkeypatch):
    monkeypatch.setattr(marking, "seconds_in_all", lambda seconds: 0)
    grade = marked(tmp_path, FIRST_SQUARE).grade
    assert grade.verdict == "timeout" and "for all its moves" in grade.message


def test_students_text_stays_text_in_the_csv():
    texts = ["=1+1.py", "+a", "-a", "@a", ' =a,"b"', "a\r\n=b\x1b[2J\udcff"]
    text = csv_file(
        marks_table([MarkRow.of(one, Grade("error", message=one)) for one in texts]), ","
    )
    header, *rows = csv.reader(io.StringIO(text.encode().decode("utf-8-sig")))
    expected = [f"'{one}" for one in texts[:-1]] + ["a  =b?[2J?"]
    assert [row[0] for row in rows] == [row[header.index("Message")] for row in rows] == expected
    assert header[0] == "File" and {len(row) for row in rows} == {len(header)}


@pytest.mark.parametrize("kind", KINDS)
def test_the_benchmarks_engines_block_and_prune(tmp_path, kind):
    work = []
    for prunes in True, False:
        written(tmp_path, {"bot.py": f"PRUNES = {prunes}\n{KINDS[kind]}"})
        engine = run_file(find_submissions([tmp_path])[0])
        choice = choose_move(Position.parse("XX./.O./..."), engine)
        assert choice.cell == 2
        work.append(choice.nodes)
    assert 0 < work[0] < work[1] == 934
