"""Lets a command name an index card. One that the seat may not see is treated as not existing."""

from typing import Final

from sixgun.kernel.errors import IllegalMove, Malformed
from sixgun.kernel.model import LONGEST_NAME
from sixgun.kernel.moves.forms import Form, SlotFactory
from sixgun.kernel.moves.slots import Slot, Words
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.collection import CardFilter
from sixgun.story.state import StoryState

# This is free text, since a choice among the cards would put thousands of them in every view.
_WHICH: Final = Words(name="lore", label="Which card? Give its name or id.", longest=LONGEST_NAME)


def form_for(
    state: StoryState,
    seat: str,
    fits: CardFilter,
    none: str,
    more: SlotFactory = tuple,
    unlisted: Slot | None = None,
) -> Form:
    """Returns a form that asks for an index card, followed by the slots of `more`.

    Its example is the newest card that `fits`. If there is no such card, it refuses with `none`.
    """
    if (card := state.index_cards.latest(seat, fits)) is None:
        raise IllegalMove(none)
    return Form(_WHICH, more, example={"lore": card.id}, unlisted=unlisted)


def card_called(state: StoryState, seat: str, given: str, *, removed: bool = False) -> StoredCard:
    """Returns the card with this id or name that the seat can see. Refuses unless there is one."""
    seen = list(state.index_cards.seen_by(seat, removed=removed))
    found = [card for card in seen if card.id == given] or [
        card for card in seen if card.name.casefold() == given.casefold()
    ]
    if not found:
        where = " among the removed" if removed else ""
        raise IllegalMove(f"There is no such card{where}.")
    if len(found) > 1:
        raise Malformed("Several cards have that name, so give its id.")
    return found[0]
