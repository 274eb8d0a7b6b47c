"""Compiles an archive of Python source. Pyodide itself runs this, so that the bytecode matches.

It reads /job/job.json and /job/source.zip, and writes /job/compiled.zip.
"""

import json
import marshal
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

JOB = Path("/job")
# Flags and hash of a .pyc that is never checked against its source.
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
# Pyodide reads its own docstrings as it starts.
KEEP_DOCSTRINGS = ("_pyodide/", "pyodide/")
# Parts of these are imported only when first used.
KEEP_WHOLE = (*KEEP_DOCSTRINGS, "pyscript/", "sitecustomize.py")
# The library imports these at start if they are there, and does without them if not.
OPTIONAL = ("ssl.py", "bz2.py", "lzma.py", "compression/")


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


def compiled(path: str, source: bytes) -> bytes:
    optimize = 0 if path.startswith(KEEP_DOCSTRINGS) else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + UNCHECKED + marshal.dumps(code)


def main() -> None:
    job = json.loads((JOB / "job.json").read_text(encoding="utf-8"))
    trimming = "modules" in job
    needed = files_needed_by(job["modules"]) if trimming else set()
    require(job.get("required", {}))
    if trimming and not job["keep_the_rest"]:
        needed = {path for path in needed if not path.startswith(OPTIONAL)}
    with ZipFile(JOB / "source.zip") as source, ZipFile(JOB / "compiled.zip", "w") as out:
        for path in sorted(source.namelist()):
            content = source.read(path)
            wanted = not trimming or path in needed or path.startswith(KEEP_WHOLE)
            if wanted and path.endswith(".py"):
                path, content = path + "c", compiled(path, content)
            elif not wanted and not job["keep_the_rest"]:
                continue
            # Stored as it is: the whole archive is packed later, and the browser unpacks faster.
            out.writestr(ZipInfo(path), content)


if __name__ == "__main__":
    main()
