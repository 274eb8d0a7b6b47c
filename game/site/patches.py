"""Every change that we make to PyScript and Pyodide, why, and what would let it go.

Two more are made as the page loads, and so are carried out by assets/load.js:

- PyScript's `onBeforeRunAsync` worker hook is cleared, since it is its one use of `eval`, which
  our policy forbids. It can go when PyScript stops using `eval`.
- `fetch` and `WebAssembly.instantiateStreaming` are wrapped until Python is up, to download in
  parallel and because Pyodide waits for ever on a bad .wasm file. The first can go when Pyodide
  takes files that are already downloaded, and the second when it rejects.
"""

import json
import re
from collections.abc import Iterable

from game.site.folders import SiteError

_PYTHON_SOURCE = re.compile(
    rb"""\{pyscript:\{(?:"\w+\.py":(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'),?)+\}\}"""
)

#: Goes into the standard library, where Python runs it first.
#: Why: to learn a module's file name, `zipimport` loads the whole module, and then does it again.
#: And imports make little garbage, so the collector rests until `game.view.start`.
#: It can go when `zipimport.get_filename` stops loading the code.
SITECUSTOMIZE = b"""\
import gc
from zipimport import zipimporter

def get_filename(importer, module, slowly=zipimporter.get_filename):
    stem, files = importer.prefix + module.rpartition(".")[2], importer._get_files()
    for name in stem + "/__init__.pyc", stem + ".pyc":
        if name in files:
            return f"{importer.archive}/{name}"
    return slowly(importer, module)

zipimporter.get_filename = get_filename
gc.disable()
"""


def without_python_source(modules: dict[str, bytes]) -> dict[str, bytes]:
    """PyScript writes out and compiles its Python package at each start; our library has it ready.

    It can go when PyScript can be told that its package is installed.
    """
    patched = {name: _PYTHON_SOURCE.sub(b"{}", module) for name, module in modules.items()}
    if sum(patched[name] != modules[name] for name in modules) != 1:
        raise SiteError("this PyScript does not hold its Python package where the build expects")
    return patched


def without_packages(lock: bytes) -> bytes:
    """We load none of the packages that Pyodide lists. It can go when the lock file is optional."""
    return json.dumps(json.loads(lock) | {"packages": {}}).encode()


def without_source_map(module: bytes) -> bytes:
    """The maps are not shipped, so a browser's tools would ask in vain. It can go if they are."""
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*\Z", b"\n", module)


def readdressed(name: str, module: bytes, neighbours: Iterable[str], folder: str) -> bytes:
    """In the one file a module is a blob, with no folder, so its imports need whole addresses.

    It can go when PyScript and Pyodide each come as a single module.
    """
    for other in neighbours:
        module = module.replace(f'"./{other}"'.encode(), f'"{folder}{other}"'.encode())
    if missed := re.search(rb"""\bfrom ?["']\./[\w.-]+""", module):
        raise SiteError(f"{name} has an import that the one file lacks: {missed[0].decode()}")
    return module
