"""Lets a command name an index card. One that the seat may not see is treated as not existing."""

from collections.abc import Sequence
from typing import Final

from sixgun.kernel.errors import IllegalMove, Malformed
from sixgun.kernel.model import LONGEST_NAME
from sixgun.kernel.moves.forms import Form, SlotFactory
from sixgun.kernel.moves.slots import Slot, Words
from sixgun.kernel.wording.folding import folded
from sixgun.kernel.wording.words import without_article
from sixgun.story.lore.cards import StoredCard
from sixgun.story.lore.collection import CardFilter
from sixgun.story.lore.finding import names_of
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
    found = [card for card in seen if card.id == given] or cards_named(given, seen, seat)
    if not found:
        where = " among the removed" if removed else ""
        raise IllegalMove(f"There is no such card{where}.")
    if len(found) > 1:
        raise Malformed("Several cards have that name, so give its id.")
    return found[0]


def cards_named(name: str, among: Sequence[StoredCard], seat: str | None) -> list[StoredCard]:
    """Returns the cards with this name, or else those that a reader would take it for."""
    exact, wanted = name.casefold(), folded(name)
    return (
        [card for card in among if card.name.casefold() == exact]
        or [card for card in among if folded(card.name) == wanted]
        or [card for card in among if wanted in map(folded, names_of(card, seat))]
        or [card for card in among if folded(without_article(card.name)) == wanted]
    )
