"""Finds the best poker hand in one to eight cards, with wild jokers and twins from many decks."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import Final, Literal, TypeAlias, get_args

from sixgun.cards.card import JOKER, RANK_NAMES, RANKS, SUITS, Card, Rank, rank_of, several, suit_of
from sixgun.cards.notation import read_cards

Category: TypeAlias = Literal[
    "high_card",
    "pair",
    "two_pair",
    "three_of_a_kind",
    "straight",
    "flush",
    "full_house",
    "four_of_a_kind",
    "straight_flush",
    "five_of_a_kind",
]
CATEGORIES: Final[tuple[Category, ...]] = get_args(Category)
MOST_CARDS: Final = 8

_ORDER = {rank: place for place, rank in enumerate(RANKS)}
_DOWN = RANKS[::-1]
_RUNS = [(*_DOWN, "A")[top : top + 5] for top in range(10)]


@dataclass(frozen=True, order=True)
class Hand:
    """A ranked hand. Hands compare by poker strength alone, so suits never break a tie."""

    _strength: tuple[int, ...] = field(repr=False)
    category: Category = field(compare=False)
    best: list[Card] = field(compare=False)
    """The five cards that count (fewer in a short hand), the most significant first."""
    played_as: list[Card] = field(compare=False)
    """`best`, with each joker replaced by the card it became."""

    @property
    def name(self) -> str:
        """The hand as a player would call it: `three queens`, `a straight, jack high`."""
        first = rank_of(self.played_as[0])
        high, set_of = f"{RANK_NAMES[first]} high", several(first)
        match self.category:
            case "high_card":
                return high
            case "pair":
                return f"a pair of {set_of}"
            case "two_pair":
                return f"two pair, {set_of} and {several(rank_of(self.played_as[2]))}"
            case "full_house":
                return f"a full house, {set_of} over {several(rank_of(self.played_as[3]))}"
            case "straight" | "flush" | "straight_flush":
                return f"a {self.category.replace('_', ' ')}, {high}"
            case _:
                return f"{self.category.partition('_')[0]} {set_of}"


def best_hand(cards: str | Iterable[str]) -> Hand:
    """Returns the best poker hand in one to eight cards. Raises `ValueError` for anything else."""
    held = read_cards(cards)
    if not 1 <= len(held) <= MOST_CARDS:
        raise ValueError(f"A hand is 1 to {MOST_CARDS} cards, not {len(held)}.")
    return rank_hand(held)


def rank_hand(cards: Sequence[Card]) -> Hand:
    """Returns the best poker hand in cards that have already been parsed."""
    naturals = sorted((c for c in cards if c != JOKER), key=lambda c: -_ORDER[rank_of(c)])
    jokers = len(cards) - len(naturals)
    return next(_hands(naturals, jokers))


def _hands(naturals: list[Card], jokers: int) -> Iterator[Hand]:
    """Yields hands that these cards can make, the best first. `naturals` are all but the jokers."""
    suited = [[card for card in naturals if suit_of(card) == suit] for suit in SUITS]
    flushes = [cards for cards in suited if cards and len(cards) + jokers >= 5]

    yield from _sets("five_of_a_kind", (5,), naturals, jokers)
    yield from sorted(
        (hand for cards in flushes for hand in _runs("straight_flush", cards, jokers)), reverse=True
    )
    yield from _sets("four_of_a_kind", (4,), naturals, jokers)
    yield from _sets("full_house", (3, 2), naturals, jokers)
    yield from sorted((_flush(cards, jokers) for cards in flushes), reverse=True)
    yield from _runs("straight", naturals, jokers)
    yield from _sets("three_of_a_kind", (3,), naturals, jokers)
    yield from _sets("two_pair", (2, 2), naturals, jokers)
    yield from _sets("pair", (2,), naturals, jokers)
    yield from _sets("high_card", (1,), naturals, jokers)


def _sets(
    category: Category, sizes: tuple[int, ...], naturals: list[Card], jokers: int
) -> Iterator[Hand]:
    """Yields the hands that have a set of equal rank for each of `sizes`, the best first."""
    held = [rank_of(card) for card in naturals]
    # With few jokers only a rank already held can make a set; otherwise they make aces.
    candidates = dict.fromkeys(["A", *held] if jokers >= sizes[-1] else held)
    for ranks in permutations(candidates, len(sizes)):
        sets = list(zip(ranks, sizes, strict=True))
        if sum(max(0, size - held.count(rank)) for rank, size in sets) <= jokers:
            kickers = [rank for rank in held if rank not in ranks]
            wanted = [rank for rank, size in sets for _ in range(size)] + kickers
            yield _make(category, wanted[:5], naturals)


def _runs(category: Category, naturals: list[Card], jokers: int) -> Iterator[Hand]:
    held = {rank_of(card) for card in naturals}
    for run in _RUNS:
        if 5 - len(held.intersection(run)) <= jokers:
            yield _make(category, run, naturals)


def _flush(suited: list[Card], jokers: int) -> Hand:
    return _make("flush", (["A"] * jokers + [rank_of(card) for card in suited])[:5], suited)


def _make(category: Category, ranks: Sequence[Rank], naturals: list[Card]) -> Hand:
    """Returns a hand with these ranks, from the natural cards and with jokers in the gaps."""
    spare, best, played_as = list(naturals), list[Card](), list[Card]()
    for rank in ranks:
        if card := next((card for card in spare if rank_of(card) == rank), None):
            spare.remove(card)
        best.append(card or JOKER)
        played_as.append(card or _stand_in(category, rank, naturals, played_as))
    strength = (CATEGORIES.index(category), *(_ORDER[rank] for rank in ranks))
    return Hand(strength, category, best, played_as)


def _stand_in(category: Category, rank: Rank, naturals: list[Card], so_far: list[Card]) -> Card:
    """Returns the card that a joker is played as."""
    if category in ("flush", "straight_flush"):
        return rank + suit_of(naturals[0])
    # Any suit will do, and one that is not showing is easier to read.
    return min((rank + suit for suit in reversed(SUITS)), key=(naturals + so_far).count)
