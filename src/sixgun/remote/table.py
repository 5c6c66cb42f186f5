"""`RemoteTable`, which offers the library's `Table` for one seat at a server's table."""

import json
import secrets
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, Final, Self, TypeVar

import httpx

from sixgun.kernel.errors import IllegalMove, Malformed
from sixgun.kernel.views.view import Seat
from sixgun.odds.asking import Odds
from sixgun.remote.answers import RETRY_STATUSES, SECONDS_TO_ANSWER, error_for, read, retry_delays
from sixgun.remote.line import LiveSocket
from sixgun.remote.links import Link
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.view import StoryView
from sixgun.tables.journal import Entry
from sixgun.tables.snapshot import About
from sixgun.wire.messages import (
    LARGEST_NUMBER,
    AnyOdds,
    AnyView,
    Journal,
    LoreSeen,
    Seating,
    SeatTaken,
    Update,
)

T = TypeVar("T")

_PAGE: Final = 1000
_IN_DOUBT: Final = " It may have been done: look before you try again."
_NEVER_SENT: Final = (httpx.ConnectError, httpx.ConnectTimeout)


class RemoteTable:
    """A table as the holder of a link sees it: a seat's link plays, and an invite watches.

    A link that opens nothing raises `LookupError`. Opening tries once. After that, a server
    that stops answering is tried again for `patience` seconds before `ConnectionError`.
    """

    def __init__(self, link: str, *, patience: float = 15) -> None:
        self._open(Link.read(link), 0)
        try:
            self.view()
        except BaseException:
            self.close()
            raise
        self._patience = patience

    def _open(self, link: Link, patience: float) -> None:
        """Sets up the clients for a link, without making any request."""
        self._link, self._patience = link, patience
        self._unanswered: dict[str, dict[str, Any]] = {}
        """The commands that may or may not have been carried out, since no answer came."""
        self._socket = LiveSocket(link)
        self._http = httpx.Client(
            headers={"Authorization": f"Bearer {link.token}", "Content-Type": "application/json"},
            timeout=SECONDS_TO_ANSWER,
            trust_env=link.may_use_proxy,
        )

    @property
    def link(self) -> str:
        """The link that opens this table again, on any device. Keep it secret."""
        return str(self._link)

    def seats(self) -> list[Seat]:
        """Returns every seat there is room for. A free one has no `player`."""
        return self._request(Seating, "/seats").seats

    def join(self, seat: str, name: str) -> Self:
        """Uses this invite to take a free seat, and returns a new table for that seat."""
        body = {"invite": self._link.token, "seat": seat, "name": name}
        token = self._request(SeatTaken, "/seats", body, repeatable=False).token
        # Nothing more is asked of the server, so nothing can fail and lose the token.
        seated = object.__new__(type(self))
        seated._open(Link(self._link.origin, self._link.table, token), self._patience)
        return seated

    def play(self, verb: str, /, *, about: About = None, **args: Any) -> list[Entry]:
        """Makes a move once, however often it is retried, and returns the new entries.

        With a view's `version` as `about`, it is refused if what it answers has changed since.
        After a `ConnectionError`, making the same move next is a retry too.
        """
        return self.send(verb, args, about)

    def send(self, verb: str, args: Mapping[str, Any], about: About = None) -> list[Entry]:
        """Does what `play` does, and can also give a verb an argument that is called `about`."""
        new = {"verb": verb, "args": args, "about": about, "key": secrets.token_urlsafe()}
        # A retry keeps its first `key`, and its first `about`.
        command = self._unanswered.setdefault(repr((verb, args)), new)
        try:
            entries = self._request(Update, "/commands", command).entries
        except IllegalMove:
            self._unanswered.clear()
            raise
        self._unanswered.clear()
        return entries

    def view(self) -> StoryView:
        return self._request(AnyView, "")

    def lore(self, *, removed: bool = False) -> list[LoreEntry]:
        """Returns the cards that this seat may see, the oldest first; or the `removed` ones."""
        return self._request(LoreSeen, "/lore?removed=true" if removed else "/lore").lore

    def odds(self) -> Odds:
        """Returns the chances that this seat may be told now."""
        return self._request(AnyOdds, "/odds")

    def journal(self, after: int = 0, *, last: int | None = None) -> list[Entry]:
        """Returns the entries whose `seq` is above `after`, or only the `last` few of those."""
        if last is not None:
            newest = self._request(Journal, f"/journal?before={LARGEST_NUMBER}&limit=1").entries
            after = max(after, newest[0].seq - last) if newest else after
        entries: list[Entry] = []
        while True:
            page = self._request(Journal, f"/journal?after={after}&limit={_PAGE}").entries
            entries += page
            if len(page) < _PAGE:
                return entries
            after = page[-1].seq

    def follow(
        self,
        after: int | None = None,
        *,
        on_lost: Callable[[], object] = lambda: None,
        on_restored: Callable[[], object] = lambda: None,
    ) -> Iterator[Update]:
        """Yields a `view` and new `entries`, at once and on every change, until `close`.

        It reconnects for as long as it takes, calling `on_lost` once for each gap, and no
        entry is missed or repeated. With no `after`, it starts with the recent entries.
        If the server comes back with an older backup, it calls `on_restored` and starts so again.
        """
        return self._socket.follow(after, on_lost, on_restored)

    def close(self) -> None:
        """Closes its connections and ends `follow`. Any thread may call it."""
        self._socket.close()
        self._http.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _request(
        self, shape: type[T], path: str, body: object = None, *, repeatable: bool = True
    ) -> T:
        """Sends a GET, or a POST of `body`, to the table's `path`, and returns the parsed answer.

        Temporary failures are retried for `patience` seconds. A request that is not `repeatable` is
        never retried once it may have arrived.
        """
        try:
            content = None if body is None else json.dumps(body, ensure_ascii=False)
        except TypeError as error:
            raise Malformed(f"An argument cannot be sent: {error}.") from None
        link, waits, deadline = self._link, retry_delays(), time.monotonic() + self._patience
        may_have_landed = False
        while True:
            wait, problem = next(waits), Exception()
            try:
                method = "POST" if content else "GET"
                answer = self._http.request(method, link.api + path, content=_in_utf8(content))
            except httpx.RequestError as error:
                may_have_landed |= bool(content) and not isinstance(error, _NEVER_SENT)
                problem = ConnectionError(_why_unanswered(link, error))
            else:
                if answer.is_success:
                    return read(shape, answer.content, link)
                problem = error_for(answer.status_code, answer.content, link)
                if answer.status_code not in RETRY_STATUSES:
                    raise problem
                may_have_landed |= bool(content) and answer.status_code >= 500
                with suppress(KeyError, ValueError):
                    wait = max(wait, int(answer.headers["Retry-After"]))
            if (may_have_landed and not repeatable) or time.monotonic() + wait > deadline:
                raise ConnectionError(f"{problem}{_IN_DOUBT}" if may_have_landed else str(problem))
            time.sleep(wait)


def _in_utf8(json_text: str | None) -> bytes | None:
    # A lone surrogate becomes a JSON escape, so that the server can say what is wrong with it.
    return None if json_text is None else json_text.encode(errors="backslashreplace")


def _why_unanswered(link: Link, error: httpx.RequestError) -> str:
    if "SSL" in str(error):
        return f"No secure connection could be made to {link.origin}: {error}."
    return f"Cannot reach {link.origin}. Is the server running, and is the address right?"
