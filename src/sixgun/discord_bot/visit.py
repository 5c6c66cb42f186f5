"""The context of one interaction, and the registry of the pages that controls can lead to."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, Concatenate, Final, ParamSpec, TypeVar

from sixgun.discord_bot.channels import Channels
from sixgun.discord_bot.controls import Go, Page, Reply
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.text import bold
from sixgun.hosting.access import binding
from sixgun.hosting.hosted_table import HostedTable
from sixgun.kernel.errors import IllegalMove
from sixgun.server.problems import refusal_for
from sixgun.server.running import Serving
from sixgun.server.services import Services
from sixgun.store.discord import DiscordStore

MOVED_ON: Final = "The table has moved on, so that did nothing. Here is how it stands."

P = ParamSpec("P")
R = TypeVar("R", bound=Reply)


@dataclass(frozen=True)
class Bot:
    """The services that every visit shares, and the user ids of the bot's owners."""

    serving: Serving
    store: DiscordStore
    channels: Channels
    owners: frozenset[int]


@dataclass
class Visit:
    """One interaction, as every page is given it: who pressed, where, and what they entered."""

    bot: Bot
    user: int
    name: str
    channel: int
    channel_name: str
    lacking: list[str]
    """The permissions that the bot needs here, and does not have."""
    is_in_a_private_thread: bool
    bound: HostedTable | None = None
    """The table that is played in this channel, if there is one."""
    key: str | None = None
    """The command's retry key, which is the same for two presses of one button."""
    picked: list[Any] = field(default_factory=list)
    typed: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, Callable[[int], Awaitable[bytes]]] = field(default_factory=dict)
    """A function for each upload, which downloads it and refuses more bytes than it is given."""

    @property
    def services(self) -> Services:
        return self.bot.serving.services

    @property
    def who(self) -> str:
        """The user's key for rate limits."""
        return binding.player(self.user)

    @property
    def table(self) -> HostedTable:
        if self.bound is None:
            raise IllegalMove("There is no table in this channel now.")
        return self.bound

    @property
    def seat(self) -> str | None:
        identity = binding.player(self.user)
        return self.table.grant(identity).seat if self.table.knows(identity) else None

    @property
    def is_host(self) -> bool:
        return self.table.knows(binding.host(self.user))

    def look(self) -> Seen:
        """Returns the table as this user sees it now."""
        return Seen(self.table.now, self.seat)


_PAGES: Final[dict[str, Callable[..., Awaitable[Reply]]]] = {}


def page(
    draw: Callable[Concatenate[Visit, P], Awaitable[R]],
) -> Callable[Concatenate[Visit, P], Awaitable[R]]:
    """Registers a function as a page that a `Go` can name. Its arguments must be JSON keywords.

    Saved controls hold its name and its arguments' names, so renaming one breaks old buttons.
    """

    @wraps(draw)
    async def drawn(visit: Visit, /, *args: P.args, **named: P.kwargs) -> R:
        reply = await draw(visit, *args, **named)
        if isinstance(reply, Page) and reply.here is None:
            reply.here = Go(draw.__name__, dict(named))
        return reply

    _PAGES[draw.__name__] = drawn
    return drawn


def leads_somewhere(to: Go) -> bool:
    """Returns whether a page exists and takes these arguments. An older release's may not."""
    try:
        inspect.signature(_PAGES[to.page]).bind(None, **to.args)
    except (KeyError, TypeError):
        return False
    return True


async def follow(visit: Visit, to: Go) -> Reply:
    """Calls the page that `to` names, and returns its reply."""
    return await _PAGES[to.page](visit, **to.args)


def with_warning(note: str | Exception, shown: Page) -> Page:
    """Adds a warning or an error's message at the top of a page, and returns the page."""
    shown.lines.insert(0, f"⚠️ {bold(note if isinstance(note, str) else refusal_for(note).detail)}")
    return shown
