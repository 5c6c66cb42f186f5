"""Reads a playset from a file, a folder or a zip, or by the name of one that is shipped."""

import io
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources.abc import Traversable
from typing import IO, Any, Final, NamedTuple

from pydantic import ValidationError

from sixgun.files.folders.folder import TOO_LONG, Folder, is_a_zip, open_directory, open_zip
from sixgun.files.folders.pictures import Pictures
from sixgun.files.folders.reading import FolderReader, NoteFile
from sixgun.files.handwritten.reading import Reader
from sixgun.files.handwritten.text import FileLimits, text_of
from sixgun.games import GAMES, from_every_game, game_called
from sixgun.kernel.errors import Malformed, TooLarge, explain
from sixgun.kernel.wording.words import nearest
from sixgun.story.game import StoryGame
from sixgun.story.lore.cards import MOST_PINNED, Upload
from sixgun.story.lore.links import Link, link_key
from sixgun.story.playset import MOST_LORE, Playset, PlaysetNote
from sixgun.tables.snapshot import Snapshot

PLAYSET: Final = FileLimits("playset", largest=500_000, most_values=30_000)


class UnpackedPlayset(NamedTuple):
    """A playset, with the pictures that a table of it needs."""

    playset: Playset
    uploads: Sequence[Upload] = ()
    pictures: Mapping[str, bytes] = {}
    left_out: Sequence[str] = ()
    """A sentence for each file of its folder that was no use."""

    def table(self, name: str | None, options: Mapping[str, Any] | None = None) -> Snapshot:
        """Returns a new table of this playset."""
        game, playset = self.playset.game, self.playset
        return Snapshot.new(game, name, options, playset=playset, uploads=self.uploads)


@cache
def shipped() -> dict[str, Traversable]:
    """Returns the folder or file of each playset that comes with a game, by its name."""
    return from_every_game("playsets", _shipped_with)


def _shipped_with(game: StoryGame[Any]) -> dict[str, Traversable]:
    found = sorted(game.playsets.iterdir(), key=str) if game.playsets else []
    playsets = (it for it in found if it.name.endswith(".yaml") or (it / "playset.yaml").is_file())
    return {it.name.removesuffix(".yaml"): it for it in playsets}


def read_playset(given: str | bytes | Traversable, game_id: str | None = None) -> Playset:
    """Returns a playset, given a file's contents, a zip's, a path or a shipped playset's name.

    Raises `Malformed` with the line and the cause. With `game_id`, it must be for that game.
    """
    return unpack_playset(given, game_id).playset


def unpack_playset(
    given: str | bytes | Traversable, game_id: str | None = None, room: float = math.inf
) -> UnpackedPlayset:
    """Returns what `read_playset` does, with its pictures, which may take `room` bytes."""
    if isinstance(given, bytes) and is_a_zip(given):
        return unpack_file(io.BytesIO(given), game_id, room)
    if isinstance(given, str | bytes):
        if (text := text_of(given, PLAYSET)) not in shipped():
            return UnpackedPlayset(_without_a_folder(text, game_id))
        # Read for no game in particular, it can be read once for all.
        unpacked = _unpack_shipped(text)
        if game_id in (None, unpacked.playset.game):
            return unpacked._replace(playset=unpacked.playset.model_copy(deep=True))
        given = shipped()[text]
    if given.is_dir():
        return _unpack_folder(open_directory(given), game_id, room)
    with given.open("rb") as file:
        return unpack_file(file, game_id, room)


def unpack_file(file: IO[bytes], game_id: str | None, room: float) -> UnpackedPlayset:
    """Returns what `unpack_playset` does, for an open file or zip."""
    start = file.read(PLAYSET.largest_in_bytes + 1)
    if is_a_zip(start):
        return _unpack_folder(open_zip(file), game_id, room)
    return UnpackedPlayset(_without_a_folder(text_of(start, PLAYSET), game_id))


def read_rules(text: str) -> Playset:
    """Returns the playset in a folder's `playset.yaml`, without the folder's notes or pictures."""
    return _read(text, None)[1]


@cache
def _unpack_shipped(name: str) -> UnpackedPlayset:
    return unpack_playset(shipped()[name])


