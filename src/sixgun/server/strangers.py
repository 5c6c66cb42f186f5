"""Whatever comes through the tunnel arrives from loopback, and must not be trusted as that is."""

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from sixgun.server.networks import household
from sixgun.sharing.sharing import Sharing


class MarkStrangers:
    def __init__(self, app: ASGIApp, sharing: Sharing) -> None:
        self._app, self._sharing = app, sharing

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The port that it came to is the one thing that a visitor cannot choose.
        if tuple(scope.get("server") or ()) == ("127.0.0.1", self._sharing.port):
            header = self._sharing.tunnel and self._sharing.tunnel.address_header
            said = Headers(scope=scope).getlist(header) if header else []
            scope["stranger"] = f"tunnel {household(said[-1]) if said else ''}"
            if self._sharing.is_lent:
                scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await self._app(scope, receive, send)


def is_stranger(connection: HTTPConnection) -> bool:
    return "stranger" in connection.scope


def sender(connection: HTTPConnection) -> str:
    """Whom limits count against."""
    known = household(connection.client.host) if connection.client else ""
    return str(connection.scope.get("stranger", known))
