"""Reads a socket's messages, and closes it with a reason when it is refused."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, Final

from fastapi import WebSocket, WebSocketDisconnect
from starlette.websockets import WebSocketDisconnected

from sixgun.hosting.hosted_table import Restored
from sixgun.server.problems import EXPECTED, Refusal, refusal_for
from sixgun.server.routes.support.bodies import checked, read_json
from sixgun.wire.live import Hello

_LONGEST_MESSAGE: Final = 64 * 1024
"""Of any but a command, which may be as long as the body of a request."""
_SECONDS_TO_SAY_HELLO: Final = 15
_GONE: Final = (WebSocketDisconnect, WebSocketDisconnected)


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[None]:
    """Accepts a socket. A refusal raised inside is sent to it, and then it is closed."""
    await socket.accept()
    try:
        yield
    except _GONE:
        pass
    except Restored:
        # As for a restart: a client finds out what has changed when it comes back.
        with suppress(*_GONE):
            await socket.close(1012)
    except EXPECTED as error:
        refusal = refusal_for(error)
        with suppress(*_GONE):
            await socket.send_text(refusal.as_json())
            await socket.close(4000 + refusal.status_code)


async def both(*halves: Coroutine[Any, Any, None]) -> None:
    """Runs these together, and raises the error of whichever stops first."""
    try:
        async with asyncio.TaskGroup() as group:
            for half in halves:
                group.create_task(half)
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


async def receive(socket: WebSocket) -> bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("bytes") or (message.get("text") or "").encode()


async def read_short(socket: WebSocket, message: bytes) -> Any:
    """Returns the JSON in a message that is not a command, or closes the socket if it is long."""
    if len(message) > _LONGEST_MESSAGE:
        await socket.close(1009)
        raise WebSocketDisconnect
    return read_json(message)


async def receive_hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(_SECONDS_TO_SAY_HELLO):
            return checked(Hello, await read_short(socket, await receive(socket)))
    except TimeoutError:
        raise Refusal(408) from None
