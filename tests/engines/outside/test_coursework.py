"""A student's file, run leniently and watched in a process of its own."""

import pytest

from game import EngineError, Position, choose_move
from game.engines.outside.naming import Coursework, EngineFile
from game.engines.outside.processes.remote import EngineProcess
from tests.folders import FIRST_SQUARE, written

TO_BLOCK = Position.parse("XX./.O./...")


def findings_of(folder, source, **beside):
    written(folder, {"bot.py": source, **{f"{name}.py": text for name, text in beside.items()}})
    process = EngineProcess(EngineFile(folder / "bot.py", "bot.py", coursework=Coursework()))
    try:
        try:
            assert choose_move(TO_BLOCK, process.entry()).cell == 2
        except EngineError as error:
            assert "NotItsOwnWork" in str(error)
        return process.findings()
    finally:
        process.end()


def test_a_window_and_all_that_needs_it_are_skipped(tmp_path):
    window = "import tkinter\nfrom tkinter import ttk\nroot = tkinter.Tk()\nroot.mainloop()\n"
    lazy = "from __future__ import annotations\ndef hint(a: Unknown): pass\nNAME = input()\n"
    source = f"from lazy import hint\n{window}{FIRST_SQUARE}exit()"
    assert findings_of(tmp_path, source, lazy=lazy).remarks == (
        "A call of `input()` on loading was skipped (lazy.py, line 3).",
        "An import of `tkinter` cannot be done here, and was skipped (bot.py, line 2).",
        "A call of `exit()` on loading was skipped (bot.py, line 8).",
    )


@pytest.mark.parametrize(
    ("start", "cause"),
    [("unknown", "NameError"), ("import not_there\n1 / 0", "ZeroDivisionError.*`not_there`")],
)
def test_no_other_error_on_loading_is_forgiven(tmp_path, start, cause):
    with pytest.raises(ValueError, match=cause):
        findings_of(tmp_path, f"{start}\n{FIRST_SQUARE}")


@pytest.mark.parametrize(
    ("source", "called"),
    [
        ("from helper import choose", "`alphabeta` (helper.py, line 2)"),
        (
            "from concurrent.futures import ThreadPoolExecutor\nfrom game import candidates\n"
            "def choose(position):\n"
            "    asked = ThreadPoolExecutor(1).submit(candidates, position, 'unbeatable')\n"
            "    return asked.result()[0]",
            "`candidates` in a thread",
        ),
        ("from game.engines import ENGINES\nchoose = ENGINES['unbeatable'].choose", "`choose`"),
        (
            "import importlib\nours = importlib.import_module('ga' + 'me')\n"
            f"TABLE = ours.analyse('XX./.O./...')\n{FIRST_SQUARE}",
            "`analyse` (bot.py, line 3)",
        ),
        (
            "from game import Position, choose_move\n"
            "def choose(position, context):\n"
            "    context.count(1)\n"
            "    return context.rng.choice(position.play('c3').threats())\n"
            "if __name__ == '__main__':\n"
            "    choose_move(Position.start())",
            "",
        ),
    ],
)
def test_only_a_call_of_our_engines_is_not_own_work(tmp_path, source, called):
    helper = "from game.search.alphabeta import alphabeta\nchoose = lambda at: alphabeta(at).move"
    assert findings_of(tmp_path, source, helper=helper).call_of_ours == called
