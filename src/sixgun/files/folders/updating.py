"""Merges a note that is brought again with what has been changed on its card at the table.

A card's fields are handled here as a mapping, with the keys of `STAMPED`.
"""

from collections.abc import Iterator, Mapping
from typing import Any, Final, TypeAlias

from rapidfuzz.distance import Indel

from sixgun.files.folders.markup import with_plain_newlines
from sixgun.files.folders.stamps import STAMPED, Stamp
from sixgun.story.lore.cards import LONGEST_CARD, LoreEntry
from sixgun.story.lore.sides import from_parts, joined, parts_of, split_properties, with_properties
from sixgun.story.merging import merged_text

Fields: TypeAlias = dict[str, Any]

BLANK: Final[Fields] = dict.fromkeys(STAMPED) | {
    **dict.fromkeys(("text", "secret", "alt"), ""),
    **dict.fromkeys(("aliases", "pins"), ()),
    **dict.fromkeys(("hunts", "pinned", "closed"), False),
}
_OF_PLAY: Final = ("filled", "pinned", "closed")
"""The fields in which the table wins, when both it and the note have changed them."""


def fields_of(entry: LoreEntry) -> Fields:
    """Returns the fields that a card's note would have."""
    fields = {field: getattr(entry, field) for field in STAMPED}
    return fields | {
        "text": with_plain_newlines(entry.text).strip(),
        "secret": with_plain_newlines(entry.secret or "").strip(),
        "hits": entry.hits if entry.kind == "person" else None,
        "aliases": tuple(entry.aliases),
        "pins": tuple(entry.pins),
    }


def as_downloaded(stamp: Stamp, note: Fields, entry: LoreEntry, otherwise: Fields) -> Fields:
    """Returns a note's fields as they were when it was downloaded, as far as they can be found."""

    def candidates(field: str) -> Iterator[Any]:
        yield from (note[field], now[field], otherwise[field])
        side = "back" if field == "secret" else "front"
        for version in (it for it in entry.earlier if it.side == side):
            yield getattr(version, "text" if field == "secret" else field, None)

    now = fields_of(entry)
    return {
        field: next((it for it in candidates(field) if stamp.had(field, it)), otherwise[field])
        for field in STAMPED
    }


def merged_fields(was: Mapping[str, Any], note: Fields, table: Fields) -> Fields:
    """Returns a card's fields, with the changes that its note has had since `was`."""
    merged = dict(table)
    for field in (field for field in STAMPED if note[field] != was[field]):
        if table[field] == was[field] or field not in _OF_PLAY:
            merged[field] = note[field]
    for field in ("aliases", "pins"):
        kept = (it for it in table[field] if it in note[field] or it not in was[field])
        added = (it for it in note[field] if it not in was[field])
        merged[field] = note[field] if table[field] == was[field] else (*kept, *added)
    merged["aliases"] = tuple(dict.fromkeys(merged["aliases"]))
    if merged["pins"] != table["pins"]:
        merged["pins"] = tuple({pin.lore: pin for pin in merged["pins"]}.values())

    front, back = _keeping_back(was["text"], note["text"], table["text"], table["secret"])
    merged["text"] = _merged(was["text"], front, table["text"])
    merged["secret"] = _merged(was["secret"], note["secret"], back)
    return merged


def _merged(was: str, note: str, table: str) -> str:
    if note in (was, table):
        return table
    if not was:
        return table if note in table else joined(table, note)
    return merged_text(was, note, table, LONGEST_CARD).text


def _keeping_back(was: str, note: str, front: str, back: str) -> tuple[str, str]:
    """Returns the note's front and the card's back, with edits to moved parts made on the back.

    A part that was moved to the back at the table must not return to the front because the note has
    reworded it, or added to it.
    """
    if note == was or front == was:
        return note, back
    old, new = parts_of(was), parts_of(note)
    moved = {at for at, part in enumerate(old) if part not in front and _is_on(part, back)}
    if not moved:
        return note, back
    prose, properties = split_properties(back)
    parts, start, first = list[str](), 0, 0
    for same in Indel.opcodes(old, new).as_matching_blocks():
        replaced, written = range(start, same.a), new[first : same.b]
        if moved.intersection(replaced or [start - 1]):
            for part in (old[at] for at in replaced if at in moved):
                prose = joined(*prose.split(part, 1))
            prose = joined(prose, *(part for part in written if part not in prose))
            written = old[start : same.a]
        parts += written + new[same.b : same.b + same.size]
        start, first = same.a + same.size, same.b + same.size
    return from_parts(parts), with_properties(prose, properties)


def _is_on(part: str, back: str) -> bool:
    """Returns whether a part of the front, or any sentence of it, is now on the back."""
    sentences = (it.strip() for line in part.splitlines() for it in line.split(". "))
    return part in back or any(len(it) > 20 and it in back for it in sentences)
