"""Signs out a person's other devices. For the host, it revokes every token that those may hold."""

from typing import NamedTuple

from sixgun.hosting.access.credentials import (
    HOST,
    INVITE,
    OWN_SEAT,
    Credential,
    CredentialChanges,
    Key,
    digest,
    grant_of,
    key_of,
    own_seat,
    revoking,
)
from sixgun.hosting.access.seating import handing_over, player_in
from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.kernel.errors import NotYours
from sixgun.kernel.events import Event
from sixgun.notices.outbox import MIRROR, Owner, news_of
from sixgun.tables.snapshot import Snapshot


class NewTokens(NamedTuple):
    """The tokens that a sign-out leaves with the device that asked for it."""

    seat: str
    host: str
    invite: str

    @classmethod
    def from_key(cls, key: str) -> "NewTokens":
        """Returns the same tokens for the same random key.

        The old tokens die with the sign-out, so a device that loses the answer has only its key
        to ask again with.
        """
        return cls(*(digest(f"{role} {key}")[:32] for role in cls._fields))


async def sign_others_out(
    table: HostedTable, token: str, new: NewTokens, host_token: str | None = None
) -> None:
    """Revokes every credential of this token's holder, and gives them the `new` tokens instead.

    This token goes too, since other devices may have been given the very same one. The caller
    counts as the host if either token is the host's, or if the seat is the host's own. Asking again
    for the same new tokens changes nothing.
    """

    def make(snapshot: Snapshot) -> Proposal | None:
        if any(table.knows(each) for each in new):
            return None
        role, seat = table.grant(token)
        if role == "invite":
            raise NotYours("Only a seat's link or the host's can sign other devices out.")
        has_host_token = grant_of(table.credentials, key_of(host_token or token)) == HOST
        if seat and not has_host_token and seat != own_seat(table.credentials):
            told = f"{player_in(snapshot, seat)} signed their other devices out."
            return handing_over(table, snapshot.announce("seat", told), seat, new.seat)
        return _as_the_host(table, snapshot, seat, new)

    await table.propose(make)


def _as_the_host(
    table: HostedTable, snapshot: Snapshot, seat: str | None, new: NewTokens
) -> Proposal:
    """Returns a proposal that revokes the host's tokens, the invite, and the host's seat tokens."""
    credentials, own = table.credentials, own_seat(table.credentials)
    changes: CredentialChanges = {
        key: None
        for key, each in credentials.items()
        if each.grant == HOST
        or each.held_by_host
        or not each.is_approved
        or (key.kind == "discord player" and Key("discord host", key.id) in credentials)
    }
    changes |= revoking(credentials, INVITE, "token")
    changes |= {key_of(new.host): Credential(HOST), key_of(new.invite): Credential(INVITE)}

    who = player_in(snapshot, seat) if seat else "The host"
    told = f"{who} signed their other devices out. The old host link and invite no longer work."
    # A lost device could have pointed the story mirror anywhere.
    events, stopped = [Event(seat=None, kind="host", text=told)], dict[Owner, None]()
    if MIRROR in table.subscriptions:
        events += news_of(MIRROR, None)
        stopped[MIRROR] = None
    move = snapshot.tell(events)
    for each in filter(None, {seat, own}):
        emptied = handing_over(table, move, each, new.seat if each == seat else None)
        stopped |= dict.fromkeys(emptied.subscriptions)
        changes |= emptied.credentials
    changes.pop(OWN_SEAT, None)  # The seat is still the host's own.
    return Proposal(move, changes, subscriptions=stopped)
