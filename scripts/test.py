"""The test command: sets up its own environment, then runs every check.

Any arguments go to pytest, as in `python scripts/test.py tests/browser -k links`.
"""

import os
import shutil
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / "generated" / "venv"
BIN = ENVIRONMENT / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = BIN / "python"
# Each worker may run a browser of its own.
WORKERS = min(os.cpu_count() or 1, 4)

#: These need no tools, and are done before the tests so that each worker need not do them.
PREPARATIONS = {
    "build": (sys.executable, "-m", "game", "build", ROOT / "generated" / "site"),
    # Tests start many Pythons that write no bytecode, and each would compile the package.
    "bytecode": (sys.executable, "-m", "compileall", "-q", "game", "bench"),
}
#: These run beside the tests.
CHECKS = {
    "ruff": (PYTHON, "-m", "ruff", "check"),
    "format": (PYTHON, "-m", "ruff", "format", "--check"),
    "mypy": (PYTHON, "-m", "mypy"),
    "imports": (BIN / "lint-imports", "--no-cache"),
    "proofs": (PYTHON, "-m", "bench.fingerprint"),
}


def succeeds(*command: object, quietly: bool = False, live: bool = False) -> bool:
    """Commands run side by side, so each one's output comes in one piece, unless it is `live`."""
    words = [str(word) for word in command]
    title = " ".join(["$", Path(words[0]).name, *words[1:]])
    if live:
        print(title, flush=True)
    pipe = None if live else subprocess.PIPE
    done = subprocess.run(words, cwd=ROOT, stdout=pipe, stderr=subprocess.STDOUT, check=False)
    if not (live or quietly):
        sys.stdout.buffer.write(f"{title}\n".encode() + done.stdout)
        sys.stdout.flush()
    return done.returncode == 0


def succeeds_in_idle_time(*command: object) -> bool:
    """A browser test often waits, and a check can fill those gaps."""
    if sys.platform == "linux":  # Where a thread has a priority of its own, which its children get.
        os.nice(19)
    return succeeds(*command)


def install_tools() -> bool:
    pins = ROOT / "requirements-dev.txt"
    stamp, wanted = ENVIRONMENT / "installed.txt", sys.version.encode() + pins.read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return True
    # As `python -m venv` does: on macOS, a copy of the interpreter cannot find its library.
    venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    # Most of the tools' modules are never imported, so each is compiled when it first is.
    install = PYTHON, "-m", "pip", "install", "--quiet", "--no-compile", "-r", pins
    if not succeeds(*install, live=True):
        return False
    stamp.write_bytes(wanted)
    return True


def install_debians_chromium() -> None:
    """Where there is no Chromium, and we may install one."""
    names = "chromium", "chromium-browser", "google-chrome"
    if os.environ.get("CHROMIUM") or any(map(shutil.which, names)):
        return
    if sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds("apt-get", "update", "-qq")
        packages = "chromium", "chromium-headless-shell"
        succeeds("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)


def chromium_starts() -> bool:
    """If there is still none, Playwright's own is installed."""
    start = PYTHON, "-m", "bench.browser.chromium"
    if succeeds(*start, quietly=True):
        return True
    succeeds(PYTHON, "-m", "playwright", "install", "chromium")
    return succeeds(*start)


def main() -> int:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each Python would compile the tools anew.
    pytest = PYTHON, "-m", "pytest", "-q", f"-n{WORKERS}", "--dist=worksteal", *sys.argv[1:]
    with ThreadPoolExecutor(len(PREPARATIONS) + len(CHECKS) + 1) as pool:
        installing = pool.submit(install_debians_chromium)
        passed = {name: pool.submit(succeeds, *command) for name, command in PREPARATIONS.items()}
        if not install_tools():
            sys.exit("The test tools could not be installed.")
        for name, command in CHECKS.items():
            passed[name] = pool.submit(succeeds_in_idle_time, *command)
        installing.result()
        if not chromium_starts():
            sys.exit("Chromium did not start. Install it, or name its program in $CHROMIUM.")
        wait([passed[name] for name in PREPARATIONS])
        tests_passed = succeeds(*pytest, live=True)
    failed = [name for name in passed if not passed[name].result()]
    if not tests_passed:
        failed.append("pytest")
    if failed:
        print(f"Failed: {', '.join(failed)}", file=sys.stderr)
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
