"""What a practice partner is given to choose a move from. It remembers nothing between moves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Final, Generic, NamedTuple, Protocol, TypeVar

from sixgun.cards.card import Card
from sixgun.kernel.moves.offers import Offer
from sixgun.kernel.moves.slots import Pick
from sixgun.kernel.state import hand
from sixgun.kernel.wording.terms import Terms
from sixgun.story.limits import limits_from, subjects_labelled
from sixgun.story.view import StoryView

V = TypeVar("V", bound=StoryView)
SPEAKING: Final = ("say", "go_on")
POINTING: Final = "pointer"
"""The cue that marks a line as advice on what to do next, rather than part of the story."""


class Intent(NamedTuple):
    """A move that a partner wants to make."""

    verb: str
    args: dict[str, Any]


class SeenEntry(Protocol):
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
    """All that a partner knows when it chooses a move: its view, recent entries and who is here."""

    view: V
    offer: Callable[[str], Offer | None]
    """A function that returns a verb's offer, or None if the verb is not open.

    It is separate from `view`, so that the lab builds only the offers that are asked for.
    """
    seat: str
    entries: Sequence[SeenEntry]
    chance: Random
    people: frozenset[str]
    """The seats that belong to people, whether they are here or away."""
    present: frozenset[str]
    """The other seats whose people are here."""
    taught: Sequence[str] | None = None
    """The lessons that it has given, or None if it is to give none."""
    terms: Terms = field(default_factory=Terms)

    @property
    def standing_in(self) -> bool:
        """Whether this seat belongs to a person, for whom the partner is standing in."""
        return self.seat in self.people

    @property
    def hand(self) -> list[Card]:
        return self.view.zones[hand(self.seat)].cards or []

    def choices(self, verb: str, name: str) -> list[str]:
        """Returns the values that the slot `name` of a verb's offer allows."""
        offer = self.offer(verb)
        slots = (slot for slot in offer.slots if isinstance(slot, Pick)) if offer else ()
        return [choice.value for slot in slots if slot.name == name for choice in slot.open({})]

    def do(self, verb: str, /, **args: Any) -> Intent | None:
        """Returns this move if its verb is open, or else None."""
        return Intent(verb, args) if self.offer(verb) else None

    def say(self, text: str, cue: str | None = None) -> Intent | None:
        """Returns the move that says `text`.

        `cue` names the lesson that it is, or marks it as advice.
        """
        return self.do("say", text=text, cue=cue)

    def since(self, *kinds: str) -> Sequence[SeenEntry]:
        """Returns the entries after the last of these kinds, or all of them if there is none."""
        kinds_in_order = [entry.kind for entry in self.entries]
        last = max((at for at, kind in enumerate(kinds_in_order) if kind in kinds), default=-1)
        return self.entries[last + 1 :]

    def said(self, entries: Sequence[SeenEntry]) -> list[str]:
        """Returns the lines of story that this seat said in these entries, leaving out advice."""
        own = (e.data for e in entries if e.kind == "say" and e.seat == self.seat)
        return [line["text"] for line in own if line.get("cue") != POINTING]

    def fresh_line(self, *lines: str, bare: str = "") -> str:
        """Returns one of `lines` that has not been said lately, or `bare` if all are ruled out."""
        story = self.view.story
        limits = limits_from((*story.lines, *story.veils), subjects_labelled(tuple(story.subjects)))
        allowed = [line for line in lines if not limits.are_hit_by(line)]
        fresh = [line for line in allowed if not any(line in it.text for it in self.entries)]
        return self.chance.choice(fresh or allowed or [bare])

    def spoken_to(self, entries: Sequence[SeenEntry]) -> bool:
        """Returns whether a person who is here spoke, or asked to go on, in these entries."""
        return any(it.kind in SPEAKING and it.seat in self.present for it in entries)


def has_kind(entries: Sequence[SeenEntry], *kinds: str) -> bool:
    """Returns whether any entry is of one of these kinds."""
    return any(entry.kind in kinds for entry in entries)
