"""Long work on the page's own thread: it yields to the browser, and can be cancelled."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from time import perf_counter

from pyodide.ffi import can_run_sync, run_sync

from game.engines import Cancelled
from game.view.dom import listen, window

_YIELD_EVERY = 0.012

# The event loop holds its tasks only weakly.
_running: set[asyncio.Future[None]] = set()

# `asyncio.sleep(0)` jumps the browser's queue, which starves painting and timers. A message to
# ourselves waits its turn and, unlike a timer, is not delayed in a hidden tab.
_channel = window.MessageChannel.new()
_queued: deque[asyncio.Future[None]] = deque()
listen(_channel.port1, "message", lambda _: _queued.popleft().set_result(None))
_channel.port1.start()


def _next_turn() -> asyncio.Future[None]:
    turn: asyncio.Future[None] = asyncio.Future()
    _queued.append(turn)
    _channel.port2.postMessage(0)
    return turn


class Job:
    """Runs `work(job)` as a task. Once cancelled, the work stops when it next yields or pauses."""

    def __init__(
        self,
        work: Callable[["Job"], Awaitable[None]],
        on_error: Callable[[Exception], None],
    ) -> None:
        self.cancelled = False
        #: Called before it yields in the middle of a search.
        self.on_yield: Callable[[], object] = lambda: None
        self._last_yield = perf_counter()
        task = asyncio.ensure_future(self._run(work, on_error))
        _running.add(task)
        task.add_done_callback(_running.discard)

    def cancel(self) -> None:
        self.cancelled = True

    def yield_to_browser(self, nodes: int = 0) -> None:
        """The `on_work` of a search. It suspends plain recursive code where the browser can."""
        # Without stack switching, as in Safari, the node budget bounds the wait.
        if perf_counter() - self._last_yield >= _YIELD_EVERY and can_run_sync():
            self.on_yield()
            run_sync(_next_turn())
            self._last_yield = perf_counter()
        self.stop_if_cancelled()

    async def pause(self, seconds: float = 0) -> None:
        """Let the browser run, in every browser. Await this between the steps of a long job."""
        await (asyncio.sleep(seconds) if seconds else _next_turn())
        self._last_yield = perf_counter()
        self.stop_if_cancelled()

    def stop_if_cancelled(self) -> None:
        if self.cancelled:
            raise Cancelled

    async def _run(
        self, work: Callable[["Job"], Awaitable[None]], on_error: Callable[[Exception], None]
    ) -> None:
        try:
            self.stop_if_cancelled()
            await work(self)
        except Cancelled:
            pass
        except Exception as error:
            on_error(error)
