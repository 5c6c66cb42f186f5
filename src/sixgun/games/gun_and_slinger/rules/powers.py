"""The verb for using a power, with its costs and effects (R23-R25)."""

from collections.abc import Callable, Iterator
from itertools import groupby

from sixgun.cards.card import Card, show, suit_of
from sixgun.games.gun_and_slinger.power import Effect, Power, PowerCost
from sixgun.games.gun_and_slinger.rules.blind_pay import ways_to_settle
from sixgun.games.gun_and_slinger.rules.deck import cards_are_left, draw, flip
from sixgun.games.gun_and_slinger.rules.harm import announce_full_twist
from sixgun.games.gun_and_slinger.rules.own_cards import hand_over
from sixgun.games.gun_and_slinger.rules.paying import ways_to_pay
from sixgun.games.gun_and_slinger.state import (
    PLAYER,
    SLINGER,
    BlindPay,
    Boost,
    Check,
    Play,
    State,
    Used,
    other_player,
)
from sixgun.games.gun_and_slinger.sums import plea_sum
from sixgun.kernel.errors import IllegalMove, require
from sixgun.kernel.model import write_down
from sixgun.kernel.moves.forms import Form
from sixgun.kernel.moves.offers import Act, Preview, Sum
from sixgun.kernel.moves.slots import Choice, Pick, Picks, Slot, card_choices, some_words
from sixgun.kernel.moves.verbs import Verbs
from sixgun.kernel.state import DECK, DISCARD, TABLE, hand
from sixgun.kernel.wording.words import adding, capitalised, clipped, ended, listed, named, some

verb = Verbs[State](group="Powers", prominence="more")


def why_not(state: State, seat: str, name: str) -> str | None:
    """Returns why this seat cannot use the named power now, or None if it can."""
    power = state.sheets[seat].powers[name]
    try:
        require(state.in_session, "The session has not started.")
        require(seat in state.living, "The dead use no powers.")
        spent = power.uses and state.times_used(seat, name) >= power.uses
        require(not spent, "That is used up until the next session.")
        _require_the_price(state, seat, power)
        _require_a_use(state, seat, power.effect)
    except IllegalMove as refusal:
        return state.terms(str(refusal))
    return None


def _require_the_price(state: State, seat: str, power: Power) -> None:
    """Refuses a power whose cost in cards, braids, twist marks or scrapes cannot be paid."""
    cost, sheet, slinger = power.cost, state.sheets[seat], state.sheets[SLINGER]
    held, cards = len(state.hand(seat)), cost.cards + power.effect.give
    if not state.options.real_cards and held < cards:
        raise IllegalMove(f"That takes {some(cards, 'card')}, and you hold {held or 'none'}.")
    if cost.braids > (pool := state.scene.braids):
        raise IllegalMove(
            f"That costs {some(cost.braids, 'braid')}, and the pool has {pool or 'none'}."
        )
    if cost.twist and cost.twist > sheet.twist_room:
        raise IllegalMove(f"Your twist track has no room for {some(cost.twist, 'mark')}.")
    if cost.scrapes and (
        SLINGER not in state.living or cost.scrapes + slinger.scrapes > slinger.scrape_capacity
    ):
        raise IllegalMove(f"The Slinger has no room for {some(cost.scrapes, 'scrape')}.")


def _require_a_use(state: State, seat: str, effect: Effect) -> None:
    """Refuses an effect that has nothing to act on, such as healing with no scrapes."""
    if effect.heal:
        require(
            SLINGER in state.living and state.sheets[SLINGER].scrapes,
            "There is no scrape to clear.",
        )
    if effect.give:
        require(other_player(seat) in state.living, "Your partner is dead.")
    if state.options.real_cards:
        return
    if effect.add:
        pending = state.pending
        require(pending, "That adds to a check or a blind pay, and none is under way.")
        early = isinstance(pending, BlindPay) and pending.step in ("consent", "cost")
        require(not early, "The difficulty comes first.")
    if effect.draw or effect.flip or effect.add == "flip":
        require(cards_are_left(state), "No card is left in the deck or the discards.")
    require(not effect.peek or state.zones[DECK], "The deck is empty.")


def can_use_power(state: State, seat: str) -> Form:
    powers = state.sheets[seat].powers
    require(powers, "You have no power. Buy one, or make one on your sheet.")
    reasons = {name: why_not(state, seat, name) for name in powers}
    ready = [name for name, reason in reasons.items() if reason is None]
    check = state.pending if isinstance(state.pending, Check) else None
    wasted = check and not state.pairs(check.actor) and any(powers[it].effect.add for it in ready)
    if ready:
        refusal = None
    elif len(reasons) == 1:
        refusal = next(iter(reasons.values()))
    else:
        refusal = "None of your powers can be used just now."
    return Form(
        lambda: _slots(state, seat, reasons),
        warning="With no pair, what a power adds cannot pay." if wasted else None,
        previews=lambda: [it for name in ready for it in _preview(state, seat, name)],
        example=_example(state, seat, ready[0]) if ready else None,
        acts=lambda: [Act("Use {name}"), Act("Choose a power")],
        reason=refusal,
    )


