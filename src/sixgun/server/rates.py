"""Rate limits and concurrency limits, counted in this process's memory."""

import asyncio
import math
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from sixgun.server.problems import Refusal
from sixgun.server.settings import Settings, read_rate


class RateLimit:
    """Allows each key `most` uses in a fixed window of `seconds`.

    All the counts are reset together, so none has to be expired by a sweep.
    """

    def __init__(self, most: float, seconds: int) -> None:
        self._most, self._seconds = most, seconds
        self._counts = Counter[str]()
        self._until = -math.inf

    def count(self, who: str) -> None:
        """Counts one use by `who`, or refuses with 429 if they have reached the limit."""
        self.require_room(who)
        self._counts[who] += 1

    def require_room(self, who: str) -> None:
        """Refuses as `count` would, but counts nothing."""
        now = time.monotonic()
        if now >= self._until:
            self._counts.clear()
            self._until = now + self._seconds
        if self._counts[who] >= self._most:
            raise Refusal(429, headers={"Retry-After": str(math.ceil(self._until - now))})


class ConcurrencyLimit:
    """Limits how many things are in progress at once: `each` for one key, and `most` in all."""

    def __init__(self, what: str, each: float, most: float = math.inf) -> None:
        self._what, self._each, self._most = what, each, most
        self._inside = Counter[str]()
        self.total = 0

    @contextmanager
    def place(self, who: str) -> Iterator[None]:
        """Holds one place for `who` during the block, or refuses with 429 if none is free."""
        if self._inside[who] >= self._each or self.total >= self._most:
            raise Refusal(429, f"There are too many {self._what} at once.", {"Retry-After": "5"})
        self._inside[who] += 1
        self.total += 1
        try:
            yield
        finally:
            self.total -= 1
            self._inside[who] -= 1
            if not self._inside[who]:
                del self._inside[who]


class Rates:
    """All of a server's limits, with the threads and locks that queue its heavy work."""

    def __init__(self, settings: Settings) -> None:
        def each(most: int) -> float:
            return most if settings.rate_limit else math.inf

        def limit(rate: str) -> RateLimit:
            most, seconds = read_rate(rate)
            return RateLimit(each(most), seconds)

        self.tables = limit(settings.table_rate)
        self.joins = limit(settings.join_rate)
        self.claims = limit(settings.claim_rate)
        self.commands = limit(settings.command_rate)
        self.odds = limit(settings.odds_rate)
        self.files = limit(settings.file_rate)
        self.notices = limit(settings.notice_rate)
        self.guesses = limit(settings.password_rate)
        self.sockets = ConcurrencyLimit(
            "sockets", each(settings.sockets_per_address), settings.sockets_per_server
        )
        self.followers = ConcurrencyLimit("sockets on this link", each(settings.sockets_per_link))
        # Each holds its table's state and cards in memory until the file ends.
        self.large_imports = ConcurrencyLimit("large imports", each(1), 2)
        # One thread reads them all, since each thread keeps the memory that its largest part took.
        self.import_thread = ThreadPoolExecutor(1, "imports")
        self.uploads = ConcurrencyLimit("pictures arriving", each(4), 8)
        self.folders = ConcurrencyLimit("folders arriving", each(2), 4)
        # One at a time, since a picture can take hundreds of megabytes.
        self.decoding = ThreadPoolExecutor(1, "pictures")
        # The rest wait their turn, and are not refused. Each kind of work has its own queue, so
        # that none holds up another, and a download holds its semaphore only while a piece is made.
        self.thumbnails = asyncio.Lock()
        self.downloads = asyncio.Semaphore(1)
        self.unpacking = asyncio.Lock()
        self.lore = asyncio.Semaphore(2)
        self.playsets = asyncio.Semaphore(2)
