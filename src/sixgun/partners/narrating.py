"""What a partner says. It cannot read lines and veils, so if there are any it describes nothing."""

from collections.abc import Sequence
from typing import Any, Final

from sixgun.cards.card import DECK, RANKS, Card, rank_of, suit_of
from sixgun.partners.turn import Intent, Told, Turn
from sixgun.partners.vignettes import VIGNETTES, Vignette

_SOURCES: Final = {"h": "the land", "d": "the uncanny", "s": "an enemy", "c": "other people"}
_TROUBLES: Final = ("A little trouble", "Trouble", "Bad trouble", "The worst trouble yet")
_TIES: Final = {
    "person": ("{} is here too.", "{} warned you of this.", "{} is mixed up in it."),
    "place": ("This is on the road to {}.", "You can see {} from here."),
    "thread": ("It bears on an open matter: {}.", "Something here points back to this: {}."),
}
_STRIDE: Final = 15
"""Through `DECK`, the next suit and two ranks up: trouble builds, and every card has a turn."""


def trouble(card: Card) -> int:
    """From 0 to 3."""
    return sum(RANKS.index(rank_of(card)) >= RANKS.index(rank) for rank in ("7", "J", "A"))


def _bare(card: Card) -> Vignette:
    return Vignette(
        f"{_TROUBLES[trouble(card)]} comes from {_SOURCES[suit_of(card)]}. You say what it is.",
        "It goes badly. You say how.",
        wound=VIGNETTES[card].wound and "A wound",
        foe=VIGNETTES[card].foe and "The Enemy",
    )


def _has_limits(turn: Turn[Any]) -> bool:
    return bool(turn.view.story.lines or turn.view.story.veils)


def vignette_for(turn: Turn[Any], card: Card) -> Vignette:
    return _bare(card) if _has_limits(turn) else VIGNETTES[card]


def last_vignette(turn: Turn[Any], entries: Sequence[Told]) -> Card | None:
    """The card of the last scene that this seat said, among these entries."""
    return next((cue for cue in reversed(turn.cues(entries)) if cue in VIGNETTES), None)


def open_next_vignette(turn: Turn[Any]) -> Intent | None:
    """Follows from the last, so that none comes twice though a partner remembers little."""
    last = DECK.index(last_vignette(turn, turn.entries) or turn.chance.choice(DECK))
    cards = (DECK[(last + step * _STRIDE) % len(DECK)] for step in range(1, len(DECK)))
    card = min(cards, key=turn.cues(turn.entries).count)
    return turn.say(tied_in(turn, vignette_for(turn, card).prompt), cue=card)


def tied_in(turn: Turn[Any], prompt: str) -> str:
    """With one of the table's own people, places or open threads, the longest unheard of first."""
    cards = [card for card in turn.lore() if card.kind in _TIES and not card.closed]
    if not cards:
        return prompt
    said = " ".join(entry.text for entry in turn.entries if entry.seat == turn.seat)
    card = min(turn.chance.sample(cards, len(cards)), key=lambda card: said.rfind(card.name))
    return f"{prompt} {turn.chance.choice(_TIES[card.kind]).format(card.name)}"


def one_of(turn: Turn[Any], *lines: str, bare: str = "") -> str:
    """A line that has not been heard lately, if there is one."""
    if _has_limits(turn):
        return bare
    fresh = [line for line in lines if not any(line in entry.text for entry in turn.entries)]
    return turn.chance.choice(fresh or lines)
