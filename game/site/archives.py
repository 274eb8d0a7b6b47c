"""The archives of compiled Python: the trimmed standard library, and the game in its parts."""

import json
import subprocess
import sys
from collections.abc import Mapping, Sequence
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from game.engines.outside.naming import EngineSource
from game.lab.course import limits
from game.site.folders import PACKAGE, SiteError, cached
from game.site.imports import engine_imports, standard_imports
from game.site.in_pyodide import EDITORS_FOLDER, UNTRIMMED_FOLDER
from game.site.node import packages, run_node
from game.site.patches import SITECUSTOMIZE, STUBS

_TOOLS = (PACKAGE / "site" / "run_in_pyodide.mjs", PACKAGE / "site" / "in_pyodide.py")
_NOT_FOR_THE_PAGE = (
    "game/site/",
    "game/cli/",
    "game/engines/outside/gomocup/",
    "game/engines/outside/processes/",
    "game/engines/outside/entrants.py",
    "game/engines/outside/loading.py",
    "game/grading/classes/marking.py",
    "game/grading/classes/student_folders.py",
    "game/grading/classes/gradescope.py",
    "game/__main__.py",
    "game/rl.py",
)
# What the library imports only when the need arises.
_IMPORTED_LATE = ("encodings.cp437", "encodings.ascii", "encodings.latin_1")
#: The folders that the page fetches only when they are opened, by the name of their archive.
#: The first that matches counts.
_PARTS = {
    "editor": (
        "game/grading/classes/",
        "game/lab/course/",
        "game/service/sandbox/",
        "game/view/lab/course/",
    ),
    "coach": ("game/coach/", "game/puzzles/", "game/records/", "game/view/coach/"),
    "puzzles": ("game/view/puzzles/",),
    "lab": (
        "game/engines/outside/",
        "game/tiles/",
        "game/arena/",
        "game/grading/",
        "game/lab/",
        "game/view/lab/",
    ),
}
# For the build's own Pyodide. `zipimport` compiles a module twice: once only to learn its name.
_COMPILE_ONCE = b"""\
import gc, zipimport
from functools import cache

zipimport._compile_source = cache(zipimport._compile_source)
gc.disable()
"""
# The constants of early.js depend on nothing else.
_BEHIND_EARLY = ("rules", "search", "solver", "proof", "games", "engines", "play", "site")


def archives(engines: Sequence[EngineSource] = ()) -> dict[str, bytes]:
    sources = _game_sources()
    additions = _library_additions()
    imports = {path: standard_imports(path, code) for path, code in (sources | additions).items()}
    at_start = (names for path, names in imports.items() if not path.startswith(_PARTS["editor"]))
    later = {*limits.MODULES, *limits.INDIRECT_MODULES}.union(*imports.values())
    job = {
        "modules": sorted(set(_IMPORTED_LATE).union(*at_start)),
        "editors_modules": sorted(later),
        "stubs": STUBS,
    }
    stock = (packages() / "pyodide" / "python_stdlib.zip").read_bytes()
    whole = _zipped(additions, stock)
    # It runs on the stubs, so that what they do without is not counted as needed.
    stubbed = _unzipped(stock) | {path: stub.encode() for path, stub in STUBS.items()}
    library = _compile(
        "library", whole, _zipped(stubbed | {"sitecustomize.py": _COMPILE_ONCE}), job
    )
    editors, untrimmed = _taken_out(library, EDITORS_FOLDER), _taken_out(library, UNTRIMMED_FOLDER)
    game = _compile("game", _zipped(sources | _game_sources("puzzles/*.txt")), _zipped(library), {})
    if engines:
        required = {n: file for one in engines for n, file in engine_imports(one, sources).items()}
        library, editors = _with_the_rest(library | untrimmed, whole, required), {}
        game["game/service/user_engines.json"] = json.dumps(engines).encode()

    parts: dict[str, dict[str, bytes]] = {name: {} for name in ("python_stdlib", "game", *_PARTS)}
    parts |= {"python_stdlib": library, "editor": editors}
    # The page loads an engine of the user's as it starts, and it may import any part.
    late = {} if engines else _PARTS
    for path, content in game.items():
        parts[next((name for name in late if path.startswith(late[name])), "game")][path] = content
    return {f"{name}.zip": _zipped(files) for name, files in parts.items()}


