"""The view's one way to have something thought about, and the choice of where."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar, TypeVarTuple

from game import service
from game.engines import EngineError
from game.play.words import notices
from game.service.user_engines import bundled_engines
from game.view.browser.dom import window
from game.view.browser.jobs import Job
from game.view.thinking import own_engine
from game.view.thinking.worker import NoWorker, Worker, WorkerDied

_Result = TypeVar("_Result")
_Arguments = TypeVarTuple("_Arguments")

_TRIES = 2
# Long enough for the browser to paint.
_REPAINT = 0.03

_worker = Worker(lambda: window.runtime.startWorker())
_classic_slices = service.solve_classic()
_page_answered = 0.0


def get_ready() -> None:
    """A request for the worker is likely to come."""
    _worker.start()


async def ask(
    job: Job, request: Callable[[Any, *_Arguments], _Result], *arguments: *_Arguments
) -> _Result:
    """The service's answer to one of `game.service.requests`. A cancelled job gets none."""
    if own_engine.is_seated_by(request, arguments):
        checked: _Result = await own_engine.ask_its_worker(job, request, arguments)
        return checked
    text = service.request_for(request, *arguments)
    if service.is_quick(request, *arguments):
        for _ in _classic_slices:
            await job.pause()
        reply = service.answer(text)
    else:
        try:
            reply = await _from_worker(job, text)
        except NoWorker:
            reply = await _from_page(job, text)
    job.stop_if_cancelled()
    result: _Result = service.result_of(reply)
    return result


async def _from_worker(job: Job, request: str) -> str:
    for _ in range(_TRIES):
        try:
            # Somebody's own engine need not report its work.
            return await _worker.answer(job, request, may_be_silent=bool(bundled_engines()))
        except WorkerDied as error:
            cause = str(error)
    raise EngineError(notices.worker_died(cause))


async def _from_page(job: Job, request: str) -> str:
    """The page stands still meanwhile, so it first shows what has changed."""
    global _page_answered
    # Requests that follow each other closely, as an experiment's do, need only a turn between them.
    wait = 0 if perf_counter() - _page_answered < _REPAINT else _REPAINT
    await job.pause(wait)
    reply = service.answer(request)
    await job.pause(wait)  # A click made meanwhile comes first.
    _page_answered = perf_counter()
    return reply
