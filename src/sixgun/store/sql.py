"""The `Store` protocol in SQL, for both SQLite and PostgreSQL."""

import asyncio
from collections.abc import Collection, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from datetime import UTC
from typing import Any, Final

from sqlalchemy import Connection, Executable, LargeBinary, bindparam, func, select, update

from sixgun.hosting.saving.rows import Rows
from sixgun.hosting.saving.store import (
    FEW,
    TAIL,
    Arrival,
    Change,
    Hear,
    Listed,
    Overhear,
    Receipt,
    RetryKey,
    Saved,
    StoreError,
)
from sixgun.store import arrivals, writing
from sixgun.store.credentials import read_credentials
from sixgun.store.database import Database
from sixgun.store.migrations import try_writing
from sixgun.store.outbox import SqlOutbox, read_subscriptions
from sixgun.store.receipts import read_receipt
from sixgun.store.schema import PARTNER_DUE, WHOLE, journal, parts, pictures, tables, thumbnails
from sixgun.store.searching import mentions
from sixgun.tables.journal import Record

_TABLES_AT_ONCE: Final = 500
"""The most tables asked about in one statement."""
_CHARACTERS_AT_ONCE: Final = 100_000
"""The characters of records after which `some_records` stops, so a slow reader holds little."""

_HEAD = select(tables).where(tables.c.id == bindparam("id"), WHOLE)
_PARTS = select(parts.c.name, parts.c.json).where(
    parts.c.table_id == bindparam("id"), parts.c.version > bindparam("after")
)
_VERSIONS = select(tables.c.id, tables.c.version).where(tables.c.id.in_(bindparam("ids")))
_SPAN = (
    journal.c.table_id == bindparam("id"),
    journal.c.seq > bindparam("after"),
    journal.c.seq <= bindparam("through"),
)
_RECORDS = select(journal.c.record).where(*_SPAN).order_by(journal.c.seq)
_STRUCK = select(journal.c.seq).where(*_SPAN, journal.c.struck)
_LATEST = select(journal.c.record).where(_SPAN[0]).order_by(journal.c.seq.desc()).limit(TAIL)
_AMONG = (
    select(journal.c.record)
    .where(_SPAN[0], journal.c.seq.in_(bindparam("seqs")))
    .order_by(journal.c.seq)
)
_ARRIVING = select(tables.c.id).where(~WHOLE).limit(1)


