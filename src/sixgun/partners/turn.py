"""All that a practice partner has to go on. It remembers nothing between moves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Final, Generic, NamedTuple, Protocol, TypeVar

from sixgun.cards.card import Card
from sixgun.kernel.moves.offers import Offer
from sixgun.kernel.moves.slots import Pick
from sixgun.kernel.state import hand
from sixgun.kernel.wording.terms import Terms
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.view import StoryView

V = TypeVar("V", bound=StoryView)
SPEAKING: Final = ("say", "go_on")
POINTING: Final = "pointer"
"""The cue of a line that only points the way, and is no part of the story."""


class Intent(NamedTuple):
    verb: str
    args: dict[str, Any]


class Told(Protocol):
    """A journal entry, as the partner's seat sees it."""

    @property
    def seat(self) -> str | None: ...
    @property
    def kind(self) -> str: ...
    @property
    def text(self) -> str: ...
    @property
    def data(self) -> Mapping[str, Any]: ...


@dataclass(frozen=True)
class Turn(Generic[V]):
    view: V
    offer: Callable[[str], Offer | None]
    """By verb, if it is open. Not from `view`, so that the lab need make only those asked for."""
    seat: str
    entries: Sequence[Told]
    chance: Random
    people: frozenset[str]
    """Seats that belong to people, whether here or away."""
    present: frozenset[str]
    guided: bool = False
    lore: Callable[[], Sequence[LoreEntry]] = tuple
    """Only what everybody sees, so that it can give nothing away."""
    terms: Terms = field(default_factory=Terms)

    @property
    def standing_in(self) -> bool:
        return self.seat in self.people

    @property
    def hand(self) -> list[Card]:
        return self.view.zones[hand(self.seat)].cards or []

    def choices(self, verb: str, name: str) -> list[str]:
        offer = self.offer(verb)
        slots = (slot for slot in offer.slots if isinstance(slot, Pick)) if offer else ()
        return [choice.value for slot in slots if slot.name == name for choice in slot.open({})]

    def do(self, verb: str, /, **args: Any) -> Intent | None:
        """The command, if the table is offering it."""
        return Intent(verb, args) if self.offer(verb) else None

    def say(self, text: str, cue: str | None = None) -> Intent | None:
        return self.do("say", text=text, cue=cue)

    def since(self, *kinds: str) -> Sequence[Told]:
        return split_at_last(self.entries, *kinds)[1]

    def said(self, entries: Sequence[Told]) -> list[str]:
        """This seat's own lines of the story."""
        own = (e.data for e in entries if e.kind == "say" and e.seat == self.seat)
        return [line["text"] for line in own if line.get("cue") != POINTING]

    def cues(self, entries: Sequence[Told]) -> list[str]:
        """What this seat marked its own lines with."""
        return [str(e.data["cue"]) for e in entries if e.seat == self.seat and "cue" in e.data]

    def spoken_to(self, entries: Sequence[Told]) -> bool:
        return any(it.kind in SPEAKING and it.seat in self.present for it in entries)


def split_at_last(entries: Sequence[Told], *kinds: str) -> tuple[Sequence[Told], Sequence[Told]]:
    """The entries before and after the last of these kinds. With none, all are after."""
    for at in reversed(range(len(entries))):
        if entries[at].kind in kinds:
            return entries[:at], entries[at + 1 :]
    return (), entries


def any_of(entries: Sequence[Told], *kinds: str) -> bool:
    return any(entry.kind in kinds for entry in entries)
