"""Which address friends should be given, and who can reach it."""

from dataclasses import dataclass
from typing import Final
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from sixgun.server.strangers import is_stranger
from sixgun.sharing.sharing import Sharing
from sixgun.wire.hosts import audience_of, is_local
from sixgun.wire.live import Reach

_LENT_NAMES: Final = (".trycloudflare.com", ".lhr.life")


@dataclass(frozen=True)
class Addresses:
    public_url: str | None
    lan: str | None
    sharing: Sharing | None

    @property
    def told(self) -> str | None:
        """The address for links where it is known, and need not be guessed from a request."""
        return self.public_url or (self.sharing.address if self.sharing else None)

    def origin(self, connection: HTTPConnection) -> str:
        """The base of a link that is meant for another device."""
        url = connection.url
        at_home = is_local(url.hostname or "") and not is_stranger(connection)
        scheme = url.scheme.replace("ws", "http")
        return self.told or (at_home and self.lan) or f"{scheme}://{url.netloc}"

    def lasts(self, connection: HTTPConnection) -> bool:
        """Whether the address that this came to will be the same next week."""
        lent = is_stranger(connection) and self.sharing and self.sharing.is_lent
        return not (lent or (connection.url.hostname or "").endswith(_LENT_NAMES))

    def reach(self, connection: HTTPConnection) -> Reach:
        origin, sharing = self.origin(connection), self.sharing
        tunnel = sharing.tunnel if sharing and sharing.address == origin else None
        return Reach(
            origin=origin,
            audience="anywhere" if tunnel else audience_of(urlsplit(origin).hostname or ""),
            carrier=tunnel.carrier if tunnel and tunnel.is_lent else None,
            tunnel_down=bool(sharing and not sharing.address),
            lasts=self.lasts(connection),
        )
