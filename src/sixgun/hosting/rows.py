"""A snapshot as a database keeps it: a small head, and parts written only when they change.

The parts are what the table has written down, and a ring with a place for each step of undo.
"""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple, Self

from pydantic_core import from_json, to_json

from sixgun.kernel.errors import Malformed
from sixgun.kernel.history import STEPS_KEPT
from sixgun.kernel.state import WRITTEN
from sixgun.tables.saves import read_save
from sixgun.tables.snapshot import Snapshot

_RING: Final = [f"step {place}" for place in range(STEPS_KEPT)] * 2
_NOT_IN_THE_HEAD: Final[dict[str, Any]] = {"history": True, "state": WRITTEN}


class Rows(NamedTuple):
    head: str
    parts: Mapping[str, str]


class Stored(NamedTuple):
    """What the database has, so that the next version need write only what differs."""

    parts: Mapping[str, object] = {}
    first_step: int = 0
    sizes: Mapping[str, int] = {}
    """In bytes, by part. The head's has no name."""

    def then(self, snapshot: Snapshot) -> tuple["Stored", Rows]:
        history, first = snapshot.history, self.first_step
        # The oldest step stays where it is, so that the rest do.
        for skipped, name in enumerate(_RING[first : first + STEPS_KEPT] if history else ()):
            if self.parts.get(name) is history[0]:
                first = (first + skipped) % STEPS_KEPT
                break
        parts, had = _parts(snapshot, first), self.parts.get
        new = {name: to_json(part) for name, part in parts.items() if had(name) is not part}
        head = snapshot.model_dump_json(exclude=_NOT_IN_THE_HEAD)
        head = f'{head[:-1]},"steps":[{first},{len(history)}]}}'
        sizes = {**self.sizes, "": len(head.encode())} | {name: len(new[name]) for name in new}
        texts = {name: json.decode() for name, json in new.items()}
        return Stored(parts, first, sizes), Rows(head, texts)

    @classmethod
    def open(cls, rows: Rows) -> tuple[Self, Snapshot]:
        """From a server's own database, so without walking back through the undo history."""
        save, first = read_save(rows.head), 0
        # Format 1 kept everything in the head. Its next move writes every part.
        if in_parts := "steps" in save:
            try:
                first, count = save.pop("steps")
                save["history"] = [from_json(rows.parts[s]) for s in _RING[first : first + count]]
                save["state"] |= {field: from_json(rows.parts[field]) for field in WRITTEN}
            except (LookupError, TypeError, ValueError):
                raise Malformed("That save is damaged: a part of it is missing.") from None
        snapshot = Snapshot.open(save, trusted=True)
        sizes = {name: len(text.encode()) for name, text in {"": rows.head, **rows.parts}.items()}
        return cls(_parts(snapshot, first) if in_parts else {}, first, sizes), snapshot


def read_head(head: str) -> Snapshot:
    """With no story and no undo history, which is enough for a list of tables."""
    save = read_save(head)
    save.pop("steps", None)
    return Snapshot.open(save | {"history": []}, trusted=True)


def _parts(snapshot: Snapshot, first: int) -> dict[str, object]:
    written = {field: getattr(snapshot.state, field) for field in WRITTEN}
    return written | dict(zip(_RING[first:], snapshot.history, strict=False))
