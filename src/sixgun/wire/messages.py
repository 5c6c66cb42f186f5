"""The bodies of the public HTTP API's requests and responses."""

import operator
from functools import reduce
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal

from pydantic import Field, StrictBool, StringConstraints

from sixgun.games import GAMES
from sixgun.kernel.model import LONGEST_NAME, Model
from sixgun.kernel.state import Sheet
from sixgun.kernel.views.view import Seat
from sixgun.odds.asking import Odds, WithOdds
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.view import StoryView
from sixgun.tables.journal import Entry
from sixgun.wire.roles import TokenRole

LARGEST_NUMBER: Final = 2**53 - 1
"""The largest integer that JavaScript can hold safely."""
LARGEST_BODY: Final = 1024 * 1024
"""The most bytes in a request's body, or in a message to a socket."""

Word = Annotated[str, StringConstraints(max_length=LONGEST_NAME)]
Version = Annotated[int, Field(ge=0, le=LARGEST_NUMBER, strict=True)]

# At run time, each of these is the union of the installed games' own types.
if TYPE_CHECKING:
    AnyView = StoryView
    AnySheet = Sheet
    AnyOdds = Odds
else:
    _views = [game.view_type for game in GAMES.values()]
    _sheets = [game.sheet_type for game in GAMES.values()]
    _odds = [game.odds_type for game in GAMES.values() if isinstance(game, WithOdds)]
    AnyView = Annotated[reduce(operator.or_, _views), Field(discriminator="game")]
    AnySheet = reduce(operator.or_, _sheets)
    AnyOdds = Annotated[reduce(operator.or_, _odds), Field(discriminator="game")]


class GameInfo(Model):
    id: str
    title: str
    options_schema: dict[str, Any] = Field(description="The JSON Schema of the game's house rules.")
    ready_made: dict[str, list[AnySheet]] = Field(description="Characters, by seat.")


class NewTable(Model):
    game: Word
    name: str | None = None
    options: dict[str, Any] | None = None
    playset: str | None = Field(None, description="A file's text, or a shipped playset's name.")


class TableStarted(Model):
    id: str
    invite: str
    host_token: str


class TableImported(TableStarted):
    game: str
    name: str
    seat_tokens: dict[str, str] = Field(description="One for each seat that a person has.")


class Invite(Model):
    invite: str


class Closed(Model):
    closed: StrictBool


class NewPartner(Model):
    guided: StrictBool = Field(False, description="A game master opens with a lesson.")


class NewSeat(Model):
    invite: str = Field(description="The invite or the host token.")
    seat: Word
    name: str


class SeatTaken(Model):
    token: str
    link: str = Field(description="Opens this seat on any device.")


class Seating(Model):
    role: TokenRole = Field(description="What the token that asked is.")
    seats: list[Seat]
    reads_prep: list[str] = Field([], description="The free seats that read hidden prep.")
    needs_host: list[str] = Field([], description="Those of them that the invite cannot take.")
    origin: str = Field(description="The base of links for friends.")
    reachable: bool = Field(description="False if `origin` works only on the server's machine.")


class NewCommand(Model):
    verb: Word
    args: dict[str, Any] | None = None
    key: Annotated[Word, StringConstraints(min_length=1)] | None = Field(
        None, description="Makes a retry safe: one key from one seat is applied once."
    )
    about: Version | Word | None = Field(
        None,
        description="The `version` of the view that the sender saw, or its `pending`. The command "
        "is refused if what it answers has changed since.",
    )


class SheetTried(Model):
    args: dict[str, Any] = Field(
        description="For `take_character`: `sheet`, and `kind`, which is null if it must be chosen."
    )
    sheet: AnySheet = Field(
        description="The seat's sheet as it would then be, or with no `kind` the file's own."
    )
    told: list[str] = Field(description="What the journal would say.")


class Journal(Model):
    entries: list[Entry]
    struck: list[int] = Field(description="The `seq` of each of these that has been undone.")


class LoreSeen(Model):
    lore: list[LoreEntry]


class PictureAdded(Model):
    id: str


class Update(Model):
    """A view and the entries that led to it: the answer to a command, or news from the socket."""

    view: AnyView
    entries: list[Entry]


class NewAddress(Model):
    address: str = Field(
        description="A Discord or Slack webhook's URL, an ntfy topic, `BOT_TOKEN/CHAT_ID` for "
        "Telegram, or another URL that the server's operator allows."
    )
    service: Literal["Discord", "Slack", "Telegram", "ntfy"] | None = Field(
        None, description="The one that is meant, so that a slip is not taken for an ntfy topic."
    )


class Notices(Model):
    service: str | None = Field(description="Its name. The address is never given back.")
    stopped: str | None = Field(description="Why nothing is sent there any more.")
    failing: str | None = Field(
        None,
        description="Why the last message did not arrive. Left out if it did.",
        exclude_if=lambda why: why is None,
    )


class Health(Model):
    status: Literal["ok"] = "ok"