def early_constants() -> str:
    """What `game.site.early` prints. A new process runs it, since ours may hold older code."""
    paths = [path for name in _BEHIND_EARLY for path in sorted((PACKAGE / name).rglob("*.py"))]
    key = sha256(b"".join(map(Path.read_bytes, paths)))

    def make() -> bytes:
        command = [sys.executable, "-m", "game.site.early"]
        done = subprocess.run(command, cwd=PACKAGE.parent, capture_output=True, check=False)
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise SiteError(f"the games and their first replies could not be listed ({cause})")
        return done.stdout.strip()

    return cached("early", key.hexdigest(), make).read_text(encoding="utf-8")


def _with_the_rest(
    library: dict[str, bytes], whole: bytes, required: Mapping[str, str]
) -> dict[str, bytes]:
    """An engine may import anything at any time. What it is not known to import comes as source."""
    rest = {path: code for path, code in _unzipped(whole).items() if f"{path}c" not in library}
    # PyScript is no part of the standard library, and needs a page.
    standard = {p: code for p, code in (library | rest).items() if not p.startswith("pyscript/")}
    imported = _compile("imports", _zipped(rest), _zipped(standard), {"required": required})
    return library | imported | {p: code for p, code in rest.items() if f"{p}c" not in imported}


def _taken_out(files: dict[str, bytes], folder: str) -> dict[str, bytes]:
    return {p.removeprefix(folder): files.pop(p) for p in list(files) if p.startswith(folder)}


def _library_additions() -> dict[str, bytes]:
    """PyScript's own Python package, which it would otherwise compile at every start, and ours."""
    pyscript = packages() / "@pyscript" / "core" / "src" / "stdlib" / "pyscript"
    paths = {f"pyscript/{path.name}": path for path in pyscript.glob("*.py")}
    files = {name: path.read_text(encoding="utf-8").encode() for name, path in paths.items()}
    return files | {"sitecustomize.py": SITECUSTOMIZE}


def _game_sources(pattern: str = "*.py") -> dict[str, bytes]:
    paths = {path.relative_to(PACKAGE.parent).as_posix(): path for path in PACKAGE.rglob(pattern)}
    return {
        name: path.read_text(encoding="utf-8").encode()
        for name, path in paths.items()
        if not name.startswith(_NOT_FOR_THE_PAGE)
    }


def _zipped(files: Mapping[str, bytes], added_to: bytes = b"") -> bytes:
    """Stored as they are: the whole archive is packed later, and the browser unpacks faster."""
    with ZipFile(buffer := BytesIO(added_to), "a") as archive:
        for name in sorted(files):
            entry = ZipInfo(name)
            entry.create_system = 3  # Windows would write its own number.
            archive.writestr(entry, files[name])
    return buffer.getvalue()


def _unzipped(zipped: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(zipped)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _compile(
    name: str, source: bytes, library: bytes, job: Mapping[str, object]
) -> dict[str, bytes]:
    """Compile `source` in a Pyodide started on `library`, unless that has been done before."""
    request = json.dumps({"pyodide": str(packages() / "pyodide" / "pyodide.mjs"), **job})
    inputs = {"job.json": request.encode(), "source.zip": source, "library.zip": library}
    key = sha256(b"".join([*inputs.values(), *map(Path.read_bytes, _TOOLS)]))
    made = cached(name, key.hexdigest(), lambda: run_node(_TOOLS[0], inputs, "compiled.zip"))
    return _unzipped(made.read_bytes())
