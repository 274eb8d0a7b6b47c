"""The runtime: every file that the page loads in order to run Python."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path

from game.engines.user_engines import EngineSource
from game.site import patches
from game.site.archives import archives
from game.site.folders import IN_CHECKOUT, PAGE, RUNTIME_FOLDER, page_text, write_whole
from game.site.node import packages
from game.site.notices import notices

# PyScript loads its error plug-in even to turn it off.
_PYSCRIPT_MODULES = ("core.js", "core-*.js", "error-*.js")


def runtime_files(engines: Sequence[EngineSource] = ()) -> dict[str, bytes]:
    pyodide = packages() / "pyodide"
    return {
        **patches.without_python_source(_pyscript_modules(*_PYSCRIPT_MODULES)),
        "interpreter.js": page_text("assets/interpreter.js").encode(),
        "pyodide.js": _module(pyodide / "pyodide.mjs"),
        "pyodide.asm.js": _module(pyodide / "pyodide.asm.mjs"),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": patches.without_packages((pyodide / "pyodide-lock.json").read_bytes()),
        **archives(engines),
    }


def files_script(files: Mapping[str, bytes], folder: str) -> str:
    """The script that tells load.js where the runtime is, and how long each file should be."""
    sizes = {name: len(content) for name, content in files.items()}
    return f"const RUNTIME = {json.dumps({'folder': folder, 'sizes': sizes})};\n"


def refresh_checkout() -> None:
    """Make the checkout's root a working site for any static server."""
    if not IN_CHECKOUT:
        return
    # A built page has its configuration inside it; this one reads pyscript.toml.
    files = runtime_files() | _pyscript_modules("toml-*.js")
    files["files.js"] = files_script(files, RUNTIME_FOLDER).encode()
    files["NOTICES.txt"] = notices(packages()).encode()
    for name, content in files.items():
        write_whole(PAGE / RUNTIME_FOLDER / name, content)


def _pyscript_modules(*patterns: str) -> dict[str, bytes]:
    folder = packages() / "@pyscript" / "core" / "dist"
    paths = sorted(path for pattern in patterns for path in folder.glob(pattern))
    return {path.name: _module(path) for path in paths}


def _module(path: Path) -> bytes:
    return patches.without_source_map(path.read_bytes())
