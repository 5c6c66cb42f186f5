"""Remembers how a card was prepared, so that a playset made from a table has none of its play."""

from typing import Final

from sixgun.story.lore.cards import StoredCard

_WRITTEN: Final = {
    *("kind", "name", "text", "secret", "aliases", "picture", "alt"),
    *("pins", "size", "hits", "pinned", "removed"),
}
_REVEALED: Final = {"seen_by", "session", "shown_in"}


def keeping_the_prep(card: StoredCard, old: StoredCard, *, is_prep: bool) -> StoredCard:
    """Returns a changed card, with a note of what it had before in each field that play changed.

    A reveal is play even if the rest of the change `is_prep`.
    """
    if card.is_improvised:
        return card
    changed = {
        field for field in _WRITTEN | _REVEALED if getattr(card, field) != getattr(old, field)
    }
    played = changed
    if is_prep:
        played = changed & _REVEALED if card.seen_by != () else set()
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
