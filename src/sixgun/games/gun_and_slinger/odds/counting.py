"""Counts hands and totals for the odds. It avoids NumPy, since the practice partners use it too."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from math import comb
from typing import Final, NamedTuple

from sixgun.cards.card import DECK, RANKS, Card, Rank, rank_of
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.state import FACES, BlindPay, of_rank, value
from sixgun.games.gun_and_slinger.sums import ACE_SWING
from sixgun.games.gun_and_slinger.view import BlindPayView, GunAndSlingerView
from sixgun.odds.chance import Chance
from sixgun.odds.questions import without

NUMBERS: Final = tuple(rank for rank in RANKS if rank not in FACES)


class Hands(NamedTuple):
    """The public facts of a check: how many cards each player has, and what is added to a pair."""

    singles: int
    pairs: int
    partner_singles: int
    stat: int
    to_fish: bool
    paired_already: bool
    """Whether the hands are known to hold no pair."""
    boost: int = 0


def unseen(view: GunAndSlingerView) -> tuple[Card, ...]:
    """Returns the cards that this view does not show, less jokers, which are replaced at once."""
    return without(DECK, (card for zone in view.zones.values() for card in zone.cards or []))


def rank_chances(pool: Sequence[Card], cards: int, *, pairs_leave: bool) -> dict[Rank, Chance]:
    """Returns the chance of each rank being in a hidden hand of `cards` cards from `pool`.

    All possible hands are taken as equally likely. With `pairs_leave`, no hand holds two of a
    number.
    """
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
    """Counts the hands of `cards` cards that can be made from these ranks.

    Each rank is given as its number of copies, and whether a hand may hold only one of them.
    """
    if not ranks:
        return int(cards == 0)
    copies, only_one = ranks[0]
    most = min(cards, 1 if only_one else copies)
    return sum(comb(copies, n) * _hands(ranks[1:], cards - n) for n in range(most + 1))


def flipped_and_added(blind: BlindPay | BlindPayView) -> tuple[list[Card], int]:
    """Returns the cards flipped for a blind pay, and the total of the numbers that powers added."""
    cards = (blind.modifier, *(boost.card for boost in blind.boosts))
    return [card for card in cards if card], sum(boost.worth for boost in blind.boosts)


def totals(cards: Sequence[Card]) -> range:
    """Returns the totals that these cards can make, lowest first. An ace is 1 or 11 (S17)."""
    highest = sum(map(value, cards))
    return range(highest - ACE_SWING * len(of_rank(list(cards), "A")), highest + 1, ACE_SWING)


def bonuses(ratings: Iterable[int]) -> set[int]:
    """Returns every total that some of these ratings can add up to, including 0 (S18, R16)."""
    reach = {0}
    for rating in ratings:
        reach |= {bonus + rating for bonus in reach}
    return reach


def can_succeed(cards: Sequence[Card], cost: int, added: Collection[int] = (0,)) -> bool:
    """Returns whether these cards, plus one of `added`, can total from `cost` to 21."""
    return any(cost <= total + bonus <= BLACKJACK for total in totals(cards) for bonus in added)


def distance_from_ideal(card: Card, flipped: Sequence[Card], cost: int, added: int = 0) -> float:
    """Returns how far a card's value is from the ideal one for a player to lay in a blind pay.

    The ideal is half of what would bring the total midway between the cost and 21, with the
    `flipped` cards and what powers have `added`.
    """
    half = ((cost + BLACKJACK) / 2 - totals(flipped)[0] - added) / 2
    return min(abs(worth - half) for worth in totals([card]))