class SqlStore:
    """A `Store` on a `Database`. Changes that arrive together share one transaction."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[tuple[Change, asyncio.Future[int]]] = []
        self._writing: asyncio.Task[None] | None = None
        self._failing = False
        self.outbox = SqlOutbox(database)

    async def write(self, change: Change) -> int:
        done: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._waiting.append((change, done))
        if self._writing is None or self._writing.done():
            self._writing = asyncio.create_task(self._write_waiting())
        growth = await done
        if change.queued:
            self.outbox.wake()
        return growth

    def arriving(self, table_id: str) -> AbstractAsyncContextManager[Arrival]:
        return arrivals.arriving(self._database, table_id)

    async def load(self, table_id: str, since: int | None = None) -> Saved | None:
        def read(db: Connection) -> Saved | None:
            asked: dict[str, object] = {"id": table_id}
            if (table := db.execute(_HEAD, asked).first()) is None:
                return None
            # A table that has gone back, as from a backup, has nothing that can be built on.
            after = since if since is not None and since <= table.version else -1
            found = db.execute(_PARTS, asked | {"after": after})
            rows = Rows(table.state, {row.name: row.json for row in found})
            credentials = read_credentials(db, table_id)
            latest = db.scalars(_LATEST, asked).all() if since is not None else []
            recent = tuple(map(Record.model_validate_json, reversed(latest)))
            subscriptions = read_subscriptions(db, table_id)
            return Saved(rows, table.journal_size, credentials, subscriptions, recent, after < 0)

        return await self._database.read_together(read)

    async def picture(self, table_id: str, picture: str) -> bytes | None:
        found = await self._rows(select(pictures.c.webp).filter_by(table_id=table_id, id=picture))
        return found[0].webp if found else None

    async def part_of_picture(self, table_id: str, picture: str, start: int, size: int) -> bytes:
        part = func.substr(pictures.c.webp, start + 1, size, type_=LargeBinary)
        found = await self._rows(select(part).filter_by(table_id=table_id, id=picture))
        return found[0][0] if found else b""

    async def thumbnail(self, table_id: str, picture: str) -> bytes | None:
        found = await self._rows(select(thumbnails.c.webp).filter_by(table_id=table_id, id=picture))
        return found[0].webp if found else None

    async def keep_thumbnail(self, table_id: str, picture: str, webp: bytes) -> None:
        row = {"table_id": table_id, "id": picture, "webp": webp}
        await self._database.write(lambda db: db.execute(writing.ADD_THUMBNAIL, row))

    async def delete(self, table_id: str, version: int) -> None:
        await self._database.delete_table(table_id, version)

    async def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        ids, found = list(table_ids), {}
        for start in range(0, len(ids), _TABLES_AT_ONCE):
            rows = await self._rows(_VERSIONS, ids=ids[start : start + _TABLES_AT_ONCE])
            found.update({row.id: row.version for row in rows})
        return found

    async def listen(self, hear: Hear) -> None:
        await self._database.listen(hear)

    async def tell_nodes(self, words: Sequence[str]) -> None:
        await self._database.tell_nodes(words)

    def overhear(self, hear: Overhear) -> None:
        self._database.overhear = hear

    async def check(self) -> None:
        # Writing no row costs nothing, and finds a lock. Only a real write finds a full disk.
        await self._database.write(try_writing if self._failing else writing.write_nothing)

    async def keep_up(self) -> None:
        while True:
            arriving = False
            with suppress(StoreError):
                if arriving := bool(await self._rows(_ARRIVING)):
                    await self._database.write(writing.clear_abandoned)
                    await self._database.erase_deleted()
            await asyncio.sleep(2 if arriving else 60)

    async def listing(self) -> list[Listed]:
        rows = await self._rows(select(tables).where(WHOLE).order_by(tables.c.changed_at.desc()))
        return [Listed(row.id, row.changed_at.replace(tzinfo=UTC), row.state) for row in rows]

    async def partner_due(self) -> list[str]:
        return [row.id for row in await self._rows(select(tables.c.id).where(PARTNER_DUE))]

    async def rest(self, table_id: str, version: int) -> None:
        note = update(tables).filter_by(id=table_id, version=version).where(PARTNER_DUE)
        await self._database.write(lambda db: db.execute(note.values(partner_due=False)))

    async def search(
        self, table_id: str, seat: str | None, words: str, after: int, through: int, limit: int
    ) -> list[int]:
        found = select(journal.c.seq).where(*_SPAN, mentions(words, seat))
        last = found.order_by(journal.c.seq.desc()).limit(limit)
        rows = await self._rows(last, id=table_id, after=after, through=through)
        return [row.seq for row in reversed(rows)]

    async def struck(self, table_id: str, after: int, through: int) -> set[int]:
        rows = await self._rows(_STRUCK, id=table_id, after=after, through=through)
        return {row.seq for row in rows}

    async def perhaps_of_kind(self, table_id: str, kind: str, through: int) -> list[int]:
        of_kind = journal.c.record.contains(f'"kind":"{kind}"', autoescape=True)
        found = select(journal.c.seq).where(*_SPAN, of_kind).order_by(journal.c.seq)
        asked = {"id": table_id, "after": 0, "through": through}
        return await self._database.read(lambda db: list(db.scalars(found, asked)))

    async def records(self, table_id: str, after: int, through: int) -> list[Record]:
        def read(db: Connection) -> list[Record]:
            rows = db.scalars(_RECORDS, {"id": table_id, "after": after, "through": through})
            return [Record.model_validate_json(row) for row in rows]

        return await self._database.read(read)

    async def some_records(
        self, table_id: str, seqs: Sequence[int], most: int = FEW
    ) -> list[Record]:
        def read(db: Connection) -> list[Record]:
            records, room = [], _CHARACTERS_AT_ONCE
            with db.scalars(_AMONG, {"id": table_id, "seqs": list(seqs[:most])}) as rows:
                for row in rows:
                    records.append(Record.model_validate_json(row))
                    if (room := room - len(row)) < 0:
                        break
            return records

        return await self._database.read(read)

    async def receipt(self, table_id: str, key: RetryKey) -> Receipt | None:
        return await self._database.read(lambda db: read_receipt(db, table_id, key))

    async def close(self) -> None:
        if self._writing:
            await self._writing
        self._database.dispose()

    async def _rows(self, query: Executable, **asked: object) -> Sequence[Any]:
        return await self._database.read(lambda db: db.execute(query, asked).all())

    async def _write_waiting(self) -> None:
        # Whatever arrives during one commit shares the next, and its wait for the disk.
        while self._waiting:
            group, self._waiting = self._waiting, []
            # Nodes that lock rows in the same order cannot deadlock.
            group.sort(key=lambda waiting: waiting[0].table_id)
            results = await self._commit([change for change, _ in group])
            for (_, done), result in zip(group, results, strict=True):
                if done.cancelled():
                    continue
                if isinstance(result, Exception):
                    done.set_exception(result)
                else:
                    done.set_result(result)

    async def _commit(self, changes: Sequence[Change]) -> Sequence[int | Exception]:
        """Commits a group of changes, and returns each one's growth in bytes or its exception."""

        def save(db: Connection) -> list[int]:
            growth = writing.write_changes(db, changes)
            self._database.announce(db, {change.table_id: change.version for change in changes})
            return growth

        # An export is announced before it is made, and a full disk must not prevent one.
        exporting = any(it.kind == "export" for change in changes for it in change.records)
        try:
            growth = await self._database.write_play(save, urgent=exporting)
        except StoreError as error:
            self._failing = True
            return [error] * len(changes)
        except Exception as error:
            # The error is one table's, so halving the group finds it and saves the rest.
            if not (half := len(changes) // 2):
                return [error]
            return [*await self._commit(changes[:half]), *await self._commit(changes[half:])]
        self._failing = False
        return growth
