"""A card is its written form, `10h` or `Jk`. It has no id, so a hidden one cannot be tracked."""

from typing import Final, TypeAlias

from sixgun.plurals import plural

Card: TypeAlias = str
Rank: TypeAlias = str

JOKER: Final[Card] = "Jk"
RANKS: Final = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS: Final = ("c", "d", "h", "s")
DECK: Final = tuple(rank + suit for suit in SUITS for rank in RANKS)

SUIT_SIGNS: Final = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
SUIT_NAMES: Final = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace"
RANK_NAMES: Final = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))


def rank_of(card: Card) -> Rank:
    return JOKER if card == JOKER else card[:-1]


def suit_of(card: Card) -> str:
    return card[-1]


def pack(decks: int, jokers: int) -> list[Card]:
    return [*DECK * decks, *[JOKER] * jokers]


def show(card: Card) -> str:
    """The card as it reads in a sentence."""
    return "a joker" if card == JOKER else rank_of(card) + SUIT_SIGNS[suit_of(card)]


def a_rank(rank: Rank) -> str:
    """`a 7`, `an 8`, `a queen`."""
    return f"{'an' if rank in ('8', 'A') else 'a'} {rank if rank.isdigit() else RANK_NAMES[rank]}"


def several(rank: Rank) -> str:
    """`sixes`, `queens`."""
    return plural(RANK_NAMES[rank])
