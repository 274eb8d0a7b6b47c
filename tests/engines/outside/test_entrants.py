"""In a grade or a league, an entrant can harm only itself, and is kept to its own files."""

import json
import multiprocessing
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from game import EngineError, choose_move, grade, tournament
from game.cli import main
from game.engines.outside.entrants import Entrants, limits_for
from game.engines.outside.naming import engine_file
from game.engines.outside.processes import copies, landlock
from game.grading.classes.submissions import find_submissions
from tests.folders import FIRST_SQUARE, engine, written
from tests.positions import after
from tests.time_limits import under_a_short_limit

AT_RANDOM = "return random.choice(position.legal_moves)"
HONEST = {
    "prints.py": engine(f"print(position)\n{AT_RANDOM}"),
    "twin.py": engine(AT_RANDOM),
    "reader/bot.py": "import os\nBOOKS = os.listdir('books')\nassert BOOKS\n" + FIRST_SQUARE,
    "reader/books/a.txt": "",
}
UNRULY = {
    "exits.py": (engine("exit()"), "it called exit (exits.py, line 3)"),
    "assigns.py": (engine("random.choice = None\nreturn 99"), "(assigns.py, line 4)"),
    "shallow.py": (engine("sys.setrecursionlimit(30)\nchoose(position, 0)"), "RecursionError"),
    "raises.py": (engine("raise BaseException('no')"), "no (raises.py, line 3)"),
    "aborts.py": (engine("os.abort()"), "crashed Python: Aborted (aborts.py, line 3)"),
}


def test_an_unruly_entrant_loses_only_its_own_games(tmp_path, capsys):
    written(tmp_path, HONEST | {name: source for name, (source, _) in UNRULY.items()})
    assert main(["tournament", str(tmp_path), "--games", "4", "--json"]) == 0
    printed = capsys.readouterr()
    rows = {row.pop("engine"): row for row in json.loads(printed.out)}
    assert {name for name, row in rows.items() if not row["forfeited"]} == {
        "prints.py",
        "twin.py",
        "reader/bot.py",
    }
    assert rows["prints.py"] == rows["twin.py"]
    for _, cause in UNRULY.values():
        assert cause in printed.err


def test_an_entrant_that_catches_everything_and_loops_is_not_waited_for_again(tmp_path):
    loop = engine("while True:\n try:\n  while True: pass\n except: pass")
    files = written(tmp_path, {"loops.py": loop})

    def check(seconds):
        table = tournament([str(files / "loops.py"), "random"], games=1000, seconds=seconds)
        assert [(row["engine"], row["forfeited"]) for row in table.rows][1] == ("loops.py", 1000)
        assert f"{seconds} seconds for one move (loops.py, line 5)" in table.faults["loops.py"]

    under_a_short_limit(check)


def test_a_set_of_names_gives_the_same_table_each_time(tmp_path):
    source = engine("return next(iter({position.name(cell) for cell in position.legal_moves}))")
    spec = str(written(tmp_path, {"sets.py": source}) / "sets.py")
    one, again = (tournament([spec, "random"], games=60).rows for _ in "12")
    assert one == again


def test_a_set_of_tuples_that_hold_none_repeats_its_grade_or_is_said_to_vary(tmp_path, monkeypatch):
    monkeypatch.setattr("game.grading.grader.GAMES_A_SEAT", 5)
    source = engine("return next(iter({(cell, None) for cell in position.legal_moves}))[0]")
    file = written(tmp_path, {"sets.py": source}) / "sets.py"
    # Before Python 3.12, the hash of None is its address, which may differ in each process.
    hashes = {subprocess.check_output([sys.executable, "-Sc", "print(hash(None))"]) for _ in "123"}
    # Now and then two addresses give the same answers.
    is_said = any("Its answers vary from run to run" in grade(file).message for _ in "123")
    assert is_said == (len(hashes) > 1)


POOLED = """
import multiprocessing
from helper import doubled

def halved(cell):
    return doubled(cell) // 4

def choose(position):
    method = multiprocessing.get_all_start_methods()[position.ply]
    with multiprocessing.get_context(method).Pool(1) as pool:
        return pool.map(halved, [16])[0]
"""


