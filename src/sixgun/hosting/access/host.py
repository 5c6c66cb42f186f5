"""What the host may do to a table. Whatever affects the players is announced in the journal."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from sixgun.hosting.access.credentials import (
    HOST,
    INVITE,
    OWN_SEAT,
    Credential,
    CredentialChanges,
    Grant,
    key_of,
    new_token,
    own_seat,
    revoking,
)
from sixgun.hosting.access.seating import handing_over, player_in, seat_name
from sixgun.hosting.hosted_table import Committed, HostedTable, Proposal
from sixgun.kernel.errors import NotYours
from sixgun.tables.snapshot import Snapshot


class Host(NamedTuple):
    """The host's actions at one table.

    Each raises `NotYours` for a token that is not the host's.
    """

    table: HostedTable
    token: str | None
    """The caller's token, or `None` for whoever runs the server, who needs none."""

    async def reissue(self, seat: str) -> str:
        """Returns a new token for a person's seat, and revokes all its other credentials."""
        token = new_token()

        def make(snapshot: Snapshot) -> Proposal:
            name, player = seat_name(snapshot, seat), player_in(snapshot, seat)
            told = f"{self.who} made a new link for {player}, who plays {name}."
            move = snapshot.announce("host", f"{told} The old one no longer works.")
            return handing_over(self.table, move, seat, token)

        await self._propose(make)
        return token

    async def free(self, seat: str) -> None:
        """Empties a seat and revokes its credentials. Its next player will not see its secrets."""

        def make(snapshot: Snapshot) -> Proposal:
            name, player = seat_name(snapshot, seat), snapshot.state.players.get(seat)
            told = f"{self.who} freed {player}'s seat. Whoever plays {name} next "
            told += "will not see the notes, whispers and secrets so far."
            return handing_over(self.table, snapshot.vacate(seat, told), seat, None)

        await self._propose(make)

    async def set_own_seat(self, seat: str | None) -> None:
        """Says which seat is the host's own, if any. That seat can sign the host's devices out.

        A host's phone may have only their seat's token, and must still be able to sign out a lost
        laptop. It is never inferred: a seat taken with the host's token may have been for a friend.
        """

        def make(snapshot: Snapshot) -> Proposal | None:
            if seat == own_seat(self.table.credentials):
                return None
            if seat is None:
                return Proposal(snapshot.tell([]), {OWN_SEAT: None})
            player_in(snapshot, seat)
            return Proposal(snapshot.tell([]), {OWN_SEAT: Credential(Grant("seat", seat))})

        await self._propose(make)

    async def note_held(self, tokens: Collection[str]) -> None:
        """Notes that a host's browser holds these seats' tokens, to be revoked if it is lost."""

        def make(snapshot: Snapshot) -> Proposal | None:
            held = set(map(key_of, tokens))
            changes: CredentialChanges = {
                key: each._replace(held_by_host=True)
                for key, each in self.table.credentials.items()
                if key in held and each.grant.seat and each.is_approved and not each.held_by_host
            }
            return Proposal(snapshot.tell([]), changes) if changes else None

        await self._propose(make)

    async def replace_invite(self) -> str:
        """Returns a new invite, and revokes the old one and every unanswered claim."""
        return await self._renew(INVITE, "invite")

    async def recover(self) -> str:
        """Returns a new host token, and revokes the old ones and every unanswered claim."""
        return await self._renew(HOST, "host link")

    async def add_link(self) -> str:
        """Returns one more token for the host, and revokes none."""
        token = new_token()

        def make(snapshot: Snapshot) -> Proposal:
            move = snapshot.announce("host", f"{self.who} let the host in on another browser.")
            return Proposal(move, {key_of(token): Credential(HOST)})

        await self._propose(make)
        return token

    async def set_closed(self, closed: bool) -> None:
        """Closes or reopens the table."""

        def make(snapshot: Snapshot) -> Proposal | None:
            told = f"{self.who} {'closed' if closed else 'reopened'} the table."
            move = snapshot.announce("host", told).setting(closed=closed)
            return None if snapshot.closed == closed else Proposal(move)

        await self._propose(make)

    async def delete(self) -> None:
        await self.table.delete(self.check)

    @property
    def who(self) -> str:
        """What the journal calls the caller."""
        return "Whoever runs the server" if self.token is None else "The host"

    def check(self) -> None:
        """Refuses a caller who is not the host."""
        if self.token is not None and self.table.grant(self.token).role != "host":
            raise NotYours("Only the host can do that.")

    async def _renew(self, grant: Grant, what: str) -> str:
        """Replaces this grant's tokens with a new one, which it returns. `what` names it to all."""
        token, told = new_token(), f"{self.who} made a new {what}. The old one no longer works."

        def make(snapshot: Snapshot) -> Proposal:
            credentials = self.table.credentials
            # A Discord channel stays: it did not use the link, and is unbound separately.
            changes = revoking(credentials, grant, "token", "code", "discord host")
            for key, each in credentials.items():
                # Those who are still asking may have come by the link that has leaked.
                if each.claim and each.claim.approved is None:
                    changes[key] = None
            if grant == HOST:
                # Otherwise a lost device in the host's own seat could take the new link back.
                changes[OWN_SEAT] = None
            changes[key_of(token)] = Credential(grant)
            return Proposal(snapshot.announce("host", told), changes)

        await self._propose(make)
        return token

    async def _propose(self, make: Callable[[Snapshot], Proposal | None]) -> Committed:
        def checked(snapshot: Snapshot) -> Proposal | None:
            self.check()
            return make(snapshot)

        return await self.table.propose(checked)
