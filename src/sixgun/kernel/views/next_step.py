"""A seat's prompt and its one next step. They are made together, so they cannot disagree."""

from dataclasses import dataclass, field
from typing import Any

from sixgun.cards.card import Card
from sixgun.kernel.moves.offers import Sum


@dataclass(kw_only=True)
class Shortcut:
    """A whole move, sent with one tap."""

    label: str
    verb: str
    args: dict[str, Any]
    note: str = ""


@dataclass(kw_only=True)
class Advice:
    """A move that the table would make, and why. It is shown only to a player who asks."""

    verb: str
    args: dict[str, Any]
    why: str


@dataclass(kw_only=True)
class NextStep:
    """What a seat is told to do, and the verbs to put forward beside that."""

    prompt: str
    note: str | None = None
    """Smaller words under the prompt."""
    sum: Sum | None = None
    """A sum to show, though no move that would make it is laid out."""
    stage: str = ""
    """A key that changes when a client should forget the player's taps so far."""
    step: str | None = None
    """The move that is laid out on the table. What is the player's to choose is left unchosen."""
    lead: str | None = None
    """The move that the main button opens when there is no `step`."""
    quiet: list[str] = field(default_factory=list)
    """The other moves to put forward, less prominently."""
    shortcuts: list[Shortcut] = field(default_factory=list)
    by_card: list[str] = field(default_factory=list)
    """Moves made by tapping a card in hand, the likeliest first."""
    by_rank: str | None = None
    """A move whose `rank` is chosen by tapping any card of that rank in hand."""
    prefill: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The choices that a move starts with."""
    advice: Advice | None = None
    labels: dict[str, str] = field(default_factory=dict)
    """Labels, by verb, that are shorter or more apt here than the verbs' own."""
    card_notes: dict[Card, str] = field(default_factory=dict)
    """What each card in hand is good for now."""
    card_tags: dict[Card, str] = field(default_factory=dict)
    """A one-word form of that note, for the cards that have a power."""

    def verbs(self) -> list[str]:
        """Returns the verbs that it puts forward, the foremost first."""
        advised = self.advice.verb if self.advice else None
        in_one_tap = (it.verb for it in self.shortcuts)
        named = (self.step, self.lead, *self.quiet, *self.by_card, advised, *in_one_tap)
        return [verb for verb in dict.fromkeys(named) if verb]

    def take_the_advice(self) -> None:
        """Lays out the advised move, ready to send, in the place of the advice."""
        if advice := self.advice:
            others = filter(None, (self.step, self.lead, *self.quiet))
            self.quiet = [verb for verb in others if verb != advice.verb]
            self.step, self.lead, self.advice = advice.verb, None, None
            self.prefill[advice.verb] = self.prefill.get(advice.verb, {}) | advice.args
