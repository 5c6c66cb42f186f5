"""Finds the index cards to send a seat, and their changes, from only what that seat may know."""

from collections.abc import Container

from sixgun.story.lore.cards import LoreEntry, StoredCard
from sixgun.story.lore.collection import IndexCards


def cards_on_the_table(
    cards: IndexCards, seat: str | None, in_play: Container[str]
) -> dict[str, LoreEntry | None]:
    """Returns the pinned cards and those `in_play` that this seat may see, by id."""
    out = (card for card in cards.seen_by(seat) if card.pinned or card.id in in_play)
    return {card.id: cards.entry(card, seat) for card in out}


def changed_cards(
    before: IndexCards, now: IndexCards, seat: str | None
) -> dict[str, LoreEntry | None]:
    """Returns the cards that have changed for this seat, by id, with `None` for any now gone."""

    def entry(cards: IndexCards, key: str) -> LoreEntry | None:
        card = cards.get(key, seat)
        return cards.entry(card, seat) if card else None

    had, has = before.all, now.all
    # A map's pins come and go with the cards that they lead to.
    every = before.unattended != now.unattended
    keys = [
        key
        for key, card in (had | has).items()
        if every or _has_pins(card) or had.get(key) is not has.get(key)
    ]
    return {key: new for key in keys if (new := entry(now, key)) != entry(before, key)}


def _has_pins(card: StoredCard) -> bool:
    return bool(card.pins) or any(version.pins for version in card.versions)
