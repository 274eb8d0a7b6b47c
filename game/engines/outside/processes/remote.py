"""The caller's end of the process in which a file's engine runs. `host` is the other end."""

import codecs
import json
import os
import pickle
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from math import inf
from pathlib import Path
from tempfile import TemporaryFile
from threading import RLock
from time import monotonic, sleep
from typing import Any

from game.engines.apart import Crashed, RunsApart, Stopped
from game.engines.contract import Context, Engine, IllegalAnswer
from game.engines.dice import Dice
from game.engines.outside.coursework.student_code import Findings
from game.engines.outside.files import is_python
from game.engines.outside.naming import EngineFile
from game.engines.outside.processes.child import ChildProcess
from game.engines.outside.processes.messages import (
    ASSIGNMENT_VARIABLE,
    LONGEST_REPLY,
    REPLY_MARK,
    AskFindings,
    Assignment,
    Failed,
    Limits,
    Loaded,
    Moved,
    Question,
    Ready,
    read_message,
)
from game.engines.outside.untrusted import MalformedReply
from game.engines.time_limit import OutOfTime, TooSlow, took_over
from game.engines.tracebacks import at
from game.rules import Position
from game.rules.phrases import in_seconds

# With -P the working folder is not on the path: it may hold a student's random.py or game.py.
_COMMAND = (sys.executable, "-P", "-m", "game.engines.outside.processes.host")
_ENVIRONMENT = {
    "PYTHONPATH": str(Path(__file__).resolve().parents[4]),
    "PYTHONHASHSEED": "0",  # A set's order may decide a move, and a seed must repeat the game.
}
#: Python may not start without these.
_KEPT_FROM_ENTRANTS = ("SYSTEMROOT", "LD_LIBRARY_PATH")
_FOR_ENTRANTS = {"OPENBLAS_NUM_THREADS": "1", "SDL_VIDEODRIVER": "dummy", "MPLBACKEND": "agg"}
_SECONDS_TO_START = 60
#: A process that is late or dying is given this long to say where it was.
_SECONDS_FOR_LAST_WORDS = 2
_SECONDS_A_LOOK = 0.05
_FEW_QUESTIONS = 10
_LONGEST_LAST_WORDS = 100_000
# Only an engine's own files are compiled under a name with no folder. All but ASCII is escaped.
_CALL_IN_OWN_FILE = re.compile(r'File "((?:[^"/\\]|\\[xuU][0-9a-f]{2})+)", line (\d+)')


def _print(text: str) -> None:
    print(text, end="")


class EngineProcess(RunsApart):
    """`guards` is the file that `Copies` wrote. Threads may share one, and take turns."""

    def __init__(
        self,
        file: EngineFile,
        limits: Limits = Limits(),  # noqa: B008 (a tuple)
        guards: Path | None = None,
        on_print: Callable[[str], object] = _print,
        on_wait: Callable[[], object] = lambda: None,
    ) -> None:
        self.file, self._heading = file, file.heading()
        self._limits, self._guards = limits, guards
        self._on_print, self._on_wait = on_print, on_wait
        self._lock = RLock()
        self._host: _Connection | None = None
        self._engine: Engine | None = None
        #: How many questions have been sent, and their replies not yet read.
        self._unanswered = 0

    def entry(self) -> Engine:
        """Its entry, once the file has run; or a `ValueError` that says why it did not load."""
        with self._lock:
            self._running()
            assert self._engine
            return self._engine

    def __call__(self, position: Position, context: Context) -> int:
        with self._lock:
            if self._unanswered:
                return self._next_move(context)
            with self.expecting([(position, context)]):
                return self._next_move(context)

    @contextmanager
    def expecting(self, moves: Sequence[tuple[Position, Context]]) -> Iterator[None]:
        questions = [Question(position, one.rng, one.depth, one.budget) for position, one in moves]
        with self._lock:
            self._running().process.write(pickle.dumps(questions))
            self._unanswered = len(moves)
            try:
                yield
            finally:
                if self._unanswered:
                    self._unanswered = 0
                    self.end()

    def findings(self) -> Findings:
        """For coursework. If the process fails over them, that is a `ValueError`."""
        seconds = self._limits.seconds or inf
        with self._lock:
            host = self._running()
            host.process.write(pickle.dumps([AskFindings()]))
            try:
                found: Findings = host.reply(Findings, seconds, self._on_wait)
            except OutOfTime as place:
                slow = f"took over {in_seconds(seconds)} to have its functions checked{place}"
                raise TooSlow(f"{self.file.path.name} {slow}") from None
            except (Stopped, Crashed, IllegalAnswer) as error:
                raise ValueError(f"{self.file.path.name} could not be checked: {error}") from None
        return found

    def end(self) -> None:
        with self._lock:
            if self._host:
                self._host.end()

    def _next_move(self, context: Context) -> int:
        assert self._host
        self._unanswered -= 1
        self._host.process.gathers_output = self._unanswered > _FEW_QUESTIONS
        seconds = self._limits.seconds or inf
        try:
            moved: Moved = self._host.reply(Moved, seconds, lambda: context.count(0))
        except OutOfTime as place:
            raise OutOfTime(f"{took_over(seconds)}{place}") from None
        if moved.seen and isinstance(context.rng, Dice):
            context.rng.seen = moved.seen
        context.proved = moved.proved
        context.count(moved.nodes)
        return moved.cell

    def _running(self) -> "_Connection":
        if self._host and self._host.process.is_usable:
            return self._host
        filename, seconds = self.file.path.name, self._limits.seconds_to_load
        try:
            self._host = host = _Connection(
                self.file, self._environment(), self._limits, self._on_print
            )
            host.reply(Ready, _SECONDS_TO_START, self._on_wait)
            loaded: Loaded = host.reply(Loaded, seconds, self._on_wait)
        except OutOfTime as place:
            raise TooSlow(f"{filename} took over {in_seconds(seconds)} to load{place}") from None
        except (Stopped, OSError) as error:
            raise ValueError(f"{filename} failed to load: {error}") from None
        except (Crashed, IllegalAnswer) as error:
            host.end()
            raise ValueError(str(error)) from None
        heading = self._heading
        self._engine = Engine(heading.name, heading.label, heading.about, self, loaded.players)
        return host

    def _environment(self) -> dict[str, str]:
        environment = dict(os.environ)
        if self._guards:
            home = str(self._guards.parent)
            kept = {name: environment[name] for name in _KEPT_FROM_ENTRANTS if name in environment}
            folders = dict.fromkeys(("HOME", "USERPROFILE", "TMPDIR", "TEMP"), home)
            environment = {"PATH": os.defpath, **kept, **folders, **_FOR_ENTRANTS}
        file, guards = self.file, str(self._guards) if self._guards else None
        folders_in_reach = _libraries() if self._guards else sys.path
        import_path = [str(Path(folder).absolute()) for folder in folders_in_reach]
        task = Assignment(
            str(file.path),
            file.name,
            file.function,
            file.coursework,
            self._limits,
            guards,
            import_path,
        )
        return {**environment, **_ENVIRONMENT, ASSIGNMENT_VARIABLE: json.dumps(task)}


