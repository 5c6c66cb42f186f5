"""Deals and ranks many hands at once, with NumPy. Here a card is its index in `KINDS`."""

from collections.abc import Iterable
from typing import Final

import numpy as np

from sixgun.cards.card import DECK, JOKER, SUITS, Card
from sixgun.cards.multisets import RANK_BITS, RANK_KEYS, WILD, Array, tables

KINDS: Final = (*DECK, JOKER)
_NUMBERS: Final = {card: number for number, card in enumerate(KINDS)}

# Above its rank digits a key counts each suit in four bits. A joker counts in all of them.
_IN_SUIT: Final = np.array([[card == JOKER or card[-1] == s for card in KINDS] for s in SUITS])
_SUIT_KEYS: Final = 1 << 4 * np.arange(len(SUITS), dtype=np.int64)
_EVERY_SUIT: Final = int(_SUIT_KEYS.sum())
_BY_RANK: Final = RANK_KEYS[[*list(range(WILD)) * len(SUITS), WILD]]
KEYS: Final = _BY_RANK + (_SUIT_KEYS @ _IN_SUIT << RANK_BITS)
"""Each card's key. A hand's key is the sum of its cards', and counts its ranks and suits."""
_KEYS_IN_SUIT: Final = _BY_RANK * _IN_SUIT

_CHUNK: Final = 1 << 15
"""How many hands are ranked at a time, which is few enough to stay in the processor's cache."""


def numbered(cards: Iterable[Card]) -> Array:
    """Returns an array of the cards' indexes in `KINDS`."""
    return np.array([_NUMBERS[card] for card in cards], dtype=np.uint8)


def by_suit(cards: Iterable[Card]) -> tuple[Array, int]:
    """Returns the count of each card, in a row for each suit, and the number of jokers."""
    counts = np.bincount(numbered(cards), minlength=len(KINDS))
    return counts[:-1].reshape(len(SUITS), WILD), int(counts[-1])


def deal(pool: Array, cards: int, deals: int, chance: np.random.Generator) -> Array:
    """Returns the top `cards` of the pool after each of `deals` shuffles, a column for each."""
    dealt = np.empty((cards, deals), np.uint8)
    for start in range(0, deals, _CHUNK // 8):
        chunk = dealt[:, start : start + _CHUNK // 8]
        width = chunk.shape[1]
        packs, columns = np.repeat(pool, width), np.arange(width)
        for place in range(cards):
            picked = chance.integers(place, len(pool), width) * width + columns
            chunk[place] = packs.take(picked)
            packs[picked] = packs[place * width : (place + 1) * width].copy()
    return dealt


def suits_with(keys: Array, cards: int) -> Array:
    """Returns flags for each key: bit `4 * suit + 3` is set if the suit has `cards` or more."""
    flags: Array = ((keys >> RANK_BITS) + (8 - cards) * _EVERY_SUIT) & 8 * _EVERY_SUIT
    return flags


def rank_hands(hands: Array) -> Array:
    """Returns the strength of each column of one to eight cards, in the order of `rank_hand`."""
    strengths = np.empty(hands.shape[1], np.uint16)
    for start in range(0, len(strengths), _CHUNK):
        strengths[start : start + _CHUNK] = _rank(hands[:, start : start + _CHUNK])
    return strengths


def _rank(hands: Array) -> Array:
    known = tables()
    keys = _add(KEYS, hands)
    strengths: Array = known.plain.take(known.rows(keys))
    flags = suits_with(keys, 5)
    flushed = np.flatnonzero(flags != 0)
    flags = flags.take(flushed)
    for suit, suit_keys in enumerate(_KEYS_IN_SUIT):
        these = flushed.compress(flags & 8 << 4 * suit != 0)
        suited = known.suited.take(known.rows(_add(suit_keys, hands.take(these, axis=1))))
        strengths[these] = np.maximum(strengths.take(these), suited)
    return strengths


def _add(keys: Array, hands: Array) -> Array:
    """Returns the sum of the cards' keys for each column of `hands`."""
    total: Array = keys.take(hands[0])
    for cards in hands[1:]:
        total += keys.take(cards)
    return total
