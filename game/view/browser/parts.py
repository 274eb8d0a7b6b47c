"""Fetches a part, such as the coach or the Lab, when it is first opened."""

import gc
import sys
from collections.abc import Awaitable, Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any, Generic, TypeVar

from pyodide.ffi import JsException

from game.service.parts import HOME, mount
from game.view.browser.dom import document, window
from game.view.browser.jobs import Job

_View = TypeVar("_View")

#: The parts that another imports from, and the styles that come with a part.
_NEEDS = {"puzzles": ("coach",)}
_STYLES = {"puzzles": "puzzles.css"}
_styled: set[str] = set()


class MissingPart(Exception):
    """Its archive could not be had. The message says why, and a later try may succeed."""


async def fetched(promise: Any) -> Any:
    """What assets/runtime.js gives, once it has arrived."""
    try:
        return await promise
    except JsException as error:
        raise MissingPart(error.message) from None


async def add_styles(name: str) -> None:
    content = await fetched(window.runtime.file(name))
    if name not in _styled:
        _styled.add(name)
        # The page's policy allows no new <style>.
        sheet = window.CSSStyleSheet.new()
        sheet.replaceSync(content.to_bytes().decode())
        document.adoptedStyleSheets.push(sheet)


async def load(job: Job, part: str) -> None:
    """Make the modules of a part importable. game/site/archives.py lists the parts."""
    for needed in _NEEDS.get(part, ()):
        await load(job, needed)
    if part in _STYLES:
        await add_styles(_STYLES[part])
    archive = Path(HOME, f"{part}.zip")
    if archive.exists():
        return
    content = await fetched(window.runtime.file(archive.name))
    if not archive.exists():
        with archive.open("wb") as file:
            content.to_file(file)
        mount(part)
    job.stop_if_cancelled()


async def imported(job: Job, part: str, *modules: str) -> ModuleType:
    """The last of `modules`. The browser gets a turn after each, since importing takes time."""
    await load(job, part)
    for name in modules:
        module = sys.modules.get(name) or _import_for_good(name)
        await job.pause()
    return module


def _import_for_good(name: str) -> ModuleType:
    """What an import makes lives as long as the page, so the collector need never scan it."""
    gc.disable()
    try:
        return import_module(name)
    finally:
        gc.freeze()
        gc.enable()


class Late(Generic[_View]):
    """A view that is loaded when it is first used. What is asked of it meanwhile waits in order."""

    def __init__(
        self, load: Callable[[Job], Awaitable[_View]], on_error: Callable[[Exception], None]
    ) -> None:
        self.view: _View | None = None
        self._load, self._on_error = load, on_error
        self._waiting: list[Callable[[_View], object]] = []

    @property
    def is_loading(self) -> bool:
        return bool(self._waiting)

    def use(self, action: Callable[[_View], object]) -> None:
        if self.view:
            action(self.view)
            return
        self._waiting.append(action)
        if len(self._waiting) == 1:
            Job(self._load_and_use, self._on_error)

    async def _load_and_use(self, job: Job) -> None:
        try:
            self.view = await self._load(job)
        finally:
            waiting, self._waiting = self._waiting, []
        for action in waiting:
            action(self.view)
