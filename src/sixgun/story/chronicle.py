"""What the table remembers of its last two sessions, from which their recaps are written.

A rule cannot read the journal, so the state keeps a sentence for each entry worth recalling.
"""

from collections.abc import Iterable
from enum import IntEnum
from typing import Annotated, Final, NamedTuple

from pydantic import Field

from sixgun.kernel.model import Count, Frozen, Name, Text
from sixgun.story.lore.cards import Id

MOST_IN_A_SESSION: Final = 24


class Matters(IntEnum):
    """How much something matters to a recap, which has room for only a few things."""

    NONE = 0
    SLIGHT = 1
    FAIR = 2
    GREAT = 3
    GRAVE = 5


class Recollection(NamedTuple):
    """A whole sentence that recalls an entry, or the start of one and an index card to quote."""

    matters: Matters
    text: str = ""
    lore: str | None = None
    of_the_back: bool = False


class Memory(Frozen):
    """A recollection as the chronicle keeps it."""

    seq: Annotated[int, Field(ge=0)]
    kind: Name
    session: Count
    scene: Id | None
    matters: Count
    text: Text = ""
    lore: Id | None = None
    """A card to quote, after any `text`. It is read at the recap, since it may be hidden again."""
    of_the_back: bool = False
    """Whether it is the card's back that came out."""
    is_marked: bool = False
    """Whether somebody asked for it to be remembered."""

    @property
    def rank(self) -> int:
        return Matters.GRAVE if self.is_marked else self.matters


class Chronicle(Frozen):
    """The memories of this session and the one before, oldest first."""

    memories: Annotated[tuple[Memory, ...], Field(max_length=2 * MOST_IN_A_SESSION)] = ()

    def of(self, session: int) -> list[Memory]:
        return [memory for memory in self.memories if memory.session == session]

    def about(self, seq: int) -> Memory | None:
        return next((memory for memory in self.memories if memory.seq == seq), None)

    def having(self, new: Memory) -> "Chronicle":
        """Returns a copy with this memory. If its session is full, the least of it is forgotten."""
        others = self.without([new.seq])
        # The session before is kept, since the start of this one may yet be undone.
        before, during = others.of(new.session - 1), [*others.of(new.session), new]
        during.sort(key=lambda memory: (memory.rank, memory.seq))
        kept = [*before[-MOST_IN_A_SESSION:], *during[-MOST_IN_A_SESSION:]]
        return Chronicle(memories=tuple(sorted(kept, key=lambda memory: memory.seq)))

    def without(self, seqs: Iterable[int]) -> "Chronicle":
        gone = set(seqs)
        kept = tuple(memory for memory in self.memories if memory.seq not in gone)
        return self if len(kept) == len(self.memories) else Chronicle(memories=kept)
