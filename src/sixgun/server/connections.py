"""What ASGI lacks for slow clients: cutting one off, and sending it a message in fragments."""

import asyncio
import sys
from contextlib import suppress
from typing import Any, Final

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

_MOST_HELD: Final = 100


def fragment(utf8: bytes, *, last: bool) -> dict[str, Any]:
    """An ASGI message of our own, for a part of a socket's text message."""
    return {"type": "websocket.send", "fragment": utf8, "last": last}


class _InFragments(WebSocketsSansIOProtocol):
    """Any other message waits for the last fragment. A close does not."""

    _held: tuple[Any, ...] | None = None

    async def send(self, message: Any) -> None:
        if "fragment" not in message:
            if self._held is None or message["type"] != "websocket.send":
                await super().send(message)
            else:
                self._held = (*self._held[-_MOST_HELD:], message)
            return
        await self.writable.wait()
        if self.disconnected or self.close_sent or self.conn.state is not State.OPEN:
            raise ClientDisconnected
        send = self.conn.send_text if self._held is None else self.conn.send_continuation
        send(message["fragment"], fin=message["last"])
        self.transport.write(b"".join(self.conn.data_to_send()))
        held = self._held or ()
        self._held = None if message["last"] else held
        for other in held if message["last"] else ():
            await super().send(other)


class _Impatient(asyncio.Protocol):
    """Merely closing would wait for the client to read the rest."""

    patience: float
    transport: asyncio.Transport
    _stall: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._watch(None)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._stop_watching()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_watching()

    def _watch(self, before: int | None) -> None:
        unsent = self.transport.get_write_buffer_size()
        if before is not None and unsent >= before:
            self.transport.abort()
        elif unsent:
            self._stall = asyncio.get_running_loop().call_later(self.patience, self._watch, unsent)

    def _stop_watching(self) -> None:
        if self._stall:
            self._stall.cancel()


def protocols(seconds: float) -> tuple[type[asyncio.Protocol], type[asyncio.Protocol]]:
    """For HTTP and for WebSockets, each waiting this long for a client to take anything."""

    class Http(_Impatient, HttpToolsProtocol):
        patience = seconds

    class Live(_Impatient, _InFragments):
        patience = seconds

        def keepalive_timeout(self) -> None:
            super().keepalive_timeout()
            self.transport.abort()

    return Http, Live


def allow_many_connections() -> None:
    """Each is an open file, and a process starts out allowed as few as 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, but has one.
        for wanted in (10_240, 65_536, hard):
            if wanted > soft >= 0:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
