"""`tictactoe grade` and `tournament`, given what a course site gives."""

import csv
import json

import pytest

from game.cli import main
from game.grading.classes import marking
from tests.a_class import (
    CHOOSE,
    CLASS,
    CS50,
    FAULTY_WINNER_BEATS_RANDOM,
    OTHER_FORMS,
    RULES,
    SCORED,
    SITES,
    changed,
    check_row,
    download,
    github,
    manuals_adapters,
    moodle,
    zipped,
)
from tests.folders import FIRST_SQUARE, written

#: It has no move to give, so it is marked in a moment.
CRASHES = "def choose(position):\n    raise ValueError('<img src=x>')\n"

_marked_before = {}


@pytest.fixture
def marks_each_file_once(monkeypatch):
    """Each site's layout must unpack to the same files, so one marking of those will do."""
    mark = marking._mark

    def remembered(entrants, file, **options):
        code = sorted((path.name, path.read_bytes()) for path in file.folder.rglob("*.py"))
        if (key := (file.path.name, *code)) not in _marked_before:
            _marked_before[key] = mark(entrants, file, **options)
        return _marked_before[key]

    monkeypatch.setattr(marking, "_mark", remembered)


@pytest.fixture
def grade(capsys):
    def rows(*arguments, status=0):
        assert main(["grade", *map(str, arguments), "--json"]) == status
        return json.loads(capsys.readouterr().out)

    return rows


def test_each_student_has_one_right_row_from_each_site(tmp_path, grade, marks_each_file_once):
    for site in SITES:
        path, pupils = download(site, tmp_path / site.__name__)
        rows = grade(path, *["--by-student"] * (site is github))
        assert sorted((row["student"], row["number"]) for row in rows) == sorted(pupils)
        for row in rows:
            check_row(row, pupils[row["student"], row["number"]])

    path, _ = download(moodle, tmp_path)
    marks, feedback = tmp_path / "marks.csv", tmp_path / "feedback"
    grade(
        path,
        "--csv",
        marks,
        "--separator",
        ";",
        "--feedback",
        feedback,
        "--fail-under",
        1,
        status=1,
    )
    lines = list(csv.DictReader(marks.read_text("utf-8-sig").splitlines(), delimiter=";"))
    line = next(line for line in lines if line["Student"] == "Faulty Winner")
    columns = "Number", "Score", "winner", "player", "Beats Random as X %"
    assert [line[column] for column in columns] == [
        "5102",
        "36",
        "0",
        "1",
        FAULTY_WINNER_BEATS_RANDOM,
    ]
    assert len(list(feedback.iterdir())) == len(CLASS)
    page = (feedback / "Faulty Winner (5102).html").read_text("utf-8")
    assert page.count("<svg") == 7 and "You were O" in page and "<script" not in page
    assert "Start with <code>winner</code>" in page


@pytest.mark.parametrize("form", OTHER_FORMS)
def test_the_manuals_adapters(tmp_path, grade, form):
    files, _ = OTHER_FORMS[form]
    seat = "X" if form == "dict" else "O"  # One seat is half the work.
    written(tmp_path, {f"class/ada/{name}": source for name, source in files.items()})
    adapter = written(tmp_path, {"adapter.py": manuals_adapters()[form]}) / "adapter.py"
    (row,) = grade(tmp_path / "class", "--by-student", "--adapter", adapter, "--seat", seat)
    assert (row["score"], row["file"]) == (100, list(files)[-1])
    assert [one["mark"] for one in row["seats"]] == [seat]


def test_an_engine_for_one_seat_is_told_apart_from_a_faulty_one(tmp_path, grade):
    only_o = changed(CHOOSE, "    other =", "    assert position.to_move == 'O'\n    other =")
    (row,) = grade(written(tmp_path, {"bot.py": only_o}))
    assert (row["verdict"], row["score"]) == ("error", 0) and "--seat O" in row["remarks"][0]


