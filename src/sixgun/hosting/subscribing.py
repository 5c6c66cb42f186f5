"""Giving, forgetting and stopping an address. Each changes the table, so every node hears."""

from typing import NamedTuple

from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.hosting.registry import Registry
from sixgun.hosting.store import Store
from sixgun.kernel.errors import NotYours
from sixgun.notices.outbox import MIRROR, Claim, Subscription, news_of
from sixgun.tables.journal import Record
from sixgun.tables.snapshot import Snapshot


def owner_of(table: HostedTable, token: str) -> str:
    role, seat = table.grant(token)
    if role == "invite":
        raise NotYours("Notices need a seat's link, and the story mirror needs the host's.")
    return seat or MIRROR


async def subscribe(table: HostedTable, token: str, new: Subscription | None) -> None:
    """Replaces this token's subscription, or with `None` forgets it."""

    def make(snapshot: Snapshot) -> Proposal | None:
        owner = owner_of(table, token)
        return _replacing(snapshot, owner, new) if new or owner in table.subscriptions else None

    await table.propose(make)


class TablesForNotices(NamedTuple):
    """The notice sender's `Tables`."""

    registry: Registry
    store: Store

    async def latest(self, table_id: str) -> Snapshot:
        table = await self.registry.find(table_id)
        await table.refresh()
        return table.now

    async def records(self, table_id: str, after: int, through: int) -> list[Record]:
        return await self.store.records(table_id, after, through)

    async def stop(self, claim: Claim, why: str) -> None:
        table, stopped = (
            await self.registry.find(claim.table_id),
            claim.subscription._replace(address="", stopped=why),
        )

        def make(snapshot: Snapshot) -> Proposal | None:
            current = table.subscriptions.get(claim.owner) == claim.subscription
            return _replacing(snapshot, claim.owner, stopped) if current else None

        await table.refresh()
        await table.propose(make)


def _replacing(snapshot: Snapshot, owner: str, new: Subscription | None) -> Proposal:
    return Proposal(snapshot.tell(news_of(owner, new)), subscriptions={owner: new})
