"""What the page can ask of the worker that runs a visitor's code. Each worker runs one engine.

The code can change anything here, so no mark is worked out here: see `game.grading.transcript`.
"""

import gc
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from types import FrameType

from game.engines import Engine, register
from game.engines.chance import Player
from game.engines.choosing import player_for
from game.engines.outside.carried import run_in_its_folder, unpacked
from game.engines.outside.coursework.student_code import StudentCode
from game.engines.outside.naming import Coursework, EngineFile
from game.engines.outside.streams import MOST_OUTPUT_BYTES, EngineStreams
from game.engines.outside.untrusted import as_message
from game.grading.checks import CHECKS
from game.grading.classes.mark_sheet import FoundFile
from game.grading.classes.submissions import find_submissions, require_python
from game.grading.grader import Grader
from game.grading.transcript import Transcriber
from game.lab.course import limits
from game.lab.course.findings import FILE, FOLDER, CodeFault, Examination, Heartbeat
from game.lab.course.supervisor import Supervisor, restrict_imports
from game.play.settings import OWN_ENGINE
from game.rules import Position
from game.service import requests
from game.service.encoding import decode
from game.service.sandbox.set_order import reorder_actions
from game.service.user_engines import register_user_engines

_START = Position.start()


class SandboxService:
    """`tell` sends the page a kind of message and its text."""

    def __init__(self, tell: Callable[[str, str], object], folder: Path = FOLDER) -> None:
        self._tell, self._folder = tell, folder
        self._supervisor, self._progress = Supervisor(), (0, 0)
        self._printed = bytearray()
        self._streams = EngineStreams(self._printed.extend, MOST_OUTPUT_BYTES)

    def answer(self, request: str) -> str:
        name, *arguments = decode(request)
        try:
            with self._streams.in_place():
                return as_message(getattr(self, name)(*arguments))
        except ValueError as error:
            return as_message(self._fault() or CodeFault("unusable", str(error)))

    def tick(self, frame: FrameType | None) -> None:
        if self._supervisor.is_ignored:
            self._tell("reply", as_message(self._fault()))
        else:
            self._tell("working", as_message(Heartbeat(*self._progress, self.printed())))
        self._supervisor.tick(frame)

    # The requests

    def examine_source(self, source: str, check: str | None) -> Examination:
        """Put the grader's questions to the code in the editor."""
        found = self._examined(unpacked(self._folder, FILE, source))
        asked, played = self._supervisor.asked, self._supervisor.played
        if check and asked and found.fault and found.fault.kind == "illegal":
            return found._replace(example=CHECKS[check].wrong_move(asked, played))
        return found

    def answers(self, path: str, coursework: Coursework, seconds: int) -> bool:
        """That a student's file loads, which with `must_answer` means that it gives a move."""
        return bool(self._student_loaded(path, coursework, seconds))

    def examine_file(self, path: str, coursework: Coursework, seconds: int) -> Examination:
        """Put the grader's questions to a student's file, and then CS50's."""
        try:
            code, engine = self._student_loaded(path, coursework, seconds)
        except ValueError as error:
            return self._failed(f"{error}.")
        player = player_for(engine, _START, forgives=self._supervisor.forgives)
        found = self._transcribed(player, engine.name, coursework.seats)
        if found.failure:
            return found
        try:
            with self._supervisor.supervising(limits.SEARCH_SECONDS):
                return found._replace(findings=as_message(code.findings()))
        except TimeoutError as error:
            return self._failed(f"{error}.")

    def seat(self, source: str) -> None:
        """Make this code the visitor's engine."""
        register_user_engines()
        engine = self._loaded(unpacked(self._folder, FILE, source))
        register(OWN_ENGINE._replace(choose=engine.choose, players=engine.players))

    def serve(self, name: str, *arguments: object) -> object:
        """Answer one of `game.service.requests`, which may name the visitor's engine."""
        is_under_way = name == requests.step.__name__ and arguments[-1]
        if not is_under_way:
            self._supervisor.fault = None
        return getattr(requests, name)(None, *arguments)

    def files_to_grade(self) -> list[FoundFile]:
        """Each file handed in that gets a row. None of them is run."""
        inside = list(self._folder.glob("*"))
        try:
            # One folder's own name would only lengthen every row's.
            found = find_submissions(
                inside if len(inside) == 1 and inside[0].is_dir() else [self._folder]
            )
        except ValueError:
            return []
        return [FoundFile(one.name, str(one.path)) for one in found]

    def printed(self) -> str:
        self._streams.flush()
        return self._printed.decode(errors="ignore")

    def _loaded(self, file: EngineFile) -> Engine:
        return self._supervisor.loaded(lambda: run_in_its_folder(file))

    def _student_loaded(
        self, path: str, coursework: Coursework, seconds: int
    ) -> tuple[StudentCode, Engine]:
        self._supervisor = Supervisor(seconds)
        file = EngineFile(Path(path), Path(path).name, coursework=coursework)
        require_python(file)
        os.chdir(file.path.parent)
        with self._supervisor.supervising(limits.SEARCH_SECONDS):
            code = StudentCode(file, coursework)
        reorder_actions()
        return code, self._supervisor.loaded(lambda: code.engine._replace(name=file.name))

    def _examined(self, file: EngineFile) -> Examination:
        try:
            engine = self._loaded(file)._replace(name=file.name)
        except ValueError as error:
            return self._failed(f"{error}.")
        return self._transcribed(player_for(engine, _START), file.name)

    def _transcribed(self, player: Player, label: str, seats: str | None = None) -> Examination:
        transcriber = Transcriber(player)
        grader = Grader(transcriber, label, _START, seats=seats)
        for progress in grader.questions():
            self._progress = progress
        if grader.was_stopped:
            return self._failed(f"{grader.error}.")
        return Examination(transcriber.transcript, self.printed())

    def _failed(self, failure: str) -> Examination:
        return Examination(printed=self.printed(), failure=failure, fault=self._fault())

    def _fault(self) -> CodeFault | None:
        fault = self._supervisor.fault
        return fault and fault._replace(printed=self.printed())


def start(tell: Callable[[str, str], object]) -> Callable[[str], str]:
    """The function that answers a request. The worker sends SIGALRM at each tick."""
    service = SandboxService(tell)

    def on_alarm(_: int, frame: FrameType | None) -> None:
        # The interruption needs room of its own, however deep the engine is.
        sys.setrecursionlimit((limit := sys.getrecursionlimit()) + 50)
        try:
            service.tick(frame)
        finally:
            sys.setrecursionlimit(limit)

    signal.signal(signal.SIGALRM, on_alarm)
    restrict_imports(FOLDER)
    sys.setrecursionlimit(limits.CALL_DEPTH)
    # Off since sitecustomize.
    gc.freeze()
    gc.enable()
    return service.answer
