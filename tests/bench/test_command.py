import json
import subprocess
import sys
from importlib.util import find_spec

import pytest

from bench import results
from bench.__main__ import main
from bench.catalogue import BENCHMARKS
from game.engines import ENGINES
from tests.lab.running import finished

BOT = "def choose(position, context):\n    return {}\n"


@pytest.fixture(autouse=True)
def results_in_tmp_path(monkeypatch, tmp_path):
    monkeypatch.setattr(results, "ROOT", tmp_path)


def bot(folder, move):
    folder.mkdir(exist_ok=True)
    (folder / "my_bot.py").write_text(BOT.format(move), encoding="utf-8")
    return f"{folder / 'my_bot.py'}:choose"


def test_one_core_two_cores_and_the_page_agree_even_on_an_own_engine(tmp_path):
    spec = bot(tmp_path, "context.rng.choice(position.legal_moves)")
    runs = []
    for workers in "12":
        assert (
            main(["matches", "--seats", spec, "normal", "--games", "200", "--workers", workers])
            == 0
        )
        runs.append(json.loads((tmp_path / "generated/results/matches.json").read_text("utf-8")))
        del runs[-1]["machine"]
    page = finished("matches", seats="my_bot.py:choose,normal", games=200).figures()
    assert runs[0] == runs[1] == json.loads(json.dumps(page))
    assert (tmp_path / "generated/results/matches.svg").read_text("utf-8").startswith("<svg")


def test_an_engine_that_crashes_in_a_worker_gets_one_line(tmp_path, capsys):
    assert (
        main(["matches", "--engine", bot(tmp_path, "1 / 0"), "--workers", "2", "--games", "1"]) == 2
    )
    error = capsys.readouterr().err
    assert "Traceback" not in error
    assert "crashed in .../.../..." in error.splitlines()[-1]


def test_two_engines_of_one_name_are_told_apart_by_folder(tmp_path, capsys):
    old, new = (bot(tmp_path / name, "position.legal_moves[0]") for name in ("old", "new"))
    assert main(["matches", "--seats", old, "--seats", new, "--games=1", "--workers=1"]) == 0
    assert "seats old/my_bot.py:choose,new/my_bot.py:choose" in capsys.readouterr().out


def test_each_engine_given_is_run_though_one_is_broken(tmp_path, capsys):
    moves = {"first": "position.legal_moves[0]", "broken": "(", "last": "position.legal_moves[-1]"}
    engines = [f"--engine={bot(tmp_path / name, move)}" for name, move in moves.items()]
    assert main(["speed", *engines, "--positions=1", "--workers=1"]) == 2
    out, error = capsys.readouterr()
    assert (
        out.count("speed.json") == len(list(tmp_path.glob("generated/results/*/speed.json"))) == 2
    )
    assert "broken" in error and "syntax error on line 2" in error


def test_every_name_leads_to_a_module():
    modules = [benchmark.module for benchmark in BENCHMARKS.values() if benchmark.module]
    assert [module for module in modules if not find_spec(f"bench.{module}")] == []


def test_a_failed_check_exits_with_1(monkeypatch):
    monkeypatch.setitem(ENGINES, "unbeatable", ENGINES["random"]._replace(name="unbeatable"))
    assert main(["matches", "--suite", "classic", "--games", "20", "--workers", "1"]) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("prunning", "no benchmark called 'prunning'"),
        ("matches --games 999999999999", "from 1 to 100,000"),
        ("tiles --games 0", "from 1 to 100,000"),
        ("matches --games=", "whole number"),
        ("--workers 0", "workers must be"),
        ("--workers many", "invalid int value"),
        ("--fast", "unrecognized arguments"),
        ("proof --engine missing.py:choose", "there is no file missing.py"),
        ("pruning matches --seats minimax maxn", "MaxN needs 3 players"),
        ("pruning --size 5", "--size is not a setting of pruning"),
        ("--quick --save", "--save keeps the published runs"),
    ],
)
def test_bad_input_gets_one_line_before_any_work(arguments, message, capsys):
    assert main(arguments.split()) == 2
    output = capsys.readouterr()
    assert (output.out, output.err.count("\n")) == ("", 1)
    assert message in output.err


def test_the_command_needs_only_the_standard_library(pytestconfig):
    command = [sys.executable, "-S", "-m", "bench", "peers"]
    done = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (
        2,
        "bench: peers needs: pip install open_spiel easyAI\n",
    )


def test_a_browser_that_is_not_installed_is_skipped_unless_it_was_asked_for(monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr("bench.__main__.BENCHMARKS", {"browsers": BENCHMARKS["browsers"]})
    assert main([]) == 0
    assert "Skipped: browsers needs: apt install" in capsys.readouterr().out
    assert main(["browsers"]) == 2
