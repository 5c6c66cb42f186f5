"""Reads one note as the fields of an index card."""

import re
from dataclasses import dataclass, field
from typing import Annotated, Any, Final, Literal, NamedTuple, get_args

from pydantic import Field

from sixgun.files.folders.front_matter import FrontMatter
from sixgun.files.folders.kinds import kind_named_in
from sixgun.files.folders.markup import (
    BACK,
    TAG,
    has_plug_ins,
    sides_of_note,
    without_secret_labels,
)
from sixgun.files.folders.numbering import Titles, with_titles
from sixgun.files.folders.stamps import Stamp, body_check, respelt
from sixgun.kernel.model import MOST, Count, Name
from sixgun.kernel.wording.words import clipped, without_article
from sixgun.story.lore.cards import USUAL_CLOCK, Alt, CardKind, Hits, Segments
from sixgun.story.lore.links import EMBED, file_stem, link_key, words_only
from sixgun.story.lore.sides import (
    Sides,
    joined,
    speaks_of_secrets,
    split_front_matter,
    unquoted,
    with_properties,
)

PICTURE_KEYS: Final = (
    *("picture", "portrait", "art", "image", "img", "photo", "avatar"),
    *("token", "map", "cover", "thumbnail", "banner"),
)
"""The keys that may name a note's picture. The first is ours."""
PICTURE_ID: Final = re.compile(r"\bpicture:([0-9a-z]{1,24})\b")

_KIND_KEYS: Final = ("kind", "type", "notetype", "note type", "note-type", "category", "fileclass")
_Names = Annotated[list[Name], Field(max_length=MOST)]
_PIN: Final = re.compile(r"\[\[([^\[\]]+)\]\] at ([\d.e-]{1,30}), ([\d.e-]{1,30})")
_TITLE: Final = re.compile(r"# +(.*)\n*")
_NO_FRONT: Final = (
    "It marks nothing to be read aloud, so all of its text is on the back. "
    "Start the lines for the players with > to put them on the front."
)


class NotePin(NamedTuple):
    link: str
    """What is inside the link to the card that it leads to."""
    x: float
    y: float


@dataclass
class Note:
    """What a note says of its card. Fields that share a name with a card's mean the same."""

    name: str
    folder: str
    kind: CardKind | Literal["fact"] | None = None
    """It is `None` if nothing about the note says."""
    text: str = ""
    secret: str = ""
    picture: str | None = None
    alt: str = ""
    aliases: tuple[str, ...] = ()
    hits: int | None = None
    size: int | None = None
    filled: int | None = None
    hunts: bool = False
    pinned: bool = False
    closed: bool = False
    pins: list[NotePin] = field(default_factory=list)
    hidden: bool = True
    """Only a playset's card may start in the open."""
    order: int | None = None
    stamp: Stamp | None = None
    lacks_its_picture: bool = False
    """Whether it names a picture that did not come with it."""
    remarks: list[str] = field(default_factory=list)


def read_note(folder: str, stem: str, text: str, titles: Titles) -> Note:
    """Returns the note in the file `stem`, whose text has `picture:ID` for each of its pictures."""
    head, body = split_front_matter(text)
    keys = FrontMatter(head)
    title = titles.get(link_key(stem), stem)
    note = Note(name=clipped(title.strip()) or "Untitled", folder=folder)
    note.stamp = keys.take("sixgun", Stamp)
    # Many notes have a `name` of their own, but links go by the file's.
    name = keys.read("name", Name)
    if name and (note.stamp or file_stem(name) in (file_stem(stem), file_stem(title))):
        note.name = name
        keys.drop("name")
    tags = [tag for it in keys.typed("tags", "tag") for tag in re.findall(r"[\w/-]+", it)]
    tags += TAG.findall(body)
    _read_kind(note, keys, tags)
    _read_own_keys(note, keys)

    body = respelt(body, note.stamp.links) if note.stamp else body
    if note.stamp and note.stamp.as_written == body_check(body):
        note.text, note.secret = _sides_as_downloaded(body, note.picture)
    else:
        note.text, note.secret = (with_titles(it, titles) for it in sides_of_note(body, note.kind))
        _tidy(note)
        if note.kind != "scene" and any(map(speaks_of_secrets, tags)):
            note.text, note.secret = "", joined(note.text, note.secret)
            note.remarks.append("A tag marks it as secret, so it is all on the back.")
        if note.kind == "scene" and note.secret and not note.text:
            note.remarks.append(_NO_FRONT)
        if has_plug_ins(body):
            note.remarks.append("What only a plug-in can show is kept on the back.")
        shown = {note.picture, *(it[2] for it in EMBED.finditer(f"{note.text} {note.secret}"))}
        others = (it for it in dict.fromkeys(PICTURE_ID.findall(text)) if it not in shown)
        note.secret = joined(note.secret, *(f"![](picture:{picture})" for picture in others))
    note.secret = with_properties(note.secret, keys.rest)
    return note


