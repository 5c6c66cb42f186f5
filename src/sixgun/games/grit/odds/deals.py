"""Counts and simulates Grit's draws with NumPy, to find how often the player wins."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from math import comb
from typing import Final

import numpy as np

from sixgun.cards.batch import KEYS, by_suit, deal, numbered, rank_hands, suits_with
from sixgun.cards.card import SUITS, Card
from sixgun.cards.counting import count_strengths
from sixgun.cards.multisets import RANK_KEYS, WILD, Array, multisets, tables
from sixgun.games.grit.rules.draws import HAND, DrawSize
from sixgun.odds.chance import Chance
from sixgun.odds.questions import without

_SEED: Final = 1876
"""The random seed is fixed, so that the same question always gets the same answer."""
_MOST_CARDS_USED: Final = 16
"""The most cards that a draw can use: five dealt, three replacements and the House's eight."""
_CHUNK: Final = 20_000
"""How many deals are simulated at a time."""
_MIXED: Final = len(SUITS)
"""The suit index for cards that do not all share a suit."""


def standing(hand: Sequence[Card], pool: Sequence[Card], house: int, wins_ties: bool) -> Chance:
    """Returns the exact chance that `hand` beats `house` cards dealt from `pool`.

    Only standing can be counted exactly, since a replacement would change the House's pool too.
    """
    mine = int(rank_hands(numbered(hand)[:, None])[0])
    weakest_unbeaten = mine + 1 if wins_ties else mine
    beaten = count_strengths(pool, house)[:weakest_unbeaten].sum()
    return Chance.counted(int(beaten), comb(len(pool), house))


def discards(
    hand: Sequence[Card], pool: Sequence[Card], draw: DrawSize, wins_ties: bool, deals: int
) -> dict[tuple[Card, ...], Chance]:
    """Estimates the chance to win after each distinct discard, keyed by the cards tossed.

    The smallest discards come first, and all are tried on the same simulated deals.
    """
    cards = deal(numbered(pool), draw.may_replace + draw.house, deals, _rng())
    to_beat = _strength_needed(cards[draw.may_replace :], wins_ties)
    choices = [
        tossed
        for size in range(draw.may_replace + 1)
        for tossed in dict.fromkeys(combinations(sorted(hand), size))
    ]
    final = np.empty((len(hand), len(choices), deals), np.uint8)
    for at, tossed in enumerate(choices):
        final[: len(tossed), at] = cards[: len(tossed)]
        final[len(tossed) :, at] = numbered(without(hand, tossed))[:, None]
    mine = rank_hands(final.reshape(len(hand), -1)).reshape(len(choices), deals)
    return {
        tossed: Chance.sampled(int(np.count_nonzero(strengths >= to_beat)), deals)
        for tossed, strengths in zip(choices, mine, strict=True)
    }


