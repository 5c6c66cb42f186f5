"""Reads a socket's messages, and closes it with a reason when it is refused."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from typing import Any, Final

from fastapi import WebSocket, WebSocketDisconnect
from starlette.websockets import WebSocketDisconnected

from sixgun.hosting.hosted_table import Restored
from sixgun.server.problems import EXPECTED, Refusal, refusal_for
from sixgun.server.routes.support.bodies import read_json, validated
from sixgun.wire.live import Hello

_LONGEST_MESSAGE: Final = 64 * 1024
"""The most bytes in a message that is not a command. A command may be as long as a request."""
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
        # 1012 means a restart, so the client reconnects and finds out what has changed.
        with suppress(*_GONE):
            await socket.close(1012)
    except EXPECTED as error:
        refusal = refusal_for(error)
        with suppress(*_GONE):
            await socket.send_text(refusal.as_json())
            await socket.close(4000 + refusal.status_code)


async def run_together(*coroutines: Coroutine[Any, Any, None]) -> None:
    """Runs the coroutines concurrently. If one fails, cancels the rest and raises its error."""
    try:
        async with asyncio.TaskGroup() as group:
            for coroutine in coroutines:
                group.create_task(coroutine)
    except ExceptionGroup as errors:
        raise errors.exceptions[0] from None


async def receive(socket: WebSocket) -> bytes:
    """Returns the next message as bytes, or raises `WebSocketDisconnect`."""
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
    """Returns the client's first message, or refuses with 408 if it does not come in time."""
    try:
        async with asyncio.timeout(_SECONDS_TO_SAY_HELLO):
            return validated(Hello, await read_short(socket, await receive(socket)))
    except TimeoutError:
        raise Refusal(408) from None
