"""Commands that may or may not have been carried out, since no answer came."""

import secrets
from collections.abc import Mapping
from typing import Any

from sixgun.tables.snapshot import About


class Unanswered:
    """Makes the same move, sent again before the server has answered anything, into a retry."""

    def __init__(self) -> None:
        self._commands: dict[str, dict[str, Any]] = {}

    def command_for(self, verb: str, args: Mapping[str, Any], about: About) -> dict[str, Any]:
        """Returns the command to send. A retry keeps its first `key`, and its first `about`."""
        new = {"verb": verb, "args": args, "about": about, "key": secrets.token_urlsafe()}
        return self._commands.setdefault(repr((verb, args)), new)

    def clear(self) -> None:
        self._commands.clear()
