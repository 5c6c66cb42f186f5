"""What a notice says, and how text is cut to fit a service."""

import re
from bisect import bisect_right
from typing import Final

from sixgun.notices.services import URL, Service

_TOKEN: Final = re.compile(r"[0-9a-f]{32,}", re.IGNORECASE)
_TABLE_LINK: Final = re.compile(r"(/|%(25)*2F)t(/|%(25)*2F)", re.IGNORECASE)
"""Matches a link to a table. Other sites' links have long runs of hex too, and must keep them."""
_CONTROLS: Final = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def waiting(table: str, character: str, link: str = "", moved: bool = False) -> str:
    """Returns the notice that a table is waiting on a character. `moved` adds that its link is new.

    It does not say what for, because a lock screen or a channel has other readers.
    """
    advice = ""
    if moved:
        advice = " It has a new address, so if the door is shut, ask the host for the invite."
    return fit_to_leave(f"{table} is waiting on {character}.{advice}\n{link}")


def trial(table: str, link: str) -> str:
    """Returns the text of a test notice."""
    return fit_to_leave(f"This is a test from {table}. It works.\n{link}")


def story_line(text: str) -> str:
    """Returns an entry's text for the mirror, indented so that no line passes for a new entry."""
    return fit_to_leave(text).replace("\n", "\n    ")


def fit_to_leave(text: str) -> str:
    """Returns the text without control characters, or anything shaped like a token.

    A player may paste their own link in talk, and it must not reach another service.
    """
    parts = URL.split(_CONTROLS.sub("", text))
    return "".join(
        part if at % 2 and not _TABLE_LINK.search(part) else _TOKEN.sub("(secret removed)", part)
        for at, part in enumerate(parts)
    ).strip()


def first_message(service: Service, text: str) -> tuple[str, str]:
    """Returns as much of the text as fits in one message, escaped, and the rest unescaped."""

    def size(end: int) -> int:
        return service.size(service.escape(text[:end]))

    end = bisect_right(range(1, min(len(text), service.limit) + 1), service.limit, key=size)
    if end < len(text):
        breaks = (text.rfind(gap, end // 2, end + 1) for gap in "\n ")
        end = next((at for at in breaks if at > 0), end)
    return service.escape(text[:end].rstrip()), text[end:].lstrip()
