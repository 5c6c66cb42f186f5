"""Applies a corrected character file without undoing anything that happened in play.

A file may be older than the sheet. Its `condition` fields, such as injuries, are ignored. The other
fields are shared between the file and play, which buys trinkets and crosses them off. So the table
keeps a checksum of each line or value that play writes or removes, and a correction leaves those.
"""

import json
from collections import Counter
from collections.abc import Iterable
from typing import Any, Final, Literal, NamedTuple, TypeAlias
from zlib import crc32

from sixgun.kernel.state import Data, Sheet
from sixgun.story.merging import is_lines
from sixgun.story.spelling import closest
from sixgun.story.state import StoryState

Taken: TypeAlias = Literal["correction", "newcomer"]
"""How a character file is taken: as a correction of the seat's character, or as a new one."""

_MOST_CHECKSUMS: Final = 400
"""How many checksums are kept for each seat. The oldest are dropped first."""


class _Part(NamedTuple):
    """One line of a list, one entry of a mapping, or the whole of any other field."""

    field: str
    name: str
    value: Any
    """The part's value or, for a line, how many identical lines come before it."""

    @property
    def checksum(self) -> int:
        return crc32(json.dumps(self, sort_keys=True).encode())


def taken_as(old: Sheet, new: Sheet, given: Iterable[str]) -> Taken | None:
    """Returns whether `new` corrects `old` or is somebody else, or None if it could be either.

    `given` names the fields of `new` that its file had.
    """
    written = [
        field
        for field in given
        if field not in {"name", "pronouns", *old.condition} and getattr(new, field)
    ]
    same = [field for field in written if getattr(new, field) == getattr(old, field)]
    resembles = bool(same) and 2 * len(same) >= len(written)
    old_words, new_words = old.name.casefold().split(), new.name.casefold().split()
    if old_words == new_words:
        could_be_an_heir = getattr(old, "status", None) == "dead" and written and not resembles
        return None if could_be_an_heir else "correction"
    shorter, longer = sorted((set(old_words), set(new_words)), key=len)
    if resembles or closest(new.name, [old.name]) or (shorter and shorter <= longer):
        return None
    return "newcomer"


def record_changes(state: StoryState, who: str, since: Sheet) -> None:
    """Notes how a seat's sheet now differs from `since`, so that no older file can undo that."""
    _remember(state, who, sorted(_checksums(since) ^ _checksums(state.sheets[who])))


def corrected(state: StoryState, who: str, old: Sheet, new: Sheet, fields: Iterable[str]) -> Data:
    """Returns these fields as `new` has them, except for the parts of `old` that play changed."""
    on_sheet, in_file = old.model_dump(), new.model_dump()
    changes: Data = {}
    for field in fields:
        parts = _corrected_parts(
            state, who, _parts(field, on_sheet[field]), _parts(field, in_file[field])
        )
        if isinstance(in_file[field], dict):
            changes[field] = {part.name: part.value for part in parts}
        elif is_lines(in_file[field]):
            fits = len(parts) <= _max_lines(new, field)
            changes[field] = [part.name for part in parts] if fits else in_file[field]
        else:
            changes[field] = parts[0].value if parts else on_sheet[field]
    return changes


def _corrected_parts(
    state: StoryState, who: str, on_sheet: list[_Part], in_file: list[_Part]
) -> list[_Part]:
    played = set(state.changed_in_play.get(who, ()))
    unmatched = [part for part in on_sheet if part not in in_file]
    parts = []
    for part in in_file:
        if part in on_sheet:
            parts.append(part)
            continue
        current = _counterpart(part, unmatched, in_file)
        if current:
            unmatched.remove(current)
        if part.checksum in played:
            # The file is out of date: play has since changed or removed this.
            if current:
                parts.append(current)
        elif current and current.name and current.checksum in played:
            # The file rewords something that play wrote, and it is still play's afterwards.
            is_stale = current._replace(value=part.value).checksum in played
            keeps_value = is_stale or isinstance(current.value, int)
            parts.append(part._replace(value=current.value) if keeps_value else part)
            _remember(state, who, [part.checksum, parts[-1].checksum])
        else:
            parts.append(part)
    return parts + [part for part in unmatched if part.checksum in played]


def _counterpart(part: _Part, on_sheet: list[_Part], in_file: list[_Part]) -> _Part | None:
    """Returns the part of the sheet that has this part's name, or that name spelt differently."""
    named = {each.name: each for each in on_sheet}
    if part.name in named:
        return named[part.name]
    spoken_for = {each.name for each in in_file}
    name = closest(part.name, [name for name in named if name not in spoken_for])
    return named[name] if name else None


def _parts(field: str, value: Any) -> list[_Part]:
    if isinstance(value, dict):
        return [_Part(field, name, each) for name, each in value.items()]
    if not is_lines(value):
        return [_Part(field, "", value)]
    parts, seen = [], Counter[str]()
    for line in value:
        parts.append(_Part(field, line, seen[line]))
        seen[line] += 1
    return parts


def _checksums(sheet: Sheet) -> set[int]:
    fields = sheet.model_dump(exclude=set(sheet.condition))
    return {part.checksum for field, value in fields.items() for part in _parts(field, value)}


def _remember(state: StoryState, who: str, checksums: list[int]) -> None:
    if checksums:
        older = [each for each in state.changed_in_play.get(who, ()) if each not in checksums]
        state.changed_in_play[who] = [*older, *dict.fromkeys(checksums)][-_MOST_CHECKSUMS:]


def _max_lines(sheet: Sheet, field: str) -> float:
    """Returns how many lines a list can hold."""
    rules = type(sheet).model_fields[field].metadata
    return min((it.max_length for it in rules if hasattr(it, "max_length")), default=float("inf"))
