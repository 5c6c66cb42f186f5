"""Carries what is owed to each address, beside the tables and never in their way."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Final, Protocol

from sixgun.kernel.errors import IllegalMove
from sixgun.notices import wording
from sixgun.notices.allowing import AllowList, Destination
from sixgun.notices.delivery import AT_ONCE, Gone, Outcome, Retry, Sent, deliver
from sixgun.notices.outbox import MIRROR, Claim, Outbox, Place, Subscription
from sixgun.notices.services import Service
from sixgun.tables.journal import Record
from sixgun.tables.snapshot import Snapshot

LEASE: Final = 60
"""Seconds for which a claim is this process's alone. Longer than any one delivery."""
MOST_FAILURES: Final = 80
"""In a row. With the waits between them, about three days."""

_LONGEST_BACK_OFF: Final = 60 * 60
_LOOK_AGAIN: Final = 30
_ENTRIES_AT_ONCE: Final = 100
_log: Final = logging.getLogger("sixgun")


class Tables(Protocol):
    """What sending needs of a server's tables. One that has gone is a `LookupError`."""

    async def latest(self, table_id: str) -> Snapshot: ...

    async def records(self, table_id: str, after: int, through: int) -> list[Record]: ...

    async def stop(self, claim: Claim, why: str) -> None: ...


class NoticeSender:
    def __init__(self, outbox: Outbox, tables: Tables, allowed: AllowList) -> None:
        self._outbox, self._tables, self._allowed = outbox, tables, allowed
        self._carrying: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def at_work(self) -> AsyncIterator[None]:
        rounds = asyncio.create_task(self._make_rounds())
        try:
            yield
        finally:
            rounds.cancel()
            # A message that is out but not yet marked as sent would go again after a restart.
            await asyncio.wait([rounds, *self._carrying], timeout=3)
            for task in self._carrying:
                task.cancel()

    async def check(self, address: str) -> Destination:
        return await asyncio.to_thread(self._allowed.check, address)

    async def send_test(self, table_name: str, subscription: Subscription) -> Outcome:
        to = await self.check(subscription.address)
        text = wording.trial(table_name, subscription.link)
        return await deliver(to, wording.first_message(to.service, text)[0])

    async def _make_rounds(self) -> None:
        outbox = self._outbox
        while True:
            try:
                if len(self._carrying) >= AT_ONCE:
                    await asyncio.wait(self._carrying, return_when=asyncio.FIRST_COMPLETED)
                elif await outbox.wait(_LOOK_AGAIN):
                    for claim in await outbox.claim(AT_ONCE - len(self._carrying), LEASE):
                        task = asyncio.create_task(self._carry(claim))
                        self._carrying.add(task)
                        task.add_done_callback(self._carried)
            except Exception as error:
                _log.error("Notices are held up, because the database failed: %s", error)
                await asyncio.sleep(5)

    def _carried(self, task: asyncio.Task[None]) -> None:
        self._carrying.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, LookupError):
            # It is claimed again when its lease runs out. The error's text may hold the address.
            _log.error("A notice is held up by %s.", type(error).__name__)

    async def _carry(self, claim: Claim) -> None:
        outcome, reached = await self._send(claim)
        failures = claim.failures + 1
        match outcome:
            case Sent(rest):
                await self._outbox.release(claim, reached, rest, 0)
            case Retry(_, after) if failures < MOST_FAILURES:
                rest = max(after, min(2**failures, _LONGEST_BACK_OFF))
                await self._outbox.release(claim, claim.place, rest, failures)
            case Retry(why):
                await self._tables.stop(claim, f"{why} That has gone on for days.")
            case Gone(why):
                await self._tables.stop(claim, why)

    async def _send(self, claim: Claim) -> tuple[Outcome, Place]:
        try:
            # Again, because the operator's list may have changed since it was pasted.
            to = await self.check(claim.subscription.address)
        except IllegalMove as refusal:
            return Gone(str(refusal)), claim.place
        if claim.owner == MIRROR:
            through = min(claim.queued, claim.place.sent + _ENTRIES_AT_ONCE)
            records = await self._tables.records(claim.table_id, claim.place.sent, through)
            message, reached = next_of_story(to.service, records, claim.place)
        else:
            snapshot = await self._tables.latest(claim.table_id)
            name = snapshot.state.name(claim.owner)
            text = wording.waiting(snapshot.name, name, claim.subscription.link)
            message, reached = wording.first_message(to.service, text)[0], Place(claim.queued)
        return await deliver(to, message) if message else Sent(0), reached


def next_of_story(service: Service, records: list[Record], place: Place) -> tuple[str, Place]:
    """One message from the records that follow `place`, and the place where it ends."""
    lines = [wording.story_line(record.seen_by(None).text) for record in records]
    story = "\n".join(lines)
    message, rest = wording.first_message(service, story[place.part :])
    sent, part = place.sent, len(story) - len(rest)
    for line in lines:
        if part < len(line):
            break
        sent, part = sent + 1, part - len(line) - 1
    return message, Place(sent, max(part, 0))
