"""The stamp in a downloaded note, by which the table knows it again and sees what has changed.

Users keep these notes, so a later release must read every stamp that an earlier one wrote.
"""

import re
import zlib
from base64 import urlsafe_b64encode
from collections.abc import Mapping
from typing import Any, Final

from pydantic_core import to_json

from sixgun.kernel.model import Frozen
from sixgun.story.lore.cards import Id
from sixgun.story.lore.links import LINK

STAMPED: Final = (
    *("kind", "name", "text", "secret", "picture", "alt", "aliases", "folder"),
    *("hits", "size", "filled", "hunts", "pinned", "closed", "pins"),
)
"""The fields that a note carries, in the order of their checksums. A new one goes at the end."""
_CHECK_LENGTH: Final = 4


class Stamp(Frozen):
    """The value of the key `sixgun`."""

    id: Id
    was: str
    """A checksum for each field as it was downloaded."""
    as_written: str = ""
    """The body's checksum, if reading it as any other note would move or tidy a part of it."""
    links: dict[str, str] = {}
    """The links that were respelt so that Obsidian can follow them, each with its own spelling."""

    def had(self, field: str, value: object) -> bool:
        """Returns whether this was the field's value when the note was downloaded."""
        start = STAMPED.index(field) * _CHECK_LENGTH
        return self.was[start : start + _CHECK_LENGTH] == _check(value)


def checks_of(fields: Mapping[str, Any]) -> str:
    """Returns a stamp's `was` for these fields."""
    return "".join(_check(fields[field]) for field in STAMPED)


def body_check(body: str) -> str:
    """Returns a stamp's `as_written`. Pictures' ids differ between tables, so they do not count."""
    return _check(re.sub(r"picture:\w+", "", body.strip()))


def respelt(text: str, links: Mapping[str, str]) -> str:
    """Returns the text with the inside of each link replaced as `links` says."""
    if not links:
        return text
    return LINK.sub(lambda it: it[0].replace(it[1], links.get(it[1], it[1]), 1), text)


def _check(value: object) -> str:
    return urlsafe_b64encode(zlib.crc32(to_json(value)).to_bytes(4)[1:]).decode()
