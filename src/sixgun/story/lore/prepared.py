"""Remembers how a card was prepared, so that a playset made from a table has none of its play."""

from typing import Final

from sixgun.story.lore.cards import StoredCard

_WRITTEN: Final = {"kind", "name", "text", "secret", "picture", "alt", "pins", "size", "removed"}
_USED: Final = {"pinned", "hits"}
"""The fields that play changes even on a card that nobody else has seen."""
_REVEALED: Final = {"seen_by", "session"}


def keeping_the_prep(card: StoredCard, old: StoredCard, seat: str, session: int) -> StoredCard:
    """Returns a changed card, with a note of what it had before in each field that play changed.

    An author's changes are prep before the first session, and for as long as the card is hidden.
    """
    if card.is_improvised:
        return card
    changed = {
        field
        for field in _WRITTEN | _USED | _REVEALED
        if getattr(card, field) != getattr(old, field)
    }
    if not card.is_by(seat) or (session > 0 and old.seen_by != ()):
        played = changed
    else:
        played = changed & _USED if session > 0 else set()
        if card.seen_by != ():
            played |= changed & _REVEALED
    kept = {field: was for field, was in old.as_prepared.items() if field not in changed - played}
    as_prepared = old.model_dump(mode="json", include=played) | kept
    return without_repeats(card.model_copy(update={"as_prepared": as_prepared}))


def without_repeats(card: StoredCard) -> StoredCard:
    """Returns the card with no note of a field that is as it was prepared again."""
    if not card.as_prepared:
        return card
    now = card.model_dump(mode="json", include=set(card.as_prepared))
    different = {field: was for field, was in card.as_prepared.items() if was != now.get(field)}
    return card.model_copy(update={"as_prepared": different})


def as_prepared(card: StoredCard) -> StoredCard:
    """Returns the card as it was before play changed it, with an empty clock."""
    fields = {field: was for field, was in card.as_prepared.items() if field in vars(card)}
    size = fields.get("size", card.size)
    return card.replace(
        **fields | {"filled": 0 if size else None, "closed": False, "hits_taken": 0}
    )