def _read(text: str, game_id: str | None) -> tuple[Reader, Playset]:
    reader = Reader(text, PLAYSET)
    named = reader.text_under("game")
    games = {_letters(name): game for game in GAMES.values() for name in (game.id, game.title)}
    if (game := games.get(_letters(named))) is None:
        raise reader.fault(("game",), f"names no game. {nearest(named, GAMES, 'games')}")
    if game_id is not None and game.id != game_id:
        wanted = game_called(game_id).title
        raise reader.fault(("game",), f"is {game.title}, but this table is for {wanted}.")
    playset = reader.whole(type(game.plain))
    if not playset.name:
        raise reader.fault(("name",), "needs a value.")
    seats = game.set_up(game.options_type()).chairs
    for seat in playset.crests:
        if seat not in seats:
            raise reader.fault(("crests", seat), f"is no seat. {nearest(seat, seats, 'seats')}")
    cast = [sheet.name for seat in seats for sheet in playset.ready_made(seat)]
    for name in playset.portraits:
        if name not in cast:
            hint = nearest(name, dict.fromkeys(cast), "characters")
            raise reader.fault(("portraits", name), f"is no ready-made character. {hint}")
    return reader, playset.model_copy(update={"game": game.id})


def _letters(name: str) -> str:
    return re.sub(r"[^a-z0-9&]", "", name.lower())


def _picture_keys(playset: Playset) -> Iterator[tuple[tuple[str, ...], str]]:
    """Yields the path of each key that names a picture, and the name."""
    if playset.cover:
        yield ("cover",), playset.cover
    for key, pictures in (("crests", playset.crests), ("portraits", playset.portraits)):
        yield from (((key, of), name) for of, name in pictures.items())


def _without_a_folder(text: str, game_id: str | None) -> Playset:
    reader, playset = _read(text, game_id)
    if named := next(_picture_keys(playset), None):
        path, _ = named
        raise reader.fault(path, "names a picture. Give the whole folder or its zip, not one file.")
    return playset


def _unpack_folder(folder: Folder, game_id: str | None, room: float) -> UnpackedPlayset:
    if (file := folder.playset) is None:
        raise Malformed(
            "That has no playset.yaml at its top. Add one, or start a table and then bring the "
            "notes in Lore. A Word file must be saved as plain text."
        )
    if file.size > PLAYSET.largest_in_bytes:
        raise PLAYSET.too_large()
    reader, playset = _read(text_of(file.read(), PLAYSET), game_id)
    if len(playset.lore) + len(folder.notes) > MOST_LORE:
        raise TooLarge(f"A playset has at most {MOST_LORE:,} cards.")
    pictures = Pictures(folder.pictures, game_called(playset.game).state_type.game_master or "")
    notes = FolderReader(folder, pictures)
    for name in playset.pictures():
        pictures.find(name, file.path)
    made = pictures.shrunk(room)
    ids = {name: pictures.find(name, file.path) for name in playset.pictures()}
    for path, name in _picture_keys(playset):
        if ids[name] is None:
            raise reader.fault(path, f"names {name!r}, which is no picture in the folder.")
    lore = [*playset.lore, *_cards(notes.notes(), len(playset.lore))]
    # An adventure with a card missing is not the adventure.
    for skipped in notes.skipped:
        if skipped.why == TOO_LONG:
            raise TooLarge(f"{skipped.file}: {skipped.why}")
    if sum(card.pinned for card in lore) > MOST_PINNED:
        raise Malformed(f"Too many of its cards are pinned. A table pins {MOST_PINNED}.")
    return UnpackedPlayset(
        playset.with_pictures(ids).model_copy(update={"lore": lore}),
        list(pictures.uploads_for(made)),
        made,
        [f"{it.file}: {it.why}" for it in notes.skipped],
    )


def _cards(notes: Sequence[NoteFile], first: int) -> Iterator[PlaysetNote]:
    """Yields a card for each note. The first will be at the position `first` in the lore."""
    places = {link_key(it.note.name): at for at, it in enumerate(notes, first)}
    places |= {link_key(it.source.stem): at for at, it in enumerate(notes, first)}
    places |= {it.pin_path: at for at, it in enumerate(notes, first)}
    for it in notes:
        fields = {
            key: value for key, value in vars(it.note).items() if key in PlaysetNote.model_fields
        }
        pins = []
        for inside, x, y in it.note.pins:
            link = Link.of(inside)
            at = places.get(link.path.casefold(), places.get(link_key(link.name)))
            if at is not None:
                pins.append((x, y, at))
        kind = "handout" if it.note.kind in (None, "fact") else it.note.kind
        try:
            yield PlaysetNote(**fields | {"kind": kind, "pins": pins, "source": it.source})
        except ValidationError as error:
            raise explain(error, f"{it.file} will not do") from None
