"""Words made fit for Discord. Everything that the bot writes goes through here."""

from collections.abc import Iterable, Iterator
from typing import Final

from sixgun.files.markdown import as_markdown
from sixgun.notices.services import DISCORD
from sixgun.notices.wording import fit_to_leave

_ROOM: Final = DISCORD.limit - len("> ")


def plain(text: str) -> str:
    """On one line, with no markup, mention or token left in it."""
    return DISCORD.escape(" ".join(fit_to_leave(text).split()))


def bold(text: str) -> str:
    return f"**{words}**" if (words := plain(text)) else ""


def small(text: str) -> str:
    return f"-# {words}" if (words := plain(text)) else ""


def quoted(text: str) -> list[str]:
    """What somebody wrote in Markdown, so that no line of it can pass for the table's own."""
    return [f"> {line.strip()}" for line in as_markdown(fit_to_leave(text), plain).splitlines()]


def fitted(text: str, longest: int) -> str:
    """For a label, which takes no markup and cannot be empty."""
    words = " ".join(fit_to_leave(text).split())
    return (words if DISCORD.size(words) <= longest else f"{_start(words, longest - 1)}…") or "…"


def messages(lines: Iterable[str]) -> list[str]:
    """As few as will hold these lines."""
    made: list[str] = []
    for part in (part for line in lines for part in _parts(line)):
        if made and DISCORD.size(both := f"{made[-1]}\n{part}") <= DISCORD.limit:
            made[-1] = both
        else:
            made.append(part)
    return made


def _parts(line: str) -> Iterator[str]:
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
    return text.encode("utf-16-le")[: 2 * longest].decode("utf-16-le", "ignore")
