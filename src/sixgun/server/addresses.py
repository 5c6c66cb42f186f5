"""Chooses the address to give to friends, and works out who can reach it."""

from dataclasses import dataclass
from typing import Final
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection

from sixgun.server.strangers import is_stranger
from sixgun.sharing.sharing import Sharing
from sixgun.wire.hosts import audience_of, is_local
from sixgun.wire.live import Reach

_TEMPORARY_DOMAINS: Final = (".trycloudflare.com", ".lhr.life")


@dataclass(frozen=True)
class Addresses:
    """The addresses at which this server can be reached from other devices."""

    public_url: str | None
    lan: str | None
    sharing: Sharing | None

    @property
    def told(self) -> str | None:
        """The configured public URL or the tunnel's address, or `None` if there is neither."""
        return self.public_url or (self.sharing.address if self.sharing else None)

    def origin(self, connection: HTTPConnection) -> str:
        """Returns the scheme, host and port for a link that is meant for another device."""
        if known := self.told:
            return known
        url = connection.url
        if self.lan and is_local(url.hostname or "") and not is_stranger(connection):
            return self.lan
        scheme = url.scheme.replace("ws", "http")
        return f"{scheme}://{url.netloc}"

    def lasts(self, connection: HTTPConnection) -> bool:
        """Returns whether this connection came to a permanent address, not a temporary tunnel's."""
        lent = is_stranger(connection) and self.sharing and self.sharing.is_lent
        return not (lent or (connection.url.hostname or "").endswith(_TEMPORARY_DOMAINS))

    def reach(self, connection: HTTPConnection) -> Reach:
        """Returns the address for links, with who can reach it and the state of the tunnel."""
        origin, sharing = self.origin(connection), self.sharing
        tunnel = sharing.tunnel if sharing and sharing.address == origin else None
        return Reach(
            origin=origin,
            audience="anywhere" if tunnel else audience_of(urlsplit(origin).hostname or ""),
            carrier=tunnel.carrier if tunnel and tunnel.is_lent else None,
            tunnel_down=bool(sharing and not sharing.address),
            lasts=self.lasts(connection),
        )
