"""Sends, changes and deletes the bot's public messages in one channel."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Final

import discord

from sixgun.discord_bot.board import Buttons, public_buttons
from sixgun.discord_bot.trouble import cause_of, log
from sixgun.hosting.access.credentials import digest

_IS_LOST: Final = (10008, 50083)
"""Discord's error codes for a deleted message and an archived thread. Both need a new message."""
_FRESH_FOR: Final = timedelta(minutes=55)
"""Discord allows few edits to a message that is over an hour old, and makes the rest wait."""


def is_fresh(message: int) -> bool:
    """Returns whether a message is new enough to be edited freely."""
    return discord.utils.utcnow() - discord.utils.snowflake_time(message) < _FRESH_FOR


class Poster:
    """Writes in one channel for one table."""

    def __init__(self, target: discord.PartialMessageable, table_id: str) -> None:
        self._target, self._table_id = target, table_id
        self.last: int | None = None
        """The id of the newest message that is known to be in the channel."""

    async def send(
        self,
        text: str,
        mark: object,
        *,
        buttons: Buttons = (),
        files: Sequence[discord.File] = (),
        pings: int | None = None,
        silent: bool = False,
    ) -> int | None:
        """Sends a message, which pings only the user `pings`, and returns its id if it was taken.

        Discord drops a repeat of the same `mark` and text, as after a restart with unsaved
        progress.
        """
        users = [discord.Object(pings)] if pings else False
        try:
            sent = await self._target.send(
                text,
                files=files,
                view=public_buttons(self._table_id, buttons),
                nonce=digest(f"{self._target.id} {self._table_id} {mark} {text}")[:24],
                allowed_mentions=discord.AllowedMentions(users=users),
                suppress_embeds=True,
                silent=silent,
            )
        except discord.HTTPException as error:
            self._log_or_raise(error)
            return None
        self.last = sent.id
        return sent.id

    async def edit(self, message: int, text: str, buttons: Buttons = ()) -> bool:
        """Changes a message, and returns whether it is still there."""
        view = public_buttons(self._table_id, buttons)
        try:
            await self._target.get_partial_message(message).edit(content=text, view=view)
        except discord.HTTPException as error:
            if error.code in _IS_LOST:
                return False
            self._log_or_raise(error)
        return True

    async def delete(self, message: int | None) -> None:
        if message:
            with suppress(discord.NotFound):
                await self._target.get_partial_message(message).delete()

    def _log_or_raise(self, error: discord.HTTPException) -> None:
        """Logs an error that is about one message's content, and raises any other.

        Retrying such a message, as when AutoMod blocks a word, would hold up all that follow.
        """
        if error.status not in (400, 413):
            raise error
        log.warning(f"Discord channel {self._target.id} refused a message: {cause_of(error)}.")
