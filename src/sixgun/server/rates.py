"""How fast things may be done, and how many at once. Counted in this process's memory."""

import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from limits import RateLimitItem, parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from sixgun.server.problems import Refusal
from sixgun.server.settings import Settings


class Limit:
    def __init__(self, rate: str | None) -> None:
        self._rate = parse(rate) if rate else None
        self._limiter = FixedWindowRateLimiter(MemoryStorage())

    def count(self, *who: str) -> None:
        if self._rate and not self._limiter.hit(self._rate, *who):
            self._refuse(self._rate, *who)

    def require_room(self, *who: str) -> None:
        """Refuses as `count` would, but counts nothing."""
        if self._rate and not self._limiter.test(self._rate, *who):
            self._refuse(self._rate, *who)

    def _refuse(self, rate: RateLimitItem, *who: str) -> None:
        wait = self._limiter.get_window_stats(rate, *who).reset_time - time.time()
        raise Refusal(429, headers={"Retry-After": str(max(1, math.ceil(wait)))})


class Room:
    """Lets in so many at once: `each` for anybody, and `most` in all."""

    def __init__(self, what: str, each: float, most: float = math.inf) -> None:
        self._what, self._each, self._most = what, each, most
        self._inside = Counter[str]()
        self.total = 0

    @contextmanager
    def place(self, who: str) -> Iterator[None]:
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
    def __init__(self, settings: Settings) -> None:
        def limit(rate: str) -> Limit:
            return Limit(rate if settings.rate_limit else None)

        def each(most: int) -> float:
            return most if settings.rate_limit else math.inf

        self.tables = limit(settings.table_rate)
        self.joins = limit(settings.join_rate)
        self.commands = limit(settings.command_rate)
        self.odds = limit(settings.odds_rate)
        self.files = limit(settings.file_rate)
        self.notices = limit(settings.notice_rate)
        self.guesses = limit(settings.password_rate)
        self.sockets = Room(
            "sockets", each(settings.sockets_per_address), settings.sockets_per_server
        )
        self.followers = Room("sockets on this link", each(settings.sockets_per_link))
        # Reading one takes many times its size in memory.
        self.large_imports = Room("large imports", each(1), 2)
