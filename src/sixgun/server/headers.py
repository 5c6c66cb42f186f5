"""Adds default caching and security headers to every HTTP response."""

from typing import Final

from starlette.types import ASGIApp, Message, Receive, Scope, Send

_ALWAYS: Final = [(b"referrer-policy", b"no-referrer"), (b"x-content-type-options", b"nosniff")]
_DATA: Final = [
    (b"cache-control", b"no-store"),
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
    *_ALWAYS,
]
# An asset's name holds a hash of its contents.
_ASSET: Final = [(b"cache-control", b"public, max-age=31536000, immutable"), *_ALWAYS]


class WithHeaders:
    """ASGI middleware that adds each default header that a response has not set itself."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                lasting = scope["path"].startswith("/assets/") and message["status"] < 400
                own, usual = dict(message["headers"]), _ASSET if lasting else _DATA
                message["headers"] = [*message["headers"], *(h for h in usual if h[0] not in own)]
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
