"""What a seat can do now, with every sum worked out so that no client needs a rule."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from pydantic import Field

from sixgun.cards.card import Card
from sixgun.kernel.model import Model
from sixgun.kernel.moves.slots import Slot

Gravity: TypeAlias = Literal["light", "plain", "ruling", "grave"]
"""A light move needs no second tap. A ruling is about the table as it stood when its form was
opened. So is a grave move, which ends a character and is asked about once more."""


class Term(Model):
    label: str
    value: int
    cards: list[Card] = Field(default_factory=list)


class Sum(Model):
    terms: list[Term]
    total: int
    verdict: str
    good: bool


@dataclass(kw_only=True)
class Preview:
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
    """One verb as it stands for one seat: whether it is open, and what it asks for."""

    verb: str
    label: str
    enabled: bool
    reason: str | None = None
    """Why it is disabled."""
    warning: str | None = None
    """Something to know before going ahead."""
    confirm: bool = False
    """The move ends a character, so a client asks once more, in the words of the warning."""
    gravity: Gravity = "plain"
    slots: list[Slot] = Field(default_factory=list)
    previews: list[Preview] = Field(default_factory=list)
    """Of those that fit the choices made so far, the first is the table's suggestion."""
    example: dict[str, Any] | None = None
    """Arguments that would be accepted right now."""
    acts: list[Act] = Field(default_factory=list)
    """The first that fits the choices so far is the one to show."""