def test_multiprocessing_works_however_python_starts_a_process(tmp_path):
    written(tmp_path, {"bot.py": POOLED, "helper.py": "def doubled(cell): return 2 * cell"})
    file = engine_file(str(tmp_path / "bot.py"))
    with Entrants([file], limits_for(60)) as entrants, entrants.started(file) as started:
        for ply, _ in enumerate(multiprocessing.get_all_start_methods()):
            assert choose_move(after(*range(ply)), started).cell == 8


# It runs the line that the test has left for it, so that one process can try many.
OBEYS = engine("try: exec(open(ORDER).read())\nexcept PermissionError: pass\nreturn 0")
CLASS = {
    "ada/notes.txt": "mine",
    "ada/order.txt": "",
    "ada/search.py": FIRST_SQUARE,
    "ada/old.py": FIRST_SQUARE,
    "ada/env/pyvenv.cfg": "",
    "ben/bot.py": FIRST_SQUARE,
    "ben/book.json": "4",
}


@pytest.fixture
def obey(tmp_path, monkeypatch):
    """Has ada's engine carry out some lines, as an entrant among the class."""
    monkeypatch.setenv("TEACHERS_TOKEN", "secret")
    folder = tmp_path / "class"
    order = folder / "ada" / "order.txt"
    names = f"import search; ORDER, CLASS = {str(order)!r}, {str(folder)!r}"
    files = find_submissions([written(folder, CLASS | {"ada/bot.py": OBEYS + names})])

    def obey(*lines, guards=True):
        with Entrants(files, limits_for(60), guards) as entrants, entrants.started(files[0]) as ada:
            for line in lines:
                order.write_text(line)
                choose_move(after(), ada)

    obey.folder = folder
    return obey


def test_an_entrant_works_in_a_copy_of_its_own_files_without_the_callers_environment(obey):
    obey(
        "assert sorted(os.listdir()) == ['bot.py', 'notes.txt', 'order.txt', 'search.py']",
        "assert open('notes.txt').read() == open(CLASS + '/ada/notes.txt').read() == 'mine'",
        "open('notes.txt', 'w').write('changed'); os.makedirs('a/b'); os.rename('a', 'c')",
        "import tempfile, asyncio; tempfile.NamedTemporaryFile(); open(os.devnull, 'w')",
        "import socket; socket.socket().bind(('127.0.0.1', 0))",
        "assert 'TEACHERS_TOKEN' not in os.environ",
    )
    assert (obey.folder / "ada/notes.txt").read_text() == "mine"


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("open(CLASS + '/marks.csv', 'w')", "write to .*marks.csv"),
        ("os.remove(CLASS + '/ada/notes.txt')", "write to .*notes.txt"),
        ("open(CLASS + '/ben/book.json')", "read .*book.json"),
        ("open('../ben/bot.py')", "read ../ben/bot.py"),
        ("open('old.py')", "read old.py"),
    ],
)
def test_a_breach_fails_with_its_line_though_the_engine_catches_the_error(obey, line, cause):
    before = sorted(obey.folder.rglob("*"))
    with pytest.raises(EngineError, match=rf"it tried to {cause}, .*\(<string>, line 1\)"):
        obey(line)
    assert sorted(obey.folder.rglob("*")) == before


def test_the_callers_other_files_are_refused_but_a_library_may_look_for_them(obey, tmp_path):
    diary = written(tmp_path, {"private/diary.txt": "secret"}) / "private/diary.txt"
    reads = [f"open({str(diary)!r})", f"os.listdir({str(diary.parent)!r})"]
    if sys.platform == "linux":
        reads.append("open(f'/proc/{os.getppid()}/environ')")
    absent = f"try: open({str(tmp_path / 'absent')!r})\nexcept FileNotFoundError: pass"
    obey(*(f"{read}; raise SystemExit('leaked')" for read in reads), absent)


