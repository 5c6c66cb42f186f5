"""The `Outbox` in SQL. A subscription's own row says what it is owed, so no queue can pile up."""

import asyncio
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, text, update

from sixgun.hosting.saving.store import Change
from sixgun.notices.outbox import Lease, Owner, QueuePosition, Subscription, Tried
from sixgun.store.database import Database
from sixgun.store.schema import OWED, push_key, subscriptions

_c = subscriptions.c
_OF_TABLE = select(subscriptions).where(_c.table_id == bindparam("id"))
_OWNED = [column == bindparam(f"of_{column.name}") for column in subscriptions.primary_key]
_REMOVE = delete(subscriptions).where(*_OWNED)
_QUEUE = update(subscriptions).where(*_OWNED)
_LEASED = select(subscriptions).where(OWED, _c.lease == bindparam("lease"))
_NEXT = select(func.min(_c.due_at)).where(OWED)
_KEY = select(push_key.c.private)
_KEEP_A_KEY = text("INSERT INTO push_key VALUES (1, :private) ON CONFLICT DO NOTHING")


def read_subscriptions(db: Connection, table_id: str) -> dict[Owner, Subscription]:
    return dict(map(_subscription, db.execute(_OF_TABLE, {"id": table_id})))


def write_notices(db: Connection, change: Change) -> None:
    """Writes a change's subscriptions and what they are owed, in the move's own transaction."""
    for owner, new in change.subscriptions.items():
        db.execute(_REMOVE, _owned_by(change.table_id, owner))
        if new:
            row = {"table_id": change.table_id, **owner._asdict(), **new._asdict()}
            # A mirror starts with the entry that tells of it.
            sent = change.records[0].seq - 1 if owner.kind == "mirror" else 0
            start = {"queued": 0, "sent": sent, "part": 0, "due_at": 0, "failures": 0}
            db.execute(insert(subscriptions), row | start)
    for owner, mark in change.queued.items():
        db.execute(_QUEUE, {**_owned_by(change.table_id, owner), "queued": mark})


def _owned_by(table_id: str, owner: Owner) -> dict[str, str]:
    """Returns the parameters with which `_OWNED` picks this owner's subscription."""
    return {"of_table_id": table_id} | {f"of_{name}": it for name, it in owner._asdict().items()}


def _subscription(row: Any) -> tuple[Owner, Subscription]:
    subscription = Subscription(row.id, row.service, row.address, row.link, row.stopped)
    return Owner(row.kind, row.seat, row.device), subscription


class SqlOutbox:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._woken = asyncio.Event()

    def wake(self) -> None:
        """Wakes any caller of `wait`, since a notice may have come due."""
        self._woken.set()

    async def wait(self, longest: float) -> bool:
        self._woken.clear()
        due: float | None = await self._database.read(lambda db: db.scalar(_NEXT))
        left = longest if due is None else min(longest, due - time.time())
        if left > 0:
            with suppress(TimeoutError):
                async with asyncio.timeout(left):
                    await self._woken.wait()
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
                # `ready` is repeated, because after a race PostgreSQL rechecks only the outer test.
                .where(_c.id.in_(oldest), *ready)
                .values(lease=key, due_at=now + seconds)
            )
            return [
                Lease(
                    it.table_id,
                    *_subscription(it),
                    key,
                    it.queued,
                    QueuePosition(it.sent, it.part),
                    it.failures,
                )
                for it in db.execute(_LEASED, {"lease": key})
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
        self.wake()

    async def trouble(self, subscription: Subscription) -> str | None:
        asked = select(_c.trouble).where(_c.id == subscription.id)
        trouble: str | None = await self._database.read(lambda db: db.scalar(asked))
        return trouble

    async def recovered(self, subscription: Subscription) -> None:
        well = update(subscriptions).where(_c.id == subscription.id, _c.trouble.is_not(None))
        well = well.where(_c.lease.is_(None)).values(trouble=None, failures=0, due_at=0)
        await self._database.write(lambda db: db.execute(well))
        self.wake()

    async def push_key(self, new: Callable[[], str]) -> str:
        def kept(db: Connection) -> str:
            db.execute(_KEEP_A_KEY, {"private": new()})
            return str(db.scalar(_KEY))

        found: str | None = await self._database.read(lambda db: db.scalar(_KEY))
        return found or await self._database.write(kept)
