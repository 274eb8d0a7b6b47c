"""The service as assets/worker.js runs it."""

import gc
from collections.abc import Callable
from functools import partial
from time import monotonic

from game.service import answer
from game.service.parts import mount
from game.service.user_engines import register_user_engines

_SECONDS_BETWEEN_SIGNS = 0.25


def start(say_working: Callable[[], object]) -> Callable[[str], str]:
    """The function that answers a request. A long one keeps saying that the worker is alive."""
    mount("coach")
    mount("lab")
    register_user_engines()
    # Off since sitecustomize.
    gc.freeze()
    gc.enable()
    said = 0.0

    def on_work(nodes: int) -> None:
        nonlocal said
        if (now := monotonic()) - said >= _SECONDS_BETWEEN_SIGNS:
            said = now
            say_working()

    return partial(answer, on_work=on_work)
