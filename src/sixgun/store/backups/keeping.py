"""Makes a server's backups: on starting, every hour and on stopping."""

import asyncio
import logging
import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Final

from sixgun.store.backups.kinds import WholeFile
from sixgun.store.backups.making import Interrupted, back_up_if_changed
from sixgun.store.database import cause_of
from sixgun.store.locks import Locked
from sixgun.store.sqlite import FAILURES, Sqlite

SECONDS_TO_STOP: Final = 2.0
"""The time allowed for the last backup.

Docker waits 10, and requests and notices may take 3 each.
"""

_SECONDS_BETWEEN_BACKUPS: Final = 60 * 60
_SECONDS_BETWEEN_POLLS: Final = 0.5
_log: Final = logging.getLogger("sixgun")


@asynccontextmanager
async def keeping_backups(database: Sqlite, days: int) -> AsyncIterator[None]:
    """Makes backups while the block runs, and rescues the database if its file is lost."""
    keeper = _Keeper(database, days)
    keeping = asyncio.create_task(keeper.keep())
    try:
        yield
    finally:
        keeper.stop()
        await keeping


class _Keeper:
    """The background task that makes and prunes backups, and keeps the disk's reserve filled."""

    def __init__(self, database: Sqlite, days: int) -> None:
        self._database, self._folder, self._days = database, database.backups, days
        self._stopping = asyncio.Event()
        self._deadline = math.inf

    def stop(self) -> None:
        self._deadline = time.monotonic() + SECONDS_TO_STOP
        self._stopping.set()

    async def keep(self) -> None:
        with suppress(*FAILURES):
            await asyncio.to_thread(self._warn_of_lost_tables)
        due, rescued = 0.0, False
        while True:
            last = self._stopping.is_set()
            with suppress(OSError):
                await asyncio.to_thread(self._database.reserve.set_aside)
            try:
                if self._database.is_lost and not rescued:
                    rescued = True
                    copy = await self._database.between_writes(self._database.rescue)
                    _log.error("The database's file has been lost. Every move is saved in %s", copy)
                elif last or time.monotonic() >= due:
                    due = time.monotonic() + _SECONDS_BETWEEN_BACKUPS
                    await asyncio.to_thread(self._back_up)
            except (Interrupted, Locked):
                # The database has every move, so the next poll or the next start can finish it.
                due, rescued = 0, False
            except FAILURES as error:
                _log.error("No backup was made: %s.", cause_of(error))
            if last:
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), _SECONDS_BETWEEN_POLLS)

    def _back_up(self) -> None:
        self._database.require_usable()
        if not self._days and not self._folder.path.exists():
            return
        with self._folder.locked(_SECONDS_BETWEEN_POLLS):
            if self._days:
                back_up_if_changed(self._folder, self._must_stop)
            if not self._stopping.is_set():
                self._folder.prune(self._days)

    def _must_stop(self) -> bool:
        return self._folder.is_wanted or time.monotonic() > self._deadline

    def _warn_of_lost_tables(self) -> None:
        file = self._database.file
        for latest in self._folder.routine()[:1]:
            if (latest.tables or {}).keys() - (WholeFile(file).tables or {}).keys():
                _log.warning("%s lacks tables that its backups have. See `sixgun restore`.", file)
