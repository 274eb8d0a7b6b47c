import io
import json
import os
import re
import subprocess
import sys

import pytest

from game import Position, __version__, choose_move
from game.cli import main
from game.site.folders import PAGE
from tests.folders import written


def output(capsys, *arguments):
    assert main(arguments) == 0
    return capsys.readouterr().out


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"{__version__}\n"


def test_move_prints_a_square_or_json(capsys):
    assert output(capsys, "move", ".OO/X.X/...") == "b2\n"
    printed = output(capsys, "move", "X........", "--engine", "Alpha-Beta", "--json")
    nodes = choose_move(Position.parse("X........"), "alphabeta").nodes
    assert json.loads(printed) == {"cell": 4, "square": "b2", "nodes": nodes, "proved": True}


def test_a_variant_is_given_by_name_and_its_position_by_moves(capsys):
    assert output(capsys, "move", "--variant", "Misère", "--moves", "") == "b2\n"
    assert output(capsys, "move", "--variant", "misere", ".../.../...") == "b2\n"
    lines = output(capsys, "analyse", "--variant", "vanishing", "--moves", "").splitlines()
    assert lines[:2] == ["a1  draw", "b1  win in 13 plies"]
    reply = output(capsys, "move", "--variant", "ultimate", "--moves", "A1,", "--depth", "2")
    assert reply[0] in "abc" and reply[1] in "123"
    for both_or_neither in ["X........", "--moves", "a1"], []:
        assert main(["move", *both_or_neither]) == 2
        assert "either a BOARD or --moves" in capsys.readouterr().err


@pytest.mark.parametrize(
    "board", ["-oo/x-x/---", "---/x-x/-oo", "-OOX-X---", "- o o, x - x, - - -"]
)
def test_a_board_may_start_with_a_hyphen(capsys, board):
    assert output(capsys, "move", "--seed", "-1", board, "--k", "3") == "b2\n"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Analyze --moves b2 a1", "analyse --moves b2,a1"),
        ("move --seed 1,000 -- .........", "move ......... --seed 1000"),
        ("tournament easy --games 2 normal", "tournament easy normal --games 2"),
    ],
)
def test_a_command_reads_the_same_as_people_type_it(capsys, typed, clean):
    assert output(capsys, *typed.split()) == output(capsys, *clean.split()) != ""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_a_saved_board_on_standard_input(capsys, monkeypatch, encoding):
    saved = ". O O\r\nX . X\r\n…\r\n".encode(encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(saved)))
    assert output(capsys, "move", "-") == "b2\n"


def test_a_stray_byte_harms_only_a_square(tmp_path, capsys):
    board, engine = tmp_path / "board.txt", tmp_path / "bot.py"
    board.write_bytes("Zoë’s game\n.OO\nX.X\n...".encode("cp1252"))
    engine.write_bytes("# Zoë’s\ndef choose(position):\n    return 'c3'".encode("cp1252"))
    assert output(capsys, "move", str(board), "--engine", str(engine)) == "c3\n"
    board.write_bytes("·OO\nX·X\n…".encode("cp1252"))
    assert main(["move", str(board)]) == 2
    assert "save the file as UTF-8" in capsys.readouterr().err


def test_several_records_are_refused_as_such(tmp_path, capsys):
    games = written(tmp_path, {"a.sgf": "(;SZ[15];B[hh])", "b.sgf": "(;SZ[15];B[ii])" * 3})
    assert main(["review", *map(str, games.iterdir())]) == main(["review", f"{games}/b.sgf"]) == 2
    assert capsys.readouterr().err.splitlines() == [
        "tictactoe: give one game at a time, not 2 files",
        "tictactoe: There are 3 games here. Open one game at a time.",
    ]


@pytest.mark.skipif(sys.platform == "win32", reason="it needs /dev/fd")
def test_a_file_may_be_a_pipe(capsys):
    reading, writing = os.pipe()
    with os.fdopen(writing, "w") as pipe:
        pipe.write(".OO/X.X/...")
    with os.fdopen(reading):
        assert output(capsys, "move", f"/dev/fd/{reading}") == "b2\n"


def test_analyse_prints_every_verdict(capsys):
    assert output(capsys, "analyse", "XOX/XO./O..", "--first", "X").splitlines() == [
        "c2  loss in 2 plies",
        "b3  draw",
        "c3  loss in 2 plies",
    ]
    rows = json.loads(output(capsys, "analyse", ".OO/X.X/...", "--json"))
    assert rows[1] == {"cell": 4, "square": "b2", "result": "win", "plies": 1}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("move XO./.X../...", "row 2 has 4 squares"),
        ("move XXX/OO./...", "the game is over: X has won"),
        ("analyse XXX/OO./...", "the game is over: X has won"),
        ("move ......... --engine deep", "no engine called 'deep'"),
        ("move ......... --engine maxn", "3 players"),
        ("move ......... --engine absent.py:choose", "there is no file absent.py"),
        ("move ......... --seed 1,5", "--seed: give a whole number"),
        ("move ......... --depth 0", "the depth must be"),
        ("move ......... --nodes 0", "nodes must be"),
        ("move", "BOARD"),
        ("review #size=3", "no moves to review"),
        ("tournament easy easy --csv absent.xlsx", "no spreadsheet opens it as absent.xlsx"),
        ("serve --port 99999", "a port is a number from 0 to 65535"),
        ("dance", "dance"),
    ],
)
def test_bad_input_is_one_line_and_status_two(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    out, error = capsys.readouterr()
    assert (out, len(error.splitlines())) == ("", 1)
    assert cause in error


def test_the_manuals_engine_plays_from_the_command_line(tmp_path):
    manual = (PAGE / "docs" / "writing-an-engine.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1]
    (tmp_path / "my_bot.py").write_text(example + "\nprint('loaded')", encoding="utf-8")
    engine = f"{tmp_path / 'my_bot.py'}:choose"
    command = [sys.executable, "-m", "game", "move", ".OO/X.X/...", "--engine", engine]
    done = subprocess.run(command, cwd=PAGE, capture_output=True, text=True, check=True)
    assert done.stdout == "b2\n"


def test_evaluate_and_review_print_tables_and_json(capsys):
    assert "c3    proved win" in output(capsys, "evaluate", "XO./.X./O..")
    [best] = json.loads(output(capsys, "evaluate", "XO./.X./O..", "--count", "1", "--json"))
    assert best == {"moves": [8], "squares": ["c3"], "chance": 1, "result": "win", "plies": 1}
    game = "b1", "b2", "b3", "a1", "c2", "c3"
    assert "\nMove 3 threw away the draw. X played b3." in output(capsys, "review", *game)
    report = json.loads(output(capsys, "review", "--json", "".join(game)))
    assert (report["turning_point"], report["moves"][2]["finding"]) == (2, "THREW_DRAW")
    assert main(["review", "b2 b2"]) == 2
    assert "At move 2, b2 is already taken by X." in capsys.readouterr().err
