"""Tying a table to a Discord channel, and its seats and its host to Discord's users.

Each tie is one more digest of a grant, so whatever signs a device out signs Discord out too.
"""

import re
import secrets
import time
from collections.abc import Collection
from typing import Final

from sixgun.hosting.claims import MOST_TOKENS
from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.hosting.seating import player_in
from sixgun.hosting.tokens import Grant, Identity, digest, new_token
from sixgun.kernel.errors import IllegalMove, NotYours, require
from sixgun.tables.snapshot import Snapshot

_PLAYER: Final = "discord player "
_HOST: Final = "discord host "
_CHANNEL: Final = "discord channel "
_CODE: Final = "code "
_WATCHERS: Final = Grant("invite")
_WRITTEN: Final = re.compile(r"\b([0-9a-f]{12})-([0-9a-f]{16})\b")


class BadCode(IllegalMove):
    def __init__(self) -> None:
        super().__init__(
            "That code is wrong, used or too old. In the browser, open the table menu and "
            "choose Play in Discord to make another."
        )


def player(user: int) -> Identity:
    return Identity(f"{_PLAYER}{user}")


def host(user: int) -> Identity:
    return Identity(f"{_HOST}{user}")


def watcher(channel: int) -> Identity:
    return Identity(f"{_CHANNEL}{channel}")


def channels_in(digests: Collection[str]) -> list[str]:
    return [each for each in digests if each.startswith(_CHANNEL)]


def hosts_as_players(table: HostedTable) -> list[str]:
    """Returns the digests under which the Discord users who host this table would have a seat."""
    users = (each for each in table.digests[Grant("host")] if each.startswith(_HOST))
    return [_PLAYER + each.removeprefix(_HOST) for each in users]


def is_bound(table: HostedTable) -> bool:
    return bool(channels_in(table.digests.get(_WATCHERS, ())))


async def make_code(table: HostedTable, token: str, seconds: float) -> str:
    """For this token's seat, or for the table if it is the host's. Any earlier one lapses."""
    secret = secrets.token_hex(8)

    def make(snapshot: Snapshot) -> Proposal:
        if (grant := table.grant(token)) == _WATCHERS:
            raise NotYours("That is for the host, or for somebody with a seat.")
        kept = f"{_CODE}{digest(secret)} {time.time() + seconds}"
        return Proposal(snapshot.tell([]), {grant: [*_without(table, grant, _CODE), kept]})

    await table.propose(make)
    return f"{table.id}-{secret}"


def read_code(typed: str) -> tuple[str, str]:
    """A table's id, and the secret."""
    if not (found := _WRITTEN.search(typed.lower())):
        raise BadCode
    return found[1], found[2]


def opened_by(table: HostedTable, secret: str) -> Grant:
    for grant, digests in table.digests.items():
        for kept in digests:
            start, _, lapses_at = kept.rpartition(" ")
            if start == f"{_CODE}{digest(secret)}" and time.time() < float(lapses_at):
                return grant
    raise BadCode


async def bind_seat(table: HostedTable, secret: str, user: int, name: str) -> None:
    def make(snapshot: Snapshot) -> Proposal:
        grant = opened_by(table, secret)
        require(not table.knows(player(user)), "You have a seat at this table already.")
        told = f"{player_in(snapshot, grant.seat or '')} let {name} into their seat on Discord."
        digests = [*_without(table, grant, _CODE, _PLAYER), digest(player(user))]
        return Proposal(snapshot.announce("seat", told), {grant: digests})

    await table.propose(make)


async def bind_table(
    table: HostedTable, user: int, channel: int, name: str, *, token: str = "", secret: str = ""
) -> None:
    """By the host's token or code. The table leaves any channel that it was in."""
    told = f"From here on, the table is in the Discord channel #{name}. "
    told += "Anybody who reads it can watch, and take a free seat."

    def make(snapshot: Snapshot) -> Proposal:
        if (grant := opened_by(table, secret) if secret else table.grant(token)).role != "host":
            raise NotYours("Only the host can do that.")
        digests = {
            grant: [*_without(table, grant, _CODE, _HOST), digest(host(user))],
            _WATCHERS: [*_without(table, _WATCHERS, _CHANNEL), digest(watcher(channel))],
        }
        return Proposal(snapshot.announce("discord", told), digests)

    await table.propose(make)


async def unbind_table(table: HostedTable, token: str, why: str = "") -> None:
    """For the host, or the channel itself. People keep their seats, for the next channel."""

    def make(snapshot: Snapshot) -> Proposal | None:
        if table.grant(token).role != "host" and not channels_in([digest(token)]):
            raise NotYours("Only the host can do that.")
        told = f"The table has left Discord. {why}".strip()
        digests = {_WATCHERS: _without(table, _WATCHERS, _CHANNEL)}
        return Proposal(snapshot.announce("discord", told), digests) if is_bound(table) else None

    await table.propose(make)


async def let_browser_in(table: HostedTable, identity: Identity, told: str) -> str:
    """A token for all that this identity opens."""
    token = new_token()

    def make(snapshot: Snapshot) -> Proposal:
        held = table.digests[grant := table.grant(identity)]
        require(len(held) < MOST_TOKENS, "Too many links have been made. Use one of those.")
        return Proposal(snapshot.announce("discord", told), {grant: [*held, digest(token)]})

    await table.propose(make)
    return token


def _without(table: HostedTable, grant: Grant, *starts: str) -> list[str]:
    return [each for each in table.digests.get(grant, ()) if not each.startswith(starts)]
