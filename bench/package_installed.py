"""The half of `bench package` that runs where the package is installed. It prints JSON."""

import doctest
import json
import re
import shlex
import subprocess
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any
from xml.dom.minidom import parseString

_SHOWN = {
    "Position.parse('XO./.X./...')": "image/svg+xml",
    "Position.from_moves('e5 d4', variant='ultimate')": "image/svg+xml",
    "analyse('XO./.X./...')": "text/html",
    "grade(lambda position: position.legal_moves[0])": "text/html",
    "play_game('unbeatable', 'random')": "text/html",
    "tournament(['easy', 'normal'], games=10)": "text/html",
}


def _pages() -> list[Path]:
    return [Path(sys.argv[2], "README.md"), *sorted(Path(sys.argv[2], "docs").glob("*.md"))]


def _in_the_manual(pattern: str) -> list[Any]:
    manual = "".join(page.read_text(encoding="utf-8") for page in _pages())
    return re.findall(pattern, manual)


def _command(*words: str) -> str:
    program = Path(sys.executable).with_name("tictactoe")
    return subprocess.run([program, *words], capture_output=True, text=True, check=True).stdout


def standard_library_only() -> int:
    before = set(sys.modules)
    import game

    assert Path(game.__file__).is_relative_to(sys.prefix), game.__file__
    assert all(getattr(game, name) for name in game.__all__)
    added = {name.partition(".")[0] for name in set(sys.modules) - before}
    assert added <= {"game", *sys.stdlib_module_names}, added
    return len(game.__all__)


def python_examples() -> int:
    runs = [doctest.testfile(str(p), module_relative=False, encoding="utf-8") for p in _pages()]
    assert not any(run.failed for run in runs)
    return sum(run.attempted for run in runs)


def command_examples() -> int:
    shown = _in_the_manual(r"(?m)^\$ tictactoe (.*)\n((?:[^$`\n].*\n)*)")
    for command, output in shown:
        assert _command(*shlex.split(command)) == output, command
    return len(shown)


def grade_and_tournament() -> int:
    Path("bot.py").write_text("def choose(position):\n    return position.legal_moves[0]\n")
    assert json.loads(_command("grade", "bot.py", "--json"))[0]["verdict"] == "loses"
    rows = json.loads(_command("tournament", "bot.py", "hard", "--games", "4", "--json"))
    assert [row["engine"] for row in rows] == ["unbeatable", "bot.py"]
    return 2


def python_programs() -> int:
    programs = _in_the_manual(r"(?s)```python\n(?!>>>)(.*?)```")
    for program in programs:
        exec(program, {})
    return len(programs)


def jupyter_displays() -> int:
    from jupyter_client.manager import start_new_kernel

    manager, client = start_new_kernel()
    try:
        for code, kind in _SHOWN.items():
            messages: list[dict[str, dict[str, dict[str, str]]]] = []
            cell = f"from game import *\n{code}"
            client.execute_interactive(cell, output_hook=messages.append, timeout=120)
            [shown] = [one["content"]["data"] for one in messages if "data" in one["content"]]
            parseString(f"<div>{shown[kind]}</div>")
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)
    return len(_SHOWN)


def _result(check: Callable[[], int]) -> str:
    try:
        with redirect_stdout(sys.stderr):
            return f"passed, {check()}"
    except Exception as error:
        return f"FAILED: {error!r}"


if __name__ == "__main__":
    del sys.path[0]  # This folder's own modules must not hide the standard ones.
    bare = standard_library_only, python_examples, command_examples, grade_and_tournament
    checks = bare if sys.argv[1] == "bare" else (python_programs, jupyter_displays)
    print(json.dumps({one.__name__.replace("_", " ").capitalize(): _result(one) for one in checks}))
