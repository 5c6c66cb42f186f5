"""Posts a table's story in its channel: each call and its result, the talk, and the mentions."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from typing import Final, NamedTuple

import discord

from sixgun.discord_bot.board import Buttons
from sixgun.discord_bot.layout import attached
from sixgun.discord_bot.posting import Poster, is_fresh
from sixgun.discord_bot.seen import Seen
from sixgun.discord_bot.story import Cursor, Post, lines_of, newly_struck, to_post
from sixgun.discord_bot.text import messages, plain, small
from sixgun.hosting.access import binding
from sixgun.hosting.hosted_table import HostedTable
from sixgun.kernel.model import Model
from sixgun.kernel.wording.words import clipped
from sixgun.notices.outbox import waits_of
from sixgun.tables.journal import struck_by
from sixgun.tables.snapshot import Snapshot

MOST_BEHIND: Final = 150
"""The most entries to post when catching up. Older ones are skipped, to avoid a flood."""
_REMEMBERED: Final = 50
"""How many posts an undo can still strike, and how many pictures are not posted again."""
_MOST_BUTTONS: Final = 3


class Posted(NamedTuple):
    """The ids of a post's messages, and the numbers of its entries."""

    messages: list[int]
    seqs: list[int]


class Progress(Model):
    """The saved state of a channel: what has been posted, and whom to mention."""

    place: Cursor
    board: int | None = None
    """The id of the board's message."""
    call: int | None = None
    """The id of the message of the call that is open."""
    posted: list[Posted] = []
    """The latest posts that an undo could take back."""
    pictures: list[str] = []
    """The ids of the latest pictures that were posted, so that they are not posted again."""
    mentions: dict[int, list[str | None]] = {}
    """For each user who asked to be mentioned, the waits on their seat that they know of."""
    pings: dict[int, int] = {}
    """The id of each user's unanswered mention, which is deleted once they have moved."""


