"""What a seat can do now, with every sum worked out so that no client needs a rule."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import Field

from sixgun.cards.card import Card
from sixgun.kernel.model import Model
from sixgun.kernel.slots import Slot


class Term(Model):
    label: str
    value: int
    cards: list[Card] = []


class Sum(Model):
    terms: list[Term]
    total: int
    verdict: str
    good: bool


class Preview(Model):
    """What these arguments would come to."""

    args: dict[str, Any]
    label: str
    sum: Sum
    allowed: bool = True


@dataclass(frozen=True, slots=True)
class Act:
    """Words for the button that sends a move. `{card}` stands for what is chosen in that slot."""

    words: str
    when: dict[str, Any] = field(default_factory=dict)
    """Only when these have been chosen."""


class Offer(Model):
    verb: str
    label: str
    enabled: bool
    reason: str | None = None
    """Why it is disabled."""
    warning: str | None = None
    """Something to know before going ahead."""
    confirm: bool = False
    """The move ends a character, so a client asks once more, in the words of the warning."""
    slots: list[Slot] = Field(default_factory=list)
    previews: list[Preview] = Field(default_factory=list)
    """Of those that fit the choices made so far, the first is the table's suggestion."""
    example: dict[str, Any] | None = None
    """Arguments that would be accepted right now."""
    acts: list[Act] = Field(default_factory=list)
    """The first that fits the choices so far is the one to show."""
