"""Whether an address really leads to this server, by the road that a friend would take."""

import asyncio
from typing import Final

from sixgun.notices.delivery import certificates

PROBE: Final = "/api/internal/probe"
_PATIENCE: Final = 10


async def fault_of(address: str, mark: str) -> str | None:
    """Half a sentence, or `None` if a page loads and a socket answers with `mark`."""
    # With no proxy, as the tunnel's own program goes.
    trusted = await asyncio.to_thread(certificates)
    import httpx
    from websockets.asyncio.client import connect
    from websockets.exceptions import WebSocketException

    try:
        async with httpx.AsyncClient(verify=trusted, timeout=_PATIENCE, trust_env=False) as client:
            page = await client.get(address)
    except httpx.HTTPError:
        return f"{address} could not be reached"
    if page.status_code != 200:
        return f"{address} answered {page.status_code}"
    tls = trusted if address.startswith("https:") else None
    try:
        async with (
            asyncio.timeout(_PATIENCE),
            connect(f"ws{address.removeprefix('http')}{PROBE}", ssl=tls, proxy=None) as socket,
        ):
            return None if await socket.recv() == mark else f"{address} is some other server's"
    except (OSError, WebSocketException):
        return f"{address} passes no WebSockets"
