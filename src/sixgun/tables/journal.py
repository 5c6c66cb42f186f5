"""The journal's stored records, and the entries that seats see of them.

Each keeps its finished text, so showing an old one needs no old code.
"""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Any, Self

from pydantic import Field

from sixgun.kernel.events import Event, Weight
from sixgun.kernel.model import Model
from sixgun.tables.format_3 import weight_by_kind


class Entry(Model):
    """One line of the journal, as one seat sees it."""

    seq: int
    at: datetime
    seat: str | None
    kind: str
    text: str
    data: dict[str, Any]
    weight: Weight


class Record(Event):
    """A journal entry as it is stored, with its secret wording. It is never sent to a seat."""

    weight: Weight = Field(default_factory=weight_by_kind)
    seq: int
    at: datetime

    def seen_by(self, seat: str | None) -> Entry:
        """Returns the entry that this seat sees, in the secret wording if it may read that."""
        return Entry(**self.told_to(seat))

    def told_to(self, seat: str | None) -> dict[str, Any]:
        """Returns the fields of `seen_by`'s entry as a dict, without building the model."""
        told = self.secret if self.secret and seat in self.secret.seats else self
        return {
            "seq": self.seq,
            "at": self.at,
            "seat": told.seat or self.seat,
            "kind": self.kind,
            "text": told.text,
            "data": told.data,
            "weight": "detail" if told is self and self.is_private else self.weight,
        }

    def kept_from(self, seat: str) -> Self:
        """Returns the record with this seat taken off those who may read its secret wording."""
        if not self.secret:
            return self
        others = [each for each in self.secret.seats if each != seat]
        return self.model_copy(update={"secret": self.secret.model_copy(update={"seats": others})})


def struck_by(records: Iterable[Record | Entry]) -> set[int]:
    """Returns the numbers of the entries that the undos among these records took back."""
    return {
        seq
        for record in records
        # An imported journal's data can be anything.
        if record.kind == "undo" and isinstance(struck := record.data.get("struck"), list)
        for seq in struck
        if type(seq) is int and 0 < seq < record.seq
    }


def seq_named(args: Mapping[str, Any]) -> int | None:
    """Returns the number of the earlier entry that a command's arguments name, if they name one."""
    seq = args.get("seq")
    return seq if type(seq) is int and seq > 0 else None


def standing(records: Sequence[Record], seq: int | None) -> Record | None:
    """Returns the record with this number from a whole journal, unless it was undone."""
    if seq is None or seq > len(records) or seq in struck_by(records[seq:]):
        return None
    return records[seq - 1]
