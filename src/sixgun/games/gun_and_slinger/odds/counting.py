"""Counting the cards of Gun & Slinger. Plain Python, since the practice partners use it too."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from math import comb
from typing import Final

from sixgun.cards.card import DECK, RANKS, Card, Rank, rank_of
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.state import FACES, of_rank, value
from sixgun.games.gun_and_slinger.sums import ACE_SWING
from sixgun.games.gun_and_slinger.view import BlindPayView, GunAndSlingerView
from sixgun.odds.chance import Chance
from sixgun.odds.questions import without

NUMBERS: Final = tuple(rank for rank in RANKS if rank not in FACES)


def unseen(view: GunAndSlingerView) -> tuple[Card, ...]:
    """Jokers are left out: one that turns up is replaced at once."""
    return without(DECK, (card for zone in view.zones.values() for card in zone.cards or []))


def holds(pool: Sequence[Card], cards: int, *, pairs_leave: bool) -> dict[Rank, Chance]:
    """The chance of each rank being in a hidden hand, if all possible hands are equally likely."""
    left = Counter(map(rank_of, pool))

    def hands(lacking: Rank = "") -> int:
        ranks = [
            (n, pairs_leave and rank in NUMBERS) for rank, n in left.items() if rank != lacking
        ]
        return _hands(tuple(sorted(ranks)), cards)

    # A position can be laid out with a hand that play would never leave.
    pairs_leave = pairs_leave and hands() > 0
    total = hands()
    return {rank: Chance.counted(total - hands(lacking=rank), total) for rank in RANKS}


@lru_cache(maxsize=8192)
def _hands(ranks: tuple[tuple[int, bool], ...], cards: int) -> int:
    """Each rank is the copies left of it, and whether a hand can have only one."""
    if not ranks:
        return int(cards == 0)
    copies, only_one = ranks[0]
    most = min(cards, 1 if only_one else copies)
    return sum(comb(copies, n) * _hands(ranks[1:], cards - n) for n in range(most + 1))


def showing(blind: BlindPayView) -> tuple[list[Card], int]:
    """The cards that were flipped for it, and what else powers have added."""
    cards = (blind.modifier, *(boost.card for boost in blind.boosts))
    return [card for card in cards if card], sum(boost.worth for boost in blind.boosts)


def totals(cards: Sequence[Card]) -> range:
    """S17. What these cards can come to, lowest first."""
    highest = sum(map(value, cards))
    return range(highest - ACE_SWING * len(of_rank(list(cards), "A")), highest + 1, ACE_SWING)


def bonuses(ratings: Iterable[int]) -> set[int]:
    """S18, R16. What one player's stats can add."""
    reach = {0}
    for rating in ratings:
        reach |= {bonus + rating for bonus in reach}
    return reach


def lands(cards: Sequence[Card], cost: int, added: Collection[int] = (0,)) -> bool:
    return any(cost <= total + bonus <= BLACKJACK for total in totals(cards) for bonus in added)


def off_half(card: Card, modifier: Sequence[Card], cost: int) -> float:
    """How far a card is from half of what would put the total in the middle of the target."""
    half = ((cost + BLACKJACK) / 2 - totals(modifier)[0]) / 2
    return min(abs(worth - half) for worth in totals([card]))
