"""Keeps one channel up to date with what a spectator sees of its table. Play never waits for it."""

import asyncio
import time
from contextlib import suppress
from typing import Final

import discord

from sixgun.discord_bot.board import board
from sixgun.discord_bot.posting import Poster, is_fresh
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.telling import Progress, Teller
from sixgun.discord_bot.text import plain
from sixgun.discord_bot.trouble import EXTERNAL_ERRORS, Backoff, cause_of, log
from sixgun.hosting.access import binding
from sixgun.hosting.access.credentials import BadToken
from sixgun.hosting.hosted_table import HostedTable, NoTable
from sixgun.hosting.live.showing import Sight
from sixgun.hosting.saving.store import StoreError
from sixgun.store.discord import DiscordStore, KeptChannel

BOARD_RESTS: float = 4
"""The least seconds between two moves of the board, which leaves the rate limit to the story."""
_NO_CHANNEL: Final = 10003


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
        self._poster = Poster(target, table.id)
        self._teller = Teller(self._poster, table, progress, self.save)
        self._drawn: object = None
        self._may_move_at = 0.0

    @property
    def is_bound(self) -> bool:
        """Whether the table still exists, and is still played in this channel."""
        return not self.table.deleted and self.table.knows(binding.watcher(self._target.id))

    async def save(self) -> None:
        kept = KeptChannel(self._target.id, self.table.id, self.progress.model_dump_json())
        await self._store.keep_channel(kept)

    def note_the_last_message(self, message: int | None) -> None:
        """Brings the board down if somebody's message is below it. The bot hears of no others."""
        if message and message > (self._poster.last or self.progress.board or 0):
            self._poster.last = message
            self._woken.set()

    def bring_the_board_down(self) -> None:
        """Posts the board afresh, which also brings back one that was deleted."""
        self._poster.last = 0
        self._woken.set()

    @property
    def _board_is_buried(self) -> bool:
        return self._poster.last not in (None, self.progress.board)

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
                    due = self._may_move_at - time.monotonic() if self._board_is_buried else None
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._woken.wait(), due)
        finally:
            del self.table.followers[self._woken]
        with suppress(*EXTERNAL_ERRORS):
            await self._store.forget_channel(self._target.id)
            if self.progress.board:
                left = f"{plain(self.table.now.name)} is no longer played in this channel."
                await self._poster.edit(self.progress.board, left)

    async def _try_to_catch_up(self) -> float:
        """Catches up, and returns 0, or the seconds to wait before a retry if that failed."""
        where = f"Discord channel {self._target.id}, of table {self.table.id},"
        try:
            seen = Seen(now := self.table.now, None)
            await self._teller.catch_up(now, seen)
            await self._draw_board(seen)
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

    async def _draw_board(self, seen: Seen) -> None:
        """Moves the board to the foot of the channel if it may, or else changes it where it is."""
        old, drawn = self.progress.board, board(seen)
        is_resting = time.monotonic() < self._may_move_at
        if old and (is_resting or not self._board_is_buried):
            if drawn == self._drawn:
                return
            if is_fresh(old) and await self._poster.edit(old, *drawn):
                self._drawn = drawn
                return
        self._may_move_at = time.monotonic() + BOARD_RESTS
        if new := await self._poster.send(drawn[0], time.time(), buttons=drawn[1], silent=True):
            self.progress.board, self._drawn = new, drawn
            await self.save()
            await self._poster.delete(old)
        else:
            self._poster.last = old  # Discord refused its words, and would again.
