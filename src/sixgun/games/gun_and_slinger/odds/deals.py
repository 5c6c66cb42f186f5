"""Simulates many checks with NumPy, to find how often each cost can be met."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement, permutations
from typing import Final, NamedTuple

import numpy as np

from sixgun.cards.card import RANKS, Card, rank_of
from sixgun.cards.multisets import Array
from sixgun.games.gun_and_slinger.odds.counting import (
    NUMBERS,
    Hands,
    can_succeed,
    distance_from_ideal,
)
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.state import value

DEALS: Final = 40_000
COSTS: Final = range(1, BLACKJACK + 1)

_SEED: Final = 1876
_CARDS: Final = [rank + "s" for rank in RANKS]
_VALUES: Final = np.array([value(card) for card in _CARDS], np.int8)[:, None]
_NUMBER: Final = np.array([rank in NUMBERS for rank in RANKS])[:, None]
_RANKS: Final = np.arange(len(RANKS), dtype=np.int8)[:, None]
_NO_CARD: Final = len(RANKS)
_QUEEN, _KING = RANKS.index("Q"), RANKS.index("K")


class Met(NamedTuple):
    """How many of the `DEALS` simulated checks could meet a cost in each way."""

    alone: int
    aided: int
    with_faces: int
    blind: int


class _Deck:
    """Many decks at once: `left` has a row for each rank, and a column of counts for each deal."""

    def __init__(self, pool: Sequence[Card]) -> None:
        ranks = Counter(map(rank_of, pool))
        self.left = np.repeat(np.array([[ranks[rank]] for rank in RANKS], np.int8), DEALS, axis=1)
        self.chance = np.random.default_rng(_SEED)

    def take(self, weights: Array, copies: int = 1) -> Array:
        """Removes `copies` of one rank from each deck, picked by weight, and returns a mask of it.

        A deck in which no rank has any weight loses nothing.
        """
        upto = weights.astype(np.int8)
        for rank in range(1, len(upto)):
            upto[rank] += upto[rank - 1]
        point = (self.chance.random(DEALS) * upto[-1]).astype(np.int8)
        taken: Array = (upto <= point).sum(axis=0, dtype=np.int8) == _RANKS
        self.left -= taken * np.int8(copies)
        return taken

    def hand(self, cards: int, paired_already: bool) -> Array:
        """Deals a hand from each deck, and returns its counts by rank."""
        held = np.zeros_like(self.left)
        for _ in range(cards):
            held += self.take(self.left * ~(_NUMBER & (held > 0) & paired_already))
        return held


def costs_met(pool: Sequence[Card], hands: Hands) -> dict[int, Met]:
    """Simulates `DEALS` checks from `pool`, and counts those that meet each cost."""
    deck, cached = _Deck(pool), np.zeros((len(RANKS), DEALS), bool)
    for _ in range(hands.pairs):
        cached |= deck.take(deck.left * (deck.left - 1) // 2 * _NUMBER, 2)
    mine = deck.hand(hands.singles, hands.paired_already)
    theirs = deck.hand(hands.partner_singles, hands.paired_already)
    _pair_off(theirs)
    cached |= _pair_off(mine)
    if hands.to_fish:
        wanted = _best((mine > 0) & _NUMBER) == _VALUES
        caught = wanted & _NUMBER & (theirs > 0)
        theirs -= caught
        mine += caught | deck.take(deck.left * ~caught.any(axis=0))
        cached |= _pair_off(mine)

    with_queen = (mine > 0) & (mine[_QUEEN] > 0) & (_RANKS != _QUEEN)
    pair, aid = _best(cached | with_queen), _best(theirs > 0)
    alone, aided = ((pair > 0) * (pair + hands.stat + hands.boost + more) for more in (0, aid))
    face = (mine * ~_NUMBER).any(axis=0) | (theirs[_KING] > 0)
    flipped = deck.take(deck.left)
    modifier = np.where(flipped.any(axis=0), flipped.argmax(axis=0), _NO_CARD)
    held = [((hand > 0).astype(np.int16) << _RANKS).sum(axis=0) for hand in (mine, theirs)]
    met = {}
    for cost in COSTS:
        laid = (_laid(cost)[modifier, ranks] for ranks in held)
        blind = _success_table(cost, hands.stat)[(modifier, *laid)]
        ways = (alone >= cost, aided >= cost, face | (aided >= cost), blind)
        met[cost] = Met(*(int(np.count_nonzero(way)) for way in ways))
    return met


def _pair_off(hand: Array) -> Array:
    """Removes the pairs of numbers from `hand` in place, and returns a mask of their ranks."""
    paired: Array = (hand > 1) & _NUMBER
    hand[: len(NUMBERS)] &= 1
    return paired


def _best(ranks: Array) -> Array:
    """Returns the highest card value in each deal's mask of ranks, or 0 if the mask is empty."""
    best: Array = (ranks * _VALUES).max(axis=0)
    return best


def _cards(*ranks: int) -> list[Card]:
    """Returns a card for each of these rank indexes, skipping `_NO_CARD`."""
    return [_CARDS[rank] for rank in ranks if rank != _NO_CARD]


@cache
def _laid(cost: int) -> Array:
    """Returns a lookup table of the rank to lay down, by modifier and bitmask of ranks in hand."""
    hands = np.arange(1 << len(RANKS))
    laid = np.full((_NO_CARD + 1, len(hands)), _NO_CARD, np.int8)
    for modifier, row in enumerate(laid):
        off = [distance_from_ideal(card, _cards(modifier), cost) for card in _CARDS]
        for rank in np.argsort(off, kind="stable")[::-1]:
            row.reshape(-1, 2, 1 << rank)[:, 1] = rank
    return laid


@cache
def _success_table(cost: int, stat: int) -> Array:
    """Returns a lookup table of whether a blind pay succeeds, by the ranks of its three cards."""
    landed = np.zeros((_NO_CARD + 1,) * 3, bool)
    for ranks in combinations_with_replacement(range(_NO_CARD + 1), 3):
        if can_succeed(_cards(*ranks), cost, (0, stat)):
            for order in permutations(ranks):
                landed[order] = True
    return landed
