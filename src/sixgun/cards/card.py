"""Playing cards. A card is a string such as `10h` or `Jk`, with no id to track a hidden one by."""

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
    """Returns the cards of this many 52-card decks, and this many jokers, unshuffled."""
    return [*DECK * decks, *[JOKER] * jokers]


def show(card: Card) -> str:
    """Returns the card as it reads in a sentence: `10♥`, `a joker`."""
    return "a joker" if card == JOKER else rank_of(card) + SUIT_SIGNS[suit_of(card)]


def a_rank(rank: Rank) -> str:
    """Returns a rank with its article: `a 7`, `an 8`, `a queen`."""
    return f"{'an' if rank in ('8', 'A') else 'a'} {rank if rank.isdigit() else RANK_NAMES[rank]}"


def several(rank: Rank) -> str:
    """Returns the plural of a rank's name: `sixes`, `queens`."""
    return plural(RANK_NAMES[rank])
