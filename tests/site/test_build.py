import gzip
import json
import os
import re
import shutil
import subprocess
import sys
from codecs import BOM_UTF8
from io import BytesIO
from itertools import product
from pathlib import Path
from textwrap import dedent
from types import SimpleNamespace
from unittest.mock import ANY
from zipfile import ZipFile

import pytest

from game import Position, choose_move
from game.site import node
from game.site.archives import archives
from game.site.build import write_site
from game.site.folders import PAGE, SiteError, generated
from game.site.imports import engine_imports
from game.site.node import packages


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def build_in(checkout, folder, hash_seed):
    command = [sys.executable, "-m", "game", "build", folder]
    subprocess.run(
        command, cwd=checkout, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True
    )
    return contents(folder)


def names_in(site, archive):
    [packed] = [content for path, content in site.items() if path.endswith(f"{archive}.zip.gz")]
    return ZipFile(BytesIO(gzip.decompress(packed))).namelist()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_in(PAGE, tmp_path_factory.mktemp("site"), "1")


def test_a_build_elsewhere_with_nothing_compiled_is_identical(built, tmp_path):
    copy = tmp_path / "another checkout (é) #1 100%"
    shutil.copytree(PAGE, copy, ignore=shutil.ignore_patterns(".*", "generated", "__pycache__"))
    fetched = packages().parent
    shutil.copytree(fetched, copy / "generated" / fetched.relative_to(generated()))
    assert build_in(copy, tmp_path / "site", "2") == built


def test_the_site_is_compiled_locked_down_and_credits_what_it_bundles(built):
    names = names_in(built, "game")
    assert not [name for name in names if re.search("/(coach|lab|tiles|editor)/", name)]
    assert "game/rules/position.pyc" in names
    assert not {"statistics.pyc", "pyodide/console.pyc"} & set(names_in(built, "stdlib"))
    assert "statistics.pyc" in names_in(built, "editor")
    assert not [name for name in names if name.endswith(".py") or name.startswith("game/site")]
    policy = built["index.html"].split(b"Content-Security-Policy")[1].split(b">")[0]
    assert b"default-src 'none'" in policy
    assert b"'unsafe-" not in policy
    assert built["NOTICES.txt"].startswith(BOM_UTF8)
    for notice in (
        *(b"Apache License", b"Mozilla Public License", b"Python Software Foundation"),
        *(b"error-stack-parser", b"stackframe", b"MiniLZ4", b"We modify these"),
        *(b"@codemirror/view", b"@lezer/python", b"style-mod"),
    ):
        assert notice in built["NOTICES.txt"]
        assert notice in built["tictactoe.html"]


def test_a_rebuild_removes_only_what_a_build_wrote_and_nobody_changed(tmp_path):
    write_site(
        tmp_path, {"old/a.js": b"a", "gone/b.js": b"b", "edited.txt": b"", "index.html": b""}
    )
    for name in ("CNAME", "old/mine.txt", "edited.txt"):
        (tmp_path / name).write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"new"})
    left = contents(tmp_path)
    del left["built-files.json"]
    assert left == {"index.html": b"new"} | dict.fromkeys(
        ["CNAME", "old/mine.txt", "edited.txt"], b"mine"
    )
    assert not (tmp_path / "gone").exists()


def test_somebody_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(SiteError, match=r"index\.html is not as a build left it"):
        write_site(tmp_path, {"a.js": b"", "index.html": b"game"})
    assert contents(tmp_path) == {"index.html": b"my home page"}


def test_a_record_cannot_reach_outside_its_folder(tmp_path):
    site = tmp_path / "site"
    write_site(site, {"a": b"same"})
    (tmp_path / "neighbour").write_bytes(b"same")
    record = json.loads((site / "built-files.json").read_bytes())
    (site / "built-files.json").write_text(json.dumps({"../neighbour": record["a"]}))
    write_site(site, {})
    assert (tmp_path / "neighbour").exists()


@pytest.mark.parametrize("writes", range(1, 6))
def test_the_build_after_an_interrupted_one_succeeds_and_tidies_up(tmp_path, monkeypatch, writes):
    def version(number):
        return {
            f"runtime-{number}/a.js": b"a",
            "index.html": b"%d" % number,
            "sw.js": b"%d" % number,
        }

    write_site(tmp_path, version(1))
    replace, left = Path.replace, iter(range(1, writes))
    with monkeypatch.context() as patch, pytest.raises(StopIteration):
        patch.setattr(Path, "replace", lambda part, path: next(left) and replace(part, path))
        write_site(tmp_path, version(2))
    assert list(tmp_path.rglob(".part-*"))
    write_site(tmp_path, version(3))
    assert contents(tmp_path) == version(3) | {"built-files.json": ANY}
    assert [path.name for path in tmp_path.glob("runtime-*")] == ["runtime-3"]


def test_an_engine_with_an_import_that_the_page_lacks_is_refused():
    source = "import math\ndef choose(position):\n    import tkinter\n"
    with pytest.raises(SiteError, match=r"^bot\.py imports tkinter, which the page does not have"):
        archives([("bot.py", source, "choose")])


def test_only_the_imports_that_an_engine_cannot_do_without_are_required():
    source = dedent("""
        import math, numpy.linalg, helper
        from game import Position
        from game.cli import main
        try:
            import numba
        except ImportError:
            import array
        if __name__ == "__main__":
            import pygame
    """)
    engine = "bot.py", source, "choose", [("helper.py", "import yaml")]
    assert engine_imports(engine, ["game/__init__.py"]) == {
        **dict.fromkeys(["math", "numpy.linalg", "game.cli", "array"], "bot.py"),
        "yaml": "helper.py",
    }


def test_npm_is_a_batch_file_on_windows(monkeypatch, tmp_path):
    monkeypatch.setattr(node, "generated", lambda: tmp_path)
    monkeypatch.setattr(node, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(SiteError, match=r"npm\.cmd was not found"):
        monkeypatch.setenv("PATH", "")
        packages()


def test_the_early_replies_are_the_levels_own(built):
    text = re.search(rb"const REPLIES = (.*);", built["index.html"])[1]
    assert len(text) <= 30_000
    table, checked = json.loads(text), 0
    assert list(table["levels"]) == ["easy", "normal", "unbeatable"]

    def check(position, key, level, row, replies_left):
        nonlocal checked
        if position.to_move == "X":
            for cell in position.legal_moves:
                check(position.play(cell), f"{key}{cell}", level, row, replies_left)
            return
        cell = int(table["levels"][level][row][table["keys"].index(key)])
        assert cell == choose_move(position, level, table["seeds"][row]).cell
        checked += 1
        if replies_left > 1:
            check(position.play(cell), key, level, row, replies_left - 1)

    for level, row, first in product(table["levels"], range(len(table["seeds"])), "XO"):
        check(Position.start(first=first), first, level, row, 2)
    assert checked == 3 * len(table["seeds"]) * (9 + 9 * 7 + 1 + 8)
