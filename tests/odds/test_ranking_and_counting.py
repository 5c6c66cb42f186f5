from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import numpy as np
import pytest

from sixgun.cards.batch import KINDS, deal, numbered, rank_hands
from sixgun.cards.card import JOKER, pack
from sixgun.cards.counting import count_categories, count_strengths
from sixgun.cards.multisets import tables
from sixgun.cards.poker import CATEGORIES, rank_hand

PACKS = {
    "two decks": pack(2, 4),
    "two suits": [card for card in pack(2, 4) if card[-1] in "hsk"],
    "few ranks, many jokers": [card for card in pack(4, 16) if card[0] in "A2345J"],
}


def strengths(hands):
    return rank_hands(np.array([numbered(hand) for hand in hands]).T)


@pytest.mark.parametrize("cards", PACKS.values(), ids=PACKS)
def test_batch_ranking_orders_hands_of_every_size_as_rank_hand_does(cards):
    chance, ranked = Random(1), set()
    for size in range(1, 9):
        hands = [chance.sample(cards, size) for _ in range(600)]
        slow = (rank_hand(hand) for hand in hands)
        ranked |= set(zip(slow, strengths(hands), strict=True))
    slow, fast = zip(*sorted(ranked), strict=True)
    assert len(set(slow)) == len(slow)
    assert list(fast) == sorted(set(fast))
    assert [CATEGORIES.index(hand.category) for hand in slow] == list(
        tables().categories[list(fast)]
    )


def test_a_batch_longer_than_a_chunk_is_ranked_to_its_end():
    hands = deal(numbered(pack(2, 4)), 8, 70_001, np.random.default_rng(1))
    assert list(rank_hands(hands)[-50:]) == list(rank_hands(hands[:, -50:]))


def test_a_deal_is_a_fair_shuffle():
    dealt = deal(numbered(KINDS[:4]), 4, 48_000, np.random.default_rng(1))
    orders = Counter(map(bytes, dealt.T))
    assert all(sorted(order) == [0, 1, 2, 3] for order in orders)
    assert len(orders) == 24
    assert all(abs(times - 2000) < 180 for times in orders.values())


@pytest.mark.parametrize("cards", range(5, 9))
@pytest.mark.parametrize("jokers", [0, 2, 3, 5])
def test_counts_equal_brute_force_on_small_packs(cards, jokers):
    # Few suits and close ranks, so that twins, straight flushes and double flushes are common.
    close = [card for card in pack(2, 0) if card[0] in "A234579" and card[-1] != "c"]
    pool = Random(cards + jokers).sample(close, 17 - jokers) + [JOKER] * jokers
    counts = count_strengths(pool, cards)
    assert list(counts) == list(
        np.bincount(strengths(combinations(pool, cards)), None, len(counts))
    )


def test_five_cards_of_one_deck_match_the_closed_forms():
    unpaired = comb(13, 5) - 10
    assert count_categories(pack(1, 0), 5) == {
        "high_card": unpaired * (4**5 - 4),
        "pair": 13 * 6 * comb(12, 3) * 4**3,
        "two_pair": comb(13, 2) * 6**2 * 44,
        "three_of_a_kind": 13 * 4 * comb(12, 2) * 4**2,
        "straight": 10 * (4**5 - 4),
        "flush": unpaired * 4,
        "full_house": 13 * 4 * 12 * 6,
        "four_of_a_kind": 13 * 48,
        "straight_flush": 40,
        "five_of_a_kind": 0,
    }


def test_seven_cards_of_one_deck_match_the_closed_forms():
    counts = count_categories(pack(1, 0), 7)
    assert counts["straight_flush"] == 4 * (comb(47, 2) + 9 * comb(46, 2))
    assert counts["four_of_a_kind"] == 13 * comb(48, 3)
    assert counts["high_card"] == 1499 * (4**7 - 756 - 4 - 84)


def test_the_largest_pack_does_not_overflow():
    counts = count_categories(pack(8, 16), 8)
    assert sum(counts.values()) == comb(432, 8)
    assert all(counts[name] > 0 for name in CATEGORIES)