class Teller:
    """Brings a channel's story up to date, and calls `save` after each change to `progress`."""

    def __init__(
        self,
        poster: Poster,
        table: HostedTable,
        progress: Progress,
        save: Callable[[], Awaitable[None]],
    ) -> None:
        self._poster, self._table, self._progress, self._save = poster, table, progress, save
        self._call_as_drawn: object = None

    async def catch_up(self, now: Snapshot, seen: Seen) -> None:
        """Posts what is new to a spectator, strikes what was undone, and mentions the awaited."""
        progress = self._progress
        # After a restore, the journal may end before what has been posted.
        place = Cursor(*(min(mark, now.seq) for mark in progress.place))
        after = max(min(place), now.seq - MOST_BEHIND)
        entries = [it.seen_by(None) for it in await self._table.records(after, now.seq)]
        if after > place.talk:
            skipped = small("Much has happened meanwhile. It is all in the journal.")
            await self._poster.send(skipped, after)
        progress.place = place = Cursor(*(max(mark, after) for mark in place))
        await self._strike(seen, newly_struck(entries, place))
        posts, struck = to_post(entries, place, seen.view), struck_by(entries)
        for post in posts:
            await self._post(seen, post, struck)
        open_call = next((post for post in posts if post.is_open), None)
        progress.place = Cursor(now.seq, open_call.entries[0].seq - 1 if open_call else now.seq)
        if progress.call and not open_call:
            # Its start is further back than was read, or has gone with a restore.
            await self._poster.delete(progress.call)
            progress.call = None
            await self._save()
        await self._mention(now, seen, entries[-1].seat if entries else None)

    async def _post(self, seen: Seen, post: Post, struck: Collection[int]) -> None:
        """Sends a post, or grows the open call's message into it."""
        progress, first, last = self._progress, post.entries[0].seq, post.entries[-1].seq
        growing = progress.call if post.is_a_call else None
        if not growing:
            # What was undone before anybody read it is left out.
            post.entries = [entry for entry in post.entries if entry.seq not in struck]
        parts = messages(lines_of(post, seen.view, struck))
        if post.is_open:
            await self._show_call(parts[-1], _buttons_for(seen), first)
            return
        ids = []
        if growing and parts and is_fresh(growing) and await self._poster.edit(growing, parts[0]):
            ids.append(growing)
        else:
            await self._poster.delete(growing)
        for at, part in list(enumerate(parts, 1))[len(ids) :]:
            files = await self._picture(seen, post) if at == len(parts) else []
            if sent := await self._poster.send(part, (first, at), files=files):
                ids.append(sent)
        if growing:
            progress.call = self._call_as_drawn = None
        progress.place = progress.place._replace(**{"talk" if post.is_talk else "play": last})
        if ids and any(entry.kind != "say" for entry in post.entries):
            posted = Posted(ids, [entry.seq for entry in post.entries])
            progress.posted = [*progress.posted, posted][-_REMEMBERED:]
        if ids or growing:
            await self._save()

    async def _show_call(self, text: str, buttons: Buttons, mark: int) -> None:
        old = self._progress.call
        if (text, buttons) == self._call_as_drawn and old:
            return
        if not (old and is_fresh(old) and await self._poster.edit(old, text, buttons)):
            self._progress.call = await self._poster.send(text, (mark, old), buttons=buttons)
            await self._save()
            await self._poster.delete(old)
        self._call_as_drawn = text, buttons

    async def _picture(self, seen: Seen, post: Post) -> Sequence[discord.File]:
        """Returns the first picture on a card that a post names, unless it was posted lately."""
        named, shown = [it.data.get("lore") for it in post.entries], self._progress.pictures
        cards = [it for it in seen.lore() if it.id in named] if any(named) else []
        cards.sort(key=lambda card: named.index(card.id))
        card = next((it for it in cards if it.picture and it.picture not in shown), None)
        if card is None or card.picture is None:
            return []
        self._progress.pictures = [*shown, card.picture][-_REMEMBERED:]
        return attached(await self._table.store.picture(self._table.id, card.picture), card.alt)

    async def _strike(self, seen: Seen, undone: set[int]) -> None:
        """Writes again each post that has an undone entry, with that entry struck through."""
        table = self._table
        for ids, seqs in self._progress.posted:
            if not undone.intersection(seqs):
                continue
            after, through = seqs[0] - 1, seqs[-1]
            records = await table.records(after, through)
            post = Post([it.seen_by(None) for it in records if it.seq in seqs])
            struck = await table.store.struck(table.id, after, through)
            parts = messages(lines_of(post, seen.view, struck))
            for message, part in zip(ids, parts, strict=False):
                await self._poster.edit(message, part)
            for spare in ids[len(parts) :]:
                await self._poster.delete(spare)

    async def _mention(self, now: Snapshot, seen: Seen, mover: str | None) -> None:
        """Mentions each user who asked for it and is newly awaited, unless theirs is `mover`."""
        table, mentions, pings = self._table, self._progress.mentions, self._progress.pings
        if table.now.version != now.version:
            return  # The table has changed, so the next pass posts its story first.
        for user, known in list(mentions.items()):
            identity = binding.player(user)
            seat = table.grant(identity).seat if table.knows(identity) else None
            waits = waits_of(now, seat) if seat else set()
            if waits == {*known}:
                continue
            await self._poster.delete(pings.pop(user, None))
            if seat and waits - {*known} and seat != mover:
                text = f"<@{user}> {plain(_what_is_wanted(seen, seat))}"
                if sent := await self._poster.send(text, now.version, pings=user):
                    pings[user] = sent
            if user in mentions:
                mentions[user] = [*waits]
            await self._save()


def _what_is_wanted(seen: Seen, seat: str) -> str:
    """Returns what the table wants of a seat, in a spectator's words, since all can read them."""
    view = seen.view
    name = next(it.mentioned for it in view.seats if it.id == seat)
    if view.undo_request and seat in view.undo_request.approvers:
        return f"It is for {name} to allow an undo, or refuse it."
    if seat in view.waiting_on:
        return clipped(view.prompt)
    if seat == view.to_narrate:
        return f"It is for {name} to tell how it goes."
    return f"The story is waiting to hear from {name}."


def _buttons_for(seen: Seen) -> Buttons:
    """Returns a button for each seat that is awaited. Any of them opens its presser's own hand."""
    awaited = [it for it in seen.view.seats if it.id in seen.view.waiting_on][:_MOST_BUTTONS]
    return [(f"{clipped(it.name, 40)}: your move", f"hand {it.id}") for it in awaited]
