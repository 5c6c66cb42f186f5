"""Notes how each connection arrived: directly, through a proxy, or through Sixgun's own tunnel.

A connection through the tunnel is a "stranger". It arrives from loopback, but must not be trusted
as a local one is.
"""

import os
from typing import Any

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from sixgun.server.networks import household
from sixgun.sharing.sharing import Sharing


class MarkArrivals:
    """ASGI middleware that reads trusted proxy headers, and sets `peer` and `stranger` in scope."""

    def __init__(self, app: ASGIApp, sharing: Sharing | None) -> None:
        self._app, self._sharing = app, sharing
        trusted = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1")
        # Uvicorn and Starlette spell the same ASGI types differently.
        next_app: Any = self._mark_strangers
        self._read_proxy_headers: Any = ProxyHeadersMiddleware(next_app, trusted)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A trusted proxy's X-Forwarded-For is about to replace `client`.
        scope["peer"] = scope.get("client")
        await self._read_proxy_headers(scope, receive, send)

    async def _mark_strangers(self, scope: Scope, receive: Receive, send: Send) -> None:
        sharing = self._sharing
        # The port that it came to is the one thing that a visitor cannot choose.
        if sharing and tuple(scope.get("server") or ()) == ("127.0.0.1", sharing.port):
            header = sharing.tunnel and sharing.tunnel.address_header
            said = Headers(scope=scope).getlist(header) if header else []
            scope["stranger"] = f"tunnel {household(said[-1]) if said else ''}"
            if sharing.is_lent:
                scope["scheme"] = "https" if scope["type"] == "http" else "wss"
        await self._app(scope, receive, send)


def is_stranger(connection: HTTPConnection) -> bool:
    """Returns whether the connection came through Sixgun's own tunnel."""
    return "stranger" in connection.scope


def peer(connection: HTTPConnection) -> str:
    """Returns the address of whoever really connected, which may be a proxy."""
    return str(connection.scope["peer"][0]) if connection.scope["peer"] else ""


def is_vouched_for(connection: HTTPConnection) -> bool:
    """Returns whether a proxy in FORWARDED_ALLOW_IPS has said who the visitor is."""
    return bool(connection.scope.get("client") != connection.scope["peer"])


def rate_key(connection: HTTPConnection) -> str:
    """Returns the key that rate limits count this connection under: usually its address."""
    known = household(connection.client.host) if connection.client else ""
    return str(connection.scope.get("stranger", known))
