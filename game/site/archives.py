"""The two archives of compiled Python: the trimmed standard library, and the game."""

import ast
import json
import sys
from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from game.engines.user_engines import EngineSource
from game.site.folders import PACKAGE, SiteError, generated, write_whole
from game.site.node import packages, run_node
from game.site.patches import SITECUSTOMIZE

_TOOLS = (PACKAGE / "site" / "run_in_pyodide.mjs", PACKAGE / "site" / "in_pyodide.py")
_NOT_FOR_THE_PAGE = ("game/site/", "game/cli/", "game/__main__.py")
# What the library imports only when the need arises.
_IMPORTED_LATE = ("encodings.cp437", "encodings.ascii", "encodings.latin_1")
_VERSIONS_KEPT = 8


def archives(engines: Sequence[EngineSource] = ()) -> dict[str, bytes]:
    sources = _game_sources()
    additions = _library_additions()
    imported = (_imports(path, source) for path, source in (sources | additions).items())
    modules = sorted(set(_IMPORTED_LATE).union(*imported))
    stock = packages() / "pyodide" / "python_stdlib.zip"
    # An engine of the user's may import anything at any time, so it gets the rest as source.
    job = {"modules": modules, "keep_the_rest": bool(engines)}
    library = _compile("library", _zipped(additions, stock.read_bytes()), stock, job)
    if engines:
        sources["game/view/user_engines.json"] = json.dumps(engines).encode()
    game = _compile("game", _zipped(sources), library, {})
    return {"python_stdlib.zip": library.read_bytes(), "game.zip": game.read_bytes()}


def _library_additions() -> dict[str, bytes]:
    """PyScript's own Python package, which it would otherwise compile at every start, and ours."""
    pyscript = packages() / "@pyscript" / "core" / "src" / "stdlib" / "pyscript"
    paths = {f"pyscript/{path.name}": path for path in pyscript.glob("*.py")}
    files = {name: path.read_text(encoding="utf-8").encode() for name, path in paths.items()}
    return files | {"sitecustomize.py": SITECUSTOMIZE}


def _game_sources() -> dict[str, bytes]:
    paths = {path.relative_to(PACKAGE.parent).as_posix(): path for path in PACKAGE.rglob("*.py")}
    return {
        name: path.read_text(encoding="utf-8").encode()
        for name, path in paths.items()
        if not name.startswith(_NOT_FOR_THE_PAGE)
    }


@lru_cache(maxsize=500)
def _imports(path: str, source: bytes) -> set[str]:
    """The standard modules that a file imports, anywhere in it."""
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise SiteError(f"{path} has a syntax error on line {error.lineno}: {error.msg}") from None
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names.add(node.module)
    return {name for name in names if name.partition(".")[0] in sys.stdlib_module_names}


def _zipped(files: Mapping[str, bytes], added_to: bytes = b"") -> bytes:
    with ZipFile(buffer := BytesIO(added_to), "a") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return buffer.getvalue()


def _compile(name: str, source: bytes, library: Path, job: Mapping[str, object]) -> Path:
    """Compile `source` in a Pyodide started on `library`, unless that has been done before."""
    pyodide = packages() / "pyodide" / "pyodide.mjs"
    request = json.dumps({"pyodide": str(pyodide), "library": str(library), **job})
    key = sha256(b"".join([request.encode(), source, *map(Path.read_bytes, _TOOLS)]))
    kept = generated() / "compiled" / f"{name}-{key.hexdigest()[:16]}.zip"
    if kept.is_file():
        kept.touch()
        return kept
    with TemporaryDirectory() as scratch:
        Path(scratch, "job.json").write_text(request, encoding="utf-8")
        Path(scratch, "source.zip").write_bytes(source)
        run_node(_TOOLS[0], Path(scratch))
        write_whole(kept, Path(scratch, "compiled.zip").read_bytes())
    versions = sorted(kept.parent.glob(f"{name}-*.zip"), key=lambda path: path.stat().st_mtime)
    for unused in versions[:-_VERSIONS_KEPT]:
        unused.unlink(missing_ok=True)
    return kept
