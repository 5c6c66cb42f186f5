"""What a table gives the terminal, whether it is on a server or in memory."""

from collections.abc import Callable, Mapping
from queue import SimpleQueue
from typing import Any, NamedTuple, Protocol, TypeAlias

from sixgun.odds.asking import Odds
from sixgun.story.lore.cards import LoreEntry
from sixgun.tables.journal import Entry
from sixgun.wire.messages import Update


class Trouble(NamedTuple):
    text: str
    start_again: bool = False


News: TypeAlias = Update | Trouble


class Playable(Protocol):
    news: SimpleQueue[News]
    on_news: Callable[[], None]
    """Called from any thread."""

    def wait_for_news(self) -> None:
        """Returns once `news` has everything that has happened so far."""

    def play(self, verb: str, args: Mapping[str, Any], about: int) -> None:
        """Makes a move and waits for its news, or raises `IllegalMove`."""

    def journal(self, last: int) -> list[Entry]: ...

    def lore(self, removed: bool) -> list[LoreEntry]: ...

    def odds(self) -> Odds: ...
