"""Offers, which tell a client what a seat can do. Their sums are done, so it needs no rules."""

from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from pydantic import Field

from sixgun.cards.card import Card
from sixgun.kernel.model import Model
from sixgun.kernel.moves.slots import Slot

Gravity: TypeAlias = Literal["light", "plain", "ruling", "grave"]
"""How much care a client takes before it sends a move.

A light move needs no second tap: it is sent once nothing is left to choose. A ruling is about the
table as it stood when its form was opened. So is a grave move, which ends a character and needs
confirming.
"""


class Term(Model):
    """One of the numbers that a sum adds up, with the cards that it comes from."""

    label: str
    value: int
    cards: list[Card] = Field(default_factory=list)


class Sum(Model):
    """An addition that is worked out for display, with a verdict on its total."""

    terms: list[Term]
    total: int
    verdict: str
    good: bool


@dataclass(kw_only=True)
class Preview:
    """The result that a move would have with these arguments."""

    args: dict[str, Any]
    label: str
    sum: Sum
    allowed: bool = True


@dataclass(frozen=True, slots=True)
class Act:
    """Words for the button that sends a move. `{card}` stands for what is chosen in that slot."""

    words: str
    when: dict[str, Any] = field(default_factory=dict)
    """The arguments that must have been chosen for these words to be used."""


class Offer(Model):
    """One verb as it stands for one seat: whether it is open, and what it asks for."""

    verb: str
    label: str
    enabled: bool
    reason: str | None = None
    """Why it is disabled."""
    warning: str | None = None
    """Something that the player should know before making the move."""
    confirm: bool = False
    """Whether a client should ask for confirmation, with the warning: the move ends a character."""
    gravity: Gravity = "plain"
    slots: list[Slot] = Field(default_factory=list)
    previews: list[Preview] = Field(default_factory=list)
    """Possible results. The first that fits the choices so far is the table's suggestion."""
    example: dict[str, Any] | None = None
    """Arguments that would be accepted right now."""
    acts: list[Act] = Field(default_factory=list)
    """Wordings for the send button. The first that fits the choices so far is the one to show."""
