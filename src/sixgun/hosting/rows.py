"""A snapshot as a database keeps it: a small head, and parts written only when they change.

The parts are what the table has written down, and a ring with a place for each step of undo.
"""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple, Self

from pydantic_core import from_json, to_json

from sixgun.kernel.errors import Malformed
from sixgun.kernel.history import STEPS_KEPT
from sixgun.kernel.state import WRITTEN, Step
from sixgun.tables.saves import read_save
from sixgun.tables.snapshot import Snapshot

_RING: Final = [f"step {place}" for place in range(STEPS_KEPT)] * 2
_NOT_IN_THE_HEAD: Final[dict[str, Any]] = {"history": True, "state": WRITTEN}


class Rows(NamedTuple):
    head: str
    parts: Mapping[str, str]


class Stored(NamedTuple):
    """What the database has, so that the next version need write only what differs."""

    written: Mapping[str, object] = {}
    steps: tuple[Step, ...] = ()
    first: int = 0
    """The oldest step's place in the ring."""
    sizes: Mapping[str, int] = {}
    """In bytes, by part. The head's has no name."""

    def then(self, snapshot: Snapshot) -> tuple["Stored", Rows]:
        steps, written = snapshot.history, _written(snapshot)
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
        rows = Rows(head, {name: to_json(part).decode() for name, part in new.items()})
        return Stored(written, steps, first, {**self.sizes, **_sizes(rows)}), rows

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
        written, steps = (_written(snapshot), snapshot.history) if in_parts else ({}, ())
        return cls(written, steps, first, _sizes(rows)), snapshot


def read_head(head: str) -> Snapshot:
    """With no story and no undo history, which is enough for a list of tables."""
    save = read_save(head)
    save.pop("steps", None)
    return Snapshot.open(save | {"history": []}, trusted=True)


def _written(snapshot: Snapshot) -> dict[str, object]:
    return {field: getattr(snapshot.state, field) for field in WRITTEN}


def _sizes(rows: Rows) -> dict[str, int]:
    return {name: len(text.encode()) for name, text in {"": rows.head, **rows.parts}.items()}
