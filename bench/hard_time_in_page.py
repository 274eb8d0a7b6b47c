"""The half of `bench hard_time` that runs in the page, and asks for a move as the page does."""

import asyncio
from time import perf_counter

from game.service import requests
from game.service.encoding import decode
from game.view.jobs import Job
from game.view.thinking import ask


async def time_move(encoded: str, engine: str, seed: int) -> tuple[int, int, bool, float]:
    """The choice, and its milliseconds on the wall clock."""
    position = decode(encoded)
    done: asyncio.Future[tuple[int, int, bool, float]] = asyncio.Future()

    async def move(job: Job) -> None:
        began = perf_counter()
        choice = (await ask(job, requests.move, position, engine, seed))[0]
        done.set_result((*choice, 1000 * (perf_counter() - began)))

    Job(move, done.set_exception)
    return await done
