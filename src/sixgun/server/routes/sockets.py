"""What both sockets share: a greeting with a token, two halves, and a refusal that closes them."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Final, TypeVar

from fastapi import WebSocket, WebSocketDisconnect
from starlette.websockets import WebSocketDisconnected

from sixgun.hosting.following import Follower
from sixgun.hosting.hosted_table import Restored
from sixgun.server.problems import EXPECTED, Refusal, refusal_for
from sixgun.server.routes.bodies import checked, read_json
from sixgun.server.routes.visitors import admit
from sixgun.server.services import services_of
from sixgun.server.strangers import sender
from sixgun.wire.messages import Hello

PING: Final = {"ping": True}
PONG: Final = '{"pong":true}'
_SHORT: Final = 64 * 1024
_SECONDS_TO_SAY_HELLO: Final = 15
_GONE: Final = (WebSocketDisconnect, WebSocketDisconnected)

H = TypeVar("H", bound=Hello)


async def serve_socket(
    socket: WebSocket,
    table_id: str,
    greeting: type[H],
    converse: Callable[[WebSocket, Follower, H], Awaitable[None]],
) -> None:
    rates = services_of(socket).rates
    await socket.accept()
    try:
        with rates.sockets.place(sender(socket)):
            hello = await _hello(socket, greeting)
            table = (await admit(socket, table_id, hello.token)).table
            with (
                rates.followers.place(hello.token),
                services_of(socket).presence.visit(Follower(table, hello.token, hello.after)) as it,
            ):
                await converse(socket, it, hello)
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
    try:
        async with asyncio.TaskGroup() as group:
            for half in halves:
                group.create_task(half)
    except ExceptionGroup as errors:
        # Whichever half stopped first says why.
        raise errors.exceptions[0] from None


async def receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def receive_short(socket: WebSocket) -> Any:
    if len(text := await receive(socket)) > _SHORT:
        await socket.close(1009)
        raise WebSocketDisconnect
    return read_json(text)


async def _hello(socket: WebSocket, greeting: type[H]) -> H:
    try:
        async with asyncio.timeout(_SECONDS_TO_SAY_HELLO):
            return checked(greeting, await receive_short(socket))
    except TimeoutError:
        raise Refusal(408) from None
