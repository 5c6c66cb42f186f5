"""Asking for a seat that a person has, or for a free one that needs the host.

A claim opens nothing until it is approved.
"""

import secrets
import time
from typing import Final

from sixgun.hosting.hidden_prep import is_free, needs_the_host
from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.hosting.seating import person_name, player_in, seat_name, sitting_down
from sixgun.hosting.store import Claim
from sixgun.hosting.tokens import Grant, Identity, digest, new_token
from sixgun.kernel.errors import IllegalMove, NotYours, require
from sixgun.tables.snapshot import Snapshot
from sixgun.wire.claims import ClaimMade, ClaimNow, ClaimState

MOST_WAITING: Final = 5
"""On one seat."""
MOST_TOKENS: Final = 500
"""For one seat: ten years of a new address every week."""
_ENDED_KEPT: Final = 20
"""So that those who asked can learn how it went."""
# No vowels, so that it spells nothing, and no letters that sound alike over a voice call.
_LETTERS: Final = "FHJKLQRSWXZ"


class NoClaim(LookupError):
    pass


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
    """Makes a claim for a new token, or for an identity, whose earlier claim it replaces."""
    token, claim_id, name = identity or new_token(), secrets.token_hex(6), person_name(name)
    code = ""

    def make(snapshot: Snapshot) -> Proposal:
        nonlocal code
        if table.grant(invite).role == "seat":
            raise NotYours("Asking for a seat needs the invite, not another seat's token.")
        seat_name(snapshot, seat)
        if is_free(snapshot, seat):
            snapshot.require_open()
            require(needs_the_host(snapshot, seat), "That seat is free. Take it with the invite.")
        else:
            player_in(snapshot, seat)
        others = [claim for claim in table.claims if claim.digest != digest(token)]
        waiting = [claim for claim in others if _state(claim) == "waiting"]
        if sum(claim.seat == seat for claim in waiting) >= MOST_WAITING:
            raise TooManyClaims("Too many are asking for that seat. The host can turn them away.")
        while not code or any(code == claim.code for claim in waiting):
            code = "".join(secrets.choice(_LETTERS) for _ in range(4))
        ended = [claim for claim in others if claim not in waiting][-_ENDED_KEPT:]
        new = Claim(claim_id, seat, name, code, digest(token), time.time() + seconds)
        return Proposal(snapshot.tell([]), claims=[*ended, *waiting, new])

    await table.propose(make)
    return ClaimMade(id=claim_id, token=token, code=code)


async def answer(table: HostedTable, token: str, claim_id: str, approved: bool) -> None:
    def make(snapshot: Snapshot) -> Proposal | None:
        grant = table.grant(token)
        claim = next((claim for claim in table.claims if claim.id == claim_id), None)
        if grant.role == "invite" or (claim and not _may_answer(grant, claim)):
            raise NotYours("Only the host, or whoever has that seat, can answer that.")
        if claim is None:
            raise NoClaim("Nobody is asking that any more.")
        if claim.approved is approved:
            return None
        require(claim.approved is None, "That has been answered already.")
        require(_state(claim) == "waiting", "That has lapsed. They can ask again.")
        proposal = Proposal(snapshot.tell([]))
        if approved:
            proposal = _letting_in(table, snapshot, claim, grant)
        claims = [
            each._replace(approved=approved) if each.id == claim.id else each
            for each in proposal.claims or table.claims
        ]
        return proposal._replace(claims=claims)

    await table.propose(make)


def _letting_in(table: HostedTable, snapshot: Snapshot, claim: Claim, approver: Grant) -> Proposal:
    has_a_seat = any(claim.digest in kept for kept in table.digests.values())
    require(not has_a_seat, "They have taken another seat since they asked.")
    if is_free(snapshot, claim.seat):
        return sitting_down(table, snapshot, claim.seat, claim.name, claim.digest)
    seat, player = Grant("seat", claim.seat), player_in(snapshot, claim.seat)
    held = table.digests.get(seat, ())
    require(len(held) < MOST_TOKENS, "That seat has too many devices. Sign the others out.")
    who = "The host" if approver.role == "host" else player
    told = f"{who} let {claim.name} into {player}'s seat on another device."
    return Proposal(snapshot.announce("seat", told), {seat: [*held, claim.digest]})


async def withdraw(table: HostedTable, token: str) -> None:
    def make(snapshot: Snapshot) -> Proposal | None:
        others = [it for it in table.claims if it.approved or it.digest != digest(token)]
        return (
            Proposal(snapshot.tell([]), claims=others) if len(others) < len(table.claims) else None
        )

    await table.propose(make)


def to_answer(table: HostedTable, *grants: Grant) -> list[ClaimNow]:
    return [
        _shown(claim)
        for claim in table.claims
        if _state(claim) == "waiting" and any(_may_answer(grant, claim) for grant in grants)
    ]


def seen_by(table: HostedTable, token: str) -> list[ClaimNow]:
    """This token's own claim, if it has one, and those that it may answer."""
    own = [_shown(claim) for claim in table.claims if claim.digest == digest(token)]
    return own if own and not table.knows(token) else own + to_answer(table, table.grant(token))


def _may_answer(grant: Grant, claim: Claim) -> bool:
    return grant.role == "host" or grant.seat == claim.seat


def _state(claim: Claim) -> ClaimState:
    if claim.approved is None:
        return "waiting" if time.time() < claim.lapses_at else "lapsed"
    return "approved" if claim.approved else "refused"


def _shown(claim: Claim) -> ClaimNow:
    state = _state(claim)
    return ClaimNow(id=claim.id, seat=claim.seat, name=claim.name, code=claim.code, state=state)
