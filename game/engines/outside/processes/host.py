"""The program that runs one engine's file and answers for it. `remote` is the other end."""

import faulthandler
import gc
import json
import os
import pickle
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import main_thread
from time import monotonic
from types import FrameType
from typing import IO, NoReturn

from game.engines.contract import Context, Engine, IllegalAnswer
from game.engines.dice import Dice, watched
from game.engines.outside.coursework.student_code import StudentCode
from game.engines.outside.naming import Coursework, EngineFile
from game.engines.outside.processes import guards, watchdog
from game.engines.outside.processes.messages import (
    ASSIGNMENT_VARIABLE,
    REPLY_MARK,
    AskFindings,
    Assignment,
    Failed,
    Limits,
    Loaded,
    Moved,
    Question,
    Ready,
    write_message,
)
from game.engines.outside.running import run_file
from game.engines.outside.streams import EngineStreams
from game.engines.tracebacks import at, described, last_place, own_frame, own_stack, place_of

_STDIN, _STDOUT, _STDERR = 0, 1, 2
_SECONDS_BETWEEN_TIMERS = 0.1


class Host:
    def __init__(self) -> None:
        given = Assignment(*json.loads(os.environ[ASSIGNMENT_VARIABLE]))
        self._assignment, self._limits = given, Limits(*given.limits)
        coursework = given.coursework and Coursework(*given.coursework)
        self._file = EngineFile(Path(given.path), given.name, given.function, coursework)
        # A copy of its own, since the engine may close or replace the standard one.
        self._output = os.dup(_STDOUT)
        self._streams = EngineStreams(self._print, self._limits.most_printed or sys.maxsize)

    def serve(self) -> None:
        """Answer questions until the caller has no more."""
        questions = os.fdopen(os.dup(_STDIN), "rb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), _STDIN)
        last_words = _LastWords(os.dup(_STDERR))
        os.dup2(_STDOUT, _STDERR)
        _make_exit_an_exception()
        watchdog.start(self._limits.megabytes, self._stop_main_thread)
        gc.freeze()  # So that no collection looks through our own modules again.
        self._reply(Ready())
        with self._streams.in_place():
            try:
                last_words.due_in(self._limits.seconds_to_load)
                engine = self.load()
            except ValueError as error:
                self._reply(Failed("crashed", str(error)))
                return
            self._reply(Loaded(engine.players))  # type: ignore[arg-type]
            watched_engine = watched(engine)
            for question in _questions_in(questions):
                last_words.due_in(self._limits.seconds)
                if isinstance(question, AskFindings):
                    self._reply(self._code.findings())
                else:
                    is_watched = isinstance(question.rng, Dice)
                    self._reply(_answer(watched_engine if is_watched else engine, question))

    def load(self) -> Engine:
        sys.dont_write_bytecode = True
        import_path = self._assignment.import_path
        sys.path += [path for path in import_path if path not in sys.path]
        if self._assignment.guards:
            guards.install(Path(self._assignment.guards), import_path, self._stop_this_thread)
        # For `importlib` and `pickle`, which go round the engine's own `import`.
        sys.path.append(str(self._file.path.parent))
        if not self._file.coursework:
            return run_file(self._file)
        self._code = StudentCode(self._file, self._file.coursework)
        return self._code.engine

    def _stop_this_thread(self, cause: str) -> None:
        self._stop(cause, sys._getframe())

    def _stop_main_thread(self, cause: str) -> None:
        self._stop(cause, sys._current_frames()[main_thread().ident or 0])

    def _stop(self, cause: str, frame: FrameType) -> None:
        own = own_stack(frame)
        last = own_frame(own[-1]) if own else None
        self._reply(Failed("stopped", cause + (at(last.file, last.line) if last else "")))

    def _reply(self, message: object) -> None:
        self._streams.flush()
        self._write(REPLY_MARK + write_message(message).encode() + b"\n")

    def _print(self, data: bytes) -> None:
        self._write(data.replace(REPLY_MARK, b""))  # Raw bytes may hold it.

    def _write(self, data: bytes) -> None:
        while data:
            data = data[os.write(self._output, data) :]


class _LastWords:
    """Lists the calls under way when Python crashes or a move is late, even inside C code.

    The caller keeps the clock, and reads this only to name the line.
    """

    def __init__(self, file: int) -> None:
        self._file, self._set_at = file, 0.0
        self._seconds: float | None = None
        faulthandler.enable(file)

    def due_in(self, seconds: float | None) -> None:
        # Setting the timer starts a thread, which costs more than a quick move.
        if seconds == self._seconds and monotonic() - self._set_at < _SECONDS_BETWEEN_TIMERS:
            return
        self._seconds, self._set_at = seconds, monotonic()
        faulthandler.cancel_dump_traceback_later()
        os.ftruncate(self._file, 0)  # It may have gone off between two moves.
        os.lseek(self._file, 0, os.SEEK_SET)
        if seconds:
            faulthandler.dump_traceback_later(seconds + _SECONDS_BETWEEN_TIMERS, file=self._file)


def _answer(engine: Engine, question: Question) -> Moved | Failed:
    position, rng, depth, budget = question
    context = Context(rng, depth, budget)
    try:
        cell = engine.choose(position, context)
        seen = rng.seen if isinstance(rng, Dice) else None
        return Moved(cell, int(context.nodes), bool(context.proved), seen)
    except IllegalAnswer as error:
        return Failed("illegal", f"{error}{last_place(error) or place_of(engine.choose)}")
    except BaseException as error:
        return Failed("crashed", described(error, engine.choose))


def _questions_in(file: IO[bytes]) -> Iterator[Question | AskFindings]:
    with suppress(EOFError):
        while True:
            yield from pickle.load(file)


def _make_exit_an_exception() -> None:
    """So that `os._exit` costs one move, and has a line. A forked child still ends by it."""
    exit_at_once, pid = os._exit, os.getpid()

    def leave(status: int) -> NoReturn:
        if os.getpid() == pid:
            raise SystemExit(status)
        exit_at_once(status)

    os._exit = leave


if __name__ == "__main__":
    Host().serve()
    watchdog.end_everything()
elif __name__ == "__mp_main__":
    # A process that the engine's `multiprocessing` has spawned needs the engine's functions too.
    Host().load()
