"""A socket to one table, which reconnects for as long as it takes."""

import json
import threading
from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing, suppress
from typing import Any, Final, Protocol, TypeVar

from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from sixgun.remote.answers import SECONDS_TO_ANSWER, failure, pauses, read
from sixgun.remote.bookmark import Bookmark
from sixgun.remote.links import Link
from sixgun.story.view import StoryView
from sixgun.tables.journal import Entry

_REFUSED: Final = 4000
"""A socket closes with this, plus the status that a request would have been given."""


class _Update(Protocol):
    @property
    def view(self) -> StoryView: ...
    @property
    def entries(self) -> list[Entry]: ...


U = TypeVar("U", bound=_Update)


class Line:
    def __init__(self, link: Link, address: str, hello: Mapping[str, Any] = {}) -> None:
        self._link, self._address, self._hello = link, f"ws{address.removeprefix('http')}", hello
        self._closed, self._sockets = threading.Event(), set[ClientConnection]()

    def follow(
        self,
        understand: Callable[[str | bytes], U],
        after: int | None,
        on_lost: Callable[[], object],
        on_restored: Callable[[], object],
    ) -> Iterator[tuple[U, list[Entry]]]:
        """Each message, with those of its entries that are new."""
        waits, connected, place = pauses(), True, Bookmark(after)
        while not self._closed.is_set():
            with (
                suppress(OSError, WebSocketException),
                closing(self._listen(place.resume())) as messages,
            ):
                for update in map(understand, messages):
                    waits, connected = pauses(), True
                    if (news := place.read(update.view.version, update.entries)) is None:
                        on_restored()
                        place, connected = Bookmark(None), False
                        break
                    yield update, news
            if connected and not self._closed.is_set():
                connected = False
                on_lost()
            self._closed.wait(next(waits))

    def send(self, text: str) -> None:
        """If the line is down, or goes down, `follow` says so."""
        for socket in list(self._sockets):
            with suppress(OSError, WebSocketException):
                socket.send(text)

    def hang_up(self) -> None:
        """`follow` then connects again."""
        for socket in list(self._sockets):
            socket.close()

    def close(self) -> None:
        self._closed.set()
        self.hang_up()

    def _listen(self, after: int | None) -> Generator[str | bytes, None, None]:
        link, proxy = self._link, self._link.may_use_proxy or None
        # No limit on the queue, or a busy reader would stop answering the server's pings.
        with connect(
            self._address, proxy=proxy, max_size=None, max_queue=None, close_timeout=1
        ) as live:
            self._sockets.add(live)
            message: str | bytes = ""
            try:
                live.send(json.dumps({"token": link.token, "after": after, **self._hello}))
                while not self._closed.is_set():
                    message = live.recv()
                    if "code" not in read(dict[str, Any], message, link):
                        yield message
                        continue
                    # An error is followed by a close, whose code gives its status.
                    live.recv(SECONDS_TO_ANSWER)
            except WebSocketException:
                if (status := (live.close_code or 0) - _REFUSED) > 0:
                    raise failure(status, message, link) from None
                raise
            finally:
                self._sockets.discard(live)
