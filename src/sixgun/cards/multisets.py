"""Look-up tables of the poker strength of every set of up to eight cards, with suits ignored.

A card's key has a 1 in the base-9 digit of its rank, so keys add up to a hand's rank counts. The
digits are split in two halves, and two small look-ups turn them into a row of these tables.
"""

from functools import cache
from itertools import combinations_with_replacement
from typing import Any, Final, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from sixgun.cards.card import RANKS
from sixgun.cards.poker import CATEGORIES, MOST_CARDS, Category

Array: TypeAlias = NDArray[Any]

WILD: Final = len(RANKS)
"""The index of jokers, which are counted as a fourteenth rank."""
_HALF: Final = 7
_HALF_BITS: Final = 23
_HALF_MASK: Final = (1 << _HALF_BITS) - 1
RANK_BITS: Final = 2 * _HALF_BITS
_DIGITS: Final = (MOST_CARDS + 1) ** np.arange(_HALF, dtype=np.int64)
RANK_KEYS: Final = np.concatenate([_DIGITS, _DIGITS << _HALF_BITS])

# While the tables are built, a strength is six hex digits: the category, then five ranks from 1.
_CATEGORY_SHIFT: Final = 20
_MASKS: Final = np.arange(1 << WILD, dtype=np.int32)
_TOP: Final = np.frexp(_MASKS)[1].astype(np.int32)
_BIT: Final = (1 << np.arange(WILD + 1, dtype=np.int32)) >> 1


class StrengthTables(NamedTuple):
    """The look-up tables, with a row for each multiset of ranks."""

    starts: Array
    places: Array
    plain: Array
    """Each row's strength with no flush. Strengths count up from 0, the weakest hand."""
    suited: Array
    """Each row's strength as a flush or a straight flush, if it has five cards or more."""
    categories: Array
    """Each strength's index in `CATEGORIES`."""

    def rows(self, keys: Array) -> Array:
        """Returns the row for each hand's key."""
        rows: Array = self.starts.take(keys & _HALF_MASK)
        rows += self.places.take((keys >> _HALF_BITS) & _HALF_MASK)
        return rows


def multisets(kinds: int, size: int) -> Array:
    """Returns a row for each way to hold `size` things, with the count of each kind."""
    held = np.array(list(combinations_with_replacement(range(kinds), size)), np.int8)
    counts: Array = (held[:, :, None] == np.arange(kinds)).sum(axis=1, dtype=np.int8)
    return counts


@cache
def tables() -> StrengthTables:
    """Returns the look-up tables, which are built on the first call."""
    half = np.concatenate([multisets(_HALF, size) for size in range(MOST_CARDS + 1)])
    sizes, codes = half.sum(axis=1), half @ _DIGITS
    # Halves are in order of size, so those that fit beside a given one come first.
    fitting = np.searchsorted(sizes, MOST_CARDS - sizes, side="right")
    first = np.cumsum(fitting) - fitting
    starts, places = np.zeros(codes.max() + 1, np.int32), np.zeros(codes.max() + 1, np.int16)
    starts[codes], places[codes] = first, np.arange(len(half))

    low = np.repeat(np.arange(len(half)), fitting)
    high = np.arange(len(low)) - first[low]
    *counts, jokers = [column.take(side) for side in (low, high) for column in half.T]
    at_least = np.zeros((6, len(low)), np.int16)
    for rank, count in enumerate(counts):
        at_least |= (count >= np.arange(6, dtype=np.int8)[:, None]).astype(np.int16) << rank

    run = _runs()[jokers, at_least[1]]
    plain, suited = _plain(at_least, jokers, run), _suited(counts, jokers, run)
    strengths = np.union1d(plain, suited)
    order = np.zeros(strengths[-1] + 1, np.uint16)
    order[strengths] = np.arange(len(strengths))
    return StrengthTables(starts, places, order[plain], order[suited], strengths >> _CATEGORY_SHIFT)


def _runs() -> Array:
    """Returns the top rank of the best straight, or 0, by number of jokers and mask of ranks."""
    tops = np.zeros((MOST_CARDS + 1, len(_MASKS)), np.int32)
    ace_low_too = _MASKS << 1 | _MASKS >> (WILD - 1)
    for top in range(4, WILD + 1):
        missing = 5 - np.bitwise_count(ace_low_too >> (top - 4) & 0b11111)
        tops[missing <= np.arange(MOST_CARDS + 1)[:, None]] = top
    return tops


def _code(category: Category, *ranks: Array) -> Array:
    code = np.full(len(ranks[0]), CATEGORIES.index(category) << _CATEGORY_SHIFT, np.int32)
    for place, rank in enumerate(ranks):
        code |= rank << (16 - 4 * place)
    return code


def _plain(at_least: Array, jokers: Array, run: Array) -> Array:
    """Returns each row's strength code with no flush.

    Jokers all join the largest set, since any other use of one makes a lower category.
    """
    everyone = np.arange(len(jokers))

    def make(category: Category, size: int, pairs: int, kickers: int) -> Array:
        ranks = [_TOP.take(at_least[np.maximum(size - jokers, 0), everyone])]
        used = _BIT.take(ranks[0])
        for copies in [2] * pairs + [1] * kickers:
            ranks.append(_TOP.take(at_least[copies] & ~used))
            used |= _BIT.take(ranks[-1])
        made: Array = _code(category, *ranks) * (ranks[pairs] > 0) * (ranks[0] > 0)
        return made

    best: Array = _code("straight", run) * (run > 0)
    shapes: dict[Category, tuple[int, int, int]] = {
        "five_of_a_kind": (5, 0, 0),
        "four_of_a_kind": (4, 0, 1),
        "full_house": (3, 1, 0),
        "three_of_a_kind": (3, 0, 2),
        "two_pair": (2, 1, 1),
        "pair": (2, 0, 3),
        "high_card": (1, 0, 4),
    }
    for category, shape in shapes.items():
        np.maximum(best, make(category, *shape), out=best)
    return best


def _suited(counts: list[Array], jokers: Array, run: Array) -> Array:
    """Returns each row's strength code as a flush, in which a joker is an ace and twins count."""
    digits, room = np.zeros(len(jokers), np.int32), np.full(len(jokers), 5, np.int32)
    for rank, count in [(WILD, jokers), *reversed(list(enumerate(counts, 1)))]:
        taken = np.minimum(count, room)
        room -= taken
        digits = digits << 4 * taken | (0x11111 * rank) >> 4 * (5 - taken)
    flush = digits | CATEGORIES.index("flush") << _CATEGORY_SHIFT
    suited: Array = np.where(run > 0, _code("straight_flush", run), flush) * (room == 0)
    return suited
