"""Writes the cards that one seat may see as notes and pictures that Obsidian opens.

It works from what the seat is sent of each card, so that a download can tell no more than a screen.
"""

import posixpath
import re
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from typing import Any, Final
from urllib.parse import quote

from sixgun.files.folders.markup import BACK, bar_for
from sixgun.files.folders.notes import PICTURE_ID, Note, read_note
from sixgun.files.folders.numbering import titles_of
from sixgun.files.folders.read_aloud import READ_ALOUD, in_a_callout
from sixgun.files.folders.stamps import STAMPED, Stamp, body_check, checks_of, respelt
from sixgun.files.folders.updating import Fields, fields_of
from sixgun.files.handwritten.writing import as_text
from sixgun.kernel.errors import TooLarge
from sixgun.story.lore.cards import LARGEST_NOTE, LoreEntry, Source, StoredCard, Upload
from sixgun.story.lore.collection import IndexCards
from sixgun.story.lore.links import LINK, Link, file_stem, link_key, pictures_in
from sixgun.story.lore.sides import joined, split_front_matter, split_properties
from sixgun.story.merging import merged_text

_PICTURES: Final = "Pictures"
_FOLDERS: Final = {"person": "People"}
_LONGEST_FOLDER: Final = 100
"""The most characters in a note's folders. Windows refuses a long path."""
_MOST_MENTIONS: Final = 50
_KEYS: Final = ("aliases", "alt", "hits", "size", "filled", "hunts", "pinned", "closed")


