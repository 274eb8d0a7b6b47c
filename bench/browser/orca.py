"""Plays a game, two reviews and a puzzle under the Orca screen reader, and checks what it says.

Linux only. Orca and Chromium get a screen, a session bus and a home of their own, and the keys are
real X key presses. No voice is loaded: Orca's debug log names each thing that it would speak.
"""

import os
import re
import shutil
import signal
import subprocess
import time
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from bench.browser.chromium import launch, wait_until_ready
from bench.browser.static_host import StaticHost
from bench.results import NO_CHART, NotInstalled, publish
from game.arena.report import Cell, Report, Row, Table
from game.site.build import hosted_files
from game.site.runtime import runtime_files

#: Each program that is needed, and the Debian package that has it.
_PACKAGES = {
    "orca": "orca",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "dbus-daemon": "dbus",
    "/usr/libexec/at-spi-bus-launcher": "at-spi2-core",
}
_PATIENCE_SECONDS = 30
# How long Orca must stay silent to have finished. An echo would come within this.
_QUIET_SECONDS = 1.5
_SPEECH = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?\{")
_CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile.reconfigure(line_buffering=True)
orca.settings.speechServerFactory = None
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
"""
_LINK = "#O=unbeatable&seed=1"
_LOST_FIVE = "#size=7&k=5&O=human&moves=b4,a1,c4,a3,d4,g7,e4,a4,f4"


class Step(NamedTuple):
    #: As xdotool names them.
    keys: str
    #: What Orca must then say: each once, in this order.
    phrases: tuple[str, ...]
    #: Whether it must also say, once, the review's remark as the screen shows it.
    reads_remark: bool = False
    #: A link to follow first.
    link: str = ""


_STEPS = (
    Step("Tab Tab Tab Tab Tab", ("Board, 3 by 3, 3 in a row wins", "a1, empty")),
    Step("Return", ("You played a1.", "Computer played b2.", "Your turn.")),
    Step("Right", ("b1, empty",)),
    Step("Return", ("You played b1.", "Computer played c1.", "Your turn.")),
    Step("Return", ("b1 is already taken by X.",)),
    Step("Down", ("b2, O",)),
    Step("Left", ("a2, empty",)),
    Step("Return", ("You played a2.", "Computer played a3.", "Computer wins.", "c1 to a3")),
    Step("Return", ("The game is over.", "Computer wins.")),
    Step("question", ("Try again from here", "Move 5 threw away the draw"), reads_remark=True),
    # Review is a toolbar, or Orca would keep the arrow keys and Esc for its own reading.
    Step("Right", ("Move 6",), reads_remark=True),
    Step("Right", ("Summary",), reads_remark=True),
    Step("Escape", ("Review closed",)),
    Step("Return", ("X wins", "Move 6 likely cost the game"), reads_remark=True, link=_LOST_FIVE),
    Step("shift+Tab shift+Tab", ("Chart of the chances", "slider", "Proved: X wins")),
    Step("Left", ("Move 5: X at d4", "Move 5 of 9"), reads_remark=True),
    Step("Tab Tab Tab Tab Return", ("Explore", "O to move", "Best moves: e4")),
    Step("Right", ("O plays g7", "X can force a win", "e4, win in 2 moves")),
    Step("Escape", ("Move 5 of 9",), reads_remark=True),
    Step("Tab Tab Tab Tab Tab", ("9 items", "Move 5: X at d4")),
    Step("Left", ("Move 4: O at a3", "Move 4 of 9"), reads_remark=True),
    Step("Escape", ("Review closed",)),
    Step("Tab Tab Tab", ("1. Threats.", "Row 3: empty", "a1, empty"), link="#puzzles"),
    Step("Down", ("a2, empty",)),
    Step("Return", ("You played a2.", "O blocks at a3", "Your move is taken back.")),
    Step("question", ("Finish a line.",)),
    Step("Down Return", ("You played a3.", "You won in 1 move.", "1 star.", "Keep your stars?")),
    Step("n", ("2. Threats.", "Row 1: X, empty, O.")),
)
_SENTENCES = {phrase for step in _STEPS for phrase in step.phrases if phrase.endswith(".")}


class Desktop:
    """A screen with Orca on it, and a keyboard."""

    def __init__(self, environment: dict[str, str], log: Path) -> None:
        self.environment, self._log = environment, log

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=self.environment, check=True)

    def speech(self) -> list[str]:
        """All that Orca has said so far."""
        log = self._log.read_text("utf-8", errors="replace") if self._log.exists() else ""
        return [utterance.strip() for utterance in _SPEECH.findall(log)]

    def listen(self, since: int, enough: Callable[[str], bool]) -> str:
        """What Orca says from utterance `since`, until that is `enough` and it has gone quiet."""
        deadline, count = time.monotonic() + _PATIENCE_SECONDS, -1
        while True:
            said = self.speech()[since:]
            if (len(said) == count and enough(" ".join(said))) or time.monotonic() > deadline:
                return " ".join(said)
            count = len(said)
            time.sleep(_QUIET_SECONDS)


def run(options: Namespace) -> bool:
    if missing := [package for program, package in _PACKAGES.items() if not shutil.which(program)]:
        raise NotInstalled(f"orca needs Linux and, on Debian: apt install {' '.join(missing)}")
    with (
        StaticHost(hosted_files(runtime_files(), offline=False)) as host,
        _desktop() as desktop,
        sync_playwright() as playwright,
        launch(
            playwright, "--force-renderer-accessibility", headless=False, env=desktop.environment
        ) as browser,
    ):
        page = browser.new_page(no_viewport=True)
        page.goto(host.url + _LINK)
        wait_until_ready(page)
        # There is no window manager to give it the focus.
        desktop.xdotool("search", "--sync", "--onlyvisible", "--name", page.title(), "windowfocus")
        desktop.listen(0, lambda said: page.title() in said)
        rows = [_take(step, desktop, page) for step in _STEPS]
        settings: dict[str, Cell] = {"Orca": _orca_version(), "Chromium": browser.version}
    table = Table(
        "A game, its review, a review of five in a row, and a puzzle",
        ("Keys", "Orca said", "Check"),
        rows,
    )
    passed = [check for _, _, check in rows if check == "passed"]
    conclusion = f"Orca said what it should at {len(passed)} of {len(rows)} steps."
    report = Report([table], NO_CHART, conclusion, settings, held=len(passed) == len(rows))
    return publish("orca", report, options)


def _take(step: Step, desktop: Desktop, page: Page) -> Row:
    def remark() -> list[str]:
        parts = page.locator("#review-remark > *").all_text_contents() if step.reads_remark else []
        return [part for part in parts if part]

    since = len(desktop.speech())
    if step.link:
        page.evaluate("link => { location.hash = link }", step.link)
        desktop.listen(since, bool)
    desktop.xdotool("key", "--delay", "300", *step.keys.split())
    said = desktop.listen(since, lambda said: all(p in said for p in (*step.phrases, *remark())))
    faults = [
        f"“{phrase}” said {said.count(phrase)} times"
        for phrase in dict.fromkeys((*step.phrases, *remark()))
        if said.count(phrase) != 1
    ]
    # The review quotes moves, and that is no echo.
    rest = said
    for part in remark():
        rest = rest.replace(part, "")
    faults += [f"“{one}” said out of turn" for one in _SENTENCES - {*step.phrases} if one in rest]
    if step.reads_remark and not remark():
        faults.append("the review shows no remark")
    if not faults and list(step.phrases) != sorted(step.phrases, key=said.index):
        faults.append("said in the wrong order")
    return step.keys, said, "; ".join(faults) or "passed"


@contextmanager
def _desktop() -> Iterator[Desktop]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, ExitStack() as running:
        # Nothing else is inherited, so that the user's own screen and session are out of reach.
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": home,
            "XDG_RUNTIME_DIR": home,
            "LANG": "C.UTF-8",
            "GSETTINGS_BACKEND": "memory",
            "ACCESSIBILITY_ENABLED": "1",
        }

        def start(*command: str) -> Callable[[], str]:
            return running.enter_context(_started(command, environment))

        display = start("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
        environment["DISPLAY"] = f":{display()}"
        bus = start("dbus-daemon", "--session", "--print-address")
        environment["DBUS_SESSION_BUS_ADDRESS"] = bus()
        Path(home, "orca-customizations.py").write_text(_CUSTOMIZATIONS, encoding="utf-8")
        log = Path(home, "orca.log")
        start("orca", "--disable", "braille", "--user-prefs", home, "--debug-file", str(log))
        desktop = Desktop(environment, log)
        if not desktop.listen(0, bool):
            raise ValueError("Orca did not start. It refuses to while this user runs another Orca.")
        yield desktop


@contextmanager
def _started(command: tuple[str, ...], environment: dict[str, str]) -> Iterator[Callable[[], str]]:
    """Runs a program for as long as the block lasts. Yields a way to read a line that it prints."""
    with subprocess.Popen(
        command,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        start_new_session=True,
    ) as process:
        assert process.stdout
        output = process.stdout
        try:
            yield lambda: output.readline().strip()
        finally:
            # The whole group, since the bus starts the accessibility services.
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
                with suppress(subprocess.TimeoutExpired):
                    process.wait(5)
                os.killpg(process.pid, signal.SIGKILL)


def _orca_version() -> str:
    return subprocess.check_output(["orca", "--version"], text=True).strip()
