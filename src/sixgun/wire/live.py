"""The socket's messages. What only the browser uses is not in the manual, and may change."""

from typing import Annotated, Any

from pydantic import Field, StrictBool

from sixgun.kernel.model import Model
from sixgun.story.lore.cards import LoreEntry
from sixgun.tables.journal import Entry
from sixgun.wire.claims import ClaimNow
from sixgun.wire.hosts import Audience
from sixgun.wire.messages import AnyView, Version, Word


class WantedOffers(Model):
    """Asks for only some offers from now on."""

    offers: Annotated[list[Word], Field(max_length=200)] | None = None
    """The verbs whose offers to send, besides those that the next step names. Null is all."""


class Hello(WantedOffers):
    """The client's first message."""

    token: str = ""
    after: Version | None = None
    changes: StrictBool = False
    """Whether messages after the first should have `changes` instead of `view`."""
    browser: StrictBool = False
    """Whether messages should have `around` and `lore`, and `{"telling": true}` may be sent."""
    last: Version | None = None
    """How many of the latest entries to send at most, if there is no `after`."""
    host: Word | None = None
    """The host's token, if the device has it, so that a seated host hears of every claim."""


class Answer(Model):
    """How a command fared: the status that HTTP would give, and the error if it was refused."""

    status: int
    code: str | None = None
    detail: str | None = None


class Reach(Model):
    """The address to give to friends, and who can reach it."""

    origin: str
    """The base of links for friends."""
    audience: Audience
    carrier: str | None
    """The tunnel service whose temporary address `origin` is, if any."""
    tunnel_down: bool
    lasts: bool
    """Whether the address that this socket came to will be the same next week."""


class Around(Model):
    """What is going on around the table. It is no part of the view, and has no version."""

    here: list[str]
    claims: list[ClaimNow]
    """The claims that this socket's tokens may answer."""
    reach: Reach


class News(Model):
    """Every message from the server but a pong or a last refusal. `Feed` writes it."""

    view: AnyView | None = None
    changes: list[list[Any]] = Field(default_factory=list)
    entries: list[Entry]
    more: bool = False
    """Whether more entries follow at once."""
    lore: dict[str, LoreEntry | None] = Field(default_factory=dict)
    """The index cards on the table at first, and then any that change. Null means one has gone."""
    around: Around | None = None
    answer: Answer | None = None
    """The result of a command, sent with the changes that it made."""
