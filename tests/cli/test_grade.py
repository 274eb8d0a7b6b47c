"""`tictactoe grade`, over a folder with every kind of file that a class hands in."""

import csv
import json
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from game import Grade, Position
from game.cli import hosting, main
from game.engines.outside.carried import unpacked
from game.grading.classes.marking import class_limits, mark_class
from game.grading.classes.submissions import find_submissions
from game.play.link import read_fields, read_round
from game.site.folders import PAGE
from tests.folders import FIRST_SQUARE, engine, written
from tests.time_limits import under_a_short_limit

ONLY_POSIX = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals")

SEARCH = """
from functools import cache

@cache
def value(position):
    if position.outcome:
        return -1 if position.outcome.winner else 0
    return max(-value(position.play(cell)) for cell in position.legal_moves)

def best(position):
    return min(position.legal_moves, key=lambda cell: value(position.play(cell)))
"""
BY_NAME = """
from game import Position, best
from helper import TITLE

def choose(position: Position):
    print(TITLE * 100)
    return position.name(best(position))

if __name__ == "__main__":
    input("Your move? ")
"""
CS50 = """# Zoë’s
def minimax(board):
    for row, column in [(r, c) for r in range(3) for c in range(3) if board[r][c] is None]:
        board[row][column] = "X"
        return row, column
"""
SLEEPS = "import time; time.sleep(99)"
STUBBORN = "while True:\n try: time.sleep(99)\n except BaseException: pass"


#: Each file, with its verdict and a part of its message.
CLASS = {
    "ada/bot.py": (BY_NAME, "never-loses", "never loses"),
    "ben/bot.py": (CS50.replace("\n", "\r\n").encode("utf-16"), "loses", "can lose"),
    "ben/runner.py": ("import pygame, bot\nwhile True: bot.minimax(0)", "error", "has no engine"),
    "=cy.py": (engine("raise ValueError('=1+1')"), "error", "=1+1 (=cy.py, line 3)"),
    "random.py": ("import random\n" + engine("return random.choice([9])"), "error", "square 9"),
    "deep/er/syntax.py": ("\ndef choose(:", "error", "syntax error on line 2"),
    "asks.py": (engine("input()"), "error", "answer input() (asks.py, line 3)"),
    "wordy.py": (engine("return [0] * 9999"), "error", "0,... (wordy.py, line 3)"),
    "exits.py": (engine("exit()"), "error", "called exit (exits.py, line 3)"),
    "quits.py": (engine("os._exit(0)"), "error", "called exit (quits.py, line 3)"),
    "aborts.py": (engine("os.abort()"), "error", "(aborts.py, line 3)"),
    "ctrl_c.py": (engine("raise KeyboardInterrupt"), "error", "(ctrl_c.py, line 3)"),
    "recurses.py": (engine("choose(position, 0)"), "error", "(recurses.py, line 3)"),
    "huge.py": (engine("[0] * 10**15"), "error", "out of memory (huge.py, line 3)"),
    "plain.py": ("def minimax(board, player): pass", "error", "has minimax(board, player)"),
    "dee.zip": ("PK", "error", "is not a .py file"),
}
BESIDE = {
    "ada/game.py": SEARCH,
    "ada/helper.py": "TITLE = open('title.txt').read()",
    "ada/title.txt": "Ada's engine",
    "__MACOSX/ada/._bot.py": "\0",
}


@pytest.fixture(scope="module")
def marks(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    written(folder, {name: kind[0] for name, kind in CLASS.items()} | BESIDE)
    start = "import sys; sys.path.insert(0, sys.argv.pop(1)); import game.cli as c; exit(c.main())"
    command = [sys.executable, "-P", "-c", start, PAGE]
    command += ["grade", ".", "--json", "--csv", "marks.csv"]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=True)
    assert done.stderr == b"" and not list(folder.rglob("__pycache__"))
    with (folder / "marks.csv").open(encoding="utf-8-sig", newline="") as sheet:
        return {row["file"]: row for row in json.loads(done.stdout)}, list(csv.DictReader(sheet))


