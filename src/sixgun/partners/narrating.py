"""Chooses what a practice partner says.

A partner cannot read the table's lines and veils, so if there are any it describes nothing.
"""

from collections.abc import Sequence
from typing import Any, Final

from sixgun.cards.card import DECK, RANKS, Card, rank_of, suit_of
from sixgun.partners.turn import Intent, SeenEntry, Turn
from sixgun.partners.vignettes import VIGNETTES, Vignette

_SOURCES: Final = {"h": "the land", "d": "the uncanny", "s": "an enemy", "c": "other people"}
_TROUBLES: Final = ("A little trouble", "Trouble", "Bad trouble", "The worst trouble yet")
_TIES: Final = {
    "person": ("{} is here too.", "{} warned you of this.", "{} is mixed up in it."),
    "place": ("This is on the road to {}.", "You can see {} from here."),
    "thread": ("It bears on an open matter: {}.", "Something here points back to this: {}."),
}
_STRIDE: Final = 15
"""The step through `DECK` from one scene's card to the next: one suit on, and two ranks up.

So trouble builds, and every card has a turn.
"""


def trouble(card: Card) -> int:
    """Returns how much trouble a card brings, from 0 (a low number) to 3 (an ace)."""
    return sum(RANKS.index(rank_of(card)) >= RANKS.index(rank) for rank in ("7", "J", "A"))


def _bare(card: Card) -> Vignette:
    """Returns a card's scene with no description, for a table that has lines or veils."""
    return Vignette(
        f"{_TROUBLES[trouble(card)]} comes from {_SOURCES[suit_of(card)]}. You say what it is.",
        "It goes badly. You say how.",
        wound="A wound" if VIGNETTES[card].wound else "",
        foe="The Enemy" if VIGNETTES[card].foe else "",
    )


def _has_limits(turn: Turn[Any]) -> bool:
    """Returns whether the table has set any lines or veils."""
    return bool(turn.view.story.lines or turn.view.story.veils)


def vignette_for(turn: Turn[Any], card: Card) -> Vignette:
    """Returns a card's scene, without its description if the table has lines or veils."""
    return _bare(card) if _has_limits(turn) else VIGNETTES[card]


def last_vignette(turn: Turn[Any], entries: Sequence[SeenEntry]) -> Card | None:
    """Returns the card of the last scene that this seat opened in these entries, if any."""
    return next((cue for cue in reversed(turn.cues(entries)) if cue in VIGNETTES), None)


def open_next_vignette(turn: Turn[Any]) -> Intent | None:
    """Returns the move that says the next scene's prompt.

    Its card follows from the last one's, so scenes do not repeat though a partner remembers little.
    """
    last = DECK.index(last_vignette(turn, turn.entries) or turn.chance.choice(DECK))
    cards = (DECK[(last + step * _STRIDE) % len(DECK)] for step in range(1, len(DECK)))
    card = min(cards, key=turn.cues(turn.entries).count)
    return turn.say(with_lore(turn, vignette_for(turn, card).prompt), cue=card)


def with_lore(turn: Turn[Any], prompt: str) -> str:
    """Returns the prompt, plus a sentence about one of the table's people, places or threads.

    It picks the one that this seat has gone longest without mentioning.
    """
    cards = [card for card in turn.lore() if card.kind in _TIES and not card.closed]
    if not cards:
        return prompt
    said = " ".join(entry.text for entry in turn.entries if entry.seat == turn.seat)
    card = min(turn.chance.sample(cards, len(cards)), key=lambda card: said.rfind(card.name))
    return f"{prompt} {turn.chance.choice(_TIES[card.kind]).format(card.name)}"


def fresh_line(turn: Turn[Any], *lines: str, bare: str = "") -> str:
    """Returns one of `lines` at random, preferring those that have not been said lately.

    At a table with lines or veils it returns `bare`.
    """
    if _has_limits(turn):
        return bare
    fresh = [line for line in lines if not any(line in entry.text for entry in turn.entries)]
    return turn.chance.choice(fresh or lines)
