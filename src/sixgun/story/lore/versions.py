"""Keeps an index card's earlier versions, so that any edit can be reverted.

The front and the back each have their own, so that what a seat is shown of one tells it nothing of
the other. For the same reason a version holds only pins that everybody could see.
"""

from typing import Final

from sixgun.story.lore.cards import Side, StoredCard, StoredVersion
from sixgun.story.lore.collection import IndexCards

MOST_VERSIONS: Final = 4
"""How many earlier versions are kept of each side of a card."""
_SIDES: Final[tuple[Side, ...]] = ("back", "front")


def with_versions(card: StoredCard, old: StoredCard, seat: str, cards: IndexCards) -> StoredCard:
    """Returns the edited `card`, with each side of `old` that it changed added to its versions."""
    versions = old.versions
    for side in _SIDES:
        replaced = _version(old, side, seat, cards)
        is_blank = side == "back" and not replaced.text
        if not is_blank and replaced != _version(card, side, seat, cards):
            versions = _without_the_oldest((*versions, replaced), side)
    return card.replace(versions=versions)


def taken_back(card: StoredCard) -> StoredCard:
    """Returns the card with its earlier versions for its author alone, since they have a secret."""
    return card.replace(versions=[version.replace(seen_by=()) for version in card.versions])


def reverted_to(
    card: StoredCard, version: StoredVersion, cards: IndexCards, seat: str
) -> StoredCard:
    """Returns the card as it was in this version. Pins that were put in since then stay."""
    if version.side == "back":
        return card.replace(secret=version.text)
    pins = {pin.lore: pin for pin in card.pins}
    pins |= {pin.lore: pin for pin in version.pins if cards.get(pin.lore, seat)}
    card = card.replace(picture=version.picture, alt=version.alt, pins=tuple(pins.values()))
    return card.replace(name=version.name, text=version.text)


def _version(card: StoredCard, side: Side, changed_by: str, cards: IndexCards) -> StoredVersion:
    before = [version for version in card.versions if version.side == side]
    is_authors = not before or card.is_by(before[-1].changed_by)
    whose = {"side": side, "changed_by": changed_by, "is_authors": is_authors}
    if side == "back":
        return StoredVersion(**whose, seen_by=card.back_seen_by, text=card.secret)
    return StoredVersion(
        **whose,
        seen_by=card.seen_by,
        name=card.name,
        text=card.text,
        picture=card.picture,
        alt=card.alt,
        pins=tuple(pin for pin in card.pins if cards.get(pin.lore, None)),
    )


def _without_the_oldest(
    versions: tuple[StoredVersion, ...], side: Side
) -> tuple[StoredVersion, ...]:
    """Drops a side's oldest version if it has too many, but never the author's latest."""
    of_side = [version for version in versions if version.side == side]
    if len(of_side) <= MOST_VERSIONS:
        return versions
    authors_last = next((version for version in reversed(of_side) if version.is_authors), None)
    oldest = next(version for version in of_side if version is not authors_last)
    return tuple(version for version in versions if version is not oldest)
