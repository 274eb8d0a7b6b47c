"""Every change that we make to PyScript and Pyodide, why, and what would let it go.

Four more are made as the page loads:

- assets/load.js clears PyScript's `onBeforeRunAsync` worker hook, since it is its one use of
  `eval`, which our policy forbids. It can go when PyScript stops using `eval`.
- Where a browser has no `Worker`, it supplies one that refuses to start, since PyScript extends
  that class as it loads. It can go when PyScript does so on first use.
- assets/interpreter.js wraps `fetch` and `WebAssembly.instantiateStreaming` while Pyodide starts,
  to hand it files that are unpacked and compiled already. It can go when Pyodide takes those.
- It also sets Pyodide's private `on_fatal`, since a crash is told only to the console. It can go
  when there is a public hook.
"""

import json
import re
from collections.abc import Iterable

from game.site.folders import SiteError

_PYTHON_SOURCE = rb"""\{pyscript:\{(?:"\w+\.py":(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'),?)+\}\}"""

#: Goes into the standard library, where Python runs it first.
#: Why: to learn a module's file name, `zipimport` loads the whole module, and then does it again.
#: And imports make little garbage, so the collector rests until the start is over.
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

#: Replaces these files of the library, unless the site has an engine of the user's. Each can go
#: when the work that it spares is done on first use.
STUBS = {
    # `html` loads its table of 2,231 entities for `unescape`, and we and PyScript only escape.
    "html/entities.py": "html5 = None",
    # `traceback` builds a terminal's colour themes, and there is no terminal.
    "_colorize.py": """\
class Plain:
    def __getattr__(self, name): return self if name == "traceback" else ""
def get_theme(**options): return Plain()
def can_colorize(**options): return False
""",
    # Pyodide imports all that it needs to install packages, and we install none.
    "pyodide/_package_loader.py": """\
class Folder:
    def __str__(self): return "/lib"
SITE_PACKAGES = DSO_DIR = Folder()
def init_loaded_packages(): pass
""",
    # Half of `asyncio` is its own event loops, for sockets and processes. A page has neither.
    "asyncio/__init__.py": """\
from .coroutines import *
from .events import *
from .exceptions import *
from .futures import *
from .locks import *
from .runners import *
from .tasks import *
DefaultEventLoopPolicy = events._BaseDefaultEventLoopPolicy
""",
    "socket.py": "from _socket import *",
    "subprocess.py": "PIPE = -1",
}


def without_python_source(module: bytes) -> bytes:
    """PyScript writes out and compiles its Python package at each start; our library has it ready.

    It can go when PyScript can be told that its package is installed.
    """
    return _patched(module, _PYTHON_SOURCE, b"{}", "PyScript's Python package")


def without_databases(module: bytes) -> bytes:
    """PyScript opens two IndexedDB databases, leaves them, and never starts where that is refused.

    We use neither, so each becomes a map. It can go when PyScript opens them on first use.
    """
    packages, files = rb"new \w+\(`\$\{\w+\}@\$\{\w+\}`\)", rb'(not granted",\w+=)new \w+\(\w+\)'
    in_memory = b"Object.assign(new Map,{sync(){},close(){}})"
    module = _patched(module, packages, in_memory, "PyScript's cache of packages")
    return _patched(module, files, rb"\1new Map", "PyScript's store of folders")


def without_stack_switching(script: bytes) -> bytes:
    """Where it can, Pyodide runs every task on a switched stack, which can crash Chromium's tab.

    It can go when Pyodide has an option for it.
    """
    return _patched(script, rb'"Suspend(ing|er)"in WebAssembly', b"false", "stack switching")


def without_needless_linking(script: bytes) -> bytes:
    """Pyodide gives an address to each of its 8,500 exports, for compiled packages, and compiles a
    wrapper for each of WebGL's 274 functions. We use neither, and they are a seventh of a start.

    It can go when Emscripten links them on first use.
    """
    no_webgl = (
        b"for(var symbol in GOT)if(/^(emscripten_)?gl[A-Z]/.test(symbol))GOT[symbol].value=0;"
    )
    return _patched(script, rb"updateGOT\(origExports\);", no_webgl, "its table of addresses")


def with_choice_of_trampoline(script: bytes) -> bytes:
    """A wasm-gc trampoline like Pyodide's crashed Safari on iOS 18.3, so there it gets the other.

    It can go when Pyodide guards it again, or that iOS is gone.
    """
    guard = rb"\g<0>if(Module.jsTrampoline)return 0;"
    return _patched(script, rb"function getPyEMTrampolinePtr\(\)\{", guard, "Pyodide's trampoline")


def without_packages(lock: bytes) -> str:
    """We load none of the packages that Pyodide lists. It can go when the lock file is optional."""
    return json.dumps(json.loads(lock) | {"packages": {}})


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


def _patched(code: bytes, pattern: bytes, replacement: bytes, what: str) -> bytes:
    patched, places = re.subn(pattern, replacement, code)
    if not places:
        raise SiteError(f"the pinned runtime does not have {what} where the build expects")
    return patched
