"""Adds up a payment or a blind pay, term by term, so that clients can show the working."""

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
from sixgun.kernel.wording.words import capitalised

ACE_SWING = 10
"""The difference between an ace's two values, 11 and 1."""


def pair_name(rank: Rank) -> str:
    """Returns a pair's name, such as `8s` or `kings`. Faces are spelt out, since `Ks` is a card."""
    return several(rank) if rank in FACES else f"{rank}s"


def stat_choices(stats: Mapping[str, int]) -> list[Choice]:
    return [Choice(value=name, label=name, worth=rating) for name, rating in stats.items()]


def payment(state: State, check: Check, pair: list[Card], stat: str | None, use_aid: bool) -> Sum:
    """Adds up a pair, a stat, any aid and any boosts against a check's cost (S6, R8).

    A pair is worth one of its cards, and a check cannot bust.
    """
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


def plea_sum(state: State, check: Check) -> Sum | None:
    """Returns the sum that the actor has laid out while they wait for help, or else None."""
    plea = check.open_plea
    return payment(state, check, plea.pair, plea.stat, use_aid=False) if plea else None


def _term(boost: Boost) -> Term:
    return Term(label=boost.name, value=boost.adds, cards=[boost.card] if boost.card else [])


def _face_up(blind: BlindPay) -> list[Card]:
    cards = [*blind.revealed.values(), blind.modifier, *(boost.card for boost in blind.boosts)]
    return [card for card in cards if card]


def aces(blind: BlindPay) -> int:
    """Returns how many aces are face up in a blind pay."""
    return len(of_rank(_face_up(blind), "A"))


def best_high_aces(blind: BlindPay, bonus: int) -> int:
    """Returns how many aces should count 11 for the best total with `bonus` added (R16).

    The best total is the highest that is not above 21, or else the lowest.
    """
    if not (count := aces(blind)):
        return 0
    added = sum(boost.worth for boost in blind.boosts if not boost.card) + bonus
    lowest = sum(map(value, _face_up(blind))) - count * ACE_SWING + added
    return min(count, max(0, (BLACKJACK - lowest) // ACE_SWING))


def blind_sum(state: State, blind: BlindPay, high_aces: int, *stats: Term) -> Sum:
    """Adds up a blind pay's cards, boosts and stats, counting `high_aces` aces as 11 (S17-S19)."""
    cards = [("Modifier", blind.modifier)] if blind.modifier else []
    cards += [(state.terms(capitalised(seat)), card) for seat, card in blind.revealed.items()]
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
    """Returns the result that this total gives a blind pay."""
    assert blind.cost is not None
    if not blind.cost <= total <= BLACKJACK:
        return "failure"
    if blind.purpose == "bargain":
        return "complication"  # R10: even at 21.
    return "pure" if total == BLACKJACK else "success"
