"""Counts exactly how many poker hands of each strength a pack holds, without dealing any.

Hands are first counted by their ranks alone. Those with a flush are then moved up to it.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import reduce
from itertools import combinations, product
from math import comb
from typing import Final, NamedTuple

import numpy as np

from sixgun.cards.batch import by_suit
from sixgun.cards.card import Card
from sixgun.cards.multisets import RANK_KEYS, WILD, Array, tables
from sixgun.cards.poker import CATEGORIES, Category

_CHUNK: Final = 1 << 16
_FLUSH: Final = 5
_JOKER: Final = RANK_KEYS[WILD]


class Holdings(NamedTuple):
    """Every way to hold some number of cards, by rank alone."""

    keys: Array
    ways: Array
    """How many sets of cards give each key, in a row for each stock that they may come from."""


def count_categories(pool: Iterable[Card], cards: int) -> dict[Category, int]:
    """Returns how many of the pool's hands of `cards` cards (5 to 8) are in each category."""
    counts, categories = count_strengths(pool, cards), tables().categories
    return {name: int(counts[categories == place].sum()) for place, name in enumerate(CATEGORIES)}


def count_strengths(pool: Iterable[Card], cards: int) -> Array:
    """Returns how many of the pool's hands of `cards` cards (5 to 8) have each strength.

    The array is indexed by the strengths that `rank_hands` gives.
    """
    known, (suits, jokers) = tables(), by_suit(pool)
    counts = np.zeros(len(known.categories), np.int64)
    wilds = {wild: comb(jokers, wild) for wild in range(min(jokers, cards) + 1)}
    whole = _holdings(suits.sum(axis=0)[None], cards)
    for wild, times in wilds.items():
        keys, ways = whole[cards - wild]
        np.add.at(counts, known.plain.take(known.rows(keys + wild * _JOKER)), times * ways[0])
    # A hand with two flushes is moved up to each, so the move to its weaker one is taken back.
    # Three would take nine cards.
    return counts + _moved_up(suits, wilds, cards, 1) - _moved_up(suits, wilds, cards, 2)


def _moved_up(suits: Array, wilds: Mapping[int, int], cards: int, flushes: int) -> Array:
    """Returns the change in counts when hands with `flushes` flushes move up to their weakest."""
    change = np.zeros(len(tables().categories), np.int64)
    chosen = np.array(list(combinations(range(len(suits)), flushes)))
    spare = cards - _FLUSH
    suited = [_holdings(suits[each], cards if flushes == 1 else spare) for each in chosen.T]
    rest = _holdings(suits.sum(axis=0) - suits[chosen].sum(axis=1), spare)
    for wild, times in wilds.items():
        if wild >= _FLUSH - 1:
            break  # Five of a kind, whatever the suits.
        for sizes in product(range(_FLUSH - wild, cards + 1), repeat=flushes):
            if (left := cards - wild - sum(sizes)) < 0:
                continue
            parts = [by_size[size] for by_size, size in zip(suited, sizes, strict=True)]
            others = Holdings(rest[left].keys, rest[left].ways * times)
            for plain, flush, ways in _flushes(parts, others, wild * _JOKER):
                ways *= plain < flush
                np.subtract.at(change, plain.ravel(), ways.ravel())
                np.add.at(change, flush, ways.sum(axis=0))
    return change


def _flushes(
    suited: Sequence[Holdings], rest: Holdings, jokers: Array
) -> Iterator[tuple[Array, Array, Array]]:
    """Yields chunks of hands as their strength with no flush, their flush, and their count.

    The columns are the ways to hold the suited cards, and the rows the ways to hold the rest.
    """
    known = tables()
    picks = np.indices([len(keys) for keys, _ in suited]).reshape(len(suited), -1)
    parts = [Holdings(k[at], w.take(at, axis=1)) for (k, w), at in zip(suited, picks, strict=True)]
    keys = sum(part.keys for part in parts) + jokers
    ways = reduce(np.multiply, (part.ways for part in parts))
    flush = reduce(np.minimum, (known.suited.take(known.rows(p.keys + jokers)) for p in parts))
    step = _CHUNK // max(1, len(rest.keys))
    for start in range(0, len(keys), step):
        some = slice(start, start + step)
        plain = known.plain.take(known.rows(rest.keys[:, None] + keys[some]))
        yield plain, flush[some], np.einsum("sa,sb->ba", ways[:, some], rest.ways)


def _holdings(stocks: Array, most: int) -> list[Holdings]:
    """Returns the holdings of each size up to `most`. A stock is a row of counts, one per rank."""
    nothing = Holdings(np.zeros(1, np.int64), np.ones((len(stocks), 1), np.int64))
    by_size = [nothing, *[Holdings(nothing.keys[:0], nothing.ways[:, :0])] * most]
    for key, copies in zip(RANK_KEYS[:WILD], stocks.T, strict=True):
        choose = np.array([[[comb(n, taken)] for n in copies] for taken in range(most + 1)])
        # From the largest down, so that each grows from smaller ones that lack this rank.
        for size in range(most, 0, -1):
            fewer = [(n, by_size[size - n]) for n in range(min(size, copies.max()) + 1)]
            by_size[size] = Holdings(
                np.concatenate([held.keys + n * key for n, held in fewer]),
                np.concatenate([held.ways * choose[n] for n, held in fewer], axis=1),
            )
    return by_size
