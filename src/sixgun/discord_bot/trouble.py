"""One line for each thing that goes wrong, however often it does, and a growing rest after it."""

import logging
from typing import Final

import aiohttp
import discord

from sixgun.hosting.saving.store import StoreError

log: Final = logging.getLogger("sixgun")
OUTSIDE: Final = (discord.DiscordException, aiohttp.ClientError, OSError, StoreError)
"""What is no fault of ours."""
_LONGEST_REST: Final = 15 * 60


class Trouble:
    def __init__(self, first_rest: float) -> None:
        self._first_rest, self._times = first_rest, 0
        self._said: set[str] = set()

    def note(self, line: str) -> float:
        """Gives the seconds to rest."""
        if line not in self._said:
            self._said.add(line)
            log.warning(line)
        self._times += 1
        return float(min(self._first_rest * 2 ** min(self._times - 1, 10), _LONGEST_REST))

    def over(self) -> None:
        self._said, self._times = set(), 0


def cause_of(error: BaseException) -> str:
    """Never its own text, which can quote what was sent, or an address with a token in it."""
    if isinstance(error, discord.HTTPException):
        return f"Discord answered {error.status}, code {error.code}"
    return "the database failed" if isinstance(error, StoreError) else "Discord cannot be reached"