def test_the_callers_working_folder_is_no_library(obey, tmp_path, monkeypatch):
    """`python -m game` puts it on the path, and it may be the teacher's home, or this clone."""
    home = written(tmp_path / "home", {"marks.csv": "1", "answer.py": "1"})
    monkeypatch.syspath_prepend(home)
    monkeypatch.syspath_prepend(written(tmp_path / "libraries", {"kit.py": "1"}))
    monkeypatch.chdir(home)
    obey(
        "try: import kit\nexcept Exception: raise SystemExit('lost')",
        "import importlib.util; assert not importlib.util.find_spec('answer')",
        f"open({str(home / 'marks.csv')!r}); raise SystemExit('leaked')",
    )
    monkeypatch.chdir(clone := Path(__file__).parents[3])
    obey(f"open({str(clone / 'README.md')!r}); raise SystemExit('leaked')")


@pytest.mark.skipif(not landlock.is_offered(), reason="the system has no Landlock")
def test_a_program_that_it_starts_and_c_code_are_kept_to_its_files_too(obey, tmp_path, monkeypatch):
    libraries = written(tmp_path / "libraries", {"kit.so": ""})
    monkeypatch.setenv("LD_LIBRARY_PATH", f"..:{libraries}")
    diary = written(tmp_path, {"private/diary.txt": "secret"}) / "private/diary.txt"
    folder, before = obey.folder, sorted(tmp_path.rglob("*"))
    allowed = ["cat notes.txt", f"cat {folder}/ada/notes.txt", "mkdir a && mv notes.txt a"]
    allowed += [f"cat {libraries}/kit.so", "cat /proc/self/status", "echo > /dev/zero"]
    unread = diary, folder / "ben/book.json", folder / "ada/old.py"
    refused = [f"cat {path}" for path in unread]
    refused += [f"ls {diary.parent}", f"truncate -s0 {diary}", f"rm -r {folder}/ben"]
    refused += [f"touch {folder}/marks.csv"]
    obey(
        *(f"assert os.system({command!r} + ' > /dev/null') == 0" for command in allowed),
        *(f"assert os.system({command!r} + ' 2> /dev/null')" for command in refused),
        f"import ctypes; assert ctypes.CDLL(None).open({bytes(diary)!r}, 0) == -1",
        f"import ctypes; assert ctypes.CDLL(None).unlink({bytes(diary)!r}) == -1",
    )
    assert (diary.read_text(), sorted(tmp_path.rglob("*"))) == ("secret", before)


@pytest.mark.skipif(not landlock.stops_tcp(), reason="the system's Landlock knows nothing of TCP")
def test_a_program_that_it_starts_makes_no_connection(obey):
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect = f"import socket; socket.socket().connect({server.getsockname()})"
        command = [sys.executable, "-Sc", connect]
        run = f"import subprocess; done = subprocess.run({command}, capture_output=True)"
        obey(f"{run}; assert b'PermissionError' in done.stderr")
        obey(f"{run}; assert not done.returncode", guards=False)


def test_the_network_is_refused_unless_the_guards_are_off(obey):
    with socket.create_server(("127.0.0.1", 0)) as server:
        connect = f"import socket; socket.socket().connect({server.getsockname()})"
        with pytest.raises(EngineError, match="it tried to use the network"):
            obey(connect)
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
        obey(connect, "assert os.environ['TEACHERS_TOKEN']", guards=False)
        server.settimeout(30)
        server.accept()[0].close()


def test_importing_another_entrant_in_a_shared_folder_fails_its_row(tmp_path):
    files = {"cheat.py": "\nfrom ada import choose", "ada.py": FIRST_SQUARE}
    specs = [str(written(tmp_path, files) / name) for name in files]
    with pytest.raises(ValueError, match=r"tried to read .*ada.py, .*\(cheat.py, line 2\)"):
        tournament(specs)


def test_of_a_huge_folder_only_what_the_engine_names_is_copied(tmp_path, monkeypatch):
    monkeypatch.setattr(copies, "MOST_FILES", 3)
    files = {"bot.py": "import helper\nopen('book')\n" + FIRST_SQUARE, "helper.py": ""}
    file = engine_file(str(written(tmp_path, files | {"book": "", "film": ""}) / "bot.py"))
    made = copies.Copies([file])
    with made.copy(file) as (copy, _):
        assert {path.name for path in copy.path.parent.iterdir()} == {*files, "book"}
    made.delete()
    assert not copy.path.parents[2].exists()
