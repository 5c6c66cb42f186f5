"""The view: what the library, HTTP, the socket and the bot all show of a table."""

from collections.abc import Mapping
from datetime import datetime

from typing_extensions import TypedDict

from sixgun.cards.card import Card
from sixgun.kernel.model import Model
from sixgun.kernel.moves.offers import Offer
from sixgun.kernel.moves.verbs import Category, Prominence
from sixgun.kernel.state import PartnerKind, Sheet, UndoRequest
from sixgun.kernel.views.next_step import NextStep


class Zone(Model):
    """A pile of cards, such as the deck or a hand, as one seat sees it."""

    count: int
    cards: list[Card] | None
    """The cards, or null if this seat may not look at them."""


class Seat(Model):
    """A seat at the table, and who is in it."""

    id: str
    title: str
    name: str
    """The character's name, or else the title."""
    mentioned: str
    """The name for the middle of a sentence, with the title too if two characters share it."""
    player: str | None
    """The player's name, or null until somebody takes the seat."""
    partner: PartnerKind | None
    runs_the_game: bool


class VerbInfo(TypedDict):
    """What a `Verb` declares, in the table's terms. It does not change as play goes on."""

    label: str
    category: Category
    group: str
    prominence: Prominence
    on: str
    hinted: bool
    written: str


class View(Model):
    """All that one seat may know. Each game narrows `game`, `options`, `sheets` and `scene`."""

    game: str
    name: str
    version: int
    seat: str | None
    prompt: str
    """A copy of `next.prompt`."""
    next: NextStep
    waiting_on: list[str]
    pending: str | None
    session: int
    in_session: bool
    options: Model
    terms: dict[str, str]
    """The playset's words for the game's terms, for a client's own text. See `Terms`."""
    seats: list[Seat]
    zones: dict[str, Zone]
    sheets: Mapping[str, Sheet]
    scene: Model
    paused: bool
    closed: bool = False
    restored_at: datetime | None = None
    """When the table last went back to a backup."""
    undo_request: UndoRequest | None
    verbs: dict[str, VerbInfo]
    """All of this seat's verbs."""
    controls: list[str]
    """The open verbs among those that are `on` something, whether or not their offers are here."""
    offers: list[Offer]
    """An offer for each verb, unless a socket has asked for fewer."""
