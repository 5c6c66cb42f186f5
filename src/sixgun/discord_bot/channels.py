"""Tracks every channel that has a table, whichever node its players are on."""

import asyncio

import discord

from sixgun.discord_bot.channel import Channel
from sixgun.discord_bot.story import Cursor
from sixgun.discord_bot.telling import Progress
from sixgun.discord_bot.trouble import log
from sixgun.hosting.hosted_table import HostedTable, NoTable
from sixgun.hosting.registry import Registry
from sixgun.hosting.saving.store import StoreError
from sixgun.store.discord import DiscordStore


class Channels:
    """The channels that have tables, each with a task that keeps it up to date."""

    def __init__(self, client: discord.Client, registry: Registry, store: DiscordStore) -> None:
        self._client, self._registry, self._store = client, registry, store
        self._open: dict[int, tuple[Channel, asyncio.Task[None]]] = {}
        self.changing = asyncio.Lock()
        """A lock to hold while giving a channel a table, so that it cannot be given two."""

    async def resume(self) -> None:
        """Starts following every channel that is saved in the database."""
        for kept in await self._store.channels():
            try:
                table = await self._registry.find(kept.table_id)
                await table.refresh()
            except (NoTable, StoreError) as error:
                log.warning(f"Discord channel {kept.id} is left as it is. {error}")
            else:
                self._follow(kept.id, table, Progress.model_validate_json(kept.progress))

    async def open(self, channel: int, table: HostedTable) -> None:
        """Starts following a table in a channel from its latest entry, and saves that."""
        progress = Progress(place=Cursor(table.now.seq, table.now.seq))
        await self._follow(channel, table, progress).save()

    async def table_in(self, channel: int) -> HostedTable | None:
        """Returns the channel's table, refreshed from the database, or `None`.

        It also wakes a channel that is waiting to retry.
        """
        if channel not in self._open:
            return None
        found = self._open[channel][0]
        found.pressed.set()
        await found.table.refresh()
        return found.table if found.is_bound else None

    def bring_the_board_down(self, channel: int) -> None:
        if channel in self._open:
            self._open[channel][0].bring_the_board_down()

    def note_the_last_message(self, channel: int, message: int | None) -> None:
        if channel in self._open:
            self._open[channel][0].note_the_last_message(message)

    async def can_see(self, channel: int) -> bool:
        """Returns whether the bot can see a channel, as it cannot a private thread uninvited."""
        try:
            await self._client.http.get_channel(channel)
        except discord.Forbidden:
            return False
        return True

    def mentions(self, channel: int, user: int) -> bool:
        """Returns whether a user has asked to be mentioned when it is their move."""
        return channel in self._open and user in self._open[channel][0].progress.mentions

    async def mention(self, channel: int, user: int, on: bool) -> None:
        """Turns a user's mentions on or off."""
        found = self._open[channel][0]
        if on:
            found.progress.mentions.setdefault(user, [])
        else:
            found.progress.mentions.pop(user, None)
            found.progress.pings.pop(user, None)
        await found.save()

    async def stop(self) -> None:
        tasks = [task for _, task in self._open.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _follow(self, channel: int, table: HostedTable, progress: Progress) -> Channel:
        if channel in self._open:
            self._open[channel][1].cancel()
        made = Channel(self._client.get_partial_messageable(channel), table, progress, self._store)
        task = asyncio.create_task(made.follow())
        self._open[channel] = made, task

        def ended(_: object) -> None:
            if self._open.get(channel) == (made, task):
                del self._open[channel]

        task.add_done_callback(ended)
        return made