def _slots(state: State, seat: str, reasons: dict[str, str | None]) -> Iterator[Slot]:
    """Yields the slots for the power, the cards to discard and to hand over, and a description."""
    powers = state.sheets[seat].powers
    choices = [
        Choice(value=name, label=clipped(name), note=powers[name].does(state.terms), reason=reason)
        for name, reason in reasons.items()
    ]
    yield Pick(
        name="name", label="Which power?", choices=choices, otherwise="is not a power of yours"
    )

    def from_the_hand(slot: str, asks: str, wanted: Callable[[Power], int]) -> Iterator[Picks]:
        counts = {
            name: 0 if state.options.real_cards else wanted(it) for name, it in powers.items()
        }
        for count, names in groupby(sorted(counts, key=counts.__getitem__), counts.__getitem__):
            yield Picks(
                name=slot,
                label=asks.format(some(count, "card")),
                of="card",
                choices=card_choices(state.hand(seat) if count else []),
                least=count,
                most=count,
                required=count > 0,
                given={"name": list(names)},
                otherwise="is not in your hand",
            )

    yield from from_the_hand("cards", "Choose {} to discard", lambda power: power.cost.cards)
    yield from from_the_hand("give", "Choose {} to hand over", lambda power: power.effect.give)
    yield some_words("What does it look like?")


def _example(state: State, seat: str, name: str) -> dict[str, object]:
    """Returns arguments that use the named power, paying with the first cards in hand."""
    power = state.sheets[seat].powers[name]
    held = [] if state.options.real_cards else state.hand(seat)
    paid = power.cost.cards
    cards = {"cards": held[:paid], "give": held[paid : paid + power.effect.give]}
    return {"name": name} | {slot: chosen for slot, chosen in cards.items() if chosen}


def best_sum(state: State, seat: str, *more: Boost) -> Sum | None:
    """Returns a total that this seat could reach with `more` added: a winning one if there is one.

    It returns None while the pending check or blind pay has no total for this seat.
    """
    if not (pending := state.pending):
        return None
    then = pending.model_copy(update={"boosts": [*pending.boosts, *more]})
    if isinstance(then, Check):
        if laid_out := plea_sum(state, then):
            return laid_out
        ways = ways_to_pay(state, then) if then.actor == seat and then.step == "pay" else []
    else:
        ways = ways_to_settle(state, then, seat) if then.step == "settle" else []
    return max((way.sum for way in ways), key=lambda it: it.good, default=None)


def _preview(state: State, seat: str, name: str) -> Iterator[Preview]:
    """Yields a preview of the total that a power would give, if it adds a fixed number."""
    add = state.sheets[seat].powers[name].effect.fixed_add
    if add and (total := best_sum(state, seat, Boost(name=clipped(name, 40), worth=add))):
        yield Preview(args=_example(state, seat, name), label="Use it", sum=total)


@verb("Use a power", by=PLAYER, when=can_use_power, prominence="own", on="power")
def use_power(play: Play, name: str, cards: list[Card], give: list[Card], text: str) -> None:
    """Uses a power, discarding `cards` as its cost. `give` holds any cards that it hands over."""
    state, power = play.state, play.state.sheets[play.seat].powers[name]
    require(not set(cards) & set(give), "One card cannot be both discarded and handed over.")
    state.scene.used.setdefault(play.seat, {}).setdefault(name.casefold(), Used()).times += 1
    used = adding(f"{play.who} used {name}{_pay(play, power.cost, cards)}", text or power.text)
    data = {"name": name, "text": text, "paid": cards}
    if power.effect.peek and not state.options.real_cards:
        top = state.zones[DECK][: power.effect.peek]
        play.glimpse(
            top, "power", lambda them: f"{used} From the top of the deck, they saw {them}.", **data
        )
    else:
        then, flipped = _apply_effect(play, name, power.effect, give)
        play.tell_first(
            "power",
            f"{used} {then}".rstrip(),
            **data,
            **{"cards": flipped} if flipped else {},
            result=then,
        )
    if power.cost.twist:
        announce_full_twist(play, play.seat)


def _pay(play: Play, cost: PowerCost, cards: list[Card]) -> str:
    """Pays a power's cost, and returns the journal's words for it, such as ", for a braid"."""
    state = play.state
    play.move(cards, hand(play.seat), DISCARD)
    state.scene.braids -= cost.braids
    state.sheets[play.seat].twist_marks += cost.twist
    state.sheets[SLINGER].scrapes += cost.scrapes
    parts = list(map(play.terms, cost.in_words()))
    if cards:
        parts[0] = named(cards)
    return f", for {listed(parts)}" if parts else ""


def _apply_effect(
    play: Play, name: str, effect: Effect, give: list[Card]
) -> tuple[str, list[Card]]:
    """Applies a power's effect, and returns a sentence about it and any card that it flipped.

    The sentence is empty if the effect writes its own entry.
    """
    state = play.state
    if effect.heal:
        slinger = state.sheets[SLINGER]
        cleared = min(effect.heal, slinger.scrapes)
        slinger.scrapes -= cleared
        return play.terms(f"It cleared {some(cleared, 'scrape')}."), []
    if effect.draw:
        draw(play, play.seat, effect.draw)
        return "", []
    if give:
        hand_over(play, other_player(play.seat), give, "")
        return "", []
    if state.pending and (add := effect.fixed_add):
        write_down(state.pending.boosts, Boost(name=clipped(name, 40), worth=add))
        return f"It {'added' if add > 0 else 'took off'} {abs(add)}.", []
    if state.options.real_cards:
        suits = "".join(f" {ended(f'{capitalised(suit)}: {it}')}" for suit, it in effect.flip if it)
        return "".join(f"At the real table, it {does}." for does in effect.in_words()) + suits, []
    if not effect:
        return "", []
    [card] = flip(play, 1)
    play.move([card], TABLE, DISCARD)
    if state.pending and effect.add:
        write_down(state.pending.boosts, Boost(name=clipped(name, 40), card=card))
        return f"It flipped {show(card)}, and added that.", [card]
    reading = next(it for suit, it in effect.flip if suit[0] == suit_of(card))
    return adding(f"It flipped {show(card)}", reading or "nothing came of it"), [card]
