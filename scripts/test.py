"""The test command: sets up its own environment, then runs every check.

Any arguments go to pytest, as in `python scripts/test.py tests/browser -k links`.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / "generated" / "venv"
BIN = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = BIN / "python"
# Each worker may run a browser of its own.
WORKERS = min(os.cpu_count() or 1, 4)


def succeeds(*command: object, quietly: bool = False) -> bool:
    words = [str(word) for word in command]
    if not quietly:
        print("$", Path(words[0]).name, *words[1:], flush=True)
    return subprocess.run(words, cwd=ROOT, capture_output=quietly, check=False).returncode == 0


def install_tools() -> bool:
    pins = ROOT / "requirements-dev.txt"
    stamp, wanted = ENVIRONMENT / "installed.txt", sys.version.encode() + pins.read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return True
    # As `python -m venv` does: on macOS, a copy of the interpreter cannot find its library.
    venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    if not succeeds(PYTHON, "-m", "pip", "install", "--quiet", "-r", pins):
        return False
    stamp.write_bytes(wanted)
    return True


def install_chromium() -> bool:
    """Use the Chromium that is there; else Debian's, where we may install it; else Playwright's."""

    def starts() -> bool:
        return succeeds(PYTHON, "-m", "bench.chromium", quietly=True)

    if starts():
        return True
    if sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds("apt-get", "update", "-qq")
        succeeds("apt-get", "install", "-y", "-qq", "--no-install-recommends", "chromium")
        if starts():
            return True
    succeeds(PYTHON, "-m", "playwright", "install", "chromium")
    return succeeds(PYTHON, "-m", "bench.chromium")


def main() -> int:
    if not install_tools():
        sys.exit("The test tools could not be installed.")
    if not install_chromium():
        sys.exit("Chromium did not start. Install it, or name its program in $CHROMIUM.")
    checks = {
        "build": (PYTHON, "-m", "game", "build", ROOT / "generated" / "site"),
        "ruff": (PYTHON, "-m", "ruff", "check"),
        "format": (PYTHON, "-m", "ruff", "format", "--check"),
        "mypy": (PYTHON, "-m", "mypy"),
        "imports": (BIN / "lint-imports", "--no-cache"),
        "proofs": (PYTHON, "-m", "bench.fingerprint"),
        "pytest": (PYTHON, "-m", "pytest", "-q", f"-n{WORKERS}", "--dist=worksteal", *sys.argv[1:]),
    }
    failed = [name for name, command in checks.items() if not succeeds(*command)]
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
