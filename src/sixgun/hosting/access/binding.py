"""Ties a table to a Discord channel, and its seats and its host to Discord users.

Each tie is a credential, so whatever signs a device out signs Discord out too.
"""

import re
import secrets
import time
from typing import Final

from sixgun.hosting.access.claims import MOST_TOKENS
from sixgun.hosting.access.credentials import (
    HOST,
    INVITE,
    Credential,
    Grant,
    Identity,
    Key,
    digest,
    grant_of,
    key_of,
    keys_to,
    new_token,
    revoking,
)
from sixgun.hosting.access.seating import player_in
from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.kernel.errors import IllegalMove, NotYours, require
from sixgun.tables.snapshot import Snapshot

_CODE: Final = re.compile(r"\b([0-9a-f]{12})-([0-9a-f]{16})\b")


class BadCode(IllegalMove):
    """A code for playing in Discord is wrong, used or expired."""

    def __init__(self) -> None:
        super().__init__(
            "That code is wrong, used or too old. In the browser, open the table menu and "
            "choose Play in Discord to make another."
        )


def player(user: int) -> Identity:
    """Returns the identity with which this Discord user holds a seat."""
    return Identity("discord player", user)


def host(user: int) -> Identity:
    """Returns the identity with which this Discord user hosts a table."""
    return Identity("discord host", user)


def watcher(channel: int) -> Identity:
    """Returns the identity with which this Discord channel watches a table, as an invite does."""
    return Identity("discord channel", channel)


def is_bound(table: HostedTable) -> bool:
    """Returns whether the table is in a Discord channel."""
    return bool(keys_to(table.credentials, INVITE, "discord channel"))


async def make_code(table: HostedTable, token: str, seconds: float) -> str:
    """Returns a one-time code that gives a Discord user this token's seat, or the host's role.

    It expires after `seconds`, and any earlier code for the same is revoked.
    """
    secret = secrets.token_hex(8)

    def make(snapshot: Snapshot) -> Proposal:
        if (grant := table.grant(token)) == INVITE:
            raise NotYours("That is for the host, or for somebody with a seat.")
        changes = revoking(table.credentials, grant, "code")
        changes[Key("code", digest(secret))] = Credential(grant, time.time() + seconds)
        return Proposal(snapshot.tell([]), changes)

    await table.propose(make)
    return f"{table.id}-{secret}"


def read_code(typed: str) -> tuple[str, str]:
    """Returns the table's id and the secret that a code is made of."""
    if not (found := _CODE.search(typed.lower())):
        raise BadCode
    return found[1], found[2]


def opened_by(table: HostedTable, secret: str) -> Grant:
    """Returns the role and seat that a code's secret gives, or raises `BadCode`."""
    if grant := grant_of(table.credentials, Key("code", digest(secret))):
        return grant
    raise BadCode


async def bind_seat(table: HostedTable, secret: str, user: int, name: str) -> None:
    """Spends a seat's code to let this Discord user into the seat, in place of any other."""

    def make(snapshot: Snapshot) -> Proposal:
        grant = opened_by(table, secret)
        require(not table.knows(player(user)), "You have a seat at this table already.")
        told = f"{player_in(snapshot, grant.seat or '')} let {name} into their seat on Discord."
        changes = revoking(table.credentials, grant, "code", "discord player")
        changes[player(user).key] = Credential(grant)
        return Proposal(snapshot.announce("seat", told), changes)

    await table.propose(make)


async def bind_table(
    table: HostedTable, user: int, channel: int, name: str, *, token: str = "", secret: str = ""
) -> None:
    """Moves the table into the Discord channel called `name`, given the host's token or code."""
    told = f"From here on, the table is in the Discord channel #{name}. "
    told += "Anybody who reads it can watch, and take a free seat."

    def make(snapshot: Snapshot) -> Proposal:
        if (opened_by(table, secret) if secret else table.grant(token)) != HOST:
            raise NotYours("Only the host can do that.")
        changes = revoking(table.credentials, HOST, "code", "discord host")
        changes |= revoking(table.credentials, INVITE, "discord channel")
        changes |= {host(user).key: Credential(HOST), watcher(channel).key: Credential(INVITE)}
        return Proposal(snapshot.announce("discord", told), changes)

    await table.propose(make)


async def unbind_table(table: HostedTable, token: str, why: str = "") -> None:
    """Takes the table out of Discord. People keep their seats, for the next channel."""

    def make(snapshot: Snapshot) -> Proposal | None:
        if table.grant(token) != HOST and key_of(token).kind != "discord channel":
            raise NotYours("Only the host can do that.")
        told = f"The table has left Discord. {why}".strip()
        changes = revoking(table.credentials, INVITE, "discord channel")
        return Proposal(snapshot.announce("discord", told), changes) if changes else None

    await table.propose(make)


async def let_browser_in(table: HostedTable, identity: Identity, told: str) -> str:
    """Returns a new token with the same access as this Discord identity, and announces `told`."""
    token = new_token()

    def make(snapshot: Snapshot) -> Proposal:
        held = keys_to(table.credentials, grant := table.grant(identity))
        require(len(held) < MOST_TOKENS, "Too many links have been made. Use one of those.")
        return Proposal(snapshot.announce("discord", told), {key_of(token): Credential(grant)})

    await table.propose(make)
    return token
