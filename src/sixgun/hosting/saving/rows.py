"""Converts between a snapshot and its database rows: a small head, and named parts.

A part is written only when it changes. There is one for each of the state's shared fields, each
index card, each upload, and each place in a ring buffer of undo steps.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, Final, NamedTuple

from pydantic_core import from_json, to_json

from sixgun.kernel.errors import Malformed
from sixgun.kernel.history import STEPS_KEPT
from sixgun.kernel.model import Model
from sixgun.kernel.state import UndoStep
from sixgun.story.lore.cards import StoredCard, Upload
from sixgun.story.lore.collection import Lore
from sixgun.story.state import StoryState
from sixgun.tables.saves import FORMAT, parse_save, upgraded
from sixgun.tables.snapshot import BESIDE, Snapshot

# The names are listed twice, so that a slice can wrap around the end of the ring.
_RING: Final = [f"step {place}" for place in range(STEPS_KEPT)] * 2
_PARTS: Final = StoryState.shared_fields - {"lore"}
_PARTS_IN_FORMAT_2: Final = ("safety", "notes", "staging", "turned", "playset", "world")
_OF_LORE: Final[dict[str, type[Model]]] = {"card": StoredCard, "upload": Upload}
_NOT_IN_THE_HEAD: Final[dict[str, Any]] = dict.fromkeys(BESIDE, True) | {
    "state": set(StoryState.shared_fields)
}


class Rows(NamedTuple):
    """A snapshot as JSON: its head, and some or all of its parts by name."""

    head: str
    parts: Mapping[str, str]


class Stored(NamedTuple):
    """A note of what the database holds for a table, so that a save writes only what differs."""

    version: int = -1
    written: Mapping[str, object] = {}
    """The state's shared fields other than the lore, by name."""
    lore: Lore = Lore()
    steps: tuple[UndoStep, ...] = ()
    first: int = 0
    """The oldest step's place in the ring."""
    sizes: Mapping[str, int] = {}
    """Each part's size in bytes. The head is under "", and all the lore is under "lore"."""

    def then(self, snapshot: Snapshot) -> tuple["Stored", Rows]:
        """Returns what will be stored once this snapshot is saved, and the rows to write."""
        steps, written, lore = snapshot.history, _written(snapshot), snapshot.state.lore
        new = {name: part for name, part in written.items() if self.written.get(name) is not part}
        # Steps leave from either end and arrive at one, so the rest stay where they are.
        gone = next((n for n, old in enumerate(self.steps) if steps and old is steps[0]), 0)
        first = (self.first + gone) % STEPS_KEPT
        for n in reversed(range(len(steps))):
            if gone + n < len(self.steps) and self.steps[gone + n] is steps[n]:
                break
            new[_RING[first + n]] = steps[n]
        head = snapshot.model_dump_json(exclude=_NOT_IN_THE_HEAD)
        head = f'{head[:-1]},"steps":[{first},{len(steps)}]}}'
        parts = {name: to_json(part).decode() for name, part in new.items()}
        sizes = {**self.sizes, **_sizes({"": head, **parts})}
        if lore is not self.lore:
            had, has = _lore_parts(self.lore), _lore_parts(lore)
            for name in (name for name in had | has if had.get(name) is not has.get(name)):
                parts[name] = _part_json(has.get(name))
                sizes["lore"] = sizes.get("lore", 0) + _growth(had.get(name), has.get(name))
        return Stored(snapshot.version, written, lore, steps, first, sizes), Rows(head, parts)

    def updated(self, rows: Rows) -> tuple["Stored", Snapshot]:
        """Returns what is stored, and its snapshot, given a newer head and the changed parts.

        The undo history is trusted, not checked.
        """
        save = parse_save(rows.head)
        if save["format"] < FORMAT:
            return _migrated(save, rows)
        with _reading_parts():
            known = {**self.written, **dict(zip(_RING[self.first :], self.steps, strict=False))}
            known |= {name: from_json(json) for name, json in rows.parts.items()}
            first = _put_together(save, known, _PARTS)
            lore, growth = self._lore_after(known)
        snapshot = Snapshot.open(save | {"lore": lore}, trusted=True)
        plain = {name: json for name, json in rows.parts.items() if not _kind_of(name)}
        sizes = {**self.sizes, **_sizes({"": rows.head, **plain})}
        sizes["lore"] = sizes.get("lore", 0) + growth
        stored = Stored(snapshot.version, _written(snapshot), lore, snapshot.history, first, sizes)
        return stored, snapshot

    def _lore_after(self, read: Mapping[str, Any]) -> tuple[Lore, int]:
        """Returns the lore with the cards and files in `read` applied, and the bytes it grew."""
        new = {
            name: part and kind.model_validate(part)
            for name, part in read.items()
            if (kind := _kind_of(name))
        }
        if not new:
            return self.lore, 0
        had = _lore_parts(self.lore)
        has = (had | new).values()
        cards = [part for part in has if isinstance(part, StoredCard)]
        lore = Lore.of(cards, [part for part in has if isinstance(part, Upload)])
        return lore, sum(_growth(had.get(name), part) for name, part in new.items())


def read_head(head: str) -> Snapshot:
    """Returns a snapshot with no story and no undo history, for a list of tables."""
    save = parse_save(head)
    save.pop("steps", None)
    return Snapshot.open(upgraded(save | {"history": []}), trusted=True)


def _migrated(save: dict[str, Any], rows: Rows) -> tuple[Stored, Snapshot]:
    """Opens a table of an earlier format. No part counts as stored, so the next move writes all."""
    # Format 1 kept everything in the head.
    if "steps" in save:
        with _reading_parts():
            parts = {name: from_json(json) for name, json in rows.parts.items()}
            _put_together(save, parts, _PARTS_IN_FORMAT_2)
            for field, kind in (("lore", StoredCard), ("uploads", Upload)):
                save[field] = [it for name, it in parts.items() if it and _kind_of(name) is kind]
    snapshot = Snapshot.open(upgraded(save), trusted=True)
    return Stored(snapshot.version, sizes=_sizes({"": rows.head})), snapshot


def _put_together(save: dict[str, Any], parts: Mapping[str, Any], fields: Iterable[str]) -> int:
    """Adds the undo steps and these fields to `save`, and returns the first step's ring place."""
    first, count = save.pop("steps")
    save["history"] = [parts[step] for step in _RING[first : first + count]]
    save["state"] |= {field: parts[field] for field in fields}
    return int(first)


@contextmanager
def _reading_parts() -> Iterator[None]:
    try:
        yield
    except (LookupError, TypeError, ValueError):
        raise Malformed("That save is damaged: a part of it is missing.") from None


def _written(snapshot: Snapshot) -> dict[str, object]:
    return {field: getattr(snapshot.state, field) for field in _PARTS}


def _lore_parts(lore: Lore) -> dict[str, Any]:
    cards = {f"card {key}": card for key, card in lore.cards.items()}
    return cards | {f"upload {key}": upload for key, upload in lore.uploads.items()}


def _kind_of(name: str) -> type[Model] | None:
    return _OF_LORE.get(name.partition(" ")[0])


def _part_json(part: Model | None) -> str:
    """Returns a card's or upload's JSON. A removed one is `null`, so other nodes see it go."""
    return part.model_dump_json(exclude_defaults=True) if part else "null"


def _growth(old: Model | None, new: Model | None) -> int:
    return len(_part_json(new).encode()) - len(_part_json(old).encode())


def _sizes(texts: Mapping[str, str]) -> dict[str, int]:
    return {name: len(text.encode()) for name, text in texts.items()}