def before_the_deal(
    pool: Sequence[Card], draws: Iterable[DrawSize], wins_ties: bool, deals: int
) -> dict[DrawSize, Chance]:
    """Estimates the player's chance to win each of `draws`, by simulating whole draws.

    Each discard is chosen by `_worth`, which has not seen these deals.
    """
    wins, chance, cards = dict.fromkeys(draws, 0), _rng(), numbered(pool)
    # The player is dealt from one end and the House from the other, so all draws share a shuffle.
    depth = min(_MOST_CARDS_USED, len(pool))
    houses = sorted({draw.house for draw in wins})
    trial = deal(cards, depth, _CHUNK, chance)
    beats = np.stack([_share_beaten(rank_hands(trial[-size:]), wins_ties) for size in houses])
    worth = {dealt: _worth(pool, dealt, beats) for dealt in {draw.dealt for draw in wins}}

    for _ in range(deals // _CHUNK):
        shuffled = deal(cards, depth, _CHUNK, chance)
        to_beat = [_strength_needed(shuffled[-size:], wins_ties) for size in houses]
        for dealt, values in worth.items():
            most = max(draw.may_replace for draw in wins if draw.dealt == dealt)
            for may_replace, mine in enumerate(_play(shuffled, dealt, most, values)):
                for house, own, theirs in zip(houses, mine, to_beat, strict=True):
                    if (draw := DrawSize(dealt, may_replace, house)) in wins:
                        wins[draw] += int(np.count_nonzero(own >= theirs))
    return {draw: Chance.sampled(won, deals // _CHUNK * _CHUNK) for draw, won in wins.items()}


def _rng() -> np.random.Generator:
    return np.random.default_rng(_SEED)


def _strength_needed(house_cards: Array, wins_ties: bool) -> Array:
    """Returns the lowest strength that wins against each of these House hands."""
    strengths = rank_hands(house_cards)
    needed: Array = strengths if wins_ties else strengths + 1
    return needed


def _share_beaten(house: Array, wins_ties: bool) -> Array:
    """Returns, for each hand strength, the share of these House hands that it beats."""
    counts = np.bincount(house, minlength=len(tables().categories))
    beaten = np.cumsum(counts) if wins_ties else np.cumsum(counts) - counts
    share: Array = beaten / len(house)
    return share


@cache
def _holdings() -> tuple[Array, Array, Array]:
    """Returns each multiset of up to five ranks, their keys, and each table row's index there."""
    counts = np.concatenate([multisets(WILD + 1, size) for size in range(HAND + 1)])
    keys, places = counts @ RANK_KEYS, np.zeros(len(tables().plain), np.int32)
    places[tables().rows(keys)] = np.arange(len(keys))
    return counts, keys, places


def _worth(pool: Sequence[Card], dealt: int, beats: Array) -> Array:
    """Estimates how often a kept hand wins, by House hand size, shared suit and ranks kept.

    It works back from the full hand a card at a time. It ignores the cards tossed, and what the
    player's cards deny the House, so it is good for choosing a discard but not for giving odds.
    """
    known, (counts, keys, places) = tables(), _holdings()
    suits, jokers = by_suit(pool)
    in_suit = np.array([[*row, jokers] for row in suits] + [[0] * (WILD + 1)])
    in_pool = np.array([*suits.sum(axis=0), jokers])
    rows, sizes = known.rows(keys), counts.sum(axis=1)

    worth = np.empty((len(beats), _MIXED + 1, len(keys)), np.float32)
    worth[:, :_MIXED] = beats[:, None, np.maximum(known.plain[rows], known.suited[rows])]
    worth[:, _MIXED] = beats[:, known.plain[rows]]
    for size in reversed(range(dealt)):
        kept = np.flatnonzero(sizes == size)
        after = worth[:, :, places[known.rows(keys[kept, None] + RANK_KEYS)]]
        left = np.maximum(in_pool - counts[kept], 0)
        matching = np.maximum(in_suit[:, None] - counts[kept], 0)
        total = matching * after + (left - matching) * after[:, _MIXED:]
        worth[:, :, kept] = total.sum(axis=-1) / np.maximum(left.sum(axis=-1), 1)
    return worth.reshape(len(beats), -1)


@cache
def _shared_suits() -> Array:
    """Returns a lookup table from `suits_with` flags to the flagged suit's index, or `_MIXED`."""
    suits = np.full(1 << 16, _MIXED, np.int32)
    for suit in range(_MIXED):
        suits[np.arange(len(suits)) & 8 << 4 * suit != 0] = suit
    return suits


def _play(shuffled: Array, dealt: int, most: int, worth: Array) -> list[Array]:
    """Makes the best discard in each deal, and returns the strengths of the final hands.

    There is an array for each limit on replacements from 0 to `most`, with a row for each House
    hand size.
    """
    known, (_, holdings, places) = tables(), _holdings()
    keys = KEYS.take(shuffled[: dealt + most])
    whole, ends = keys[:dealt].sum(axis=0), []
    best = np.zeros((len(worth), len(whole)), np.int64)
    # The strength is packed into the low 16 bits of the worth, so one maximum selects both.
    scores = (worth * 2**30).astype(np.int64) << 16
    for size in range(most + 1):
        drawn = keys[dealt : dealt + size].sum(axis=0)
        for tossed in combinations(range(dealt), size):
            kept = whole - keys[list(tossed)].sum(axis=0)
            suit = _shared_suits().take(suits_with(kept, dealt - size))
            state = suit * len(holdings) + places.take(known.rows(kept))
            final = kept + drawn
            rows = known.rows(final)
            flush = known.suited.take(rows) * (suits_with(final, HAND) != 0)
            score = scores.take(state, axis=1)
            # Only a strictly better worth may win, or a tie would be settled by seeing the draw.
            better = score > best
            score |= np.maximum(known.plain.take(rows), flush)
            np.maximum(best, score * (better | (size == 0)), out=best)
        ends.append(best & 0xFFFF)
    return ends
