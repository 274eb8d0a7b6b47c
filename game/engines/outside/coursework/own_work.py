"""Notices when a student's code calls one of this package's engines, searches or solvers."""

import re
import sys
import threading
from types import FrameType

from game.engines.outside.outline import outline
from game.engines.tracebacks import at, is_own, own_frame

#: What an engine may use, and what runs beside it. All else of ours can tell it a move.
_HARMLESS_MODULES = (
    *("game.rules", "game.engines.contract", "game.search.counter"),
    *("game.engines.chance", "game.engines.dice", "game.engines.outside", "game.service"),
)
#: These call the student's function, so what they call is the student's choice.
_CALLERS_OF_ENGINES = ("game.engines.outside.forms", "game.engines.outside.coursework.readings")
_HARMLESS_NAMES = {"Context", "IllegalMove", "InvalidPosition", "Outcome", "Position"}
_WAYS_ROUND_IMPORT = re.compile(r"__import__|importlib|\bmodules\b|\b(eval|exec|getattr)\(")


class NotItsOwnWork(Exception):
    """Takes the place of each move, so that a league gives none of them a point."""


class OwnWorkWatch:
    #: The first such call, with its line.
    call = ""

    def watch_if_needed(self, source: str) -> None:
        """Watching halves the speed, so it starts with the first file that could make a call."""
        if _can_reach_ours(source):
            sys.settrace(self._called)
            threading.settrace(self._called)

    def _called(self, frame: FrameType, *_: object) -> None:
        module, function = _module_of(frame), frame.f_code.co_name
        if self.call or not module.startswith("game.") or module.startswith(_HARMLESS_MODULES):
            return
        # An import is no call. Nor is reading a signature, which runs code from Python 3.14 on.
        if function in ("<module>", "__annotate__"):
            return
        caller = _caller_of(frame)
        if caller is None:
            if threading.current_thread() is not threading.main_thread():
                self.call = f"`{function}` in a thread"
        elif is_own(caller):
            place = own_frame(caller)
            self.call = f"`{function}`{at(place.file, place.line)}"
        elif _module_of(caller) in _CALLERS_OF_ENGINES:
            self.call = f"`{function}`"


def _module_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__"))


def _caller_of(frame: FrameType) -> FrameType | None:
    """The nearest that is the student's or ours. A library only passes a call on."""
    caller = frame.f_back
    while caller and not is_own(caller) and _module_of(caller).partition(".")[0] != "game":
        caller = caller.f_back
    return caller


def _can_reach_ours(source: str) -> bool:
    for module, used in outline(source).imports.items():
        if module == "game" and not (used and used <= _HARMLESS_NAMES):
            return True
        if module.startswith("game.") and not module.startswith("game.rules"):
            return True
    return bool(_WAYS_ROUND_IMPORT.search(source))