# One test, since each process of a parallel run would grade the class again.
def test_a_class_with_every_kind_of_file(marks):
    rows, sheet = marks
    assert {name: row["verdict"] for name, row in rows.items()} == {
        name: kind[1] for name, kind in CLASS.items()
    }
    for name, (_, _, said) in CLASS.items():
        assert said in rows[name]["message"]

    ada, ben = rows["ada/bot.py"], rows["ben/bot.py"]
    assert set(Grade._fields) < set(ada)
    assert (ada["mistakes"], ada["lost_game"], len(ada["output"])) == (0, None, 10_000)
    assert [seat["against_random"][2] for seat in ada["seats"]] == [0, 0]
    # Each of the game's 16,167 moves is tried once to choose, and all but 9 once to find a value.
    assert (ada["positions"], ben["positions"]) == (2 * 16_167 - 9, None)

    address, _, fragment = ben["link"].partition("#")
    position = Position.start()
    for cell, square in zip(read_round(read_fields(fragment)).cells, ben["lost_game"], strict=True):
        assert position.name(cell) == square
        position = position.play(cell)
    assert address == "http://127.0.0.1:8000/"
    assert position.outcome.winner not in (ben["lost_as"], None)

    lines = {line["File"]: line for line in sheet}
    assert len(sheet) == len(CLASS) and lines["'=cy.py"]["Message"].startswith("'=cy.py crashed")
    assert lines["ben/bot.py"]["Lost game"] == ben["link"]
    assert lines["ben/bot.py"]["Mistakes of 4,520"] == str(ben["mistakes"]) == "1869"


@pytest.mark.parametrize(
    ("name", "source", "limit", "said"),
    [
        ("loops.py", engine("while True: pass"), "seconds", "for one move (loops.py, line 3)."),
        ("stubborn é.py", engine(STUBBORN), "seconds", "for one move (stubborn é.py, line 4)."),
        ("sums.py", engine("sum(range(10**18))"), "seconds", "for one move (sums.py, line 3)."),
        ("waits.py", FIRST_SQUARE + SLEEPS, "seconds_to_load", "to load (waits.py, line 3)."),
    ],
    ids=["a loop", "catching everything", "inside C", "loading"],
)
def test_an_engine_that_runs_out_of_time_is_ended_with_its_line(
    tmp_path, name, source, limit, said
):
    files = find_submissions([written(tmp_path, {name: source})])

    def check(seconds):
        ((_, row),) = mark_class(files, class_limits()._replace(**{limit: seconds}))
        assert row.grade.verdict == "timeout"
        assert row.grade.message.endswith(f"{seconds} seconds {said}")

    under_a_short_limit(check)


def test_memory_is_limited(tmp_path):
    hoard = engine("kept = []\nwhile True: kept.append(b'x' * 2**20); time.sleep(1e-3)")
    files = find_submissions([written(tmp_path, {"bot.py": hoard})])
    ((_, row),) = mark_class(files, class_limits()._replace(megabytes=80))
    cause = "out of" if sys.platform == "win32" else "over 80 MB of"
    assert row.grade.verdict == "error" and f"{cause} memory (bot.py, line 4)" in row.grade.message


def with_a_child(listener, then):
    """An engine whose child stays connected to the listener for as long as it lives."""
    child = (
        f"import socket, time; s = socket.socket({listener.family:d}); "
        f"s.connect({listener.getsockname()!r}); print(flush=True); time.sleep(60)"
    )
    start = f"subprocess.Popen([sys.executable, '-c', {child!r}], stdout=-1).stdout.readline()"
    return engine(f"import subprocess\n{start}\n{then}")


@pytest.fixture
def listener():
    """On Linux the guards keep a child off TCP too."""
    family, address = socket.AF_INET, ("127.0.0.1", 0)
    if sys.platform == "linux":
        family, address = socket.AF_UNIX, ""  # The system picks a name.
    with socket.create_server(address, family=family) as server:
        server.settimeout(30)
        yield server


