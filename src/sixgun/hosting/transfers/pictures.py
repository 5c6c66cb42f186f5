"""Adds pictures to a table within each uploader's quota, and reads them and their thumbnails."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from concurrent.futures import Executor
from contextlib import suppress
from itertools import count
from typing import Final

from sixgun.files.pictures import SMALL_SIDE, counted_size, made_small
from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.hosting.saving.store import StoreError
from sixgun.kernel.errors import NotYours, TooLarge
from sixgun.story.lore.cards import Upload
from sixgun.story.lore.collection import Lore
from sixgun.story.state import StoryState
from sixgun.tables.snapshot import Snapshot

_PART: Final = 3 * 128 * 1024
"""The bytes of a picture read at a time. A multiple of three lets the parts' base64 be joined."""


def uploader(table: HostedTable, token: str) -> str:
    """Returns this token's seat, and refuses a spectator or a closed table."""
    table.now.require_open()
    if (seat := table.now.looker(table.grant(token).seat)) is None:
        raise NotYours("Take a seat to add pictures or notes. This link only watches.")
    return seat


async def add_picture(table: HostedTable, token: str, webp: bytes, room: int) -> str:
    """Saves a picture and returns its id. `room` is the bytes that all the table's may take.

    If the seat's share is full, its unused pictures are dropped first.
    """
    picture = secrets.token_hex(12)

    def make(snapshot: Snapshot) -> Proposal:
        state, seat = snapshot.state, uploader(table, token)
        gone = room_made(state, seat, room, len(webp))
        lore = state.lore.without(gone)
        uploads = {**lore.uploads, picture: Upload(id=picture, by=seat, size=len(webp))}
        move = snapshot.with_lore(Lore(lore.cards, uploads))
        return Proposal(move, pictures={**dict.fromkeys(gone), picture: webp})

    await table.propose(make)
    return picture


async def parts_of_picture(table: HostedTable, picture: str) -> AsyncIterator[bytes]:
    """Yields a picture a part at a time, so that a slow reader holds little of it.

    It ends early if the picture is dropped meanwhile.
    """
    for start in count(0, _PART):
        if part := await table.store.part_of_picture(table.id, picture, start, _PART):
            yield part
        if len(part) < _PART:
            return


async def thumbnail_of(
    table: HostedTable, picture: str, decoding: Executor, turn: asyncio.Lock
) -> bytes | None:
    """Returns a picture's thumbnail, making and saving it on first use, or `None` if it is gone."""
    store = table.store
    if kept := await store.thumbnail(table.id, picture):
        return kept
    # Every seat asks at the same moment when a card is revealed.
    async with turn:
        if kept := await store.thumbnail(table.id, picture):
            return kept
        if not (webp := await store.picture(table.id, picture)):
            return None
        loop = asyncio.get_running_loop()
        made = await loop.run_in_executor(decoding, made_small, webp, SMALL_SIDE)
        with suppress(StoreError):  # On a full disk, serve it without saving it.
            await store.keep_thumbnail(table.id, picture, made)
        return made


def room_made(state: StoryState, seat: str, room: int, more: int = 0) -> list[str]:
    """Returns the ids of the unused pictures to drop so that a seat's fit, with `more` bytes."""
    return _to_drop(state, seat, share_of(state, seat, room) - more, room // 3)


def share_of(state: StoryState, seat: str, room: int) -> int:
    """Returns how many bytes of `room` this seat's pictures may take.

    It depends only on who is at the table. With one quota for all, the players could tell how much
    the game master had hidden.
    """
    masters = [each for each in state.seats if state.runs_the_game(each)]
    if all(map(state.runs_the_game, state.chairs)):
        return room // len(masters)
    if seat in masters:
        return room * 2 // 3 // len(masters)
    return room // 3 // (len(state.seats) - len(masters))


def _to_drop(state: StoryState, seat: str, room: int, for_the_departed: int) -> list[str]:
    """Returns the ids of the pictures to drop so that this seat's fit in `room` bytes.

    Only those that nothing shows are dropped, and only when their room is needed. What departed
    players left counts against a seat only beyond `for_the_departed` bytes, or a newcomer's share
    could start out full.
    """
    own = [it for it in state.lore.uploads.values() if it.by in (seat, None)]

    def fit(uploads: list[Upload]) -> bool:
        mine = sum(counted_size(it.size) for it in uploads if it.by == seat)
        left = sum(counted_size(it.size) for it in uploads if it.by is None)
        return mine + max(0, left - for_the_departed) <= room

    if fit(own):
        return []
    cards = state.index_cards.all.values()
    shown = state.pictures_in_the_open()
    shown |= {picture for card in cards if not card.removed for picture in card.pictures}
    # An earlier version may be wanted back, so its picture is the last to go.
    earlier = {picture for card in cards for picture in card.pictures_for(card.author)}
    for kept in (shown | earlier, shown):
        if fit([it for it in own if it.id in kept]):
            return [it.id for it in own if it.id not in kept]
    raise TooLarge(
        "Your share of this table's room for pictures is full. Take some off their cards, "
        "or ask whoever runs the server to raise SIXGUN_PICTURE_ROOM."
    )
