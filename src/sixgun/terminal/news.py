"""What a table gives the terminal, whether it is on a server or in memory."""

from collections.abc import Callable, Mapping
from queue import SimpleQueue
from typing import Any, NamedTuple, Protocol, Self, TypeAlias

from pydantic_core import to_json

from sixgun.games import game_called
from sixgun.kernel.view import Moves
from sixgun.odds.asking import Odds
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.view import StoryView
from sixgun.tables.journal import Entry


class Seen(NamedTuple):
    view: StoryView
    """Its offers have those that are wanted now first."""
    moves: Moves
    entries: list[Entry]

    @classmethod
    def of(cls, description: Mapping[str, Any], entries: list[Entry]) -> Self:
        """From a description with every form open."""
        moves = Moves.model_validate_json(to_json(description), extra="ignore")
        view_type = game_called(description["game"]).view_type
        view = view_type.model_validate_json(to_json({**description, "offers": []}), extra="ignore")
        first = wanted_now(moves)
        view.offers = [moves.forms[verb] for verb in dict.fromkeys([*first, *moves.forms])]
        return cls(view, moves, entries)


def wanted_now(moves: Moves) -> list[str]:
    """The open verbs that are put forward, or else belong to no group and so to the moment."""
    loose = [verb for verb, now in moves.verbs.items() if not now["group"]]
    return [v for v in dict.fromkeys([*moves.next.verbs(), *loose]) if not moves.verbs[v]["reason"]]


class Trouble(NamedTuple):
    text: str
    start_again: bool = False


News: TypeAlias = Seen | Trouble


class Playable(Protocol):
    news: SimpleQueue[News]
    on_news: Callable[[], None]
    """Called from any thread."""

    def wait_for_news(self) -> None:
        """Returns once `news` has everything that has happened so far."""

    def play(self, verb: str, args: Mapping[str, Any], about: int) -> None:
        """Likewise, or raises `IllegalMove`."""

    def journal(self, last: int) -> list[Entry]: ...

    def lore(self, removed: bool) -> list[LoreEntry]: ...

    def odds(self) -> Odds: ...
