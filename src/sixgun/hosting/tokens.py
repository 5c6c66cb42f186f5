"""There are no accounts: whoever holds a token is who it says. Only digests are kept."""

import hashlib
import secrets
from collections.abc import Collection, Mapping
from typing import NamedTuple, TypeAlias

from sixgun.wire.roles import TokenRole


class BadToken(Exception):
    """It is not one of this table's, or is no longer."""


class Identity(str):
    """Stands for a token where somebody else vouches for who is asking, as Discord does.

    It is its own digest. That is no hash of anything, so no request can present it.
    """


class Grant(NamedTuple):
    """What a token opens. The host and the invite have no seat, and see as spectators do."""

    role: TokenRole
    seat: str | None = None


Digests: TypeAlias = Mapping[Grant, Collection[str]]
"""Of every token that each grant has. A seat has one for each time that somebody was let in."""


def new_token() -> str:
    # Hex survives chat programs, which trim a link that ends in punctuation.
    return secrets.token_hex(16)


def link(origin: str, table_id: str, token: str) -> str:
    """The secret goes after the `#`, so that it reaches no log."""
    return f"{origin}/t/{table_id}#{token}"


def digest(text: str) -> str:
    """No salt or stretching: 128 random bits cannot be guessed from their hash."""
    return str(text) if isinstance(text, Identity) else hashlib.sha256(text.encode()).hexdigest()