def _libraries() -> list[str]:
    """`sys.path`, less the working folder and the script's, which may hold a teacher's answers."""
    private = [Path.cwd()]
    if script := getattr(sys.modules["__main__"], "__file__", None):
        private.append(Path(script).resolve().parent)
    return [folder for folder in sys.path if Path(folder).resolve() not in private]


class _Connection:
    """To one host, and so to one run of the file."""

    def __init__(
        self,
        file: EngineFile,
        environment: dict[str, str],
        limits: Limits,
        on_print: Callable[[str], object],
    ) -> None:
        #: Where `faulthandler` lists the calls that it was in, when it is late or crashes.
        self._last_words = TemporaryFile()  # noqa: SIM115 (`end` closes it)
        self.process = ChildProcess(
            _COMMAND, file.path.parent, environment, self._last_words, limits.megabytes
        )
        self._on_print, self._room_to_print = on_print, limits.most_printed or sys.maxsize
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._unread = b""

    def reply(self, kind: Any, seconds: float, on_wait: Callable[[], object]) -> Any:
        """Its next reply, which must be of this kind. `OutOfTime` holds only the line."""
        try:
            line = self._next_reply(monotonic() + seconds, on_wait)
            found = read_message(line.decode(errors="replace"), kind | Failed)
        except TimeoutError:
            self._wait_for_last_words()
            _, words = self.end()
            raise OutOfTime(_last_own_line(words)) from None
        except EOFError:
            raise Stopped(_cause_of_death(*self.end(_SECONDS_FOR_LAST_WORDS))) from None
        except MalformedReply:
            found = Failed("stopped", "it sent something that is no answer")
        except BaseException:
            self.end()  # Or its answer would be taken for that of the next question.
            raise
        if not isinstance(found, Failed):
            return found
        if found.kind == "stopped":
            self.end()
            raise Stopped(found.cause)
        raise IllegalAnswer(found.cause) if found.kind == "illegal" else Crashed(found.cause)

    def end(self, grace: float = 0) -> tuple[int | None, str]:
        """Its exit status, if it left within `grace`, and its last words."""
        if not self.process.is_usable:
            return None, ""
        status = self.process.end(grace)
        with self._last_words as file:
            file.seek(0)
            return status, file.read(_LONGEST_LAST_WORDS).decode("ascii", "replace")

    def _wait_for_last_words(self) -> None:
        size, deadline = 0, monotonic() + _SECONDS_FOR_LAST_WORDS
        while monotonic() < deadline:
            sleep(_SECONDS_A_LOOK)
            before, size = size, os.fstat(self._last_words.fileno()).st_size
            if size == before > 0:
                return

    def _next_reply(self, deadline: float, on_wait: Callable[[], object]) -> bytes:
        while True:
            printed, mark, rest = self._unread.partition(REPLY_MARK)
            if printed:
                self._print(printed)
                on_wait()
            line, is_whole, following = rest.partition(b"\n")
            if is_whole:
                self._unread = following
                return line
            if len(line) > LONGEST_REPLY:
                raise MalformedReply
            self._unread = mark + line + self.process.read(deadline, on_wait)

    def _print(self, printed: bytes) -> None:
        kept = printed[: self._room_to_print]
        self._room_to_print -= len(kept)
        if kept:
            self._on_print(self._decoder.decode(kept))


def _cause_of_death(status: int | None, words: str) -> str:
    if fault := re.search(r"(?:Fatal Python error|Windows fatal exception): (.*)", words):
        return f"it crashed Python: {fault[1].strip()}{_last_own_line(words)}"
    if status is None:
        return "it closed its output"
    how = f"signal {-status}" if status < 0 else f"exit status {status}"
    last_line = words.strip().rpartition("\n")[2]
    return f"its Python ended, with {how}" + (f" ({last_line})" if last_line else "")


def _last_own_line(words: str) -> str:
    """From `faulthandler`'s list, which has the main thread last and its last call first."""
    for thread in reversed(re.split(r"\n\s*\n", words)):
        for file, line in _CALL_IN_OWN_FILE.findall(thread):
            if is_python(file):
                return at(file.encode().decode("unicode_escape", "replace"), int(line))
    return ""
