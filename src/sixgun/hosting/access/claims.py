"""Claims: requests for a seat that a person has, or for a free one that needs the host.

A claim is a credential that gives no access until it is approved, and expires unless it is.
"""

import secrets
import time
from typing import Final

from sixgun.hosting.access.credentials import (
    Claim,
    Credential,
    CredentialChanges,
    Grant,
    Identity,
    Key,
    key_of,
    keys_to,
    new_token,
)
from sixgun.hosting.access.hidden_prep import is_free, needs_the_host
from sixgun.hosting.access.seating import person_name, player_in, seat_name, sitting_down
from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.kernel.errors import IllegalMove, NotYours, require
from sixgun.tables.snapshot import Snapshot
from sixgun.wire.claims import ClaimMade, ClaimNow, ClaimState

MOST_WAITING: Final = 5
"""The most claims that can wait on one seat."""
MOST_TOKENS: Final = 500
"""The most credentials for one seat: ten years of a new address every week."""
_ENDED_KEPT: Final = 20
"""How many refused or lapsed claims are kept, so that those who asked can learn of it."""
# No vowels, so that it spells nothing, and no letters that sound alike over a voice call.
_LETTERS: Final = "FHJKLQRSWXZ"


class NoClaim(LookupError):
    """The claim that was being answered does not exist."""


class TooManyClaims(IllegalMove):
    pass


async def ask(
    table: HostedTable,
    invite: str,
    seat: str,
    name: str,
    seconds: float,
    identity: Identity | None = None,
) -> ClaimMade:
    """Makes a claim on a seat that lapses after `seconds`, and returns its id, token and code.

    The token is a new one, or else `identity`, whose earlier claim is replaced.
    """
    token, claim_id, name = identity or new_token(), secrets.token_hex(6), person_name(name)
    code = ""

    def make(snapshot: Snapshot) -> Proposal:
        nonlocal code
        if table.grant(invite).role == "seat":
            raise NotYours("Asking for a seat needs the invite, not another seat's token.")
        require(not table.knows(token), "You have a seat at this table already.")
        seat_name(snapshot, seat)
        if is_free(snapshot, seat):
            snapshot.require_open()
            require(needs_the_host(snapshot, seat), "That seat is free. Take it with the invite.")
        else:
            player_in(snapshot, seat)
        others = {key: claim for key, claim in _claims(table).items() if key != key_of(token)}
        waiting = [claim for claim in others.values() if claim.state == "waiting"]
        if sum(claim.seat == seat for claim in waiting) >= MOST_WAITING:
            raise TooManyClaims("Too many are asking for that seat. The host can turn them away.")
        while not code or any(code == claim.code for claim in waiting):
            code = "".join(secrets.choice(_LETTERS) for _ in range(4))
        ended = [key for key, claim in others.items() if claim.state in ("refused", "lapsed")]
        changes: CredentialChanges = dict.fromkeys(ended[:-_ENDED_KEPT])
        claim = Claim(claim_id, name, code)
        changes[key_of(token)] = Credential(Grant("seat", seat), time.time() + seconds, claim)
        return Proposal(snapshot.tell([]), changes)

    await table.propose(make)
    return ClaimMade(id=claim_id, token=token, code=code)


async def answer(table: HostedTable, token: str, claim_id: str, approved: bool) -> None:
    """Approves or refuses a claim, as the host or the seat's holder. A repeat changes nothing."""

    def make(snapshot: Snapshot) -> Proposal | None:
        grant, claims = table.grant(token), _claims(table)
        key = next((key for key, claim in claims.items() if claim.id == claim_id), None)
        if grant.role == "invite" or (key and not _may_answer(grant, claims[key])):
            raise NotYours("Only the host, or whoever has that seat, can answer that.")
        if key is None:
            raise NoClaim("Nobody is asking that any more.")
        claim, answered = claims[key], table.credentials[key].answered(approved)
        if answered == table.credentials[key]:
            return None
        require(claim.state != "lapsed", "That has lapsed. They can ask again.")
        require(claim.state == "waiting", "That has been answered already.")
        if not approved:
            return Proposal(snapshot.tell([]), {key: answered})
        if is_free(snapshot, claim.seat):
            return sitting_down(table, snapshot, claim.seat, claim.name, {key: answered})
        player, held = player_in(snapshot, claim.seat), keys_to(table.credentials, answered.grant)
        require(len(held) < MOST_TOKENS, "That seat has too many devices. Sign the others out.")
        who = "The host" if grant.role == "host" else player
        told = f"{who} let {claim.name} into {player}'s seat on another device."
        return Proposal(snapshot.announce("seat", told), {key: answered})

    await table.propose(make)


async def withdraw(table: HostedTable, token: str) -> None:
    """Removes this token's claim, unless it has been approved."""

    def make(snapshot: Snapshot) -> Proposal | None:
        own = table.credentials.get(key_of(token))
        if own is None or own.is_approved:
            return None
        return Proposal(snapshot.tell([]), {key_of(token): None})

    await table.propose(make)


def to_answer(table: HostedTable, *grants: Grant) -> list[ClaimNow]:
    """Returns the waiting claims that any of these grants may answer."""
    waiting = (claim for claim in _claims(table).values() if claim.state == "waiting")
    return [claim for claim in waiting if any(_may_answer(grant, claim) for grant in grants)]


def seen_by(table: HostedTable, token: str) -> list[ClaimNow]:
    """Returns this token's own claim, if it has one, and those that it may answer."""
    own = [claim for key, claim in _claims(table).items() if key == key_of(token)]
    return own if own and not table.knows(token) else own + to_answer(table, table.grant(token))


def _may_answer(grant: Grant, claim: ClaimNow) -> bool:
    return grant.role == "host" or grant.seat == claim.seat


def _claims(table: HostedTable) -> dict[Key, ClaimNow]:
    """Returns the table's claims as they stand, in the order in which they expire."""
    claims = {}
    for key, each in sorted(table.credentials.items(), key=lambda pair: pair[1].expires_at or 0):
        if (claim := each.claim) and (seat := each.grant.seat):
            state: ClaimState = "lapsed" if each.has_expired else "waiting"
            if claim.approved is not None:
                state = "approved" if claim.approved else "refused"
            claims[key] = ClaimNow(
                id=claim.id, seat=seat, name=claim.name, code=claim.code, state=state
            )
    return claims