def _read_kind(note: Note, keys: FrontMatter, tags: list[str]) -> None:
    """Sets the kind, from a key, a tag or the folders, and the keys that belong to that kind."""
    note.kind = keys.take("kind", Literal[(*get_args(CardKind), "fact")])
    if note.kind is None:
        folders = reversed(note.folder.split("/"))
        note.kind = kind_named_in([*keys.typed(*_KIND_KEYS), *tags, *folders])
    if note.kind in ("person", None) and (hits := keys.take("hits", Hits)):
        note.kind, note.hits = "person", hits
    if note.kind in ("clock", None) and (size := keys.take("size", Segments)):
        note.kind, note.size = "clock", size
    if note.kind == "clock":
        if note.size is None:
            note.remarks.append(f"It gives no size from 2 to 12, so it has {USUAL_CLOCK} segments.")
        note.size = note.size or USUAL_CLOCK
        note.filled = min(keys.take("filled", Count) or 0, note.size)
        note.hunts = bool(keys.take("hunts", bool))


def _read_own_keys(note: Note, keys: FrontMatter) -> None:
    note.pinned, note.closed = bool(keys.take("pinned", bool)), bool(keys.take("closed", bool))
    note.hidden = keys.take("hidden", bool) is not False
    note.order = keys.take("order", Count)
    note.aliases = _aliases(keys, "aliases") or _aliases(keys, "alias")
    note.alt = keys.take("alt", Alt) or ""
    note.pins = _pins(keys)
    if note.stamp:
        keys.drop("mentions")
    for key in PICTURE_KEYS[:1] if note.stamp else PICTURE_KEYS:
        typed = "".join(keys.typed(key))
        if found := PICTURE_ID.search(typed):
            note.picture, note.lacks_its_picture = found[1], False
            keys.drop(key)
            return
        note.lacks_its_picture |= "." in typed
    if note.stamp:
        keys.drop("picture")


def _aliases(keys: FrontMatter, key: str) -> tuple[str, ...]:
    if "".join(keys.typed(key)).strip("[]- \n") == "":
        keys.drop(key)
    names: Any = keys.take(key, _Names)
    # Older notes have them on one line, with commas.
    names = names or map(str.strip, (keys.take(key, Name) or "").split(","))
    return tuple(dict.fromkeys(filter(None, names)))[:MOST]


def _pins(keys: FrontMatter) -> list[NotePin]:
    pins = []
    for line in (keys.read("pins", list[str]) or [])[:MOST]:
        if not (found := _PIN.fullmatch(line)):
            return []
        try:
            x, y = (min(max(float(number), 0), 1) for number in (found[2], found[3]))
        except ValueError:
            return []
        pins.append(NotePin(found[1], float(x), float(y)))
    if pins:
        keys.drop("pins")
    return pins


def _tidy(note: Note) -> None:
    """Takes off what the card shows anyway: its picture, its name, and which side is secret."""
    if (first := EMBED.search(note.text)) and note.picture in (None, first[2]):
        note.picture, note.alt = first[2], note.alt or first[1].strip()
        rest = note.text[: first.start()] + note.text[first.end() :]
        note.text = re.sub(r"\n{3,}", "\n\n", rest).strip()
    note.text = _without_title(note.text, note.name)
    note.secret = without_secret_labels(_without_title(note.secret, note.name))


def _without_title(side: str, name: str) -> str:
    title = _TITLE.match(side)
    if title and _bare(words_only(title[1])) == _bare(name):
        return side[title.end() :].strip()
    return side


def _bare(title: str) -> str:
    """Returns a title for comparing, less any number or article that it starts with."""
    return link_key(without_article(re.sub(r"^\d+[ ._)-]+", "", title)))


def _sides_as_downloaded(body: str, picture: str | None) -> Sides:
    """Divides a body that is only a card's picture, its front, and its back in a callout."""
    body = body.strip().removeprefix(f"![[picture:{picture}]]")
    front, callout, back = f"\n{body}\n".rpartition(f"\n{BACK}\n")
    if not callout:
        return Sides(body.strip(), "")
    return Sides(front.strip(), unquoted(back).strip())
