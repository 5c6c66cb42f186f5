"""The lean socket's messages. It is internal: only the clients that ship with a server speak it."""

from typing import Annotated, Any, Final, Literal

from pydantic import Field

from sixgun.kernel.model import Model
from sixgun.story.lore.cards import LoreEntry
from sixgun.tables.journal import Entry
from sixgun.wire.claims import ClaimNow
from sixgun.wire.hosts import Audience
from sixgun.wire.messages import Hello, Word

PATH: Final = "/api/internal/tables/{table_id}"

Opened = Annotated[list[Word], Field(max_length=100)] | Literal["all"]


class LeanHello(Hello):
    last: int | None = None
    """With no `after`, the most of the latest entries to send."""
    open: Opened = Field(default_factory=list)
    host: Word | None = None
    """The host's token too, so that a host who has a seat hears of every claim."""


class Open(Model):
    """The verbs whose forms to send from now on, beyond those that are put forward."""

    open: Opened


class Answer(Model):
    """Any other message is a command, as for HTTP. Each is answered, in order."""

    status: int
    """As the command would have been given by HTTP."""
    detail: str | None = None


class Reach(Model):
    origin: str
    """The base of links for friends."""
    audience: Audience
    carrier: str | None
    """Whose service lends that address for now."""
    tunnel_down: bool
    lasts: bool
    """Whether the address that this socket came to will be the same next week."""


class Around(Model):
    """What is going on around the table. It is no part of the view, and has no version."""

    here: list[str]
    claims: list[ClaimNow]
    """Those that this socket's tokens may answer."""
    reach: Reach


class News(Model):
    """Every message from the server, but for a last refusal. Each part is optional."""

    whole: dict[str, Any] | None = None
    changes: list[list[Any]] = Field(default_factory=list)
    entries: list[Entry] = Field(default_factory=list)
    more: bool = False
    """More entries follow at once."""
    lore: dict[str, LoreEntry | None] = Field(default_factory=dict)
    """At first the cards that lie on the table, and then any that changes. Null has gone."""
    around: Around | None = None
    answer: Answer | None = None
    """It comes with the changes that its command made."""
    pong: bool = False
