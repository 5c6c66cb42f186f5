"""Logs the bot's failures without repeating them, and backs off before each retry."""

import logging
from typing import Final

import aiohttp
import discord

from sixgun.hosting.saving.store import StoreError

log: Final = logging.getLogger("sixgun")
EXTERNAL_ERRORS: Final = (discord.DiscordException, aiohttp.ClientError, OSError, StoreError)
"""The errors that come from Discord, the network or the database, and not from a bug."""
_LONGEST_DELAY: Final = 15 * 60


class Backoff:
    """An exponential backoff that logs each distinct failure once, until it is reset."""

    def __init__(self, first_delay: float) -> None:
        self._first_delay, self._times = first_delay, 0
        self._said: set[str] = set()

    def note(self, line: str) -> float:
        """Counts a failure, logs `line` if it is new, and returns the seconds to wait."""
        if line not in self._said:
            self._said.add(line)
            log.warning(line)
        self._times += 1
        return float(min(self._first_delay * 2 ** min(self._times - 1, 10), _LONGEST_DELAY))

    def reset(self) -> None:
        self._said, self._times = set(), 0


def cause_of(error: BaseException) -> str:
    """Returns a cause that is safe to log. An error's own text can hold a message or a token."""
    if isinstance(error, discord.HTTPException):
        return f"Discord answered {error.status}, code {error.code}"
    if isinstance(error, aiohttp.ClientConnectorCertificateError):
        return "Discord's certificate could not be verified. Behind a proxy, set SSL_CERT_FILE"
    return "the database failed" if isinstance(error, StoreError) else "Discord cannot be reached"
