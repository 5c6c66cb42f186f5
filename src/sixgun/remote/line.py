"""The client's WebSocket to one table."""

import json
import threading
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, suppress
from typing import Any, Final, Literal

from pydantic_core import to_json
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from sixgun.kernel.diffs import apply_changes
from sixgun.remote.answers import SECONDS_TO_ANSWER, error_for, read, retry_delays
from sixgun.remote.bookmark import Bookmark
from sixgun.remote.links import Link
from sixgun.wire.messages import Update

_REFUSED: Final = 4000
"""A refused socket's close code is this number plus the HTTP status of the refusal."""


class LiveSocket:
    """A WebSocket to one table, which reconnects until it is closed."""

    def __init__(self, link: Link) -> None:
        self._link = link
        self._closed, self._sockets = threading.Event(), set[ClientConnection]()

    def follow(
        self, after: int | None, on_lost: Callable[[], object], on_restored: Callable[[], object]
    ) -> Iterator[Update]:
        """Yields each view with the entries that follow number `after`, until closed.

        It calls `on_lost` when the connection drops. It calls `on_restored`, and starts over,
        when the server comes back with the table as it was in an older backup.
        """
        waits, connected, place = retry_delays(), True, Bookmark(after)
        while not self._closed.is_set():
            with (
                suppress(OSError, WebSocketException),
                closing(self._listen(place.resume())) as updates,
            ):
                for update in updates:
                    waits, connected = retry_delays(), True
                    if (news := place.read(update.view.version, update.entries)) is None:
                        on_restored()
                        place, connected = Bookmark(None), False
                        break
                    update.entries = list(news)
                    yield update
            if connected and not self._closed.is_set():
                connected = False
                on_lost()
            self._closed.wait(next(waits))

    def close(self) -> None:
        self._closed.set()
        for socket in list(self._sockets):
            socket.close()

    def _listen(self, after: int | None) -> Generator[Update, None, None]:
        """Yields an update for each message on one connection, with its changes applied."""
        link = self._link
        proxy: Literal[True] | None = True if link.may_use_proxy else None
        address = f"ws{link.api.removeprefix('http')}/live"
        # No limit on the queue, or a busy reader would stop answering the server's pings.
        with connect(address, proxy=proxy, max_size=None, max_queue=None, close_timeout=1) as live:
            self._sockets.add(live)
            text: str | bytes = ""
            view: dict[str, Any] = {}
            try:
                live.send(json.dumps({"token": link.token, "after": after, "changes": True}))
                while not self._closed.is_set():
                    message = read(dict[str, Any], text := live.recv(), link)
                    if "code" in message:
                        # An error is followed by a close, whose code gives its status.
                        live.recv(SECONDS_TO_ANSWER)
                        continue
                    view = message.get("view", view)
                    apply_changes(view, message.get("changes", []))
                    whole = {"view": view, "entries": message.get("entries")}
                    yield read(Update, to_json(whole), link)
            except WebSocketException:
                if (status := (live.close_code or 0) - _REFUSED) > 0:
                    raise error_for(status, text, link) from None
                raise
            finally:
                self._sockets.discard(live)
