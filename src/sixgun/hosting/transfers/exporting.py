"""Writes out a hosted table's export or story a piece at a time, so that neither is held whole.

A piece is made only when it is asked for, so a slow reader costs nothing while it is not reading.
"""

import asyncio
from base64 import b64encode
from collections.abc import AsyncIterator, Iterator, Sequence
from datetime import tzinfo
from itertools import chain
from typing import Final, Literal

from sixgun.files.exports import ExportWriter
from sixgun.files.keepsake.book import AFTERTHOUGHTS, Book
from sixgun.files.keepsake.pages import Pages, Part
from sixgun.files.pictures import InBase64
from sixgun.hosting.access.host import Host
from sixgun.hosting.hosted_table import HostedTable, NoTable, Proposal
from sixgun.hosting.saving.store import FEW
from sixgun.hosting.transfers.pictures import parts_of_picture
from sixgun.notices.moving import news_of_an_export
from sixgun.tables.journal import Record
from sixgun.tables.snapshot import Snapshot

_CHARACTERS_IN_A_PIECE: Final = 128 * 1024
_MOST_ENTRIES: Final = 500


async def export(
    table: HostedTable, token: str | None, *, in_ascii: bool = False
) -> AsyncIterator[str]:
    """Announces an export in the journal, and returns an iterator over the file's text.

    `token` is the host's, or `None` for whoever runs the server.
    """
    host = Host(table, token)
    told = f"{host.who} exported the table. "
    told += "The file shows every hand, whisper, private note and hidden card."

    def make(snapshot: Snapshot) -> Proposal:
        host.check()
        return Proposal(snapshot.tell([news_of_an_export(told, table.subscriptions)]))

    snapshot = (await table.propose(make)).snapshot
    writer = ExportWriter(snapshot.model_copy(update={"seed": None}), in_ascii)

    async def pieces() -> AsyncIterator[str]:
        lost: set[str] = set()
        async for piece in _with_pictures(table, snapshot, writer.front(lost), lost):
            yield piece
        async for records in _batches(table, range(1, snapshot.seq + 1)):
            yield await asyncio.to_thread(writer.entries, records)
        yield writer.end()

    return pieces()


async def story(
    table: HostedTable, seat: str | None, format: Literal["md", "html"], zone: tzinfo
) -> AsyncIterator[str]:
    """Yields the pieces of the keepsake, as this seat was told the story, dated in `zone`."""
    snapshot = table.now
    book, pages = Book(snapshot, seat, zone), Pages(format)
    found = [await table.store.perhaps_of_kind(table.id, it, snapshot.seq) for it in AFTERTHOUGHTS]
    async for records in _batches(table, sorted(set(chain(*found)))):
        book.heed(records)

    async def parts() -> AsyncIterator[Iterator[Part]]:
        yield book.opening()
        async for records, struck in _whole_journal(table, snapshot):
            yield book.story(records, struck)
        yield book.cards()
        async for records, struck in _whole_journal(table, snapshot):
            yield book.card_play(records, struck)

    async for some in parts():
        async for piece in _with_pictures(table, snapshot, pages.write(some), set()):
            yield piece
    yield pages.end()


async def _whole_journal(
    table: HostedTable, snapshot: Snapshot
) -> AsyncIterator[tuple[list[Record], set[int]]]:
    """Yields the journal in batches, each with the numbers of its entries that were undone."""
    async for records in _batches(table, range(1, snapshot.seq + 1)):
        yield records, await table.store.struck(table.id, records[0].seq - 1, records[-1].seq)


async def _with_pictures(
    table: HostedTable, snapshot: Snapshot, front: Iterator[str | InBase64], lost: set[str]
) -> AsyncIterator[str]:
    """Yields `front` with its pictures filled in. Any that has been dropped is added to `lost`."""
    while True:
        text, picture = await asyncio.to_thread(_text_up_to_a_picture, front)
        if not (text or picture):
            return
        yield text
        if picture:
            size = 0
            async for part in parts_of_picture(table, picture):
                size += len(part)
                yield b64encode(part).decode()
            if (upload := snapshot.state.lore.uploads.get(picture)) and size != upload.size:
                lost.add(picture)


def _text_up_to_a_picture(front: Iterator[str | InBase64]) -> tuple[str, str | None]:
    """Takes the next piece of text from `front`. Returns it, and the id of any picture next."""
    text = ""
    for piece in front:
        if isinstance(piece, InBase64):
            return text, piece.picture
        text += piece
        if len(text) > _CHARACTERS_IN_A_PIECE:
            break
    return text, None


async def _batches(table: HostedTable, seqs: Sequence[int]) -> AsyncIterator[list[Record]]:
    """Yields the records with these `seqs`, in batches that are small enough to hold."""
    done, most = 0, FEW
    while wanted := seqs[done : done + most]:
        records = await table.store.some_records(table.id, wanted, most)
        if not records:
            raise NoTable
        yield records
        # PostgreSQL sends every row that is asked for, so ask for few when entries are long.
        done, most = done + len(records), min(2 * len(records), _MOST_ENTRIES)
