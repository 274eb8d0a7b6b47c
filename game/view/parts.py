"""Fetches the coach or the Lab when it is first opened."""

from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from pyodide.ffi import JsException

from game.service.parts import HOME, mount
from game.view.dom import window
from game.view.jobs import Job


class MissingPart(Exception):
    """Its archive could not be had. The message says why, and a later try may succeed."""


async def fetched(promise: Any) -> Any:
    """What assets/runtime.js gives, once it has arrived."""
    try:
        return await promise
    except JsException as error:
        raise MissingPart(error.message) from None


async def load(job: Job, part: str) -> None:
    """Make the modules of a part importable. game/site/archives.py lists the parts."""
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
        module = import_module(name)
        await job.pause()
    return module
