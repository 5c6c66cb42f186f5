"""Naming a card in a command. One that a seat may not see is one that does not exist."""

from typing import Final

from sixgun.kernel.errors import IllegalMove, Malformed
from sixgun.kernel.model import LONGEST_NAME
from sixgun.kernel.moves.forms import Form, SlotFactory
from sixgun.kernel.moves.slots import Slot, Words
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.collection import CardFilter
from sixgun.story.state import StoryState

# Not a choice among them, or every view would list thousands.
_WHICH: Final = Words(name="lore", label="Which card? Give its name or id.", longest=LONGEST_NAME)


def form_for(
    state: StoryState,
    seat: str,
    fits: CardFilter,
    none: str,
    more: SlotFactory = tuple,
    unlisted: Slot | None = None,
) -> Form:
    """Open if some card will do, with that as its example."""
    if (card := state.index_cards.latest(seat, fits)) is None:
        raise IllegalMove(none)
    return Form(_WHICH, more, example={"lore": card.id}, unlisted=unlisted)


def card_called(state: StoryState, seat: str, given: str, *, removed: bool = False) -> StoredCard:
    seen = list(state.index_cards.seen_by(seat, removed=removed))
    found = [card for card in seen if card.id == given] or [
        card for card in seen if card.name.casefold() == given.casefold()
    ]
    if not found:
        raise IllegalMove(f"There is no such card{' among the removed' * removed}.")
    if len(found) > 1:
        raise Malformed("Several cards have that name, so give its id.")
    return found[0]
