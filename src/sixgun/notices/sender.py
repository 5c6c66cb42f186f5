"""Sends the notices that are due, in the background, so that no move waits for one."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import Final, Protocol

from sixgun.kernel.errors import IllegalMove
from sixgun.notices import push, wording
from sixgun.notices.allowing import AllowList, Destination
from sixgun.notices.delivery import AT_ONCE, deliver
from sixgun.notices.outbox import Lease, Outbox, QueuePosition, Subscription, Tried
from sixgun.notices.outcomes import Gone, Outcome, Refused, Retry, Sent
from sixgun.notices.services import Service
from sixgun.tables.journal import Record
from sixgun.tables.snapshot import Snapshot

LEASE: Final = 60
"""The seconds that a lease lasts, which is longer than any one delivery."""
MOST_FAILURES: Final = 80
"""The failures in a row that stop a subscription. With backoff, they take about three days."""

_LONGEST_BACK_OFF: Final = 60 * 60
_SECONDS_AFTER_A_REFUSAL: Final = 3
_SECONDS_BETWEEN_POLLS: Final = 30
_ENTRIES_AT_ONCE: Final = 100
_log: Final = logging.getLogger("sixgun")


class Tables(Protocol):
    """The sender's access to a server's tables. A table that has gone raises `LookupError`."""

    async def latest(self, table_id: str) -> Snapshot: ...

    async def records(self, table_id: str, after: int, through: int) -> list[Record]: ...

    async def stop(self, lease: Lease, why: str) -> None:
        """Stops the leased subscription for good, and records why."""


class NoticeSender:
    """Leases due notices from the outbox, sends them, and retries failures with backoff."""

    def __init__(
        self,
        outbox: Outbox,
        tables: Tables,
        allowed: AllowList,
        origin: Callable[[], str | None] = lambda: None,
    ) -> None:
        """`origin` returns the server's address for links, or `None` for a subscription's own."""
        self._origin = origin
        self._outbox, self._tables, self._allowed = outbox, tables, allowed
        self._attempts: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def at_work(self) -> AsyncIterator[None]:
        """Sends notices in the background while the block runs."""
        rounds = asyncio.create_task(self._keep_sending())
        try:
            yield
        finally:
            rounds.cancel()
            # A message that is out but not yet marked as sent would go again after a restart.
            await asyncio.wait([rounds, *self._attempts], timeout=3)
            for task in self._attempts:
                task.cancel()

    async def check(self, address: str) -> Destination:
        """Returns a pasted address as a destination, and refuses one that is not allowed."""
        return await asyncio.to_thread(self._allowed.check, address)

    async def check_device(self, address: str) -> None:
        """Refuses a browser's Web Push subscription, given as JSON, if it cannot be used."""
        await asyncio.to_thread(push.check_device, self._allowed, address)

    async def public_key(self) -> str:
        """Returns the server's public key for Web Push."""
        return await asyncio.to_thread(push.public_key, await self._outbox.push_key(push.new_key))

    async def send_test(self, table_name: str, subscription: Subscription) -> Outcome:
        """Sends a test message at once. If it arrives, the subscription's failures are cleared."""
        to, link = await self.check(subscription.address), self._link(subscription)
        message, _ = wording.first_message(to.service, wording.trial(table_name, link))
        if isinstance(outcome := await deliver(to, message, link), Sent):
            await self._outbox.recovered(subscription)
        return outcome

    def _link(self, subscription: Subscription) -> str:
        origin, _, table_id = subscription.link.rpartition("/t/")
        return f"{self._origin() or origin}/t/{table_id}"

    async def _keep_sending(self) -> None:
        outbox = self._outbox
        while True:
            try:
                if len(self._attempts) >= AT_ONCE:
                    await asyncio.wait(self._attempts, return_when=asyncio.FIRST_COMPLETED)
                elif await outbox.wait(_SECONDS_BETWEEN_POLLS):
                    for lease in await outbox.lease(AT_ONCE - len(self._attempts), LEASE):
                        task = asyncio.create_task(self._attempt(lease))
                        self._attempts.add(task)
                        task.add_done_callback(self._attempt_done)
            except Exception as error:
                _log.error("Notices are held up, because the database failed: %s", error)
                await asyncio.sleep(5)

    def _attempt_done(self, task: asyncio.Task[None]) -> None:
        self._attempts.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, LookupError):
            # It is taken up again when its lease runs out. The error's text may hold the address.
            _log.error("A notice is held up by %s.", type(error).__name__)

    async def _attempt(self, lease: Lease) -> None:
        """Sends a lease's message, and then releases the lease or stops the subscription."""
        try:
            outcome, reached = await self._send(lease)
        except IllegalMove as refusal:
            # The operator's list has changed since the address was given.
            outcome, reached = Gone(str(refusal)), lease.place
        failures = lease.failures + 1
        back_off = min(2**failures, _LONGEST_BACK_OFF)
        match outcome:
            case Sent(rest, moved_to):
                await self._outbox.release(lease, Tried(reached, rest, moved_to=moved_to))
            case Retry(why, after) if failures < MOST_FAILURES:
                tried = Tried(lease.place, max(after, back_off), failures, why)
                await self._outbox.release(lease, tried)
            case Retry(why):
                await self._tables.stop(lease, f"{why} That has gone on for days.")
            case Refused(why) if failures < MOST_FAILURES:
                # Several entries are tried again one by one, so that only the one is lost.
                several = lease.owner.kind == "mirror" and reached.sent > lease.place.sent + 1
                tried = Tried(
                    lease.place if several else reached, _SECONDS_AFTER_A_REFUSAL, failures, why
                )
                await self._outbox.release(lease, tried)
            case Refused(why) | Gone(why):
                await self._tables.stop(lease, why)

    async def _send(self, lease: Lease) -> tuple[Outcome, QueuePosition]:
        """Sends a lease's message, and returns the outcome and where in the queue it ends."""
        address, link = lease.subscription.address, self._link(lease.subscription)
        if lease.owner.kind == "mirror":
            to, sent = await self.check(address), lease.place.sent
            through = min(lease.queued, sent + (1 if lease.failures else _ENTRIES_AT_ONCE))
            records = await self._tables.records(lease.table_id, sent, through)
            message, reached = next_of_story(to.service, records, lease.place)
            return await deliver(to, message, link) if message else Sent(0), reached
        snapshot, seat = await self._tables.latest(lease.table_id), lease.owner.seat
        names = snapshot.name, snapshot.state.name(seat)
        if lease.owner.kind == "seat":
            to, moved = await self.check(address), link != lease.subscription.link
            message, _ = wording.first_message(to.service, wording.waiting(*names, link, moved))
            return await deliver(to, message, link), QueuePosition(lease.queued)
        notice = push.Notice(body=wording.waiting(*names), path=f"/t/{lease.table_id}?seat={seat}")
        key = await self._outbox.push_key(push.new_key)
        return await push.push(self._allowed, address, notice, key, link), QueuePosition(
            lease.queued
        )


def next_of_story(
    service: Service, records: list[Record], place: QueuePosition
) -> tuple[str, QueuePosition]:
    """Returns the mirror's next message, from the records after `place`, and where it ends."""
    lines = [wording.story_line(record.seen_by(None).text) for record in records]
    story = "\n".join(lines)
    message, rest = wording.first_message(service, story[place.part :])
    sent, part = place.sent, len(story) - len(rest)
    for line in lines:
        if part < len(line):
            break
        sent, part = sent + 1, part - len(line) - 1
    return message, QueuePosition(sent, max(part, 0))
