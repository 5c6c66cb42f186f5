"""Escapes, formats and splits text for Discord, and removes any tokens from it."""

import re
from collections.abc import Iterable, Iterator
from typing import Final

from sixgun.files.markdown import as_markdown
from sixgun.notices.services import DISCORD
from sixgun.notices.wording import fit_to_leave

_ROOM: Final = DISCORD.limit - len("> ")
_SUIT: Final = re.compile("[♣♦♥♠](?!\N{VARIATION SELECTOR-16})")


def plain(text: str) -> str:
    """Returns the text on one line, with markup and mentions escaped and tokens removed."""
    return DISCORD.escape(_on_one_line(text))


def _on_one_line(text: str) -> str:
    # Discord draws a suit as a small grey sign, unless it is asked for the emoji.
    return _SUIT.sub("\\g<0>\N{VARIATION SELECTOR-16}", " ".join(fit_to_leave(text).split()))


def bold(text: str) -> str:
    return f"**{words}**" if (words := plain(text)) else ""


def small(text: str) -> str:
    """Returns the text, made plain, as a line in Discord's small type."""
    return f"-# {words}" if (words := plain(text)) else ""


def quoted(text: str, *, is_a_card: bool = False) -> list[str]:
    """Returns somebody's Markdown as quoted lines, so that none can pass for the table's own."""
    lines = as_markdown(fit_to_leave(text), plain, is_a_card=is_a_card).splitlines()
    return [f"> {line.strip()}" for line in lines]


def fitted(text: str, longest: int) -> str:
    """Returns the text as a label: one line, cut to `longest`, unescaped and never empty."""
    words = _on_one_line(text)
    return (words if DISCORD.size(words) <= longest else f"{_start(words, longest - 1)}…") or "…"


def messages(lines: Iterable[str]) -> list[str]:
    """Packs lines, in order, into as few messages as Discord's length limit allows."""
    made: list[str] = []
    for part in (part for line in lines for part in _parts(line)):
        if made and DISCORD.size(both := f"{made[-1]}\n{part}") <= DISCORD.limit:
            made[-1] = both
        else:
            made.append(part)
    return made


def _parts(line: str) -> Iterator[str]:
    """Yields a line in pieces that each fit in a message. Those after the first are quoted."""
    while DISCORD.size(line) > DISCORD.limit:
        start = _start(line, _ROOM)
        end = start.rfind(" ", len(start) // 2)
        # Never between a backslash and what it escapes.
        end = end if end > 0 else len(start) - (len(start) - len(start.rstrip("\\"))) % 2
        yield line[:end]
        line = f"> {line[end:].lstrip()}"
    if line:
        yield line


def _start(text: str, longest: int) -> str:
    """Returns the first `longest` UTF-16 code units of the text, without splitting a character."""
    return text.encode("utf-16-le")[: 2 * longest].decode("utf-16-le", "ignore")
