"""Merges a note that is brought again with what has been changed on its card at the table.

A card's fields are handled here as a mapping, with the keys of `STAMPED`.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, Final, TypeAlias

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Indel

from sixgun.files.folders.markup import with_plain_newlines
from sixgun.files.folders.stamps import STAMPED, Stamp
from sixgun.kernel.errors import TooLarge
from sixgun.story.lore.cards import LONGEST_CARD, LoreEntry
from sixgun.story.lore.sides import joined, sentences_of, split_properties, with_properties
from sixgun.story.merging import merged_text

Fields: TypeAlias = dict[str, Any]

BLANK: Final[Fields] = dict.fromkeys(STAMPED) | {
    **dict.fromkeys(("text", "secret", "alt"), ""),
    **dict.fromkeys(("aliases", "pins"), ()),
    **dict.fromkeys(("hunts", "pinned", "closed"), False),
}
_MOST_SENTENCES: Final = 5000
_MOST_COMPARED: Final = 500
_LEAST_ALIKE: Final = 65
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
    front = _merged(was["text"], front, table["text"])
    merged["text"] = table["text"] if front.split() == table["text"].split() else front
    merged["secret"] = _merged(was["secret"], note["secret"], back)
    return merged


def _merged(was: str, note: str, table: str) -> str:
    if note in (was, table):
        return table
    if not was:
        return table if note in table else joined(table, note)
    return re.sub(r"\n{3,}", "\n\n", merged_text(was, note, table, LONGEST_CARD).text)


def _keeping_back(was: str, note: str, front: str, back: str) -> tuple[str, str]:
    """Returns the note's front and the card's back, with some of the note's edits made on the back.

    A sentence that was taken off the front at the table must not return because the note has
    reworded it, or added another after it.
    """
    if note == was or front == was:
        return note, back
    old, new = sentences_of(was), sentences_of(note)
    if max(len(old), len(new)) > _MOST_SENTENCES:
        raise TooLarge(f"It has over {_MOST_SENTENCES:,} lines, too many to merge with its card.")
    on_the_front = sentences_of(front)[:_MOST_COMPARED]

    def is_off(sentence: str) -> bool:
        if (words := sentence.strip()) in front:
            return False
        return words in back or _closest(sentence, on_the_front) is None

    prose, properties = split_properties(back)
    kept, start, first = list[str](), 0, 0
    edits = Indel.opcodes([it.strip() for it in old], [it.strip() for it in new])
    for same in edits.as_matching_blocks():
        replaced, written = old[start : same.a], new[first : same.b]
        off = [it for it in replaced if is_off(it)]
        after = old[start - 1] if written and start and is_off(old[start - 1]) else ""
        behind = ""
        for sentence in written:
            before = _closest(sentence, replaced[:_MOST_COMPARED])
            if before in off or (before is None and (off or after)):
                behind += sentence
            else:
                kept.append(sentence)
        prose = _rewritten(prose, off, behind, after)
        # Both sides of the merge must start from what the table took off.
        kept += off + new[same.b : same.b + same.size]
        start, first = same.a + same.size, same.b + same.size
    return "".join(kept).strip(), with_properties(prose, properties)


def _rewritten(back: str, old: list[str], new: str, after: str) -> str:
    """Returns a back with `new` in the place of the sentences `old`, or else following `after`."""
    if there := [sentence.strip() for sentence in old if sentence.strip() in back]:
        head, _, tail = back.partition(there[0])
        for sentence in there[1:]:
            tail = re.sub(rf"\s*{re.escape(sentence)}", "", tail, count=1)
        return f"{head}{new.strip()}{tail}".strip()
    if new.strip() in back:
        return back
    if after and after.strip() in back:
        return back.replace(after.strip(), after.strip() + new, 1)
    return joined(back, new.strip())


def _closest(sentence: str, among: list[str]) -> str | None:
    """Returns the sentence that this one is most likely a rewording of, if there is one."""
    found = process.extractOne(sentence, among, scorer=fuzz.ratio, score_cutoff=_LEAST_ALIKE)
    return found[0] if found else None
