"""Decides which of a spectator's entries are posted in the channel, and which share a message."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Final, NamedTuple

from sixgun.discord_bot.text import bold, plain, quoted, small
from sixgun.games import game_called
from sixgun.passages import passages
from sixgun.story.view import StoryView
from sixgun.tables.journal import Entry, struck_by

_TALK: Final = {"say", "revealed", "lore", "clock", "oracle", "scene", "undo", "remember"}
"""The kinds of entry that are posted by themselves, even in the middle of a check."""
_ROUTINE: Final = {"draw", "pair", "shuffle", "go_on", "spark", "waved"}
_DETAILS_IN_A_CALL: Final = 3


class Cursor(NamedTuple):
    """The `seq` up to which talk, and play, have each been posted for good.

    They differ because a call's message changes until its result, while talk goes on below it.
    """

    talk: int
    play: int


@dataclass
class Post:
    """Entries that share a message: one move's, or a call's from its start."""

    entries: list[Entry]
    is_talk: bool = False
    is_a_call: bool = False
    is_open: bool = False
    """Whether it is a call that the table is still waiting on."""


def to_post(entries: Sequence[Entry], place: Cursor, view: StoryView) -> list[Post]:
    """Returns the posts for the entries after `place`, in the order in which they began."""
    summary, posts, call = game_called(view.game).summary, list[Post](), None
    # The entries of one move share their time.
    for _, made in groupby(entries, key=lambda entry: entry.at):
        move = list(made)
        kinds = {entry.kind for entry in move}
        if move[0].kind in _TALK or all(entry.seat is None for entry in move):
            if move[-1].seq > place.talk:
                posts.append(Post(move, is_talk=True))
        # A saved place may be within a move, so only the rest of that move is new.
        elif move := [entry for entry in move if entry.seq > place.play]:
            if call:
                call.entries += move
            else:
                posts.append(Post(move, is_a_call=bool(kinds & summary.calls)))
                call = posts[-1] if posts[-1].is_a_call else None
            if kinds & summary.results:
                call = None
    if call:
        call.is_open = bool(view.pending or view.waiting_on)
    return posts


def lines_of(post: Post, view: StoryView, struck: Collection[int]) -> Iterator[str]:
    """Yields a post as lines of Discord's Markdown. Card play shows only while a call is open."""
    details = [it for it in post.entries if it.weight == "detail" and it.kind not in _ROUTINE]
    shown = {it.seq for it in details[-_DETAILS_IN_A_CALL:] if post.is_open} - {*struck}
    for entry in post.entries:
        if entry.weight == "detail" and entry.seq not in shown:
            continue
        if entry.seq in struck:
            yield f"~~{plain(entry.text[:300])}~~"
        else:
            yield from marked_up(entry, view)
    if post.is_open:
        yield f"⏳ {bold(view.prompt)}"


def marked_up(entry: Entry, view: StoryView) -> Iterator[str]:
    """Yields an entry as lines of Discord's Markdown."""
    for style, text in passages(entry, view):
        if style == "told":
            yield from quoted(text)
        elif style in ("heading", "headstone"):
            yield f"### {'🪦 ' if style == 'headstone' else ''}{plain(text)}"
        else:
            yield {"strong": bold, "plain": plain, "small": small}[style](text)


def newly_struck(entries: Sequence[Entry], place: Cursor) -> set[int]:
    """Returns the numbers of the entries that were undone after `place`."""
    return struck_by(entry for entry in entries if entry.seq > place.talk)
