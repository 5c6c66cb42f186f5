"""Credentials, which say who may do what at a table.

There are no accounts: holding a token is the only proof needed. Only a secret's digest is saved.
"""

import hashlib
import secrets
import time
from collections.abc import Mapping
from typing import Final, Literal, NamedTuple, Self, TypeAlias

from sixgun.wire.roles import TokenRole

Kind: TypeAlias = Literal[
    "token", "code", "discord player", "discord host", "discord channel", "own seat"
]


class BadToken(Exception):
    """The token is not one of this table's, or has been revoked."""


class Key(NamedTuple):
    """The key under which a credential is stored. A request can present only the kind `token`."""

    kind: Kind
    id: str
    """The digest of a token or a code, or Discord's id for a user or a channel."""


class Identity(str):
    """A Discord user or channel, which can be passed wherever a token can.

    Discord vouches for it.
    """

    key: Key

    def __new__(cls, kind: Kind, discord_id: int) -> Self:
        identity = super().__new__(cls, f"{kind} {discord_id}")
        identity.key = Key(kind, str(discord_id))
        return identity


class Grant(NamedTuple):
    """The role and seat that a credential gives.

    The host and the invite have no seat, and see as spectators do.
    """

    role: TokenRole
    seat: str | None = None


class Claim(NamedTuple):
    """A request to be let into a seat."""

    id: str
    name: str
    code: str
    approved: bool | None = None


class Credential(NamedTuple):
    """What a table stores for one key: the access that it gives, and on what conditions."""

    grant: Grant
    expires_at: float | None = None
    """When the credential expires, in Unix time, or `None` for never."""
    claim: Claim | None = None
    """The request, if the credential was asked for. It gives no access until that is approved."""
    held_by_host: bool = False
    """Whether a host's browser holds it, so that it must be revoked if that browser is lost."""

    @property
    def has_expired(self) -> bool:
        return self.expires_at is not None and time.time() >= self.expires_at

    @property
    def is_approved(self) -> bool:
        return self.claim is None or self.claim.approved is True

    def answered(self, approved: bool) -> Self:
        """Returns this credential with its claim answered. An approved one never expires."""
        claim = self.claim and self.claim._replace(approved=approved)
        return self._replace(claim=claim, expires_at=None if approved else self.expires_at)


Credentials: TypeAlias = Mapping[Key, Credential]
CredentialChanges: TypeAlias = dict[Key, Credential | None]
"""The credentials that are added or replaced, and `None` for each that is revoked."""

HOST: Final = Grant("host")
INVITE: Final = Grant("invite")
OWN_SEAT: Final = Key("own seat", "")
"""The key whose grant records which seat the host has said is theirs. Nobody can present it.

It is kept with the seat's credentials so that freeing or reissuing the seat removes it.
"""


def key_of(token: str) -> Key:
    """Returns the key under which this token's or identity's credential is stored."""
    return token.key if isinstance(token, Identity) else Key("token", digest(token))


def grant_of(credentials: Credentials, key: Key) -> Grant | None:
    """Returns this key's grant, or `None` if the key is unknown, unapproved or expired."""
    found = credentials.get(key)
    return found.grant if found and found.is_approved and not found.has_expired else None


def keys_to(credentials: Credentials, grant: Grant, *kinds: Kind) -> list[Key]:
    """Returns the keys that have been given this grant: all of them, or those of some kinds."""
    given = (key for key, each in credentials.items() if each.grant == grant and each.is_approved)
    return [key for key in given if not kinds or key.kind in kinds]


def revoking(credentials: Credentials, grant: Grant, *kinds: Kind) -> CredentialChanges:
    """Returns the changes that revoke this grant's keys: all of them, or those of some kinds."""
    return dict.fromkeys(keys_to(credentials, grant, *kinds))


def own_seat(credentials: Credentials) -> str | None:
    """Returns the seat that the host has said is theirs, if there is one."""
    return credentials[OWN_SEAT].grant.seat if OWN_SEAT in credentials else None


def new_token() -> str:
    # Hex survives chat programs, which trim a link that ends in punctuation.
    return secrets.token_hex(16)


def link(origin: str, table_id: str, token: str) -> str:
    """Returns a link with the token after the `#`, so that it reaches no log."""
    return f"{origin}/t/{table_id}#{token}"


def digest(text: str) -> str:
    """Returns the SHA-256 in hex. It needs no salt, since a token's 128 bits cannot be guessed."""
    return hashlib.sha256(text.encode()).hexdigest()
