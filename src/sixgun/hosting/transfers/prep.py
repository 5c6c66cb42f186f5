"""Brings a folder of notes to a hosted table, all or nothing, and downloads cards as one."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping, Sequence
from random import SystemRandom
from typing import IO, Final, NamedTuple

from sixgun.files.folders.bringing import Bringing, PrepBrought
from sixgun.files.folders.folder import Folder, Skipped, open_zip
from sixgun.files.folders.pictures import Pictures
from sixgun.files.folders.reading import FolderReader, NoteFile
from sixgun.files.folders.writing import FolderWriter
from sixgun.files.folders.zipping import Zipper
from sixgun.hosting.hosted_table import HostedTable, Proposal
from sixgun.hosting.transfers.pictures import room_made, share_of, uploader
from sixgun.kernel.events import Event
from sixgun.kernel.wording.words import capitalised
from sixgun.story.lore.cards import Upload
from sixgun.story.lore.collection import Lore
from sixgun.story.lore.links import file_stem
from sixgun.story.lore.writing import within_limits
from sixgun.story.state import StoryState
from sixgun.tables.snapshot import Snapshot

_PLANS_ON_A_THREAD: Final = 3
_PIECE_BYTES: Final = 256 * 1024


class Wishes(NamedTuple):
    """How a folder is to be brought."""

    is_a_preview: bool
    leave_out: Sequence[str]
    picture_room: int
    on_progress: Callable[[int, int], None]
    """A function that is told how many of the new pictures are done, and of how many."""


async def bring_prep(table: HostedTable, token: str, zip: IO[bytes], wishes: Wishes) -> PrepBrought:
    """Makes cards of a zip's notes, unless this is a preview, and says what became of each file."""
    seat, state = uploader(table, token), table.now.state
    folder = await asyncio.to_thread(open_zip, zip)
    known = await asyncio.to_thread(_fetchable, state, seat)
    pictures = Pictures(folder.pictures, seat, known, await _digests(table, folder, known.values()))

    def read() -> tuple[list[NoteFile], list[Skipped], dict[str, bytes]]:
        reader, made = FolderReader(folder, pictures, wishes.leave_out), {}
        if not wishes.is_a_preview:
            made = pictures.shrunk(share_of(state, seat, wishes.picture_room), wishes.on_progress)
        return reader.notes(), reader.skipped, made

    notes, skipped, made = await asyncio.to_thread(read)
    if folder.playset:
        why = "A playset's rules and characters are for starting a table. Its notes are brought."
        skipped.append(Skipped(file=folder.playset.path, why=why))

    def plan(state: StoryState) -> Bringing:
        usable = _fetchable(state, seat).keys() | pictures.wanted.keys()
        return Bringing(state, seat, notes, usable, SystemRandom())

    # If somebody writes on a card meanwhile, plan again here, where it holds up no other table.
    for _ in range(_PLANS_ON_A_THREAD):
        bringing = await asyncio.to_thread(plan, table.now.state)
        if bringing.planned_on is table.now.state.lore:
            break

    def make(snapshot: Snapshot) -> Proposal | None:
        nonlocal bringing
        uploader(table, token)
        if snapshot.state.lore is not bringing.planned_on:
            bringing = plan(snapshot.state)
        if not bringing.written:
            return None
        uploads = {it.id: it for it in pictures.uploads_for(made)}
        return _proposal(snapshot, seat, bringing, uploads, made, wishes.picture_room)

    if not wishes.is_a_preview:
        await table.propose(make)
    bringing.report.skipped += skipped
    return bringing.report


def _fetchable(state: StoryState, seat: str) -> dict[str, Upload]:
    return {key: it for key, it in state.lore.uploads.items() if state.may_fetch(seat, key)}


async def _digests(table: HostedTable, folder: Folder, known: Iterable[Upload]) -> dict[bytes, str]:
    """Returns the ids, by SHA-256, of the table's pictures that may have come back in a folder."""
    sizes = {file.size for file in folder.pictures if file.extension == "webp"}
    digests = {}
    for upload in (upload for upload in known if upload.size in sizes):
        if webp := await table.store.picture(table.id, upload.id):
            digests[hashlib.sha256(webp).digest()] = upload.id
    return digests


def _proposal(
    snapshot: Snapshot,
    seat: str,
    bringing: Bringing,
    uploads: Mapping[str, Upload],
    made: Mapping[str, bytes],
    room: int,
) -> Proposal:
    """Returns the change that saves these cards and the pictures that they show, or refuses."""
    state = snapshot.state
    shown = {picture for card in bringing.written.values() for picture in card.pictures}
    new = {key: upload for key, upload in uploads.items() if key in shown}
    lore = within_limits(Lore(bringing.lore().cards, {**state.lore.uploads, **new}), seat)
    gone = room_made(state.model_copy(update={"lore": lore}), seat, room) if new else []
    added = {key: made[key] for key in new if key not in state.lore.uploads}
    move = snapshot.with_lore(lore.without(gone), _news(state, seat, bringing))
    return Proposal(move, pictures={**dict.fromkeys(gone), **added})


def _news(state: StoryState, seat: str, bringing: Bringing) -> Iterator[Event]:
    """Yields a journal entry for each card whose front everybody sees, and that has changed."""
    for card in (card for card in bringing.written.values() if card.is_public):
        old = state.lore.cards[card.id]
        cards = state.index_cards.finder(None)
        fronts = {(it.name, cards.text_as_shown(it.text, it), it.picture) for it in (old, card)}
        if len(fronts) > 1:
            text = capitalised(f"{state.name(seat)} changed {card.name}.")
            data = {"lore": card.id, "name": card.name, "text": ""}
            yield Event(seat=seat, kind="lore", text=text, data=data)


def notes_of(snapshot: Snapshot, seat: str | None) -> FolderWriter:
    """Returns the writer of a folder with all the cards that this seat may see."""
    state = snapshot.state
    return FolderWriter(state.index_cards, snapshot.looker(seat), state.lore.uploads)


async def zipped(
    table: HostedTable, top: str, writer: FolderWriter, beside: Mapping[str, str] = {}
) -> AsyncIterator[bytes]:
    """Yields the pieces of a zip: the files `beside`, the notes and their pictures, in `top`."""
    zipper, notes = Zipper(file_stem(top)), writer.notes()

    def next_piece() -> bytes:
        piece = b""
        for path, text in notes:
            if len(piece := piece + zipper.add(path, text)) > _PIECE_BYTES:
                break
        return piece

    for path, text in beside.items():
        yield zipper.add(path, text)
    while piece := await asyncio.to_thread(next_piece):
        yield piece
    for picture, path in writer.pictures.items():
        if webp := await table.store.picture(table.id, picture):
            yield await asyncio.to_thread(zipper.add, path, webp)
    yield zipper.finish()
