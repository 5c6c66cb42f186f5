"""Cuts off a client that has stopped reading, which ASGI has no way to do."""

import asyncio
import sys
from contextlib import suppress

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class _WriteTimeout(asyncio.Protocol):
    """Aborts a stalled connection, since closing it would wait for the client to read the rest."""

    write_timeout: float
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
        """Aborts if the unsent bytes are no fewer than `before`, or else checks again later."""
        unsent = self.transport.get_write_buffer_size()
        if before is not None and unsent >= before:
            self.transport.abort()
        elif unsent:
            self._stall = asyncio.get_running_loop().call_later(
                self.write_timeout, self._watch, unsent
            )

    def _stop_watching(self) -> None:
        if self._stall:
            self._stall.cancel()


def protocols(seconds: float) -> tuple[type[asyncio.Protocol], type[asyncio.Protocol]]:
    """Returns uvicorn's HTTP and WebSocket protocols, with a write timeout of `seconds`."""

    class Http(_WriteTimeout, HttpToolsProtocol):
        write_timeout = seconds

    class Live(_WriteTimeout, WebSocketsSansIOProtocol):
        write_timeout = seconds

        def keepalive_timeout(self) -> None:
            super().keepalive_timeout()
            self.transport.abort()

    return Http, Live


def allow_many_connections() -> None:
    """Raises the limit on open files, which can be as low as 256. Each connection takes one."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS reports no hard limit, but has one.
        for wanted in (10_240, 65_536, hard):
            if wanted > soft >= 0:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
