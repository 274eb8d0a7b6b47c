"""Node, and the pinned npm packages that hold the runtime."""

import shutil
import subprocess
import sys
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from game.site.folders import UNFINISHED, SiteError, generated, page_text

_PINS = ("package.json", "package-lock.json")
_NPM_FLAGS = ("--ignore-scripts", "--no-audit", "--no-fund", "--no-bin-links", "--include=dev")
# By default npm retries in silence for over a minute before it admits to being offline.
_IMPATIENT = ("--fetch-retries=1", "--fetch-retry-mintimeout=1000")


def packages() -> Path:
    """The `node_modules` folder for the present pins, fetched if it is missing."""
    pins = {name: page_text(name) for name in _PINS}
    folder = generated() / f"npm-{sha256(repr(pins).encode()).hexdigest()[:12]}"
    if not folder.is_dir():
        npm = _program("npm.cmd" if sys.platform == "win32" else "npm")
        print("Fetching PyScript and Pyodide from npm (once)...", file=sys.stderr)
        folder.parent.mkdir(parents=True, exist_ok=True)
        # The folder appears only when whole, so a failed try leaves nothing to trip the next.
        with TemporaryDirectory(dir=folder.parent, prefix=UNFINISHED) as scratch:
            part = Path(scratch, "npm")
            part.mkdir()
            for name, text in pins.items():
                (part / name).write_text(text, encoding="utf-8")
            _run([npm, "ci", *_NPM_FLAGS, *_IMPATIENT], part, "could not download the runtime")
            try:
                part.rename(folder)
            except OSError:
                if not folder.is_dir():  # Otherwise another process got there first.
                    raise
    return folder / "node_modules"


def run_node(script: Path, inputs: Mapping[str, bytes], output: str) -> bytes:
    """The file that a script makes in a folder of `inputs`. A `SystemExit` is a refusal."""
    with TemporaryDirectory() as scratch:
        for name, content in inputs.items():
            Path(scratch, name).write_bytes(content)
        failure = "Node (18 or newer) could not compile the game"
        _run([_program("node"), str(script)], Path(scratch), failure)
        return Path(scratch, output).read_bytes()


def _program(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise SiteError(f"{name} was not found; install Node.js 18 or newer, then try again")
    return found


def _run(command: list[str], folder: Path, failure: str) -> None:
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        if refusal := done.stderr.partition("SystemExit: ")[2]:
            raise SiteError(refusal.splitlines()[0])
        lines = [line.strip() for line in done.stderr.splitlines() if line.strip()]
        errors = [line for line in lines if "err" in line.lower() and len(line) < 300]
        cause = next(iter(errors or lines), f"exit status {done.returncode}")
        raise SiteError(f"{failure} ({cause[:300]})")
