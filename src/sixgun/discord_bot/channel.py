"""Keeps one channel up to date with what a spectator sees of its table. Play never waits for it."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

import discord

from sixgun.discord_bot.board import MY_HAND, board, public_buttons
from sixgun.discord_bot.layout import attached
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.story import Cursor, Post, lines_of, to_post
from sixgun.discord_bot.text import messages, plain, small
from sixgun.discord_bot.trouble import EXTERNAL_ERRORS, Backoff, cause_of, log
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
"""The most entries to post when catching up. Older ones are skipped, to avoid a flood."""
_PICTURES_REMEMBERED: Final = 50
_NO_CHANNEL: Final = 10003
_BOARD_IS_LOST: Final = (10008, 50083)
"""Discord's error codes for a deleted message and an archived thread. Both need a new board."""


class Progress(Model):
    """The saved state of a channel: what has been posted, and whom to mention."""

    place: Cursor
    board: int | None = None
    """The id of the board's message."""
    pictures: list[str] = []
    """The ids of the latest pictures that were posted, so that they are not posted again."""
    mentions: dict[int, list[str | None]] = {}
    """For each user who asked to be mentioned, the waits on their seat that they know of."""


class Channel:
    """Posts a table's story in one Discord channel, and keeps the board there up to date."""

    def __init__(
        self,
        target: discord.PartialMessageable,
        table: HostedTable,
        progress: Progress,
        store: DiscordStore,
    ) -> None:
        self.table, self.progress, self._target, self._store = table, progress, target, store
        self.pressed = asyncio.Event()
        """Set on any interaction, to retry early: somebody may have fixed what was wrong."""
        self._woken, self._backoff = asyncio.Event(), Backoff(first_delay=15)
        self._drawn: object = None

    @property
    def is_bound(self) -> bool:
        """Whether the table still exists, and is still played in this channel."""
        return not self.table.deleted and self.table.knows(binding.watcher(self._target.id))

    async def save(self) -> None:
        kept = KeptChannel(self._target.id, self.table.id, self.progress.model_dump_json())
        await self._store.keep_channel(kept)

    def redraw(self) -> None:
        """Has the board drawn again, even if it has not changed."""
        self._drawn = None
        self._woken.set()

    async def follow(self) -> None:
        """Updates the channel on every change, until the table leaves it."""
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
        with suppress(*EXTERNAL_ERRORS):
            await self._store.forget_channel(self._target.id)
            if self.progress.board:
                left = f"{plain(self.table.now.name)} is no longer played in this channel."
                message = self._target.get_partial_message(self.progress.board)
                await message.edit(content=left, view=None)

    async def _try_to_catch_up(self) -> float:
        """Catches up, and returns 0, or the seconds to wait before a retry if that failed."""
        where = f"Discord channel {self._target.id}, of table {self.table.id},"
        try:
            await self._catch_up()
        except discord.Forbidden:
            advice = "Let the bot view it, send messages and attach files, then press any button."
            return 20 * self._backoff.note(f"{where} is shut to the bot. {advice}")
        except EXTERNAL_ERRORS as error:
            if getattr(error, "code", None) != _NO_CHANNEL:
                return self._backoff.note(f"{where} is behind: {cause_of(error)}.")
            self.progress.board = None
            with suppress(BadToken, NoTable, StoreError):
                identity = binding.watcher(self._target.id)
                await binding.unbind_table(self.table, identity, "Its channel was deleted.")
            rest = self._backoff.note(f"{where} was deleted. Its host can move it with /sixgun.")
            return rest if self.is_bound else 0
        except NoTable:
            return 0
        except Exception:
            log.exception(f"{where} went wrong.")
            return self._backoff.note(f"{where} will be tried again.")
        self._backoff.reset()
        return 0

    async def _catch_up(self) -> None:
        """Draws the board, posts the new entries, and mentions whoever is awaited."""
        now, progress = self.table.now, self.progress
        # After a restore, the journal may end before what has been posted.
        place = Cursor(*(min(mark, now.seq) for mark in progress.place))
        after = max(min(place), now.seq - MOST_BEHIND)
        entries = [it.seen_by(None) for it in await self.table.records(after, now.seq)]
        seen, skipped = Seen(now, None), after > place.talk
        place = Cursor(*(max(mark, after) for mark in place))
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
                message = self._target.get_partial_message(self.progress.board)
                await message.edit(content=content, view=view)
        except discord.HTTPException as error:
            if error.code in _BOARD_IS_LOST:
                self.progress.board = None
            else:
                self._log_or_raise(error)
        if not self.progress.board:
            sent = await self._target.send(content, view=view, suppress_embeds=True)
            self.progress.board = sent.id
            await self.save()
        self._drawn = drawn

    async def _post(self, seen: Seen, post: Post) -> None:
        """Sends a post's entries, with the first new picture on a card that they name."""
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
        """Mentions each user who asked for it and is newly awaited, unless theirs is `mover`."""
        table, now, mentions = self.table, self.table.now, self.progress.mentions
        if now.version != seen.view.version:
            return  # The table has changed, so the next pass posts its story first.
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
        """Sends a message, which pings only the user `pings`.

        Discord drops a repeat of the same `mark` and text, as after a restart with unsaved
        progress.
        """
        users = [discord.Object(pings)] if pings else False
        try:
            await self._target.send(
                text,
                files=files,
                view=public_buttons(self.table.id, MY_HAND),
                nonce=digest(f"{self._target.id} {self.table.id} {mark} {text}")[:24],
                allowed_mentions=discord.AllowedMentions(users=users),
                suppress_embeds=True,
            )
        except discord.HTTPException as error:
            self._log_or_raise(error)

    def _log_or_raise(self, error: discord.HTTPException) -> None:
        """Logs an error that is about one message's content, and raises any other.

        Retrying such a message, as when AutoMod blocks a word, would hold up all that follow.
        """
        if error.status not in (400, 413):
            raise error
        log.warning(f"Discord channel {self._target.id} refused a message: {cause_of(error)}.")
