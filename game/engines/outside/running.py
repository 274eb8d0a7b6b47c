"""Runs an engine's file in this Python, whose `random` and `Position.play` it takes over.

So only the engine's own process comes here, or a Python in the page. Others use `loading`.
"""

import random
import sys
from collections.abc import Callable
from functools import partial, wraps
from types import FrameType, FunctionType, ModuleType, TracebackType
from typing import Any

from game.engines.contract import Context, Engine, IllegalAnswer
from game.engines.dice import ScriptedDice
from game.engines.outside.folder import EngineFolder
from game.engines.outside.forms import own_engine
from game.engines.outside.naming import EngineFile
from game.engines.outside.visits import counting_calls, counting_visits
from game.engines.tracebacks import described, is_own, own_frames
from game.rules import IllegalMove, Position
from game.rules.errors import quoted

_SEED_FOR_LOADING = 1


class IllegalReturn(IllegalAnswer):
    """Its traceback ends at the line that returned the move."""

    def __init__(self, cause: IllegalMove, played: int | None) -> None:
        super().__init__(cause)
        #: `None` if the engine named no square.
        self.played = played


def run_file(file: EngineFile) -> Engine:
    """The file's engine, which gives only legal cells; or a `ValueError` that says why not."""
    heading = file.heading()
    module = run_module(file, EngineFolder(file.path.parent))
    if not heading.function:
        raise ValueError(file.why_no_engine())
    function = function_in(module, file, heading.function)
    if heading.function == "minimax":
        count_results(function)
    return checked(own_engine(function, heading.name, heading.label, heading.about))


def checked(engine: Engine) -> Engine:
    """The engine with its chance seeded, its work counted, and an illegal move refused."""

    @wraps(engine.choose)
    def choose(position: Position, context: Context) -> int:
        # While answers are listed, any use of `random` must show as a change in it.
        if not isinstance(context.rng, ScriptedDice):
            _, words, _ = context.rng.getstate()
            random.seed(words[1])
        return _legal_answer(position, partial(counting_visits, context, engine.choose, position))

    return engine._replace(choose=choose)


def run_module(file: EngineFile, folder: EngineFolder) -> ModuleType:
    random.seed(_SEED_FOR_LOADING)
    try:
        return folder.run(file.path)
    except BaseException as error:
        if isinstance(error, SyntaxError) and (frames := own_frames(error)):
            where = f"{frames[-1].file} has a syntax error on line {frames[-1].line}"
            raise ValueError(f"{where}: {error.msg}") from error
        raise ValueError(f"{file.path.name} failed to load: {described(error)}") from error


def function_in(module: ModuleType, file: EngineFile, name: str) -> Callable[..., Any]:
    function: object = vars(module).get(name)
    if not callable(function):
        raise ValueError(f"{file.path.name} has no function called {quoted(name)}")
    return function


def count_results(function: object) -> None:
    """In a file written for CS50, `result(board, action)` stands for `position.play`."""
    beside = getattr(function, "__globals__", {})
    if isinstance(beside.get("result"), FunctionType):
        beside["result"] = counting_calls(beside["result"])


def _legal_answer(position: Position, choose: Callable[[], Any]) -> int:
    answer = None
    try:
        with _FirstCall() as call:
            answer = choose()
    except IllegalAnswer as error:
        raise IllegalReturn(error, None).with_traceback(call.last_line()) from None
    try:
        position.play(answer)
    except IllegalMove as error:
        is_square = type(answer) is int and 0 <= answer < position.board.area
        wrong = IllegalReturn(error, answer if is_square else None)
        raise wrong.with_traceback(call.last_line()) from None
    del call  # Its frame leads back to this one, and collecting such cycles is a fourth of a grade.
    return int(answer)


class _FirstCall:
    """Keeps the frame of the engine's outermost call, which afterwards knows where it returned.

    It stands in front of the profiler that watches for chance. A tracer would be simpler, but since
    Python 3.12 each start of one rewrites all the code that is running, which doubles a grade.
    """

    _frame: FrameType | None = None

    def __enter__(self) -> "_FirstCall":
        self._profiler = sys.getprofile()
        # cProfile's is no function, and could not be put back.
        self._is_looking = self._profiler is None or callable(self._profiler)
        if self._is_looking:
            sys.setprofile(self._called)
        return self

    def __exit__(self, *_: object) -> None:
        if self._is_looking and not self._frame:
            sys.setprofile(self._profiler)

    def _called(self, frame: FrameType, event: Any, argument: object) -> None:
        if event == "call" and is_own(frame):
            self._frame = frame
            sys.setprofile(self._profiler)
        if self._profiler:
            self._profiler(frame, event, argument)

    def last_line(self) -> TracebackType | None:
        frame = self._frame
        return frame and TracebackType(None, frame, frame.f_lasti, frame.f_lineno or 0)
