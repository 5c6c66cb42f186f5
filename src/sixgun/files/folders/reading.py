"""Reads all of a folder's notes, with the pictures that each shows."""

import math
import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from sixgun.files.folders.folder import A_DRAWING, TOO_LONG, File, Folder, Skipped, UnreadableFile
from sixgun.files.folders.markup import with_plain_newlines
from sixgun.files.folders.notes import PICTURE_ID, Note, read_note
from sixgun.files.folders.numbering import Titles, titles_of
from sixgun.files.folders.pictures import Pictures
from sixgun.files.text import decode
from sixgun.kernel.wording.words import clipped, listed
from sixgun.story.lore.cards import LARGEST_NOTE, LONGEST_CARD, LONGEST_PATH, Source
from sixgun.story.lore.links import file_stem, link_key
from sixgun.story.lore.sides import split_front_matter

_ATTACHMENTS: Final = re.compile(
    r"(?i)(?<![a-z])(art|assets?|attachments?|files|images?|imgs?|media|pictures?|resources|static)"
    r"(?![a-z])[^/]*/"
)
"""Matches a folder where an editor keeps pictures, among them any that no note shows any more."""


class NoteFile(NamedTuple):
    """A note as it was read, with the file that it was read from."""

    note: Note
    source: Source
    titles: Titles
    """Those of its folder, which its card's earlier note must be read with too."""

    @property
    def file(self) -> str:
        """The file's path in the folder."""
        return self.source.path

    @property
    def pin_path(self) -> str:
        """The path by which a pin in another note leads to this one, in lower case."""
        return f"{self.note.folder}/{self.source.stem}".lstrip("/").casefold()


class FolderReader:
    """Reads a folder in two steps, between which the pictures that it wants can be shrunk.

    A picture that no note shows belongs to the note of the same name, or else is a card itself.
    """

    def __init__(self, folder: Folder, pictures: Pictures, leave_out: Sequence[str] = ()) -> None:
        """Decodes the notes, and asks for their pictures. `leave_out` has files and folders."""
        self._folder, self._pictures = folder, pictures
        self._left_out = {path.strip("/") for path in leave_out}
        self._skipped = list(folder.skipped)
        self._texts: dict[str, str] = {}
        self._own_pictures: dict[str, File] = {}
        bare = []
        for file in filter(self._is_wanted, folder.notes):
            if (text := self._text_of(file)) is not None:
                self._texts[file.path] = text
                if not PICTURE_ID.search(pictures.with_ids(text, file.path)[0]):
                    bare.append(file)
        if not folder.playset:
            self._place_loose_pictures(bare)

    @property
    def skipped(self) -> list[Skipped]:
        return [*self._skipped, *self._pictures.skipped]

    def notes(self) -> list[NoteFile]:
        """Returns the notes in the order that they give, and then in that of their files."""
        return sorted(
            self._read(), key=lambda it: math.inf if it.note.order is None else it.note.order
        )

    def _is_wanted(self, file: File) -> bool:
        path = file.path
        while path and path not in self._left_out:
            path = posixpath.dirname(path)
        return not path

    def _text_of(self, file: File) -> str | None:
        try:
            text = with_plain_newlines(decode(file.read()))
        except UnreadableFile as error:
            why = str(error)
        except UnicodeDecodeError:
            why = "It is not text in any one encoding. Save it as UTF-8."
        else:
            if not re.search(r"(?m)^excalidraw-plugin:", text):
                return text
            why = A_DRAWING
        self._skipped.append(Skipped(file=file.path, why=why))
        return None

    def _place_loose_pictures(self, bare: list[File]) -> None:
        names = Counter(link_key(file.stem) for file in bare)
        owners = {link_key(file.stem): file for file in bare if names[link_key(file.stem)] == 1}
        for file in self._folder.pictures:
            if self._pictures.was_asked_for(file):
                continue
            inside = file.path.removeprefix(self._folder.top)
            if owner := owners.pop(link_key(file.stem), None):
                self._own_pictures[owner.path] = file
            elif self._folder.notes and _ATTACHMENTS.search(inside):
                self._skipped.append(Skipped(file=file.path, why="No note shows this picture."))
            elif self._is_wanted(file):
                self._own_pictures[file.path], self._texts[file.path] = file, ""
        for file in self._own_pictures.values():
            self._pictures.id_of(file)

    def _read(self) -> Iterator[NoteFile]:
        # A note that is left out still shows that those beside it are numbered.
        titles = titles_of({*self._texts, *(file.path for file in self._folder.notes)})
        for path, written in self._texts.items():
            text, missing = self._pictures.with_ids(written, path)
            if own := self._own_pictures.get(path):
                if picture := self._pictures.id_of(own):
                    body = split_front_matter(text)[1]
                    text = f"{text.removesuffix(body)}![[picture:{picture}]]\n\n{body}"
                elif own.path == path:
                    continue
            folders = posixpath.dirname(path.removeprefix(self._folder.top)).split("/")
            folder = "/".join(file_stem(name) for name in folders if name)[:LONGEST_PATH]
            note = read_note(folder, posixpath.basename(path).rpartition(".")[0], text, titles)
            if len(note.text) + len(note.secret) > LONGEST_CARD or len(text) > LARGEST_NOTE:
                self._skipped.append(Skipped(file=path, why=TOO_LONG))
                continue
            note.remarks += _remarks_on(missing)
            yield NoteFile(note, Source(path=path, text=text), titles)


def _remarks_on(missing: list[str]) -> Iterator[str]:
    names = [posixpath.basename(name) for name in missing if "://" not in name]
    if names:
        yield f"The folder lacks {clipped(listed(names))}."
    if len(names) < len(missing):
        yield "Pictures on the web are not fetched."