def test_a_function_can_be_named_where_two_fit(tmp_path, grade):
    source = "".join(
        f"def {name}(board):\n    return min(actions(board))\n"
        for name in ("best_move", "findBestMove")
    )
    bot = written(tmp_path, {"bot.py": RULES.partition("def result")[0] + source}) / "bot.py"
    named, unnamed = grade(bot, f"{bot}:best_move", "--seat", "O")
    assert "best_move and findBestMove could each be the engine" in unnamed["message"]
    assert (named["verdict"], named["score"]) == ("loses", 20)


def test_gradescope_gets_one_submission_in_any_files(tmp_path, grade):
    returns_both = changed(RULES, ", None: 0}", ", None: 0.5}") + SCORED.replace(
        "scored", "minimax"
    )
    files = {"src/tictactoe.py": "from src.rules import *", "src/rules.py": returns_both}
    files["src/ai.py"] = "from src import rules\nfrom src.rules import *\nminimax = rules.minimax"
    results = tmp_path / "results.json"
    (row,) = grade(written(tmp_path / "ada", files), "--gradescope", results, "--seat", "O")
    saved = json.loads(results.read_text())
    assert (row["file"], saved["score"]) == ("src/ai.py", 91)
    assert round(sum(test["score"] for test in saved["tests"])) == 91
    assert [test["name"] for test in saved["tests"] if test["score"] < test["max_score"]] == [
        "utility"
    ]


def test_a_student_cannot_read_the_download(tmp_path, grade):
    path = tmp_path / "all.zip"
    path.write_bytes(zipped({"ada.py": f"open({str(path)!r})\n{CS50}"}))
    (row,) = grade(path)
    assert row["score"] == 0 and "not one of its own files (ada.py, line 1)" in row["message"]


def test_students_text_stays_text(tmp_path, grade):
    prints = r"import sys; sys.stdout.buffer.write(b'\xff<script>')"
    files = {"=<b>_1_assignsubmission_file/a.py": f"{prints}\n{CRASHES}"}
    path = written(tmp_path, {"all.zip": zipped(files)}) / "all.zip"
    grade(path, "--csv", tmp_path / "marks.csv", "--feedback", tmp_path / "out")
    (page,) = [path.read_text("utf-8") for path in (tmp_path / "out").iterdir()]
    assert "&lt;img src=x&gt;" in page and "&lt;script&gt;" in page and "<img" not in page
    assert "adapter" not in page  # Its form is not in doubt.
    assert '\n"\'=_b_"' in (tmp_path / "marks.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        ("--adapter bot.py", "bot.py is no adapter: it needs choose(student, position)"),
        ("--adapter torn.py", "torn.py has a syntax error on line 1"),
        ("--gradescope bot.py", "--gradescope would overwrite bot.py"),
        ("torn.py --by-student --gradescope out.json", "takes one submission, not 2"),
        ("--feedback bot.py", "--feedback needs a folder"),
        ("--fail-under 101", "from 0 to 100"),
        ("--separator x", 'give ",", ";" or tab'),
    ],
)
def test_bad_options_are_refused(tmp_path, monkeypatch, capsys, options, refusal):
    monkeypatch.chdir(written(tmp_path, {"bot.py": CRASHES, "torn.py": "def ("}))
    assert main(["grade", "bot.py", *options.split()]) == 2
    assert refusal in capsys.readouterr().err
    assert (tmp_path / "bot.py").read_text() == CRASHES


def test_a_league_takes_the_same_download_and_adapter(tmp_path, capsys):
    handed_in = {"Ada": OTHER_FORMS["rows"][0]["ttt.py"], "Ben": FIRST_SQUARE, "Cy": "("}
    files = {f"{name}_7_assignsubmission_file/a.py": code for name, code in handed_in.items()}
    files["Di_8_assignsubmission_file/"] = ""
    written(tmp_path, {"all.zip": zipped(files), "adapter.py": manuals_adapters()["rows"]})
    arguments = tmp_path / "all.zip", "--adapter", tmp_path / "adapter.py", "--games", 4
    assert main(["tournament", *map(str, arguments)]) == 0
    table, left_out = capsys.readouterr()
    assert table.index("Ada (7) ") < table.index("Ben (7) ") and "--size 9 --k 5" not in table
    assert "Cy (7) is left out: a.py has a syntax" in left_out
    assert "Di (8) is left out: Nothing was handed in" in left_out
