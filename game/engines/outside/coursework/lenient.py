"""Runs a file a statement at a time, to get past what stands between a teacher and its engine."""

import __future__

import ast
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from io import StringIO
from types import FrameType
from typing import Any, NoReturn

from game.engines.tracebacks import own_stack

#: Even where these are installed, a window would wait for someone to close it.
_WINDOWS = ("pygame", "tkinter", "turtle")


class _NoPlayer(BaseException):
    """Ends a game that starts as its file loads."""


class LenientLoader:
    """Skips an import that fails, a call of `input()` or `exit()`, and what then fails for it."""

    def __init__(self) -> None:
        self.remarks: list[str] = []

    def run(self, source: str, filename: str, names: dict[str, Any]) -> None:
        flags = 0
        for statement in _statements(ast.parse(source, filename)):
            code = compile(ast.Module([statement], []), filename, "exec", flags, dont_inherit=True)
            flags = code.co_flags & __future__.annotations.compiler_flag
            place = f"{filename}, line {statement.lineno}"
            module = _module_imported_by(statement)
            with ExitStack() as restore:
                restore.callback(setattr, sys, "stdin", sys.stdin)
                sys.stdin = _Keyboard(restore)
                try:
                    if module.partition(".")[0] in _WINDOWS:
                        raise ImportError
                    exec(code, names)
                except ImportError as error:
                    self._note_import(module or str(error.name), place)
                except _NoPlayer:
                    self.remarks.append(f"A call of `input()` on loading was skipped ({place}).")
                except SystemExit:
                    self.remarks.append(f"A call of `exit()` on loading was skipped ({place}).")
                except (NameError, AttributeError):
                    if not self.remarks:
                        raise

    def _note_import(self, module: str, place: str) -> None:
        what = f"An import of `{module.partition('.')[0]}`"
        if not any(remark.startswith(what) for remark in self.remarks):
            self.remarks.append(f"{what} cannot be done here, and was skipped ({place}).")


def _statements(module: ast.Module) -> Iterator[ast.stmt]:
    """`import numpy, math` counts as two."""
    for statement in module.body:
        if isinstance(statement, ast.Import):
            yield from (ast.copy_location(ast.Import([one]), statement) for one in statement.names)
        else:
            yield statement


def _module_imported_by(statement: ast.stmt) -> str:
    match statement:
        case ast.Import(names=[ast.alias(name=module)]) | ast.ImportFrom(module=str(module)):
            return module
    return ""


class _Keyboard(StringIO):
    """Stands for `sys.stdin`."""

    def __init__(self, restore: ExitStack) -> None:
        super().__init__()
        self._restore = restore

    def readline(self, size: int = -1, /) -> NoReturn:  # type: ignore[override]
        # A bare `except:` often stands round `input()`. So raise again on the next line that runs.
        self._restore.callback(sys.settrace, sys.gettrace())
        sys.settrace(lambda *_: None)
        for frame in own_stack(sys._getframe()):
            frame.f_trace = _raise_on_next_line
        raise _NoPlayer


def _raise_on_next_line(frame: FrameType, event: str, argument: object) -> Any:
    if event == "line":
        raise _NoPlayer
    return _raise_on_next_line
