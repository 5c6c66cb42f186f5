"""Decides which of a spectator's entries are posted in the channel, and which share a message."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from sixgun.discord_bot.text import bold, plain, quoted
from sixgun.tables.journal import Entry, struck_by

_TALK: Final = {"say", "revealed", "lore", "clock", "oracle", "scene"}
_UNTOLD: Final = {"draw", "pair", "shuffle", "go_on", "spark", "waved"}
_OUTCOME: Final = "outcome"


class Cursor(NamedTuple):
    """The `seq` up to which talk, and card play, have each been posted.

    They differ because talk is posted at once, and card play only when its check ends.
    """

    talk: int
    play: int


class Post(NamedTuple):
    """Entries to post together, and the cursor to save once they are sent."""

    entries: list[Entry]
    reaches: Cursor


def _is_talk(entry: Entry) -> bool:
    return entry.kind in _TALK or entry.seat is None


def to_post(
    entries: Sequence[Entry], place: Cursor, pending: bool
) -> tuple[list[Post], list[Entry]]:
    """Returns the posts for the entries after `place`, and the entries that are held back.

    Card play is held back while its check is `pending`.
    """
    struck, (talk, play) = struck_by(entries), place
    posts, held = list[Post](), list[Entry]()
    last_outcome = max((it.seq for it in entries if it.kind == _OUTCOME), default=0)

    def flush(through: int) -> None:
        nonlocal held, play
        play = max(play, through)
        posts.append(Post(held, Cursor(talk, play)))
        held = []

    for entry in entries:
        if entry.kind in _UNTOLD or entry.seq in struck:
            continue
        if not _is_talk(entry):
            if entry.seq > play:
                held.append(entry)
            if entry.kind == _OUTCOME and held:
                flush(entry.seq)
        elif entry.seq > talk:
            in_a_check = pending or entry.seq < last_outcome
            if held and not in_a_check:
                flush(entry.seq)
            talk = entry.seq
            posts.append(Post([entry], Cursor(talk, play)))
    if entries and not pending:
        talk = max(talk, entries[-1].seq)
        flush(talk)
    return posts, held


def lines_of(entry: Entry) -> Iterator[str]:
    """Yields an entry as lines of Discord's Markdown, with anybody's own words quoted."""
    speaker, words = entry.data.get("speaker"), entry.data.get("text")
    if entry.kind == "say" and isinstance(speaker, str) and isinstance(words, str):
        yield from (bold(speaker), *quoted(words))
    elif entry.kind in ("lore", "revealed") and words and not entry.data.get("back"):
        yield from (bold(entry.text.partition(f": {words}")[0]), *quoted(str(words)))
    elif entry.kind in ("session", "scene", "pause", _OUTCOME):
        yield bold(entry.text)
    else:
        yield plain(entry.text)
