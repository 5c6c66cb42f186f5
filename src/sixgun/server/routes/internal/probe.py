"""The WebSocket by which a server checks that its tunnel's address leads back to itself."""

from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from sixgun.server.services import services_of
from sixgun.sharing.checking import PROBE

router = APIRouter()


@router.websocket(PROBE)
async def probe(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        if sharing := services_of(socket).addresses.sharing:
            await socket.accept()
            await socket.send_text(sharing.mark)
        await socket.close()
