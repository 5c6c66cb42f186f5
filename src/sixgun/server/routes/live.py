"""The live socket: a token comes in, and views and entries go out."""

import asyncio
from contextlib import aclosing, suppress
from typing import Any, Final

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from starlette.websockets import WebSocketDisconnected

from sixgun.saloon.following import follow
from sixgun.saloon.hosted_table import Restored
from sixgun.server.connections import fragment
from sixgun.server.messages import Hello
from sixgun.server.problems import EXPECTED, Refusal, refusal_for
from sixgun.server.routes.bodies import checked, read_json
from sixgun.server.routes.visitors import Visitor, admit
from sixgun.server.venue import sender, venue_of

LARGEST_MESSAGE: Final = 64 * 1024
_SECONDS_TO_SAY_HELLO: Final = 15
_GONE: Final = (WebSocketDisconnect, WebSocketDisconnected)

router = APIRouter()


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    rates = venue_of(socket).rates
    await socket.accept()
    try:
        with rates.sockets.place(sender(socket)):
            hello = await _hello(socket)
            visitor = await admit(socket, table_id, hello.token)
            with rates.followers.place(hello.token):
                await _converse(socket, visitor, hello.after)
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


async def _hello(socket: WebSocket) -> Hello:
    try:
        async with asyncio.timeout(_SECONDS_TO_SAY_HELLO):
            return checked(Hello, await _receive(socket))
    except TimeoutError:
        raise Refusal(408) from None


async def _converse(socket: WebSocket, visitor: Visitor, after: int | None) -> None:
    async def tell() -> None:
        async with aclosing(follow(visitor.table, visitor.token, after)) as pieces:
            async for piece in pieces:
                await socket.send(fragment(piece.json, last=piece.last))
                del piece  # Or every socket would hold its last view until the next move.

    async def listen() -> None:
        while await _receive(socket) == {"ping": True}:
            await socket.send_text('{"pong":true}')
        raise Refusal(422, 'This socket now takes only {"ping": true}. Send commands by HTTP.')

    try:
        async with asyncio.TaskGroup() as both:
            both.create_task(tell())
            both.create_task(listen())
    except ExceptionGroup as errors:
        # Whichever half stopped first says why.
        raise errors.exceptions[0] from None


async def _receive(socket: WebSocket) -> Any:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return read_json(message.get("text") or message.get("bytes") or "")
