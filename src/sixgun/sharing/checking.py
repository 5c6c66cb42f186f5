"""Checks that a public address really leads to this server, by connecting as a friend would."""

import asyncio
from typing import Final

from sixgun.notices.delivery import certificates

PROBE: Final = "/api/internal/probe"
_TIMEOUT_SECONDS: Final = 10


async def check_address(address: str, mark: str) -> str | None:
    """Returns what is wrong with an address, as a clause for a message, or `None` if it works.

    It works if its page loads and its probe socket answers with `mark`.
    """
    # Proxy settings are ignored below, since the tunnel's own program ignores them.
    trusted = await asyncio.to_thread(certificates)
    import httpx
    from websockets.asyncio.client import connect
    from websockets.exceptions import WebSocketException

    try:
        async with httpx.AsyncClient(
            verify=trusted, timeout=_TIMEOUT_SECONDS, trust_env=False
        ) as client:
            page = await client.get(address)
    except httpx.HTTPError:
        return f"{address} could not be reached"
    if page.status_code != 200:
        return f"{address} answered {page.status_code}"
    tls = trusted if address.startswith("https:") else None
    try:
        async with (
            asyncio.timeout(_TIMEOUT_SECONDS),
            connect(f"ws{address.removeprefix('http')}{PROBE}", ssl=tls, proxy=None) as socket,
        ):
            return None if await socket.recv() == mark else f"{address} is some other server's"
    except (OSError, WebSocketException):
        return f"{address} passes no WebSockets"
