"""The odds that a seat may be told. They are worked out from its view, so they can leak nothing."""

from abc import ABC, abstractmethod
from typing import Any

from sixgun.kernel.errors import NotYours
from sixgun.kernel.model import Model
from sixgun.odds.listing import Listing
from sixgun.story.game import StoryGame
from sixgun.story.state import StoryOptions
from sixgun.story.view import StoryView


class Odds(Model):
    """Each game narrows `game`, and adds its chances."""

    game: str
    version: int
    """That of the view that they were worked out from."""

    def listings(self) -> list[Listing]:
        """As a terminal shows them."""
        return []


class WithOdds(ABC):
    """A `Game` that gives odds is one of these too."""

    odds_type: type[Odds]

    @abstractmethod
    def odds(self, view: Any) -> Odds: ...


def odds_for(game: StoryGame[Any], view: StoryView) -> Odds:
    """It can take most of a second, so a server calls it off the event loop."""
    if not isinstance(game, WithOdds):
        raise NotYours(f"{game.title} gives no odds.")
    assert isinstance(view.options, StoryOptions)
    # With no Maestro the players share that job, but they are still players.
    game_master = view.seat is not None and view.seat not in view.sheets
    if not game_master and not view.options.hints:
        raise NotYours("This table plays without hints.")
    return game.odds(view)
