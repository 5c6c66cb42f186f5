"""Lists index cards for the `lore` command."""

from collections.abc import Iterator, Sequence
from typing import Final

from sixgun.kernel.wording.words import clipped
from sixgun.story.lore.cards import LoreEntry
from sixgun.story.lore.links import words_only
from sixgun.story.view import StoryView
from sixgun.summary import cards_with, marks_of
from sixgun.terminal.screen import Line

_MOST_LISTED: Final = 40


def listing(view: StoryView, cards: Sequence[LoreEntry], words: str) -> Iterator[Line]:
    """Yields the latest cards in brief, or in full if `words` are given to search for."""
    wanted, found = words.strip(), cards_with(words, cards)
    if len(found) > _MOST_LISTED:
        yield f"The latest {_MOST_LISTED} of {len(found):,}. Give some words to find the rest."
    for card in found[-_MOST_LISTED:]:
        marks = marks_of(card) + (", turn_lore shows its back" if card.to_turn else "")
        yield "bold", f"  {card.name} ({marks}) {card.id}"
        if (front := words_only(card.text)) and card.text != card.name:
            yield f"      {front if wanted else clipped(front, 70)}"
        if wanted and card.secret:
            yield f"      On the back: {words_only(card.secret)}"
        if wanted:
            for number, version in enumerate(card.earlier, 1):
                earlier = f"its {version.side} as it was: {clipped(version.text, 70)}"
                yield f"      revert_lore version={number} brings back {earlier}"
    if not found:
        yield (
            "No card has those words." if wanted else "There are no cards here. See: help add_lore"
        )
    if not wanted:
        asked = {card.name for card in cards}
        yield from (f"To make the world: {it.ask}" for it in view.setup if it.name not in asked)
