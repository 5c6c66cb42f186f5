"""Lore, as lines."""

from collections.abc import Iterator, Sequence
from typing import Final

from sixgun.kernel.lore.cards import LoreEntry
from sixgun.kernel.view import View
from sixgun.kernel.words import clipped
from sixgun.terminal.screen import Line

_MOST_LISTED: Final = 40


def listing(view: View, cards: Sequence[LoreEntry], words: str) -> Iterator[Line]:
    """With words, only the cards that have them all, and those in full."""
    wanted = words.casefold().split()
    found = [card for card in cards if all(word in _searched(card) for word in wanted)]
    if len(found) > _MOST_LISTED:
        yield f"The latest {_MOST_LISTED} of {len(found):,}. Give some words to find the rest."
    for card in found[-_MOST_LISTED:]:
        yield "bold", f"  {card.name} ({', '.join(_marks(card))}) {card.id}"
        if card.text and card.text != card.name:
            yield f"      {card.text if wanted else clipped(card.text, 70)}"
        if wanted and card.secret:
            yield f"      On the back: {card.secret}"
    if not found:
        yield (
            "No card has those words." if wanted else "There are no cards here. See: help add_lore"
        )
    if not wanted:
        asked = {card.name for card in cards}
        yield from (f"To make the world: {it.ask}" for it in view.setup if it.name not in asked)


def _marks(card: LoreEntry) -> list[str]:
    marks = {
        card.kind: True,
        f"{card.filled} of {card.size}": card.size,
        "hidden": card.hidden,
        "pinned": card.pinned,
        "closed": card.closed,
        "turn_lore shows its back": card.to_turn,
        f"hits {card.hits}": card.hits,
        f"picture: {card.alt or 'not described'}": card.picture,
    }
    return [mark for mark, so in marks.items() if so]


def _searched(card: LoreEntry) -> str:
    return " ".join([card.id, card.name, card.text, card.secret or "", *_marks(card)]).casefold()
