"""Where in somebody's own code an error arose."""

import re
from sys import stdlib_module_names
from types import FrameType
from typing import NamedTuple

from game.rules.errors import brief

#: How the name of every module starts that was loaded from an engine's folder.
OWN_MODULES = "_user_engine_"

_LONGEST_ERROR = 500


class OwnFrame(NamedTuple):
    file: str
    line: int
    function: str


def own_frames(error: BaseException) -> list[OwnFrame]:
    """The calls in an engine's files that led to the error or its cause, outermost first."""
    frames = [frame for module, frame in _frames(error) if module.startswith(OWN_MODULES)]
    if isinstance(error, SyntaxError) and error.lineno and (error.filename or "<")[0] != "<":
        frames.append(OwnFrame(_name_of(str(error.filename)), error.lineno, "<module>"))
    return frames or (own_frames(error.__cause__) if error.__cause__ else [])


def own_stack(frame: FrameType | None) -> list[FrameType]:
    """The calls in an engine's files that are under way at this frame, outermost first."""
    stack = []
    while frame:
        if is_own(frame):
            stack.append(frame)
        frame = frame.f_back
    return stack[::-1]


def is_own(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith(OWN_MODULES)


def own_frame(frame: FrameType) -> OwnFrame:
    code = frame.f_code
    return OwnFrame(_name_of(code.co_filename), frame.f_lineno or code.co_firstlineno, code.co_name)


def described(error: BaseException, function: object = None) -> str:
    """An error caught from an engine, on one line, with the last line of its own that ran."""
    try:
        text = re.sub(rf"{OWN_MODULES}\d+\.", "", " ".join(str(error).split()))
    except Exception:
        text = ""
    if isinstance(error, SystemExit) and not isinstance(error.code, str):
        text = "it called exit"
    elif isinstance(error, MemoryError):
        text = "it ran out of memory"
    text = brief(text, _LONGEST_ERROR)
    # A bare function's file is the first, below whoever caught this, that is no library's.
    others = [
        frame
        for module, frame in _frames(error)[1:]
        if module.partition(".")[0] not in ("game", *stdlib_module_names)
    ]
    own = own_frames(error) or [frame for frame in others if frame.file == others[0].file]
    place = at(own[-1].file, own[-1].line) if own else place_of(function)
    return f"{type(error).__name__}{f': {text}' if text else ''}{place}"


def last_place(error: BaseException) -> str:
    """The last line of an engine's files that ran, to end a sentence with."""
    frames = own_frames(error)
    return at(frames[-1].file, frames[-1].line) if frames else ""


def place_of(function: object) -> str:
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    code = getattr(function, "__code__", None)
    return at(_name_of(code.co_filename), code.co_firstlineno) if code else ""


def at(file: str, line: int) -> str:
    return f" ({file}, line {line})"


def _name_of(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def _frames(error: BaseException) -> list[tuple[str, OwnFrame]]:
    trace, frames = error.__traceback__, []
    while trace:
        code = trace.tb_frame.f_code
        # A jump at the end of a loop may have no line of its own.
        line = trace.tb_lineno or code.co_firstlineno
        frame = OwnFrame(_name_of(code.co_filename), line, code.co_name)
        frames.append((str(trace.tb_frame.f_globals.get("__name__")), frame))
        trace = trace.tb_next
    return frames
