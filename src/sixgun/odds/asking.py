"""Gives a seat its odds. They are worked out from its view alone, so they leak no secret."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from sixgun.kernel.errors import NotYours
from sixgun.kernel.model import Model
from sixgun.odds.listing import Listing
from sixgun.story.game import StoryGame
from sixgun.story.view import StoryView

Commands: TypeAlias = Mapping[str, Callable[..., Listing | str]]


class Odds(Model):
    """The odds that one seat may be told. Each game narrows `game`, and adds its own chances."""

    game: str
    version: int
    """The version of the view that the odds were worked out from."""

    def listings(self) -> list[Listing]:
        """Returns the odds as a terminal shows them."""
        return []


class WithOdds(ABC):
    """A mixin for a game that gives odds."""

    odds_type: type[Odds]
    odds_routes: Mapping[str, Callable[..., Model]] = {}
    """The function behind each `GET /odds/NAME`. Its parameters are the query."""

    @abstractmethod
    def odds(self, view: Any) -> Odds: ...

    def odds_commands(self) -> Commands:
        """Returns the Typer function behind each `sixgun odds NAME`, whose result is printed."""
        return {}


def odds_for(game: StoryGame[Any], view: StoryView) -> Odds:
    """Returns a seat's odds. That can take most of a second, so call it off the event loop."""
    if not isinstance(game, WithOdds):
        raise NotYours(f"{game.title} gives no odds.")
    # Players who share the game master's job are still players.
    game_master = view.seat is not None and view.seat not in view.sheets
    if not game_master and not view.options.hints:
        raise NotYours("This table plays without hints.")
    return game.odds(view)
