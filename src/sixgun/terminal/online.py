"""Adapts a table on a server for the terminal."""

import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, Final, Self

from sixgun.kernel.errors import IllegalMove
from sixgun.odds.asking import Odds
from sixgun.remote.links import BadLink, Link
from sixgun.remote.table import RemoteTable
from sixgun.story.lore.cards import LoreEntry
from sixgun.tables.journal import Entry
from sixgun.terminal.news import ConnectionStatus, News

_RESTORED: Final = "The table has been restored from a backup. This is how it stands now."
_LOST: Final = "The server has stopped answering. Trying again; nothing is lost."
_SECONDS_TO_CATCH_UP: Final = 15


class Online:
    """A `Playable` whose thread fills `news` from a `RemoteTable`. Use it in `with`."""

    def __init__(self, table: RemoteTable) -> None:
        self.news = SimpleQueue[News]()
        self.on_news: Callable[[], None] = lambda: None
        self._table = table
        self._version = -1
        """The version of the last view put in `news`, or -1 while the socket is down."""
        self._lost = False
        self._moved_on = threading.Condition()

    def __enter__(self) -> Self:
        threading.Thread(target=self._follow, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._table.close()

    def wait_for_news(self) -> None:
        version = self._table.view().version
        with self._moved_on:
            if not self._moved_on.wait_for(lambda: self._version >= version, _SECONDS_TO_CATCH_UP):
                origin = Link.read(self._table.link).origin
                raise ConnectionError(f"Cannot reach {origin} by WebSocket.")

    def play(self, verb: str, args: Mapping[str, Any], about: int) -> None:
        self._table.send(verb, args, about)
        # The move has been made, so an error now would only lead somebody to make it again.
        with suppress(ConnectionError):
            self.wait_for_news()

    def journal(self, last: int) -> list[Entry]:
        return self._table.journal(last=last)

    def entries_after(self, seq: int) -> list[Entry]:
        return self._table.journal(seq)

    def mark_read(self, seq: int) -> None:
        # A client of its own, since any other command would end the retry of an unanswered move.
        with (
            suppress(IllegalMove, BadLink, ConnectionError),
            RemoteTable(self._table.link, patience=0) as table,
        ):
            table.play("mark_read", seq=seq)

    def lore(self, removed: bool) -> list[LoreEntry]:
        return self._table.lore(removed=removed)

    def odds(self) -> Odds:
        return self._table.odds()

    def _follow(self) -> None:
        def on_lost() -> None:
            self._lost = True
            self._tell(ConnectionStatus(_LOST))

        def on_restored() -> None:
            self._lost = False
            self._tell(ConnectionStatus(_RESTORED, start_again=True))

        try:
            for update in self._table.follow(on_lost=on_lost, on_restored=on_restored):
                if self._lost:
                    self._lost = False
                    self._tell(ConnectionStatus("The server is back."))
                self._tell(update)
        except (BadLink, IllegalMove) as error:
            self._tell(ConnectionStatus(f"{error} Type 'quit' to leave."))

    def _tell(self, news: News) -> None:
        with self._moved_on:
            self.news.put(news)
            self._version = -1 if isinstance(news, ConnectionStatus) else news.view.version
            self._moved_on.notify_all()
        self.on_news()
