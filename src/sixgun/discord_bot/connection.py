"""Signs the bot in, and keeps it on Discord's Gateway for as long as the server runs."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Final

import aiohttp
import discord
import httpx

from sixgun.discord_bot.answer import Dispatcher
from sixgun.discord_bot.channels import Channels
from sixgun.discord_bot.commands import to_register
from sixgun.discord_bot.trouble import Backoff, cause_of, log
from sixgun.discord_bot.visit import Bot
from sixgun.server.running import Serving
from sixgun.store.discord import DiscordStore

_PERMISSIONS: Final = discord.Permissions(
    view_channel=True, send_messages=True, send_messages_in_threads=True, attach_files=True
).value
"""What the install link asks for."""
_BAD_TOKEN: Final = (
    "Discord refused SIXGUN_DISCORD_TOKEN, so the bot is off. Reset the token on your "
    "application's Bot page, and start Sixgun again. Browsers can play meanwhile."
)
_DROPPED: Final = "Discord's Gateway was lost. The bot will keep trying, and browsers can play."
_TOKEN_REFUSED: Final = 4004
_MOST_DROPS: Final = (10, 15 * 60)
"""The number of disconnections, and the seconds to count them over, that make the bot rest.

Discord resets the token of a bot that starts 1,000 sessions in a day.
"""


@asynccontextmanager
async def connected(serving: Serving) -> AsyncIterator[None]:
    """Runs the bot in the background while the context is open."""
    _quieten_discord_py()
    task = asyncio.create_task(_stay_connected(serving))
    yield
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task


async def _stay_connected(serving: Serving) -> None:
    """Runs the client, and restarts it after a delay, until Discord refuses the token."""
    token, backoff = serving.services.settings.discord_token, Backoff(first_delay=5)
    assert token
    while True:
        try:
            async with _Client(serving, backoff) as client:
                await client.start(token.get_secret_value())
            line = "Discord's Gateway keeps dropping, so the bot is resting for 15 minutes."
            rest = max(backoff.note(line), _MOST_DROPS[1])
        except Exception as error:
            if (
                isinstance(error, discord.LoginFailure)
                or getattr(error, "code", 0) == _TOKEN_REFUSED
            ):
                log.error(_BAD_TOKEN)
                return
            rest = backoff.note(
                f"The bot is not connected, and will keep trying: {cause_of(error)}."
            )
        await asyncio.sleep(rest)


class _Client(discord.Client):
    def __init__(self, serving: Serving, backoff: Backoff) -> None:
        super().__init__(
            intents=discord.Intents.none(),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            # Python's own list of certificate authorities is empty on some Macs.
            connector=aiohttp.TCPConnector(limit=0, ssl=httpx.create_ssl_context()),
        )
        self._serving, self._backoff = serving, backoff
        self._store = DiscordStore(serving.database)
        self._channels = Channels(self, serving.services.registry, self._store)
        self._dispatcher: Dispatcher | None = None
        self._is_up = False
        self._drops = deque[float](maxlen=_MOST_DROPS[0])

    async def setup_hook(self) -> None:
        application = self.application
        assert application
        bot = Bot(self._serving, self._store, self._channels, _owners(application))
        self._dispatcher = Dispatcher(bot)
        await self.http.bulk_upsert_global_commands(application.id, to_register())
        await self._channels.resume()
        install = f"https://discord.com/oauth2/authorize?client_id={application.id}"
        print(f"To add the bot to a Discord server: {install}&scope=bot&permissions={_PERMISSIONS}")

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if self._dispatcher:
            await self._dispatcher.answer(interaction)

    async def on_connect(self) -> None:
        self._is_up = True
        self._backoff.reset()
        print(f"The bot is on Discord as {self.user}. Type /sixgun in a channel.", flush=True)

    async def on_resumed(self) -> None:
        self._is_up = True
        self._backoff.reset()

    async def on_disconnect(self) -> None:
        """Closes the client if it drops too often, since discord.py always reconnects at once."""
        if not self._is_up:
            return  # A dial has failed, which starts no session and so costs nothing.
        self._is_up = False
        self._drops.append(dropped := time.monotonic())
        if len(self._drops) == _MOST_DROPS[0] and dropped - self._drops[0] < _MOST_DROPS[1]:
            await self.close()
        elif not self.is_closed():
            self._backoff.note(_DROPPED)

    async def on_error(self, event: str, /, *args: object, **named: object) -> None:
        log.exception("The bot went wrong.")

    async def close(self) -> None:
        if self._dispatcher:
            self._dispatcher.stop()
        await self._channels.stop()
        await super().close()


def _owners(application: discord.AppInfo) -> frozenset[int]:
    """Returns the application's owner, or the members of its team who may change it."""
    if application.team is None:
        return frozenset({application.owner.id})
    return frozenset(
        member.id
        for member in application.team.members
        if member.membership_state == discord.TeamMembershipState.accepted
        and member.role != discord.TeamMemberRole.read_only
    )


class _RateLimits(logging.Handler):
    """Logs a fixed line in the place of each warning from discord.py's HTTP clients."""

    def emit(self, record: logging.LogRecord) -> None:
        log.warning("Discord has asked the bot to slow down. Its messages will be late, not lost.")


def _quieten_discord_py() -> None:
    """Silences discord.py's log, which has tokens in its URLs and a traceback for each retry."""
    theirs = logging.getLogger("discord")
    theirs.addHandler(logging.NullHandler())
    theirs.propagate = False
    for name in ("discord.http", "discord.webhook.async_"):
        logging.getLogger(name).addHandler(_RateLimits(logging.WARNING))
