"""Everything one seat may know."""

from collections.abc import Mapping
from datetime import datetime

from typing_extensions import TypedDict

from sixgun.cards.card import Card
from sixgun.kernel.forms import Gravity
from sixgun.kernel.model import Model
from sixgun.kernel.next_step import NextStep
from sixgun.kernel.offers import Offer
from sixgun.kernel.state import Sheet, Standing, UndoRequest
from sixgun.kernel.verbs import Prominence, Sort


class Zone(Model):
    count: int
    cards: list[Card] | None
    """Null where this seat may not look."""


class Seat(Model):
    id: str
    title: str
    name: str
    """The character's name, or else the title."""
    mentioned: str
    """The same, for the middle of a sentence, and with the title too if two have that name."""
    player: str | None
    """Null until somebody takes the seat."""
    partner: Standing | None
    runs_the_game: bool


class View(Model):
    """Each game narrows `game`, `options`, `sheets` and `scene`."""

    game: str
    name: str
    version: int
    seat: str | None
    prompt: str
    waiting_on: list[str]
    pending: str | None
    session: int
    in_session: bool
    options: Model
    seats: list[Seat]
    zones: dict[str, Zone]
    sheets: Mapping[str, Sheet]
    scene: Model
    paused: bool
    closed: bool = False
    restored_at: datetime | None = None
    """When the table last went back to a backup."""
    undo_request: UndoRequest | None
    offers: list[Offer]


class VerbNow(TypedDict):
    """What a `Verb` declares, and how it stands."""

    label: str
    reason: str | None
    sort: Sort
    group: str
    prominence: Prominence
    gravity: Gravity
    on: str
    hinted: bool


class Moves(Model):
    """A description is a view with these in the place of its `offers`."""

    next: NextStep
    terms: dict[str, str]
    """For what a client says in its own words. See `Terms`."""
    verbs: dict[str, VerbNow]
    forms: dict[str, Offer]
    """Only for the verbs that `next` names, and those that the client has opened."""
