"""What only the browser sends and receives. It is internal, and may change in any release."""

from typing import Annotated, Any, Final, TypeAlias

from pydantic import Field, StringConstraints

from sixgun.kernel.model import Model
from sixgun.wire.messages import AnySheet, Word

PREFIX: Final = "/api/internal"

_Name = Annotated[str, StringConstraints(pattern=r"^[0-9a-z]{1,20}$")]
_Token = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{32}$")]
Ring: TypeAlias = dict[_Name, dict[_Name, _Token | None]]


class Keyring(Model):
    tables: Ring
    """By table, the last visited first; then by seat, `host` or `invite`. Null drops one."""


class SignOut(Model):
    key: _Token
    """Random. It gets the same answer again, if the first is lost."""
    host: Word | None = None
    """The host's token, if the device has that as well as a seat's."""


class SignedOut(Model):
    token: str
    """Takes the place of the token that asked."""
    host: str | None
    invite: str | None


class HostSeat(Model):
    seat: Word | None


class HeldTokens(Model):
    tokens: list[Word] = Field(max_length=100)


class PushKey(Model):
    key: str


class DeviceKeys(Model):
    p256dh: Word
    auth: Word


class Device(Model):
    """A browser's `PushSubscription`."""

    endpoint: str = Field(max_length=2000)
    keys: DeviceKeys


class Binding(Model):
    bound: bool
    """The table is in a Discord channel."""


class BindingCode(Model):
    code: str
    seconds: float
    """Until it lapses."""


class PlaysetOffered(Model):
    """To somebody who is starting a table."""

    playset: str
    """For `NewTable`."""
    game: str
    name: str
    about: str
    credit: str
    options: dict[str, Any]
    terms: dict[str, str]


class Kit(Model):
    """The part of a table's playset that everybody may know."""

    about: str
    credit: str
    changes: list[str]
    replaces: list[str]
    """The keys that it gives."""
    ready_made: dict[str, list[AnySheet]]
    own: dict[str, Any]
    """What the game adds, for its own board."""
