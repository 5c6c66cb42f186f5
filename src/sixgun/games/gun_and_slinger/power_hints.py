"""Describes each player's powers for a view: what each does, and whether it could matter now."""

from dataclasses import dataclass

from sixgun.games.gun_and_slinger.power import Effect
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.rules.powers import best_sum, why_not
from sixgun.games.gun_and_slinger.state import Boost, Check, State, cache


@dataclass(kw_only=True)
class PowerNow:
    name: str
    does: str
    used: int
    """How many times the power has been used this session."""
    lit: bool
    """Whether the power is usable and could matter now.

    Only its owner is told, since that depends on their cards.
    """


def powers_for(state: State, seat: str | None) -> dict[str, list[PowerNow]]:
    """Returns every player's powers as `seat` sees them, by owner."""
    return {
        owner: [
            PowerNow(
                name=name,
                does=power.does(state.terms),
                used=state.times_used(owner, name),
                lit=owner == seat
                and _matters(state, owner, power.effect)
                and not why_not(state, owner, name),
            )
            for name, power in sheet.powers.items()
        ]
        for owner, sheet in state.sheets.items()
    }


def would_make_it(state: State, seat: str) -> list[str]:
    """Returns the names of the powers that would turn this seat's failing total into a success."""
    powers = state.sheets[seat].powers
    return [
        name
        for name, power in powers.items()
        if power.effect.fixed_add
        and _matters(state, seat, power.effect)
        and not why_not(state, seat, name)
        and (then := best_sum(state, seat, Boost(name=name, worth=power.effect.fixed_add)))
        and then.good
    ]


def _matters(state: State, seat: str, effect: Effect) -> bool:
    """Returns whether an effect could help this seat at this moment. Healing always could."""
    pending = state.pending
    if effect.heal or not (pending and effect):
        return bool(effect.heal)
    raises = effect.add == "flip" or effect.add > 0
    now = best_sum(state, seat)
    if now and now.good:
        return False
    if not isinstance(pending, Check):
        if now:
            return bool(effect.add) and raises == (now.total < BLACKJACK)
        return bool(effect.peek or effect.draw or effect.give) and pending.step == "commit"
    own, paying = pending.actor == seat, pending.step == "pay"
    if effect.add:
        return raises and paying and bool(state.zones[cache(pending.actor)])
    return bool(
        (effect.draw and own and paying)
        or (effect.give and not own and paying)
        or (effect.peek and own and not paying)
    )
