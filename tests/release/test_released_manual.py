"""Every example, command and link in the manual of the first release still works.

manual_e65cb9e.txt holds them as released. It must never change: mend the code instead.
"""

import doctest
import hashlib
import re
import shlex
import subprocess
from importlib import import_module
from pathlib import Path

import pytest

from bench import __main__ as bench
from bench import results
from game import cli
from game.engines import ENGINES
from game.lab.experiments.catalogue import KINDS
from game.lab.watch import words
from game.lab.watch.lesson import Lesson
from game.play.link import read_fields, read_round, round_fields

RELEASE = "e65cb9e"
PAGES = "2048 api architecture coach engines hosting lab playing results solver"
SHA256 = "cac9927f99b95b6fe818035ad0e468a0640546eb4deedafc8523d0dd4ef7dfab"
EXAMPLES = Path(__file__).with_name(f"manual_{RELEASE}.txt").read_text("utf-8")

BLOCK = r"^```\w*\n.*?^```$"
INLINE = r"`(?:python -m (?:game|bench)|tictactoe) [^`\n]+`|`#view=[^`\n]+`(?:\n +> [^\n]+)?"
COMMAND = r"(?:^|`|^\$ )(?:python -m (game|bench)|tictactoe)\b([^`\n]*)`?\n((?:[a-z]\d.*\n)*)"
# These start a server or need Node. Other tests run them, and the benchmarks; here they must parse.
LONG = re.compile(r"^\s*($|#|serve|build)")


def examples_in_git():
    paths = ["README.md", *(f"docs/{page}.md" for page in PAGES.split())]
    command = ["git", "show", *(f"{RELEASE}:{path}" for path in paths)]
    manual = subprocess.run(command, cwd=results.ROOT, capture_output=True, encoding="utf-8").stdout
    return "".join(f"{one}\n\n" for one in re.findall(f"{BLOCK}|{INLINE}", manual, re.M | re.S))


def test_the_examples_are_those_of_the_release():
    assert hashlib.sha256(EXAMPLES.encode()).hexdigest() == SHA256
    # A download with no history has only the hash to go by.
    assert examples_in_git() in (EXAMPLES, "")


def test_python_sessions_and_programs():
    blocks = re.findall(r"```python\n(.*?)```", EXAMPLES, re.S)
    sessions = "\n".join(block for block in blocks if block.startswith(">>>"))
    test = doctest.DocTestParser().get_doctest(sessions, {}, RELEASE, None, 0)
    assert doctest.DocTestRunner().run(test) == (0, sessions.count(">>> "))
    programs = [block for block in blocks if not block.startswith(">>>")]
    assert len(programs) == 3
    for program in programs:
        exec(program, {})


@pytest.mark.parametrize(
    ("tool", "arguments", "output"), sorted(set(re.findall(COMMAND, EXAMPLES, re.M))), ids=str
)
def test_commands(tool, arguments, output, tmp_path, monkeypatch, capsys):
    (bot,) = re.findall(r"```python\n(from statistics.*?)```", EXAMPLES, re.S)
    for name in "my_bot", "ada":
        (tmp_path / f"{name}.py").write_text(bot, "utf-8")
        monkeypatch.setitem(ENGINES, f"{name}.py:choose", ENGINES["random"])
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(results, "ROOT", tmp_path)
    monkeypatch.setattr(bench, "find_spec", lambda module: True)
    words = shlex.split(arguments, comments=True)
    if tool != "bench":
        assert cli.parse(words) if LONG.search(arguments) else cli.main(words) == 0
        assert not output or capsys.readouterr().out == output
    elif "my_bot" in arguments or "ada.py" in arguments:
        # A proof that finds a lost game fails, as it should.
        assert bench.main([*words, "--workers=1"]) == (words[0] == "proof")
    else:
        options = bench._read_options(words)
        assert set(bench._chosen(options)) >= set(options.names)


def test_links():
    (game,) = re.findall(r"index.html(#\S+)", EXAMPLES)
    assert round_fields(read_round(read_fields(game))) == read_fields(game)
    quotations = re.findall(r"`(#view=lab&page=watch\S+)`\n +> (.+)", EXAMPLES)
    assert len(quotations) == 6
    for link, sentence in quotations:
        fields = read_fields(link)
        lesson, step = Lesson.from_link(fields), int(fields.get("watch-step", 1)) - 1
        assert words.sentence(lesson.trace(lesson.record()), step) == sentence
    assert set(re.findall(r"page=([a-z]+)`", EXAMPLES)) <= set(KINDS)


@pytest.mark.parametrize(
    "name", ["random_play", "minimax", "alphabeta", "maxn", "paranoid", "mcts"]
)
def test_each_engine_is_still_in_the_file_that_the_manual_named(name):
    engine = ENGINES[name.removesuffix("_play")]
    assert import_module(f"game.engines.{name}").choose is engine.choose


def test_the_table_of_guarantees_is_still_where_the_manual_put_it():
    rows = import_module("game.engines.guarantees").GUARANTEES
    assert (5, 4, 2, 1) in {(row.size, row.k, row.players, row.seat) for row in rows}
