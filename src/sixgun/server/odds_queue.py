"""Works out odds away from the event loop, one question at a time."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar, TypeVarTuple

from sixgun.server.problems import Refusal

_LONGEST_QUEUE: Final = 32
T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class OddsQueue:
    def __init__(self) -> None:
        # Its own thread, so that questions never use up those that the database needs.
        self._worker = ThreadPoolExecutor(1, "odds")
        self._waiting = 0

    async def work_out(self, question: Callable[[*Ts], T], *args: *Ts) -> T:
        """Returns `question(*args)`, run on the odds thread.

        Refuses with 429 if the queue is full.
        """
        if self._waiting >= _LONGEST_QUEUE:
            raise Refusal(429, headers={"Retry-After": "2"})
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._worker, question, *args)
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._worker.shutdown(wait=False, cancel_futures=True)
