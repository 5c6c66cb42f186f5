"""The interface between the terminal and a table, whether on a server or in memory."""

from collections.abc import Callable, Mapping
from queue import SimpleQueue
from typing import Any, NamedTuple, Protocol, TypeAlias

from sixgun.odds.asking import Odds
from sixgun.story.lore.cards import LoreEntry
from sixgun.tables.journal import Entry
from sixgun.wire.messages import Update


class ConnectionStatus(NamedTuple):
    """A message for the player about the connection to the server."""

    text: str
    start_again: bool = False
    """Whether to show the whole table again, because a backup has been restored."""


News: TypeAlias = Update | ConnectionStatus


class Playable(Protocol):
    """A table that the terminal can play at. It queues what happens in `news`."""

    news: SimpleQueue[News]
    on_news: Callable[[], None]
    """A callback for news that arrives in the background. Any thread may call it."""

    def wait_for_news(self) -> None:
        """Returns once `news` has everything that has happened so far."""

    def play(self, verb: str, args: Mapping[str, Any], about: int) -> None:
        """Makes a move and waits for its news, or raises `IllegalMove`."""

    def journal(self, last: int) -> list[Entry]: ...

    def entries_after(self, seq: int) -> list[Entry]: ...

    def mark_read(self, seq: int) -> None:
        """Notes that the private entries up to `seq` have been shown. Any thread may call it."""

    def lore(self, removed: bool) -> list[LoreEntry]: ...

    def odds(self) -> Odds: ...
