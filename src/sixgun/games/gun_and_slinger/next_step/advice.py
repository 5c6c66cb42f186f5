"""Works out what the table would do in a player's place, from only what that player can see."""

from collections.abc import Iterator

from sixgun.cards.card import a_rank, rank_of, show
from sixgun.games.gun_and_slinger.odds.counting import (
    NUMBERS,
    distance_from_ideal,
    flipped_and_added,
)
from sixgun.games.gun_and_slinger.rules.blind_pay import ways_to_settle
from sixgun.games.gun_and_slinger.state import BlindPay, Check, State, of_rank, value
from sixgun.games.gun_and_slinger.sums import payment, plea_sum
from sixgun.kernel.moves.forms import Forms
from sixgun.kernel.views.next_step import Advice, NextStep
from sixgun.kernel.wording.words import capitalised, listed


def advice_for(
    state: State, pending: Check | BlindPay, seat: str, told: NextStep, forms: Forms
) -> Advice | None:
    """Returns the advice for a seat's next step, if it has a choice to make."""
    if isinstance(pending, BlindPay):
        if told.step == "commit":
            return _which_card(state, pending, seat)
        return _which_stats(state, pending, seat) if told.step == "settle" else None
    if told.step == "fish":
        return _which_rank(state, seat)
    if told.step == "pick_cost" and forms.can("pick_cost"):
        return _which_cost(forms)
    if told.step == "aid":
        return _which_aid(state, pending, seat)
    if pending.actor == seat and pending.step == "pay" and not pending.open_plea:
        answers = _answers(state, pending, told, forms)
        return next((it for it in answers if forms.can(it.verb)), None)
    return None


def _which_rank(state: State, seat: str) -> Advice:
    held = state.hand(seat)
    best = max(of_rank(held, *NUMBERS) or held, key=value, default=None)
    rank = rank_of(best) if best else NUMBERS[-1]
    why = "would make your best pair" if best and rank in NUMBERS else "is as good as any"
    return Advice(verb="fish", args={"rank": rank}, why=capitalised(f"{a_rank(rank)} {why}."))


def _which_cost(forms: Forms) -> Advice:
    (slot,) = forms["pick_cost"].slots()
    assert slot.kind == "pick"
    card = min((choice.value for choice in slot.open({})), key=value)
    return Advice(verb="pick_cost", args={"card": card}, why=f"{show(card)} is the kindest cost.")


def _which_aid(state: State, check: Check, seat: str) -> Advice | None:
    so_far = plea_sum(state, check)
    short = (check.cost or 0) - (so_far.total if so_far else 0)
    card = min(sorted(it for it in state.hand(seat) if value(it) >= short), key=value, default=None)
    if card is None:
        return None
    return Advice(verb="aid", args={"card": card}, why=f"{show(card)} is the least that will do.")


def _answers(state: State, check: Check, told: NextStep, forms: Forms) -> Iterator[Advice]:
    """Yields the answers to a cost, the cheapest first. Some may be shut."""
    held, ways = state.hand(check.actor), forms["pay"].previews()
    if enough := [way.args for way in ways if way.allowed]:
        args = min(enough, key=lambda way: (way["use_aid"], bool(way["stat"])))
        why = f"{args['stat']} makes it, if that fits." if args["stat"] else "It needs no stat."
        yield Advice(verb="pay", args=args, why=why)
    if forms.can("pair"):
        args = forms["pair"].example(forms["pair"].slots())
        yield Advice(verb="pair", args=args, why="You hold a pair. Cache it, to pay with it.")
    if told.step == "ask_for_help":
        stat = ways[0].args["stat"]
        why = f"{stat} comes nearest, if that fits." if stat else "One card could make it."
        if of_rank(held, "K", "A"):
            why += " If no help comes, a king or an ace wins it."
        yield Advice(verb="ask_for_help", args={"stat": stat}, why=why)
    stats = state.sheets[check.actor].stats
    best_stat = max(stats, key=stats.__getitem__, default=None)
    for queen in of_rank(held, "Q")[:1]:
        for card in sorted(of_rank(held, *NUMBERS), key=value):
            if payment(state, check, [card, queen], best_stat, use_aid=True).good:
                why = f"The queen makes a pair with {show(card)}, which could pay."
                yield Advice(verb="pair_queen", args={"queen": queen, "card": card}, why=why)
    for king in of_rank(held, "K"):
        yield Advice(verb="play_king", args={"card": king}, why="A king wins any check.")
    for ace in of_rank(held, "A"):
        args = {"card": ace, "effect": "upper_hand"}
        yield Advice(verb="play_ace", args=args, why="An ace wins it, with an extra.")
    for jack in of_rank(held, "J"):
        yield Advice(verb="play_jack", args={"card": jack}, why="Three more cards may make a pair.")
    yield Advice(verb="bargain", args={}, why="A bargain is the last chance of a success.")


def _which_card(state: State, blind: BlindPay, seat: str) -> Advice:
    flipped, added = flipped_and_added(blind)
    card = min(
        sorted(state.hand(seat)),
        key=lambda it: distance_from_ideal(it, flipped, blind.cost or 0, added),
    )
    why = f"{show(card)} is nearest to your half of what is still needed."
    return Advice(verb="commit", args={"card": card}, why=why)


def _which_stats(state: State, blind: BlindPay, seat: str) -> Advice:
    plainest = max(ways_to_settle(state, blind, seat), key=lambda way: way.sum.good)
    if stats := plainest.args["stats"]:
        why = f"{listed(stats)} would make it, if that fits."
    else:
        why = "It needs no stat." if plainest.sum.good else "No stat can save it."
    return Advice(verb="settle", args={"stats": stats}, why=why)
