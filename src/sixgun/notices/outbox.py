"""Who has asked to be told what, and what each move owes them. No part of a save or a view."""

import secrets
from collections.abc import Mapping
from typing import Final, NamedTuple, Protocol, Self

from sixgun.kernel.events import Event, Secret
from sixgun.tables.snapshot import Snapshot

MIRROR: Final = ""
"""The owner of the story mirror. Every other owner is a seat."""


class Subscription(NamedTuple):
    id: str
    service: str
    address: str
    """As it was pasted. Empty once it has stopped."""
    link: str
    """To the table, with no token."""
    stopped: str | None = None

    @classmethod
    def new(cls, service: str, address: str, link: str) -> Self:
        return cls(secrets.token_hex(8), service, address, link)

    def __repr__(self) -> str:
        return f"<Subscription to {self.service}>"


class Place(NamedTuple):
    """How far a subscription has been told. It is owed a message while `sent` is below `queued`.

    A mirror counts in entries, and a seat in the versions at which its waits began.
    """

    sent: int
    part: int = 0
    """Characters of the next entry, if that was too long for one message."""


class Claim(NamedTuple):
    """The right, for a while, to send one subscription its next message."""

    table_id: str
    owner: str
    subscription: Subscription
    lease: str
    queued: int
    place: Place
    failures: int


class Outbox(Protocol):
    """Shared by every process on a database. Every method may raise `StoreError`."""

    async def wait(self, longest: float) -> bool:
        """True at once if there is something to claim. Else false, as soon as there may be."""

    async def claim(self, most: int, seconds: float) -> list[Claim]:
        """Nobody else gets these until they are released or the time is up."""

    async def release(self, claim: Claim, reached: Place, rest: float, failures: int) -> None:
        """Leaves it unclaimed for `rest` seconds. Does nothing if the claim has been lost."""


def queued_by(
    before: Snapshot, after: Snapshot, subscriptions: Mapping[str, Subscription]
) -> dict[str, int]:
    """The new `queued` of each owner for whom it changes. 0 drops a notice that has not gone."""
    queued = {}
    for owner, subscription in subscriptions.items():
        if subscription.stopped:
            continue
        if owner == MIRROR:
            if after.seq > before.seq:
                queued[owner] = after.seq
            continue
        was, now = _waits(before, owner), _waits(after, owner)
        if now - was:
            queued[owner] = after.version
        elif was and not now:
            queued[owner] = 0
    return queued


def _waits(snapshot: Snapshot, seat: str) -> set[str | None]:
    """What the table needs from this seat. One procedure's steps in a row are one wait."""
    state = snapshot.state
    waits: set[str | None] = set()
    if snapshot.closed or seat in state.partners:
        return waits
    if seat in snapshot.rules.waiting_on(state):
        waits.add(state.pending.id if state.pending else None)
    if state.undo_request and seat in state.undo_request.approvers:
        waits.add("undo")
    return waits


def news_of(owner: str, new: Subscription | None) -> list[Event]:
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
