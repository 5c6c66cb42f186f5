"""Which whispers and private reveals each seat has yet to read."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from sixgun.kernel.model import MOST, Frozen, Name


class Unread(Frozen):
    """The numbers of each seat's unread private entries, oldest first."""

    seqs: dict[Name, Annotated[tuple[int, ...], Field(max_length=MOST)]] = {}

    def of(self, seat: str | None) -> tuple[int, ...]:
        return self.seqs.get(seat or "", ())

    def with_only(self, seat: str, seqs: Sequence[int]) -> "Unread":
        """Returns a copy in which this seat has the last of these entries to read, and no more."""
        others = {other: its for other, its in self.seqs.items() if other != seat}
        return self.replace(seqs=(others | {seat: seqs[-MOST:]}) if seqs else others)
