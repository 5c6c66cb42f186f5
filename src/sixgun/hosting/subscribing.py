"""Adds, removes and stops subscriptions to notices.

Each is a commit, so every node learns of it.
"""

from typing import Final, NamedTuple

from sixgun.hosting.access.credentials import digest
from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.hosting.registry import Registry
from sixgun.hosting.saving.store import Store
from sixgun.kernel.errors import NotYours, require
from sixgun.notices.outbox import MIRROR, Lease, Owner, Subscription, news_of
from sixgun.tables.journal import Record
from sixgun.tables.snapshot import Snapshot

MOST_DEVICES: Final = 20
"""The most browsers that can get Web Push for one seat."""


def owner_of(table: HostedTable, token: str) -> Owner:
    """Returns whose subscription a token controls: its seat's, or for the host the mirror's."""
    role, seat = table.grant(token)
    if role == "invite":
        raise NotYours("Notices need a seat's link, and the story mirror needs the host's.")
    return Owner("seat", seat) if seat else MIRROR


async def subscribe(table: HostedTable, token: str, new: Subscription | None) -> None:
    """Replaces this token's subscription with `new`, or removes it if `new` is `None`."""

    def make(snapshot: Snapshot) -> Proposal | None:
        owner = owner_of(table, token)
        return _replacing(snapshot, owner, new) if new or owner in table.subscriptions else None

    await table.propose(make)


async def subscribe_device(
    table: HostedTable, token: str, endpoint: str, new: Subscription | None
) -> None:
    """Replaces or removes the Web Push subscription of one of this seat's browsers.

    An unchanged one commits nothing, since browsers ask again on every visit.
    """

    def make(snapshot: Snapshot) -> Proposal | None:
        if (seat := table.grant(token).seat) is None:
            raise NotYours("Only a seat is told when it is its move.")
        owner, address = Owner("push", seat, digest(endpoint)[:16]), Owner("seat", seat)
        old = table.subscriptions.get(owner)
        if (old and old.address) == (new and new.address):
            return None
        others = sum(each.kind == "push" and each.seat == seat for each in table.subscriptions)
        require(old or others < MOST_DEVICES, "Too many devices are told. Sign the others out.")
        proposal, own = _replacing(snapshot, owner, new), table.subscriptions.get(address)
        if new and own and own.is_a_reminder:
            return proposal._replace(subscriptions={owner: new, address: None})
        return proposal

    await table.propose(make)


class TablesForNotices(NamedTuple):
    """Gives the notice sender its access to this server's tables."""

    registry: Registry
    store: Store

    async def latest(self, table_id: str) -> Snapshot:
        table = await self.registry.find(table_id)
        await table.refresh()
        return table.now

    async def records(self, table_id: str, after: int, through: int) -> list[Record]:
        return await self.store.records(table_id, after, through)

    async def stop(self, lease: Lease, why: str) -> None:
        table, stopped = (
            await self.registry.find(lease.table_id),
            lease.subscription._replace(address="", stopped=why),
        )

        def make(snapshot: Snapshot) -> Proposal | None:
            current = table.subscriptions.get(lease.owner)
            if not current or current.stopped or current.id != lease.subscription.id:
                return None
            # A browser that is still there subscribes again by itself.
            is_push = lease.owner.kind == "push"
            return _replacing(snapshot, lease.owner, None if is_push else stopped)

        await table.refresh()
        await table.propose(make)


def _replacing(snapshot: Snapshot, owner: Owner, new: Subscription | None) -> Proposal:
    return Proposal(snapshot.tell(news_of(owner, new)), subscriptions={owner: new})
