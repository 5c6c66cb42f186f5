"""Finds the index cards to send a seat, and their changes, from only what that seat may know."""

from collections.abc import Container

from sixgun.story.lore.cards import LoreEntry, StoredCard
from sixgun.story.lore.collection import IndexCards
from sixgun.story.lore.finding import names_of
from sixgun.story.lore.links import link_key, links_in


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
    every = before.unattended != now.unattended
    written = {key for key in had | has if every or had.get(key) is not has.get(key)}
    # Pins and links come and go with the cards that they lead to.
    names: set[str] = set()
    for key in written:
        was_at, is_at = (_address(cards.get(key, seat), seat) for cards in (before, now))
        if was_at != is_at:
            names.update(map(link_key, [*was_at, *is_at]))
    keys = [
        key
        for key, card in (had | has).items()
        if key in written or (names and card.shows(seat) and _may_lead_to(card, names))
    ]
    return {key: new for key in keys if (new := entry(now, key)) != entry(before, key)}


def _address(card: StoredCard | None, seat: str | None) -> list[str]:
    """Returns all that decides whether a link leads this seat to a card."""
    return [*names_of(card, seat), card.folder or ""] if card else []


def _may_lead_to(card: StoredCard, names: set[str]) -> bool:
    if card.pins or any(version.pins for version in card.versions):
        return True
    texts = [card.text, card.secret, *(version.text for version in card.versions)]
    links = (link for text in texts for link in links_in(text))
    return any(link_key(link.target) in names or link_key(link.name) in names for link in links)
