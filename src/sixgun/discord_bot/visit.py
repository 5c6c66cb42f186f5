"""Who pressed what, and where. Every page is a function of one of these."""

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
    """What every visit shares."""

    serving: Serving
    store: DiscordStore
    channels: Channels
    owners: frozenset[int]


@dataclass
class Visit:
    bot: Bot
    user: int
    name: str
    channel: int
    channel_name: str
    lacking: list[str]
    """The permissions that the bot needs here, and does not have."""
    bound: HostedTable | None = None
    key: str | None = None
    """The same for two presses of one button."""
    picked: list[Any] = field(default_factory=list)
    typed: Mapping[str, str] = field(default_factory=dict)
    files: Mapping[str, Callable[[int], Awaitable[bytes]]] = field(default_factory=dict)
    """Each fetches an upload, and refuses one of more bytes than it is given."""

    @property
    def services(self) -> Services:
        return self.bot.serving.services

    @property
    def who(self) -> str:
        """To count rates by."""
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
        return Seen(self.table.now, self.seat)


_PAGES: Final[dict[str, Callable[..., Awaitable[Reply]]]] = {}


def page(
    draw: Callable[Concatenate[Visit, P], Awaitable[R]],
) -> Callable[Concatenate[Visit, P], Awaitable[R]]:
    """Lets a control lead here by name. Its arguments must be named, and be JSON."""

    @wraps(draw)
    async def drawn(visit: Visit, /, *args: P.args, **named: P.kwargs) -> R:
        reply = await draw(visit, *args, **named)
        if isinstance(reply, Page) and reply.here is None:
            reply.here = Go(draw.__name__, dict(named))
        return reply

    _PAGES[draw.__name__] = drawn
    return drawn


def leads_somewhere(to: Go) -> bool:
    """A control that an earlier release drew may not."""
    try:
        inspect.signature(_PAGES[to.page]).bind(None, **to.args)
    except (KeyError, TypeError):
        return False
    return True


async def follow(visit: Visit, to: Go) -> Reply:
    return await _PAGES[to.page](visit, **to.args)


def noting(note: str | Exception, shown: Page) -> Page:
    shown.lines.insert(0, f"⚠️ {bold(note if isinstance(note, str) else refusal_for(note).detail)}")
    return shown
