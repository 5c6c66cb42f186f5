"""The journal is history. Entries keep their text, so old ones need no old code."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any, Self

from sixgun.kernel.events import Event
from sixgun.kernel.model import Model


class Entry(Model):
    """One line of the journal, as one seat sees it."""

    seq: int
    at: datetime
    seat: str | None
    kind: str
    text: str
    data: dict[str, Any]


class Record(Event):
    """An entry as it is kept, with its secret wording. Never sent to anybody."""

    seq: int
    at: datetime

    def seen_by(self, seat: str | None) -> Entry:
        return Entry(**self.told_to(seat))

    def told_to(self, seat: str | None) -> dict[str, Any]:
        """The fields of its entry."""
        told = self.secret if self.secret and seat in self.secret.seats else self
        return {
            "seq": self.seq,
            "at": self.at,
            "seat": told.seat or self.seat,
            "kind": self.kind,
            "text": told.text,
            "data": told.data,
        }

    def kept_from(self, seat: str) -> Self:
        """As if this seat had been told only what everybody was."""
        if not self.secret:
            return self
        others = [each for each in self.secret.seats if each != seat]
        return self.model_copy(update={"secret": self.secret.model_copy(update={"seats": others})})


def struck_by(records: Iterable[Record | Entry]) -> set[int]:
    """The entries that the undos among these took back."""
    return {
        seq
        for record in records
        # An imported journal's data can be anything.
        if record.kind == "undo" and isinstance(struck := record.data.get("struck"), list)
        for seq in struck
        if type(seq) is int and 0 < seq < record.seq
    }
