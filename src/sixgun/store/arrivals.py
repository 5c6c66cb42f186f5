"""Writes an imported table in many short transactions, with other tables' moves in between."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Final, NamedTuple

from sixgun.hosting.saving.store import Change, StoreError
from sixgun.store import writing
from sixgun.store.database import Database
from sixgun.tables.journal import Record, struck_by

_ENTRIES_AT_ONCE: Final = 500


class SqlArrival(NamedTuple):
    """The `Arrival` protocol in SQL."""

    database: Database
    table_id: str

    async def add(self, records: Sequence[Record], pictures: Mapping[str, bytes]) -> int:
        growth = 0
        for start in range(0, len(records), _ENTRIES_AT_ONCE):
            some = records[start : start + _ENTRIES_AT_ONCE]
            growth += await self.database.write(
                partial(
                    writing.write_records,
                    table_id=self.table_id,
                    records=some,
                    struck=struck_by(some),
                )
            )
        if pictures:
            await self.database.write(
                lambda db: writing.write_pictures(db, self.table_id, pictures)
            )
        return growth

    async def finish(self, change: Change) -> None:
        await self.database.write(lambda db: writing.finish_arriving(db, change))


@asynccontextmanager
async def arriving(database: Database, table_id: str) -> AsyncIterator[SqlArrival]:
    """Yields a new hidden table to import into, and removes it if the block raises."""

    async def keep_alive() -> None:
        # The file may be coming over a slow line.
        while True:
            await asyncio.sleep(writing.ABANDONED_AFTER.total_seconds() / 4)
            with suppress(StoreError):
                await database.write(lambda db: writing.keep_arriving(db, table_id))

    await database.write(lambda db: writing.start_arriving(db, table_id))
    keeping_alive = asyncio.create_task(keep_alive())
    try:
        yield SqlArrival(database, table_id)
    except Exception:
        # If this fails too, or the process is stopped, `clear_abandoned` does it later.
        with suppress(StoreError):
            await database.write(lambda db: writing.abandon(db, table_id))
            await database.erase_deleted()
        raise
    finally:
        keeping_alive.cancel()
