"""Subscriptions to notices, and which messages each move makes due. No save or view holds them."""

import secrets
from collections.abc import Callable, Mapping
from typing import Final, Literal, NamedTuple, Protocol, Self

from sixgun.kernel.events import Event, Secret
from sixgun.partners.moving import WithPartner
from sixgun.tables.snapshot import Snapshot, Transition


class Owner(NamedTuple):
    """Who a subscription is for: the story mirror, a seat's address, or one of its browsers."""

    kind: Literal["mirror", "seat", "push"]
    seat: str = ""
    device: str = ""


MIRROR: Final = Owner("mirror")


class Subscription(NamedTuple):
    """An address to which one owner's notices are sent."""

    id: str
    service: str
    address: str
    """The address as it was pasted, or a browser's Web Push JSON. It is empty once stopped."""
    link: str
    """The table's URL, with no token."""
    stopped: str | None = None
    """The reason why notices have stopped, or `None` while they are sent."""

    @classmethod
    def new(cls, service: str, address: str, link: str) -> Self:
        return cls(secrets.token_hex(8), service, address, link)

    @property
    def is_a_reminder(self) -> bool:
        """Whether this is only a placeholder for notices that a seat had before an import."""
        return not self.service

    def __repr__(self) -> str:
        return f"<Subscription to {self.service}>"


class QueuePosition(NamedTuple):
    """How far a subscription's messages have got. One is owed while `sent` is below `queued`.

    A mirror counts in entries, and a seat in the versions at which its waits began.
    """

    sent: int
    part: int = 0
    """How many characters of the next entry have been sent, if it was too long for one message."""


class Lease(NamedTuple):
    """One process's exclusive right, for a short time, to send a subscription its next message."""

    table_id: str
    owner: Owner
    subscription: Subscription
    key: str
    queued: int
    place: QueuePosition
    failures: int


class Tried(NamedTuple):
    """The result of an attempt to send, which is saved when its lease is released."""

    reached: QueuePosition
    rest: float = 0
    """The seconds to wait before the next attempt."""
    failures: int = 0
    trouble: str | None = None
    """The reason why the message did not arrive, if it did not."""
    moved_to: str | None = None
    """The subscription's new address, if the service has given one."""


class Outbox(Protocol):
    """The notices waiting to be sent, which every process on a database shares.

    Every method may raise `StoreError`.
    """

    async def wait(self, longest: float) -> bool:
        """Returns true if a notice is due.

        Otherwise waits up to `longest` seconds, returning false.
        """

    async def lease(self, most: int, seconds: float) -> list[Lease]:
        """Leases up to `most` subscriptions that are due, until they are released or time is up."""

    async def release(self, lease: Lease, tried: Tried) -> None:
        """Ends a lease and saves its result. It does nothing if the lease has been lost."""

    async def trouble(self, subscription: Subscription) -> str | None:
        """Returns why this subscription's last message did not arrive, or `None` if it did."""

    async def recovered(self, subscription: Subscription) -> None:
        """Clears a subscription's failures, so that what it is owed is sent at once."""

    async def push_key(self, new: Callable[[], str]) -> str:
        """Returns the server's key for Web Push, which `new` makes the first time."""


def queued_by(
    before: Snapshot, move: Transition, subscriptions: Mapping[Owner, Subscription]
) -> dict[Owner, int]:
    """Returns each owner's new `queued` mark, for those whose mark this move changes.

    That is the last entry's seq for the mirror, and for a seat the version at which a wait began. 0
    cancels a notice that has not been sent.
    """
    after, queued = move.snapshot, {}
    # Whoever made the move is looking at the table, unless a partner made it for them.
    movers = {record.seat for record in move.records} - after.state.partners.keys()
    for owner, subscription in subscriptions.items():
        if subscription.stopped:
            continue
        if owner.kind == "mirror":
            if after.seq > before.seq:
                queued[owner] = after.seq
            continue
        was, now = waits_of(before, owner.seat), waits_of(after, owner.seat)
        if now - was and owner.seat not in movers:
            queued[owner] = after.version
        elif was and (owner.seat in movers or not now):
            queued[owner] = 0
    return queued


def waits_of(snapshot: Snapshot, seat: str) -> set[str | None]:
    """Returns what the table needs from a seat. One procedure's steps in a row are one wait."""
    state, rules = snapshot.state, snapshot.rules
    waits: set[str | None] = set()
    # A pause ends every wait, so that each is told of again when play resumes.
    if snapshot.closed or state.safety.paused:
        return waits
    covered = seat in state.partners and isinstance(rules, WithPartner) and rules.stands_in(state)
    if seat in rules.waiting_on(state) and not covered:
        waits.add(state.pending.id if state.pending else None)
    if seat in (floor := rules.floor(state)).seats:
        waits.add(floor.reason)
    if state.undo_request and seat in state.undo_request.approvers:
        waits.add("undo")
    return waits


def news_of(owner: Owner, new: Subscription | None) -> list[Event]:
    """Returns the entries for a changed subscription. Only the mirror is everybody's business."""
    if owner.kind == "mirror":
        if new is None:
            text = "The story is no longer mirrored."
        elif new.stopped:
            text = f"The story mirror has stopped. {new.stopped}"
        else:
            text = f"From here on, the public story is mirrored to {new.service}."
        on = new is not None and not new.stopped
        return [Event(seat=None, kind="mirror", text=text, data={"on": on})]
    if new and new.stopped:
        text = f"Your notices have stopped. {new.stopped} Give a new address to start them again."
        own = Secret(seats=[owner.seat], text=text, data={})
        return [Event(seat=None, kind="notices", text="Somebody's notices stopped.", secret=own)]
    return []
