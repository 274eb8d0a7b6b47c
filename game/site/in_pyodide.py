"""Compiles an archive of Python source. Pyodide itself runs this, so that the bytecode matches.

It reads /job/job.json and /job/source.zip, and writes /job/compiled.zip.
"""

import gc
import json
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any
from zipfile import ZipFile, ZipInfo

JOB = Path("/job")
# Flags and hash of a .pyc that is never checked against its source.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
# Parts of these are imported only when first used.
KEEP_WHOLE = ("_pyodide/", "pyodide/", "pyscript/", "sitecustomize.py")
LEFT_OUT = (
    # The library imports these at start if they are there, and does without them if not.
    *("ssl.py", "bz2.py", "lzma.py", "compression/"),
    # Only a program that uses them imports these.
    *("pyodide/console.py", "pyodide/http/", "pyscript/fs.py", "pyscript/media.py"),
    "pyscript/web.py",
)
#: Where the result has the modules that only the editor and a visitor's code import.
EDITORS_FOLDER = "editor/"
#: Where it has those that the start imports in a whole library, but not in the trimmed one.
UNTRIMMED_FOLDER = "untrimmed/"


def files_needed_by(modules: list[str]) -> set[str]:
    """The library's files that Pyodide's own start and these modules import."""
    for name in modules:
        with suppress(ImportError):  # Pyodide lacks some of CPython's modules.
            import_module(name)
    origins = (getattr(getattr(m, "__spec__", None), "origin", "") for m in sys.modules.values())
    return {str(origin).partition(".zip/")[2] for origin in origins}


def require(modules: dict[str, str]) -> None:
    """Refuse the first of these that the page could not import. Each comes with who asks for it."""
    for name, file in modules.items():
        try:
            import_module(name)
        except ImportError:
            raise SystemExit(
                f"{file} imports {name}, which the page does not have: "
                "it has the game, and the standard library as far as Pyodide has it"
            ) from None


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    """Each .py file as a .pyc, and the others as they are."""
    results = {}
    for path, content in files.items():
        if path.endswith(".py"):
            code = compile(content, path, "exec", dont_inherit=True, optimize=2)
            path, content = path + "c", MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)
        results[path] = content
    return results


def library(files: dict[str, bytes], job: dict[str, Any]) -> dict[str, bytes]:
    needed = files_needed_by(job["modules"]) | {p for p in files if p.startswith(KEEP_WHOLE)}
    later = files_needed_by(job["editors_modules"]) - needed
    kept = {path: code for path, code in files.items() if not path.startswith(LEFT_OUT)}
    kept |= {path: stub.encode() for path, stub in job["stubs"].items()}
    folders = {
        "": {path: kept[path] for path in kept if path in needed},
        EDITORS_FOLDER: {path: kept[path] for path in kept if path in later},
        UNTRIMMED_FOLDER: {p: files[p] for p in files if p in needed and files[p] != kept.get(p)},
    }
    return {
        folder + path: content
        for folder, sources in folders.items()
        for path, content in compiled(sources).items()
    }


def main() -> None:
    gc.disable()  # Imports make little garbage.
    job = json.loads((JOB / "job.json").read_text(encoding="utf-8"))
    with ZipFile(JOB / "source.zip") as source, ZipFile(JOB / "compiled.zip", "w") as out:
        files = {path: source.read(path) for path in sorted(source.namelist())}
        if "required" in job:
            require(job["required"])
            files = {path: files[path] for path in sorted(files.keys() & files_needed_by([]))}
        for path, content in (library(files, job) if "modules" in job else compiled(files)).items():
            out.writestr(ZipInfo(path), content)


if __name__ == "__main__":
    main()
