"""The view's one way to have something thought about."""

from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from game.service import answer, request_for, result_of
from game.view.jobs import Job

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")


async def ask(
    job: Job, request: Callable[[Any, *_Arguments], _Result], *arguments: *_Arguments
) -> _Result:
    """The service's answer to one of `game.service.requests`. A cancelled job gets none."""
    reply = answer(request_for(request, *arguments), job.yield_to_browser)
    job.stop_if_cancelled()
    result: _Result = result_of(reply)
    return result
