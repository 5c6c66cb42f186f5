"""The arithmetic of a payment and of a blind pay, laid out term by term."""

from collections.abc import Mapping

from sixgun.cards.card import Card, Rank, several
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.state import (
    FACES,
    BlindPay,
    Boost,
    Check,
    Result,
    State,
    of_rank,
    value,
)
from sixgun.kernel.moves.offers import Sum, Term
from sixgun.kernel.moves.slots import Choice
from sixgun.kernel.wording.words import opening

ACE_SWING = 10


def pair_name(rank: Rank) -> str:
    """`8s` or `kings`, since `Ks` would pass for a card."""
    return several(rank) if rank in FACES else f"{rank}s"


def stat_choices(stats: Mapping[str, int]) -> list[Choice]:
    return [Choice(value=name, label=name, worth=rating) for name, rating in stats.items()]


def payment(state: State, check: Check, pair: list[Card], stat: str | None, use_aid: bool) -> Sum:
    """S6, R8. A pair is worth one card, and a check cannot bust."""
    cost, stats = check.cost or 0, state.sheets[check.actor].stats
    terms = [Term(label="Pair", value=value(pair[0]), cards=pair)]
    if stat:
        terms.append(Term(label=stat, value=stats.get(stat, 0)))
    if use_aid and check.aid:
        terms.append(Term(label="Aid", value=value(check.aid.card), cards=[check.aid.card]))
    terms += [_term(boost) for boost in check.boosts]
    total = sum(term.value for term in terms)
    verdict = f"Meets {cost}" if total >= cost else f"{cost - total} short"
    return Sum(terms=terms, total=total, verdict=verdict, good=total >= cost)


def pleaded(state: State, check: Check) -> Sum | None:
    """What the actor has laid out, while they wait for help."""
    plea = check.open_plea
    return payment(state, check, plea.pair, plea.stat, use_aid=False) if plea else None


def _term(boost: Boost) -> Term:
    card = boost.card
    return Term(
        label=boost.name, value=value(card) if card else boost.worth, cards=[card] if card else []
    )


def aces(blind: BlindPay) -> int:
    cards = [*blind.revealed.values(), blind.modifier, *(boost.card for boost in blind.boosts)]
    return len(of_rank([card for card in cards if card], "A"))


def best_high_aces(state: State, blind: BlindPay, bonus: int) -> int:
    """R16. The highest total not above 21, else the lowest."""
    lowest = blind_sum(state, blind, 0).total + bonus
    return min(aces(blind), max(0, (BLACKJACK - lowest) // ACE_SWING))


def blind_sum(state: State, blind: BlindPay, high_aces: int, *stats: Term) -> Sum:
    """S17-S19."""
    cards = [("Modifier", blind.modifier)] if blind.modifier else []
    cards += [(state.terms(opening(seat)), card) for seat, card in blind.revealed.items()]
    terms = [Term(label=label, value=value(card), cards=[card]) for label, card in cards]
    terms += map(_term, blind.boosts)
    for ace in [term for term in terms if of_rank(term.cards, "A")][high_aces:]:
        ace.value -= ACE_SWING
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
