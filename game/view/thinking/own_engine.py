"""Which code is the visitor's own engine in this tab, and which requests need it.

Only a press of Run or Play against it sets that, so a link can name the engine but never run any.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException

from game.engines import EngineError, register
from game.play.settings import OWN_ENGINE
from game.play.words import notices
from game.service import requests
from game.view.browser.dom import window
from game.view.browser.jobs import Job
from game.view.browser.parts import MissingPart, imported, load

# It lasts as long as the tab, so that a reload plays on. The number is the format's.
_KEY = "tictactoe.seated.1"

_source: str | None = None


def adopt(source: str) -> None:
    global _source
    _source = source
    register(OWN_ENGINE)
    with suppress(JsException):
        window.sessionStorage.removeItem(_KEY)  # Older code must not come back if this fails.
        window.sessionStorage.setItem(_KEY, source)


def restore() -> None:
    with suppress(JsException, AttributeError):
        if isinstance(source := window.sessionStorage.getItem(_KEY), str):
            adopt(source)


def is_seated_by(request: Callable[..., object], arguments: tuple[Any, ...]) -> bool:
    if request is not requests.step or _source is None:
        return request is requests.move and arguments[1] == OWN_ENGINE.name
    experiment, values, _ = arguments
    names = [str(name).lower() for name in (values.get("engine", ""), *values.get("seats", ()))]
    seats_every_engine = experiment in ("compare", "speed") and not names[0]
    return seats_every_engine or OWN_ENGINE.name in names


async def ask_its_worker(
    job: Job, request: Callable[..., object], arguments: tuple[Any, ...]
) -> Any:
    if _source is None:
        raise EngineError(notices.OWN_ENGINE_ABSENT)
    try:
        await load(job, "lab")
        module = await imported(job, "editor", "game.view.lab.course.seated")
    except MissingPart as error:
        raise EngineError(notices.missing_part(error)) from None
    return await module.ask_seated(job, _source, request, arguments)
