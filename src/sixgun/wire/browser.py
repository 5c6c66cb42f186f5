"""The messages that only the browser uses. They are internal, and may change in any release."""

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
    """Tokens by table, latest visit first, then by seat, `host` or `invite`. Null deletes one."""


class SignOut(Model):
    key: _Token
    """A random retry key. A repeated request gets the same new tokens."""
    host: Word | None = None
    """The host's token, if the device has that as well as a seat's."""


class SignedOut(Model):
    token: str
    """The token that replaces the one that made the request."""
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
    """Whether the table is tied to a Discord channel."""


class BindingCode(Model):
    code: str
    seconds: float
    """How long the code stays valid."""


class PlaysetOffered(Model):
    """A playset's summary, for somebody who is starting a table."""

    playset: str
    """The value to send as `NewTable.playset`: a shipped playset's name, or a file's text.

    It is empty for a zip, which is itself the body that starts a table.
    """
    has_cover: bool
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
    """The top-level keys that the playset sets."""
    ready_made: dict[str, list[AnySheet]]
    cover: str
    crests: dict[str, str]
    portraits: dict[str, str]
    own: dict[str, Any]
    """Whatever else the game's own board needs from the playset."""


class Progress(Model):
    """How many of a folder's new pictures have been made into a table's."""

    done: int
    total: int


class FrontPart(Model):
    """A heading, paragraph, list, table or block on a card's front."""

    own: str
    shown: str
    """The same, as everybody but its author is sent it."""


class Front(Model):
    """What everybody will get of a card's text when it is revealed."""

    parts: list[FrontPart]
    sentences: list[FrontPart]
    """The same parts, with each plain paragraph divided into its sentences."""
    links: dict[str, str]
