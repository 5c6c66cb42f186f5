"""The collection of a table's index cards. Its size adds nothing to a move that leaves it alone."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from random import Random
from typing import Final, TypeAlias

from sixgun.story.lore.cards import CardVersion, LoreEntry, StoredCard, StoredVersion, Upload
from sixgun.story.lore.cast import cast_of
from sixgun.story.lore.finding import Finder
from sixgun.story.lore.links import links_in

MOST_CLOCKS_IN_SIGHT: Final = 4

CardFilter: TypeAlias = Callable[[StoredCard, str], bool]
"""A test of whether a card suits some purpose, given the card and a seat that can see it."""


class Lore:
    """An immutable collection of index cards and uploads, by id.

    It is not a model, since nothing may read all of it on every move.
    """

    def __init__(
        self, cards: Mapping[str, StoredCard] = {}, uploads: Mapping[str, Upload] = {}
    ) -> None:
        self.cards, self.uploads = cards, uploads
        self._as_cards: IndexCards | None = None

    @classmethod
    def of(cls, cards: Iterable[StoredCard], uploads: Iterable[Upload]) -> "Lore":
        """Returns a collection of these cards, in the order of their `place`, and these uploads."""
        in_order = sorted(cards, key=lambda card: card.place)
        return cls({card.id: card for card in in_order}, {each.id: each for each in uploads})

    def __eq__(self, other: object) -> bool:
        mine = self.cards, self.uploads
        return isinstance(other, Lore) and mine == (other.cards, other.uploads)

    def __hash__(self) -> int:
        return len(self.cards)

    def having(self, card: StoredCard) -> "Lore":
        """Returns a copy with this card added last, or in the place of the one with its id."""
        if card.id not in self.cards:
            last = next(reversed([*self.cards.values()]), None)
            card = card.replace(place=last.place + 1 if last else 0)
        return Lore({**self.cards, card.id: card}, self.uploads)

    def without(self, ids: Iterable[str]) -> "Lore":
        """Returns a copy without the cards and uploads that have these ids."""
        gone = set(ids)
        return Lore(
            {key: card for key, card in self.cards.items() if key not in gone},
            {key: upload for key, upload in self.uploads.items() if key not in gone},
        )

    def kept_from(self, seat: str, *, own_too: bool) -> "Lore":
        """Returns a copy in which this seat has been shown nothing privately.

        With `own_too`, the seat also stops being the author of its cards and the owner of its
        uploads.
        """

        def less(seats: tuple[str, ...] | None) -> tuple[str, ...] | None:
            return None if seats is None else tuple(each for each in seats if each != seat)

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
        """Returns the cards as they stand after this many omens. The last result is cached."""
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
        self._finders: dict[str | None, Finder] = {}
        self._casts: dict[tuple[str, str | None, bool], tuple[str, ...]] = {}
        self._pictures: dict[str | None, set[str | None]] = {}

    @cached_property
    def all(self) -> dict[str, StoredCard]:
        """Every card, the oldest first, removed and hidden ones included."""
        return {
            key: card if card.omens is None else self._advanced(card, card.omens)
            for key, card in self._kept.items()
        }

    def seen_by(self, seat: str | None, *, removed: bool = False) -> Iterator[StoredCard]:
        """Yields the cards that this seat may see, oldest first: the `removed`, or the rest."""
        return (it for it in self.all.values() if it.removed == removed and it.shows(seat))

    def get(self, key: str, seat: str | None) -> StoredCard | None:
        """Returns the card with this id, or `None` if it is removed, hidden or unknown."""
        card = self.all.get(key)
        return card if card and card.shows(seat) and not card.removed else None

    def latest(self, seat: str, fits: CardFilter) -> StoredCard | None:
        """Returns the newest card, even a removed one, that this seat may see and that `fits`.

        Guards ask this on every move, so the answer is cached.
        """
        if (seat, fits) not in self._latest:
            found = (it for it in reversed(self.all.values()) if it.shows(seat) and fits(it, seat))
            self._latest[seat, fits] = next(found, None)
        return self._latest[seat, fits]

    def pictures_for(self, seat: str | None) -> set[str | None]:
        """Returns the ids of the pictures on all that this seat may see of the cards."""
        if seat not in self._pictures:
            cards = self.seen_by(seat)
            self._pictures[seat] = {picture for it in cards for picture in it.pictures_for(seat)}
        return self._pictures[seat]

    def finder(self, seat: str | None) -> Finder:
        """Returns the index by which this seat's links and names lead to cards."""
        if seat not in self._finders:
            self._finders[seat] = Finder(self.seen_by(seat), seat)
        return self._finders[seat]

    def cast(self, scene: StoredCard, seat: str | None, *, with_the_back: bool) -> tuple[str, ...]:
        """Returns the ids of a scene's cast, as this seat may know it. Every view asks."""
        key = scene.id, seat, with_the_back
        if key not in self._casts:
            seen, finder = self.seen_by(seat), self.finder(seat)
            self._casts[key] = cast_of(scene, seen, finder, with_the_back=with_the_back)
        return self._casts[key]

    @cached_property
    def open_clocks(self) -> list[str]:
        """The ids of the newest few clocks that everybody sees, and that nobody has closed."""
        clocks = [card.id for card in self.seen_by(None) if card.size and not card.closed]
        return clocks[-MOST_CLOCKS_IN_SIGHT:]

    def entry(self, card: StoredCard, seat: str | None) -> LoreEntry:
        """Returns a card as this seat sees it. The caller must check that the seat may see it."""
        yours, back = card.is_by(seat), card.shows_back(seat)

        def shown(seats: tuple[str, ...] | None) -> list[str] | None:
            if seats is None:
                return None
            return list(seats) if yours else []

        text = self._as_shown(card.text, card, seat)
        secret = self._as_shown(card.secret, card, seat) if back else None
        links = {
            link.target: target.id
            for link in (*links_in(text), *links_in(secret or ""))
            if (target := self.finder(seat).linked(link, card))
        }
        return LoreEntry(
            id=card.id,
            kind=card.kind,
            name=card.name,
            text=text,
            secret=secret,
            aliases=list(card.aliases) if back else [],
            folder=card.folder if back else None,
            links=links,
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
            earlier=[self._earlier(it, card, seat) for it in card.versions_for(seat)],
        )

    def _as_shown(self, text: str, card: StoredCard, seat: str | None) -> str:
        # Most cards have no link, and so need no index.
        return self.finder(seat).text_as_shown(text, card) if "[[" in text else text

    def _earlier(self, version: StoredVersion, card: StoredCard, seat: str | None) -> CardVersion:
        return CardVersion(
            side=version.side,
            changed_by=version.changed_by,
            name=version.name,
            text=self._as_shown(version.text, card, seat),
            picture=version.picture if version.picture in self._uploads else None,
            alt=version.alt,
            pins=tuple(pin for pin in version.pins if self.get(pin.lore, seat)),
        )

    def _advanced(self, clock: StoredCard, then: int) -> StoredCard:
        """Returns a clock with a segment filled for each omen since the count was `then`.

        This is worked out, not stored, so that undoing a joker turns the clock back.
        """
        filled = min(max((clock.filled or 0) + self.omens - then, 0), clock.size or 0)
        return clock.replace(filled=filled, omens=self.omens)


def random_id(chance: Random) -> str:
    """Returns a new card's id. It is all letters, so that no program takes it for a number."""
    return "".join(chance.choices("abcdefghijklmnopqrstuv", k=12))
