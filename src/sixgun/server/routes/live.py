"""The public socket: a token comes in, and whole views and entries go out."""

from contextlib import aclosing

from fastapi import APIRouter, WebSocket

from sixgun.hosting.following import Follower
from sixgun.server.connections import fragment
from sixgun.server.problems import Refusal
from sixgun.server.routes.pieces import in_pieces
from sixgun.server.routes.sockets import PING, PONG, both, receive_short, serve_socket
from sixgun.wire.messages import Hello

router = APIRouter()


@router.websocket("/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    await serve_socket(socket, table_id, Hello, _converse)


async def _converse(socket: WebSocket, follower: Follower, hello: Hello) -> None:
    def head() -> bytes:
        follower.look()
        return b'{"view":%b,"entries":[' % follower.table.shown.view_json(follower.seat)

    async def update() -> None:
        await socket.send_text(b"".join([head(), await follower.page(), b"]}"]).decode())

    async def tell() -> None:
        if hello.after is None:
            async with aclosing(in_pieces(head(), follower.whole_page(), b"]}")) as pieces:
                async for piece in pieces:
                    await socket.send(fragment(piece.json, last=piece.last))
        else:
            await update()
        while follower.is_behind or await follower.woken.wait():
            await update()

    async def listen() -> None:
        while await receive_short(socket) == PING:
            await socket.send_text(PONG)
        raise Refusal(422, 'This socket now takes only {"ping": true}. Send commands by HTTP.')

    await both(tell(), listen())
