"""Keeps one channel up to date with its table, as a spectator would. Play never waits for it."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

import discord

from sixgun.discord_bot.board import MY_HAND, board, public_buttons
from sixgun.discord_bot.layout import attached
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.story import Place, Post, lines_of, to_post
from sixgun.discord_bot.text import messages, plain, small
from sixgun.discord_bot.trouble import OUTSIDE, Trouble, cause_of, log
from sixgun.hosting.access import binding
from sixgun.hosting.access.credentials import BadToken, digest
from sixgun.hosting.hosted_table import HostedTable, NoTable
from sixgun.hosting.live.showing import Sight
from sixgun.hosting.saving.store import StoreError
from sixgun.kernel.model import Model
from sixgun.notices.outbox import waits_of
from sixgun.store.discord import DiscordStore, KeptChannel
from sixgun.tables.journal import Entry

MOST_BEHIND: Final = 150
"""Entries. Any before those would only flood the channel, and are left to the journal."""
_PICTURES_REMEMBERED: Final = 50
_NO_CHANNEL: Final = 10003
_BOARD_IS_LOST: Final = (10008, 50083)
"""It was deleted; or its thread was archived, which only a new message undoes."""


class Progress(Model):
    place: Place
    board: int | None = None
    pictures: list[str] = []
    """Those that have been posted."""
    mentions: dict[int, list[str | None]] = {}
    """By user who has asked for them: the waits that they know of."""


class Channel:
    def __init__(
        self,
        there: discord.PartialMessageable,
        table: HostedTable,
        progress: Progress,
        store: DiscordStore,
    ) -> None:
        self.table, self.progress, self._there, self._store = table, progress, there, store
        self.pressed = asyncio.Event()
        """Somebody is there, so whatever was wrong may have been put right."""
        self._woken, self._trouble = asyncio.Event(), Trouble(first_rest=15)
        self._drawn: object = None

    @property
    def is_bound(self) -> bool:
        return not self.table.deleted and self.table.knows(binding.watcher(self._there.id))

    async def save(self) -> None:
        kept = KeptChannel(self._there.id, self.table.id, self.progress.model_dump_json())
        await self._store.keep_channel(kept)

    def redraw(self) -> None:
        self._drawn = None
        self._woken.set()

    async def follow(self) -> None:
        """Returns when the table has left the channel."""
        self.table.followers[self._woken] = Sight(None, ())
        try:
            while self.is_bound:
                self._woken.clear()
                if rest := await self._try_to_catch_up():
                    self.pressed.clear()
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self.pressed.wait(), rest)
                else:
                    await self._woken.wait()
        finally:
            del self.table.followers[self._woken]
        with suppress(*OUTSIDE):
            await self._store.forget_channel(self._there.id)
            if self.progress.board:
                left = f"{plain(self.table.now.name)} is no longer played in this channel."
                message = self._there.get_partial_message(self.progress.board)
                await message.edit(content=left, view=None)

    async def _try_to_catch_up(self) -> float:
        """Gives the seconds to rest, if it could not."""
        where = f"Discord channel {self._there.id}, of table {self.table.id},"
        try:
            await self._catch_up()
        except discord.Forbidden:
            advice = "Let the bot view it, send messages and attach files, then press any button."
            return 20 * self._trouble.note(f"{where} is shut to the bot. {advice}")
        except OUTSIDE as error:
            if getattr(error, "code", None) != _NO_CHANNEL:
                return self._trouble.note(f"{where} is behind: {cause_of(error)}.")
            self.progress.board = None
            with suppress(BadToken, NoTable, StoreError):
                identity = binding.watcher(self._there.id)
                await binding.unbind_table(self.table, identity, "Its channel was deleted.")
            rest = self._trouble.note(f"{where} was deleted. Its host can move it with /sixgun.")
            return rest if self.is_bound else 0
        except NoTable:
            return 0
        except Exception:
            log.exception(f"{where} went wrong.")
            return self._trouble.note(f"{where} will be tried again.")
        self._trouble.over()
        return 0

    async def _catch_up(self) -> None:
        now, progress = self.table.now, self.progress
        # A restored backup is behind what has been told.
        place = Place(*(min(mark, now.seq) for mark in progress.place))
        after = max(min(place), now.seq - MOST_BEHIND)
        entries = [it.seen_by(None) for it in await self.table.records(after, now.seq)]
        seen, skipped = Seen(now, None), after > place.talk
        place = Place(*(max(mark, after) for mark in place))
        posts, so_far = to_post(entries, place, seen.view.pending is not None)
        await self._draw_board(seen, so_far)
        if skipped:
            await self._send(small("Much has happened meanwhile. It is all in the journal."), after)
        progress.place = place
        for post in posts:
            await self._post(seen, post)
            progress.place = post.reaches
            if post.entries:
                await self.save()
        await self._mention(seen, entries[-1].seat if entries else None)

    async def _draw_board(self, seen: Seen, so_far: Sequence[Entry]) -> None:
        if (drawn := board(seen, so_far)) == self._drawn:
            return
        content, view = drawn[0], public_buttons(self.table.id, drawn[1])
        try:
            if self.progress.board:
                message = self._there.get_partial_message(self.progress.board)
                await message.edit(content=content, view=view)
        except discord.HTTPException as error:
            if error.code in _BOARD_IS_LOST:
                self.progress.board = None
            else:
                self._unless_only_that_message(error)
        if not self.progress.board:
            sent = await self._there.send(content, view=view, suppress_embeds=True)
            self.progress.board = sent.id
            await self.save()
        self._drawn = drawn

    async def _post(self, seen: Seen, post: Post) -> None:
        named, shown = [it.data.get("lore") for it in post.entries], self.progress.pictures
        cards = [it for it in seen.lore() if it.id in named] if any(named) else []
        card = next((it for it in cards if it.picture and it.picture not in shown), None)
        webp = card and await self.table.store.picture(self.table.id, card.picture or "")
        parts = messages(line for entry in post.entries for line in lines_of(entry))
        for at, part in enumerate(parts, 1):
            files = attached(webp, card.alt) if card and webp and at == len(parts) else []
            await self._send(part, (post.entries[0].seq, at), files)
        if card and card.picture:
            self.progress.pictures = [*shown, card.picture][-_PICTURES_REMEMBERED:]

    async def _mention(self, seen: Seen, mover: str | None) -> None:
        table, now, mentions = self.table, self.table.now, self.progress.mentions
        if now.version != seen.view.version:
            return  # It goes round again, and tells the story first.
        for user, known in list(mentions.items()):
            identity = binding.player(user)
            seat = table.grant(identity).seat if table.knows(identity) else None
            waits = waits_of(now, seat) if seat else set()
            if seat and waits - {*known} and seat != mover:
                line = plain(f"The table is waiting on {now.state.name(seat)}.")
                await self._send(f"<@{user}> {line}", now.version, pings=user)
            if waits != {*known} and user in mentions:
                mentions[user] = [*waits]
                await self.save()

    async def _send(
        self, text: str, mark: object, files: Sequence[discord.File] = (), pings: int | None = None
    ) -> None:
        """Discord drops a repeat of the same `mark`, as when a restart came before it was saved."""
        users = [discord.Object(pings)] if pings else False
        try:
            await self._there.send(
                text,
                files=files,
                view=public_buttons(self.table.id, MY_HAND),
                nonce=digest(f"{self._there.id} {self.table.id} {mark} {text}")[:24],
                allowed_mentions=discord.AllowedMentions(users=users),
                suppress_embeds=True,
            )
        except discord.HTTPException as error:
            self._unless_only_that_message(error)

    def _unless_only_that_message(self, error: discord.HTTPException) -> None:
        """As when AutoMod blocks a word. Trying again would hold up all that comes after."""
        if error.status not in (400, 413):
            raise error
        log.warning(f"Discord channel {self._there.id} refused a message: {cause_of(error)}.")
