"""Signs a person's other devices out, which for the host takes every key that those may hold."""

from typing import NamedTuple

from sixgun.hosting import binding, host_seat
from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.hosting.seating import handing_over, player_in
from sixgun.hosting.tokens import Grant, digest
from sixgun.kernel.errors import NotYours
from sixgun.kernel.events import Event
from sixgun.notices.outbox import MIRROR, news_of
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
    """Replaces this token, since other devices may have been given the very same one.

    It is the host who is asking if either token is the host's, or if the seat is the host's own.
    Asking again for the same new tokens changes nothing.
    """

    def make(snapshot: Snapshot) -> Proposal | None:
        if any(table.knows(each) for each in new):
            return None
        role, seat = table.grant(token)
        if role == "invite":
            raise NotYours("Only a seat's link or the host's can sign other devices out.")
        has_host_token = digest(host_token or token) in table.digests[Grant("host")]
        if seat and not has_host_token and seat != host_seat.own_seat(table):
            told = f"{player_in(snapshot, seat)} signed their other devices out."
            return handing_over(table, snapshot.announce("seat", told), seat, new.seat)
        return _as_the_host(table, snapshot, seat, new)

    await table.propose(make)


def _as_the_host(
    table: HostedTable, snapshot: Snapshot, seat: str | None, new: NewTokens
) -> Proposal:
    """Revokes the host's tokens, the invite, and every way that the host has into any seat."""
    own, on_discord = host_seat.own_seat(table), binding.hosts_as_players(table)
    digests = {
        grant: [each for each in host_seat.without_held(kept) if each not in on_discord]
        for grant, kept in table.digests.items()
        if grant.seat
    }
    digests[Grant("host")] = [digest(new.host)]
    channels = binding.channels_in(table.digests[Grant("invite")])
    digests[Grant("invite")] = [digest(new.invite), *channels]

    who = player_in(snapshot, seat) if seat else "The host"
    told = f"{who} signed their other devices out. The old host link and invite no longer work."
    # A lost device could have pointed the story mirror anywhere.
    events, stopped = [Event(seat=None, kind="host", text=told)], dict[str, None]()
    if MIRROR in table.subscriptions:
        events += news_of(MIRROR, None)
        stopped[MIRROR] = None
    move = snapshot.tell(events)
    for each in filter(None, {seat, own}):
        emptied = handing_over(table, move, each, new.seat if each == seat else None)
        stopped |= dict.fromkeys(emptied.subscriptions)
        grant = Grant("seat", each)
        digests[grant] = [*emptied.digests[grant]]
    if own:
        digests[Grant("seat", own)].append(host_seat.OWN_SEAT)
    return Proposal(move, digests, subscriptions=stopped, claims=[])
