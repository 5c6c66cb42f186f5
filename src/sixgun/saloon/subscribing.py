"""Giving, forgetting and stopping an address. Each changes the table, so every node hears."""

from sixgun.kernel.errors import NotYours
from sixgun.kernel.events import Event, Secret
from sixgun.saloon.hosted_table import Amendment, HostedTable
from sixgun.saloon.outbox import MIRROR, Claim, Subscription
from sixgun.tables.sitting import Sitting


def owner_of(table: HostedTable, token: str) -> str:
    role, seat = table.grant(token)
    if role == "invite":
        raise NotYours("Notices need a seat's link, and the story mirror needs the host's.")
    return seat or MIRROR


async def subscribe(table: HostedTable, token: str, new: Subscription | None) -> None:
    """Replaces this token's subscription, or with `None` forgets it."""

    def make(sitting: Sitting) -> Amendment | None:
        owner = owner_of(table, token)
        return _replacing(sitting, owner, new) if new or owner in table.subscriptions else None

    await table.amend(make)


async def stop(table: HostedTable, claim: Claim, why: str) -> None:
    def make(sitting: Sitting) -> Amendment | None:
        if table.subscriptions.get(claim.owner) != claim.subscription:
            return None
        return _replacing(
            sitting, claim.owner, claim.subscription._replace(address="", stopped=why)
        )

    await table.refresh()
    await table.amend(make)


def _replacing(sitting: Sitting, owner: str, new: Subscription | None) -> Amendment:
    return Amendment(sitting.tell(_news_of(owner, new)), subscriptions={owner: new})


def _news_of(owner: str, new: Subscription | None) -> list[Event]:
    """Everybody must know where their words go. Where a seat is told is its own business."""
    if owner == MIRROR:
        if new is None:
            text = "The story is no longer mirrored."
        elif new.stopped:
            text = f"The story mirror has stopped. {new.stopped}"
        else:
            text = f"From here on, the public story is mirrored to {new.service}."
        return [Event(seat=None, kind="mirror", text=text)]
    if new and new.stopped:
        text = f"Your notices have stopped. {new.stopped} Give a new address to start them again."
        own = Secret(seats=[owner], text=text, data={})
        return [Event(seat=None, kind="notices", text="Somebody's notices stopped.", secret=own)]
    return []