def assert_ends(connection):
    with connection, suppress(ConnectionResetError):  # So Windows tells of a process's end.
        connection.settimeout(20)
        assert connection.recv(1) == b""


def test_a_child_left_running_is_ended_and_the_table_is_printed(tmp_path, listener, capsys):
    written(tmp_path, {"bot.py": with_a_child(listener, "1 / 0")})
    assert main(["grade", str(tmp_path / "*.py")]) == 0
    assert_ends(listener.accept()[0])
    header, row, message, _, total, _ = capsys.readouterr().out.splitlines()
    assert (header.split()[:2], row.split()[:3]) == (["File", "Verdict"], ["bot.py", "error", "-"])
    assert "ZeroDivisionError" in message and total == "1 error."


@ONLY_POSIX
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_stopping_the_command_ends_every_process_and_keeps_the_old_marks(
    tmp_path, tmp_path_factory, listener, stop
):
    written(tmp_path, {"bot.py": with_a_child(listener, "time.sleep(60)"), "marks.csv": "old"})
    start = (
        "import signal, game.cli as c; signal.signal(2, signal.default_int_handler); exit(c.main())"
    )
    command = [sys.executable, "-c", start, "grade", tmp_path, "--csv", tmp_path / "marks.csv"]
    # A command that is killed cannot remove its temporary folders.
    env = os.environ | {"TMPDIR": str(tmp_path_factory.mktemp("scratch"))}
    with subprocess.Popen(command, cwd=PAGE, env=env, stderr=subprocess.PIPE, text=True) as process:
        connection = listener.accept()[0]
        process.send_signal(getattr(signal, stop))
        said = process.communicate(timeout=20)[1]
    assert_ends(connection)
    assert (tmp_path / "marks.csv").read_text() == "old"
    if stop == "SIGINT":
        assert process.returncode == 130 and said.startswith("Stopped after 0 of 1;")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("absent", "there is no file or folder absent"),
        ("empty", "there is no Python file to grade in empty"),
        ("bot.py --seconds 0", "seconds must be above 0"),
        ("bot.py --seconds nan", "seconds must be above 0"),
        ("bot.py --csv absent/marks.csv", "cannot write absent"),
        (". --csv bot.py", "--csv would overwrite bot.py"),
    ],
)
def test_bad_input_is_refused_before_any_code_runs(tmp_path, monkeypatch, capsys, arguments, cause):
    files = {"bot.py": "open('ran', 'w')\n" + FIRST_SQUARE, "empty/notes.txt": ""}
    monkeypatch.chdir(written(tmp_path, files))
    assert main(["grade", "--no-guards", *arguments.split()]) == 2
    assert cause in capsys.readouterr().err and not (tmp_path / "ran").exists()


@pytest.fixture
def three_engines(tmp_path, monkeypatch):
    files = {"ada/bot.py": FIRST_SQUARE, "bad.py": FIRST_SQUARE + "exit()", "ben/bot.py": CS50}
    monkeypatch.chdir(written(tmp_path, files))
    return list(files)


def test_move_answers_for_each_engine_though_one_is_broken(three_engines, capsys):
    assert main(["move", "X........", *(f"--engine={name}" for name in three_engines)]) == 2
    out, error = capsys.readouterr()
    assert out == "b1  ada/bot.py\nb1  ben/bot.py\n" and "(bad.py, line 3)" in error


def test_a_site_gets_each_engine_that_loads(three_engines, capsys):
    written(Path(), {"needy.py": "import pytest\n" + FIRST_SQUARE})
    sources = hosting._sources([*three_engines, "ada/bot.py:choose", "absent.py", "needy.py"])
    names = [unpacked(Path("site"), *source).heading().name for source in sources]
    assert names == ["ada/bot.py:choose", "ben/bot.py:minimax"]
    assert capsys.readouterr().err.count("it is left out") == 3
    with pytest.raises(ValueError, match=r"\(bad.py, line 3\)"):
        hosting._sources(["bad.py"])
