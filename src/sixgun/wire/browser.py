"""What only the browser sends and receives. It is internal, as the lean socket is."""

from typing import Annotated, Final, TypeAlias

from pydantic import Field, StringConstraints

from sixgun.kernel.model import Model
from sixgun.wire.messages import Word

PREFIX: Final = "/api/internal"

_Name = Annotated[str, StringConstraints(pattern=r"^[0-9a-z]{1,20}$")]
_Token = Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{32}$")]
Ring: TypeAlias = dict[_Name, dict[_Name, _Token | None]]


class Keyring(Model):
    tables: Ring
    """By table, the last visited first; then by seat, `host` or `invite`. Null drops one."""


class PushKey(Model):
    key: str


class DeviceKeys(Model):
    p256dh: Word
    auth: Word


class Device(Model):
    """A browser's `PushSubscription`."""

    endpoint: str = Field(max_length=2000)
    keys: DeviceKeys