class FolderWriter:
    """Lays out the cards that one seat may see as a folder."""

    def __init__(
        self,
        cards: IndexCards,
        seat: str | None,
        uploads: Mapping[str, Upload],
        in_the_open: Container[str] | None = None,
    ) -> None:
        """For a playset, `in_the_open` has the ids of the cards that do not start hidden."""
        self._cards, self._seat = cards, seat
        self._uploads, self._in_the_open = uploads, in_the_open
        self._taken: set[str] = set()
        self._paths = {
            it.id: self._free_path(*self._place_of(it), "md") for it in cards.seen_by(seat)
        }
        self._titles = titles_of(self._paths.values())
        self.pictures: dict[str, str] = {}
        """The path of each picture that the notes so far have shown, by id."""

    def notes(self) -> Iterator[tuple[str, str]]:
        """Yields each note's path and text."""
        for at, card in enumerate(self._cards.seen_by(self._seat)):
            entry, path = self._cards.entry(card, self._seat), self._paths[card.id]
            for picture in (entry.picture, *pictures_in(entry.text, entry.secret or "")):
                self.add_picture(picture, entry.name)
            text = self._text(entry, self._source_of(card), at + 1)
            yield path, self._with_file_names(text, path)

    def add_picture(self, picture: str | None, name: str) -> str | None:
        """Gives a picture a file, called `name` unless it came in one, and returns its name."""
        if (upload := self._uploads.get(picture or "")) is None:
            return None
        if upload.id not in self.pictures:
            stem = upload.name if upload.by == self._seat and upload.name else name
            self.pictures[upload.id] = self._free_path(_PICTURES, stem, "webp")
        return posixpath.basename(self.pictures[upload.id])

    def _source_of(self, card: StoredCard) -> Source | None:
        return card.source if card.is_by(self._seat) else None

    def _place_of(self, card: StoredCard) -> tuple[str, str]:
        """Returns the folder and the name for a card's file."""
        folder, source = card.folder if card.shows_back(self._seat) else None, self._source_of(card)
        if folder is None or not (folder or source):
            folder = _FOLDERS.get(card.kind, f"{card.kind.title()}s")
        return folder, source.stem if source else card.name

    def _free_path(self, folder: str, name: str, extension: str) -> str:
        """Returns a safe path that no other file has, in any letter case."""
        folders = [file_stem(part) for part in folder[:_LONGEST_FOLDER].split("/") if part]
        # A note with this ending would be taken for a drawing.
        stem = re.sub(r"(?i)\.(?=excalidraw$)", " ", file_stem(name))
        path, number = "/".join([*folders, f"{stem}.{extension}"]), 1
        while path.casefold() in self._taken:
            number += 1
            path = "/".join([*folders, f"{stem} {number}.{extension}"])
        self._taken.add(path.casefold())
        return path

    def _text(self, entry: LoreEntry, source: Source | None, order: int) -> str:
        """Returns a card's note: the one that it came from, changed as little as will do."""
        folder, file = posixpath.split(self._paths[entry.id])
        stem, links = file.removesuffix(".md"), self._respellings(entry)
        fields = fields_of(entry) | {"folder": folder}

        def reads_back(text: str) -> bool:
            return self._says(read_note(folder, stem, text, self._titles), fields)

        was = read_note(folder, stem, source.text, self._titles) if source else None
        is_a_playset = self._in_the_open is not None
        if source and was and not is_a_playset and not was.stamp and self._says(was, fields):
            return source.text

        keys = self._keys(entry, stem, fields)
        if is_a_playset or not was or was.order is not None:
            keys["order"] = was.order if was and not is_a_playset else order
        stamp = Stamp(id=entry.id, was=checks_of(fields), links={b: a for a, b in links.items()})
        back, foreign = split_properties(fields["secret"])
        bodies = [*(_edited_body(source, was, fields["text"], back) if source and was else ())]
        if entry.kind != "scene" or not fields["text"]:
            bodies.append(_body(entry.picture, fields["text"], back))
        bodies.append(_body(entry.picture, in_a_callout(READ_ALOUD, fields["text"]), back))
        stamped_keys = keys | {"mentions": self._mentions(entry)}
        # A playset is for other tables, where a stamp is only clutter.
        for each in (None, stamp) if is_a_playset and not links else (stamp,):
            for body in bodies:
                text = _note(stamped_keys if each else keys, each, foreign, respelt(body, links))
                if reads_back(text):
                    return text
        for head, behind in ((foreign, back), ("", fields["secret"])):
            body = respelt(_body(entry.picture, fields["text"], behind), links)
            exact = stamp.replace(as_written=body_check(respelt(body, stamp.links)))
            text = _note(stamped_keys, exact, head, body)
            if reads_back(text):
                break
        return text

    def _says(self, note: Note, fields: Fields) -> bool:
        """Returns whether reading a note gives a card with these fields."""
        said = {field: getattr(note, field) for field in STAMPED}
        said |= {"kind": note.kind or "handout", "pins": [tuple(pin) for pin in note.pins]}
        pins = [(self._link_to(pin.lore), pin.x, pin.y) for pin in fields["pins"]]
        return said == fields | {"pins": pins}

    def _keys(self, entry: LoreEntry, stem: str, fields: Fields) -> dict[str, Any]:
        """Returns the front matter that says all of a card but its text."""
        is_named_by_its_file = entry.name == stem and link_key(stem) not in self._titles
        keys: dict[str, Any] = {"kind": entry.kind}
        keys["name"] = "" if is_named_by_its_file else entry.name
        keys["picture"] = entry.picture and f"[[picture:{entry.picture}]]"
        keys |= {key: fields[key] for key in _KEYS} | {"aliases": entry.aliases}
        keys["pins"] = [f"[[{self._link_to(it.lore)}]] at {it.x}, {it.y}" for it in entry.pins]
        keys = {key: value for key, value in keys.items() if value}
        if self._in_the_open is not None and entry.id in self._in_the_open:
            keys["hidden"] = False
        return keys

    def _link_to(self, card: str) -> str:
        return self._paths[card].removesuffix(".md")

    def _mentions(self, entry: LoreEntry) -> list[str]:
        """Returns links to the cards that the table links by their names alone."""
        prose = LINK.sub(".", f"{entry.text}\n{entry.secret or ''}")
        named = dict.fromkeys(it.id for it in self._cards.finder(self._seat).named_in(prose))
        return [f"[[{self._link_to(key)}]]" for key in named if key != entry.id][:_MOST_MENTIONS]

    def _respellings(self, entry: LoreEntry) -> dict[str, str]:
        """Returns a new inside for each link that leads to a card but would not find its file."""
        respellings = {}
        for line in f"{entry.text}\n{entry.secret or ''}".split("\n"):
            for inside in LINK.findall(line):
                link = Link.of(inside)
                if (card := entry.links.get(link.target)) is None:
                    continue
                stem = posixpath.basename(self._link_to(card))
                if link.name.casefold() != stem.casefold():
                    respellings[inside] = f"{stem}{link.bar or bar_for(line)}{link.words}"
        return respellings

    def _with_file_names(self, text: str, path: str) -> str:
        """Returns a note with the file of each picture in the place of its id."""

        def file_name(found: re.Match[str]) -> str:
            if (file := self.pictures.get(found[1])) is None:
                return found[0]
            if text.endswith(("](", "](<", 'src="', "src='"), 0, found.start()):
                return quote("../" * path.count("/") + file)
            return posixpath.basename(file)

        return PICTURE_ID.sub(file_name, text)


def _edited_body(source: Source, was: Note, front: str, back: str) -> Iterator[str]:
    """Yields the body of a card's note with the table's edits made in it, unless it cannot be."""
    body = split_front_matter(source.text)[1]
    body = respelt(body, was.stamp.links) if was.stamp else body
    with suppress(TooLarge):
        for old, new in ((was.text, front), (split_properties(was.secret)[0], back)):
            if old != new:
                body = merged_text(old, new, body, LARGEST_NOTE).text
        yield body


def _body(picture: str | None, front: str, back: str) -> str:
    # The last such callout is read as the back, so a front that has one needs another after it.
    callout = in_a_callout(BACK, back) if back or BACK in front else ""
    return joined(f"![[picture:{picture}]]" if picture else "", front, callout)


def _note(keys: dict[str, Any], stamp: Stamp | None, foreign: str, body: str) -> str:
    if stamp:
        keys = keys | {"sixgun": stamp.model_dump(exclude_defaults=True)}
    ours = as_text({key: value for key, value in keys.items() if value != []}, "yaml")
    head = f"{ours}{foreign}".strip("\n")
    return f"---\n{head}\n---\n{body.strip()}\n"
