"""The `Outbox` in SQL. A subscription's own row says what it is owed, so no queue can pile up."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from sqlalchemy import Connection, bindparam, delete, func, insert, select, text, update

from sixgun.hosting.store import Change
from sixgun.notices.outbox import MIRROR, Lease, Place, Subscription, Tried
from sixgun.store.database import Database
from sixgun.store.schema import OWED, push_key, subscriptions

_c = subscriptions.c
_FIELDS = [_c[field] for field in Subscription._fields]
_OF_TABLE = select(_c.owner, *_FIELDS).where(_c.table_id == bindparam("id"))
_OWNED = (_c.table_id == bindparam("of_table"), _c.owner == bindparam("of_owner"))
_REMOVE = delete(subscriptions).where(*_OWNED)
_QUEUE = update(subscriptions).where(*_OWNED)
_LEASED = select(_c.table_id, _c.owner, _c.queued, _c.sent, _c.part, _c.failures, *_FIELDS).where(
    OWED, _c.lease == bindparam("lease")
)
_NEXT = select(func.min(_c.due_at)).where(OWED)
_KEY = select(push_key.c.private)
_KEEP_A_KEY = text("INSERT INTO push_key VALUES (1, :private) ON CONFLICT DO NOTHING")


def read_subscriptions(db: Connection, table_id: str) -> dict[str, Subscription]:
    return {owner: Subscription(*row) for owner, *row in db.execute(_OF_TABLE, {"id": table_id})}


def write_notices(db: Connection, change: Change) -> None:
    """Part of the move's own transaction."""
    for owner, new in change.subscriptions.items():
        db.execute(_REMOVE, {"of_table": change.table_id, "of_owner": owner})
        if new:
            row = {"table_id": change.table_id, "owner": owner, **new._asdict()}
            # A mirror starts with the entry that tells of it.
            sent = change.records[0].seq - 1 if owner == MIRROR else 0
            start = {"queued": 0, "sent": sent, "part": 0, "due_at": 0, "failures": 0}
            db.execute(insert(subscriptions), row | start)
    for owner, mark in change.queued.items():
        db.execute(_QUEUE, {"of_table": change.table_id, "of_owner": owner, "queued": mark})


class SqlOutbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._stirred = asyncio.Event()

    def stir(self) -> None:
        """Something may have come due."""
        self._stirred.set()

    async def wait(self, longest: float) -> bool:
        self._stirred.clear()
        due: float | None = await self._database.read(lambda db: db.scalar(_NEXT))
        left = longest if due is None else min(longest, due - time.time())
        if left > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await self._stirred.wait()
        return left <= 0

    async def lease(self, most: int, seconds: float) -> list[Lease]:
        def take(db: Connection) -> list[Lease]:
            now, key = time.time(), secrets.token_hex(8)
            ready = (OWED, _c.due_at <= now)
            oldest = select(_c.id).where(*ready).order_by(_c.due_at).limit(most)
            # Waiting for a row that a move holds could deadlock with that move.
            oldest = oldest.with_for_update(skip_locked=True)
            db.execute(
                update(subscriptions)
                # Asked twice, because PostgreSQL looks again only at the outer test after a race.
                .where(_c.id.in_(oldest), *ready)
                .values(lease=key, due_at=now + seconds)
            )
            rows = db.execute(_LEASED, {"lease": key})
            return [
                Lease(table, owner, Subscription(*row), key, queued, Place(sent, part), failures)
                for table, owner, queued, sent, part, failures, *row in rows
            ]

        return await self._database.write(take)

    async def release(self, lease: Lease, tried: Tried) -> None:
        done = (
            update(subscriptions)
            .where(_c.id == lease.subscription.id, _c.lease == lease.key)
            .values(lease=None, due_at=time.time() + tried.rest, **tried.reached._asdict())
            .values(failures=tried.failures, trouble=tried.trouble)
            .values(address=tried.moved_to or lease.subscription.address)
        )
        await self._database.write(lambda db: db.execute(done))
        self.stir()

    async def trouble(self, subscription: Subscription) -> str | None:
        asked = select(_c.trouble).where(_c.id == subscription.id)
        trouble: str | None = await self._database.read(lambda db: db.scalar(asked))
        return trouble

    async def recovered(self, subscription: Subscription) -> None:
        well = update(subscriptions).where(_c.id == subscription.id, _c.trouble.is_not(None))
        well = well.where(_c.lease.is_(None)).values(trouble=None, failures=0, due_at=0)
        await self._database.write(lambda db: db.execute(well))
        self.stir()

    async def push_key(self, new: Callable[[], str]) -> str:
        def kept(db: Connection) -> str:
            db.execute(_KEEP_A_KEY, {"private": new()})
            return str(db.scalar(_KEY))

        found: str | None = await self._database.read(lambda db: db.scalar(_KEY))
        return found or await self._database.write(kept)
