"""The arithmetic of a payment and of a blind pay, laid out term by term."""

from collections.abc import Mapping

from sixgun.cards.card import Rank, plural, rank_of
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.state import FACES, BlindPay, Check, Result, State, of_rank, value
from sixgun.kernel.offers import Sum, Term
from sixgun.kernel.slots import Choice
from sixgun.kernel.words import opening

ACE_SWING = 10


def pair_name(rank: Rank) -> str:
    """`8s` or `kings`, since `Ks` would pass for a card."""
    return plural(rank) if rank in FACES else f"{rank}s"


def stat_choices(stats: Mapping[str, int]) -> list[Choice]:
    return [Choice(value=name, label=name, worth=rating) for name, rating in stats.items()]


def payment(
    state: State, check: Check, cost: int, rank: Rank, stat: str | None, use_aid: bool
) -> Sum:
    """S6, R8. A pair is worth one card, and a check cannot bust."""
    pair = state.pairs(check.actor)[rank]
    terms = [Term(label="Pair", value=value(pair[0]), cards=pair)]
    if stat:
        terms.append(Term(label=stat, value=state.sheets[check.actor].stats[stat]))
    if use_aid and check.aid:
        terms.append(Term(label="Aid", value=value(check.aid.card), cards=[check.aid.card]))
    total = sum(term.value for term in terms)
    verdict = f"Meets {cost}" if total >= cost else f"{cost - total} short"
    return Sum(terms=terms, total=total, verdict=verdict, good=total >= cost)


def aces(blind: BlindPay) -> int:
    cards = [*blind.revealed.values(), *([blind.modifier] if blind.modifier else [])]
    return len(of_rank(cards, "A"))


def best_high_aces(state: State, blind: BlindPay, bonus: int) -> int:
    """R16. The highest total not above 21, else the lowest."""
    lowest = blind_sum(state, blind, 0).total + bonus
    return min(aces(blind), max(0, (BLACKJACK - lowest) // ACE_SWING))


def blind_sum(state: State, blind: BlindPay, high_aces: int, *stats: Term) -> Sum:
    """S17-S19."""
    cards = [("Modifier", blind.modifier)] if blind.modifier else []
    cards += [(opening(seat), card) for seat, card in blind.revealed.items()]
    terms = []
    for label, card in cards:
        worth = value(card)
        if rank_of(card) == "A":
            worth -= 0 if high_aces > 0 else ACE_SWING
            high_aces -= 1
        terms.append(Term(label=label, value=worth, cards=[card]))
    terms += stats
    total = sum(term.value for term in terms)
    result = blind_result(blind, total)
    verdict = {
        "pure": "Pure success",
        "success": "Success",
        "complication": "Complication",
        "failure": "Bust" if total > BLACKJACK else "Short",
    }[result]
    return Sum(terms=terms, total=total, verdict=verdict, good=result != "failure")


def blind_result(blind: BlindPay, total: int) -> Result:
    assert blind.cost is not None
    if not blind.cost <= total <= BLACKJACK:
        return "failure"
    if blind.purpose == "bargain":
        return "complication"  # R10: even at 21.
    return "pure" if total == BLACKJACK else "success"
