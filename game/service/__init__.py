"""Every request for thought. A request and its reply are JSON text, so any thread may answer."""

from collections.abc import Callable
from typing import Any

from game.engines import WorkListener
from game.service import requests
from game.service.encoding import decode, encode


def request_for(function: Callable[..., object], *arguments: object) -> str:
    """The request to call one of the functions in `requests`."""
    return encode((function.__name__, *arguments))


def answer(request: str, on_work: WorkListener | None = None) -> str:
    name, *arguments = decode(request)
    if name not in requests.__all__:
        raise TypeError(f"there is no request called {name!r}")
    try:
        return encode(getattr(requests, name)(on_work, *arguments))
    except ValueError as error:
        return encode(error)


def result_of(reply: str) -> Any:
    """What the function returned. A `ValueError` that it raised is raised here."""
    result = decode(reply)
    if isinstance(result, ValueError):
        raise result
    return result
