"""All of a table's lore. A move that leaves it alone costs the same however much there is."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from random import Random
from typing import TypeAlias

from sixgun.story.lore.cards import CardVersion, LoreEntry, StoredCard, StoredVersion, Upload

CardFilter: TypeAlias = Callable[[StoredCard, str], bool]
"""Whether a card that a seat can see will do for something."""


class Lore:
    """Never changed. Not a model, since nothing may read all of it on every move."""

    def __init__(
        self, cards: Mapping[str, StoredCard] = {}, uploads: Mapping[str, Upload] = {}
    ) -> None:
        self.cards, self.uploads = cards, uploads
        self._as_cards: IndexCards | None = None

    @classmethod
    def of(cls, cards: Iterable[StoredCard], uploads: Iterable[Upload]) -> "Lore":
        in_order = sorted(cards, key=lambda card: card.place)
        return cls({card.id: card for card in in_order}, {each.id: each for each in uploads})

    def __eq__(self, other: object) -> bool:
        mine = self.cards, self.uploads
        return isinstance(other, Lore) and mine == (other.cards, other.uploads)

    def __hash__(self) -> int:
        return len(self.cards)

    def having(self, card: StoredCard) -> "Lore":
        if card.id not in self.cards:
            last = next(reversed([*self.cards.values()]), None)
            card = card.replace(place=last.place + 1 if last else 0)
        return Lore({**self.cards, card.id: card}, self.uploads)

    def without(self, ids: Iterable[str]) -> "Lore":
        gone = set(ids)
        return Lore(
            {key: card for key, card in self.cards.items() if key not in gone},
            {key: upload for key, upload in self.uploads.items() if key not in gone},
        )

    def kept_from(self, seat: str, *, own_too: bool) -> "Lore":
        """As if this seat had been shown nothing, and perhaps had written nothing."""

        def less(seats: tuple[str, ...] | None) -> tuple[str, ...] | None:
            return seats and tuple(each for each in seats if each != seat)

        gone = seat if own_too else ""
        cards = (
            card.replace(
                author=None if card.author == gone else card.author,
                seen_by=less(card.seen_by),
                back_seen_by=less(card.back_seen_by),
                versions=[it.replace(seen_by=less(it.seen_by)) for it in card.versions],
            )
            for card in self.cards.values()
        )
        uploads = (it.replace(by=None) if it.by == gone else it for it in self.uploads.values())
        return Lore.of(cards, uploads)

    def as_cards(self, omens: int, unattended: bool) -> "IndexCards":
        last = self._as_cards
        if last is None or (last.omens, last.unattended) != (omens, unattended):
            self._as_cards = last = IndexCards(self, omens, unattended)
        return last


class IndexCards:
    """The lore as it stands in play, with its clocks advanced, and as each seat sees it."""

    def __init__(self, lore: Lore, omens: int, unattended: bool) -> None:
        self._kept, self._uploads = lore.cards, lore.uploads
        self.omens, self.unattended = omens, unattended
        self._latest: dict[tuple[str, CardFilter], StoredCard | None] = {}

    @cached_property
    def all(self) -> dict[str, StoredCard]:
        """Every card, the oldest first, removed and hidden ones included."""
        return {
            key: card if card.omens is None else self._advanced(card, card.omens)
            for key, card in self._kept.items()
        }

    def seen_by(self, seat: str | None, *, removed: bool = False) -> Iterator[StoredCard]:
        return (it for it in self.all.values() if it.removed == removed and it.shows(seat))

    def get(self, key: str, seat: str | None) -> StoredCard | None:
        card = self.all.get(key)
        return card if card and card.shows(seat) and not card.removed else None

    def latest(self, seat: str, fits: CardFilter) -> StoredCard | None:
        """Guards ask this on every move, so it is worked out once."""
        if (seat, fits) not in self._latest:
            found = (it for it in reversed(self.all.values()) if it.shows(seat) and fits(it, seat))
            self._latest[seat, fits] = next(found, None)
        return self._latest[seat, fits]

    def entry(self, card: StoredCard, seat: str | None) -> LoreEntry:
        yours, back = card.is_by(seat), card.shows_back(seat)

        def shown(seats: tuple[str, ...] | None) -> list[str] | None:
            return None if seats is None else list(seats) if yours else []

        return LoreEntry(
            id=card.id,
            kind=card.kind,
            name=card.name,
            text=card.text,
            secret=card.secret if back else None,
            picture=card.picture if card.picture in self._uploads else None,
            alt=card.alt,
            hidden=not card.is_public,
            size=card.size,
            filled=card.filled,
            hunts=card.omens is not None,
            hits=card.hits_left if back else None,
            pinned=card.pinned,
            closed=card.closed,
            pins=[pin for pin in card.pins if self.get(pin.lore, seat)],
            yours=yours,
            shown_to=shown(card.seen_by),
            back_shown_to=shown(card.back_seen_by),
            to_turn=self.unattended and card.is_face_down,
            earlier=[self._earlier(version, seat) for version in card.versions_for(seat)],
        )

    def _earlier(self, version: StoredVersion, seat: str | None) -> CardVersion:
        return CardVersion(
            side=version.side,
            changed_by=version.changed_by,
            name=version.name,
            text=version.text,
            picture=version.picture if version.picture in self._uploads else None,
            alt=version.alt,
            pins=tuple(pin for pin in version.pins if self.get(pin.lore, seat)),
        )

    def _advanced(self, clock: StoredCard, then: int) -> StoredCard:
        """Worked out from the count of omens, so that undoing a joker turns the clock back."""
        filled = min(max((clock.filled or 0) + self.omens - then, 0), clock.size or 0)
        return clock.replace(filled=filled, omens=self.omens)


def random_id(chance: Random) -> str:
    """Returns a new card's id. It is all letters, so that no program takes it for a number."""
    return "".join(chance.choices("abcdefghijklmnopqrstuv", k=12))


def fixed_id(*parts: object) -> str:
    return random_id(Random(repr(parts)))
