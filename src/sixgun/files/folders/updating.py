"""Merges a note that is brought again with what has been changed on its card at the table.

A card's fields are handled here as a mapping, with the keys of `STAMPED`.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Final, TypeAlias

from sixgun.files.folders.keeping_back import keeping_back
from sixgun.files.folders.markup import with_plain_newlines
from sixgun.files.folders.stamps import STAMPED, Stamp
from sixgun.story.lore.cards import LONGEST_CARD, LoreEntry
from sixgun.story.lore.sides import joined
from sixgun.story.merging import MergedText, merged_text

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


def merged_fields(was: Mapping[str, Any], note: Fields, table: Fields) -> tuple[Fields, bool]:
    """Returns a card's fields, with the changes that its note has had since `was`.

    It also returns whether both changed the same words, so that a sentence is there twice.
    """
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

    base, front, back = keeping_back(was["text"], note["text"], table["text"], table["secret"])
    text, secret = _merged(base, front, table["text"]), _merged(was["secret"], note["secret"], back)
    merged["text"] = table["text"] if text.text.split() == table["text"].split() else text.text
    merged["secret"] = secret.text
    return merged, text.has_both_versions or secret.has_both_versions


def _merged(was: str, note: str, table: str) -> MergedText:
    if note in (was, table) or (not was and note in table):
        return MergedText(table, has_both_versions=False)
    if not was:
        return MergedText(joined(table, note), has_both_versions=False)
    merged = merged_text(was, note, table, LONGEST_CARD)
    return merged._replace(text=re.sub(r"\n{3,}", "\n\n", merged.text))
