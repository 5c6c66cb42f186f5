"""When a practice partner uses a power."""

from collections.abc import Callable, Iterator

from sixgun.cards.card import Card, rank_of
from sixgun.games.gun_and_slinger.power import Power
from sixgun.games.gun_and_slinger.state import FACES, PLAYERS, SLINGER, value
from sixgun.games.gun_and_slinger.view import GunAndSlingerView
from sixgun.partners.turn import Intent, Turn, any_of


def to_make_it(turn: Turn[GunAndSlingerView]) -> Intent | None:
    """For a sum that falls short: one that is sure to win, or else a flip, which may."""
    lit = [now.name for now in turn.view.scene.powers[turn.seat] if now.lit]
    offer = turn.offer("use_power") if lit else None
    sure = [it.args["name"] for it in offer.previews if it.sum.good] if offer else []
    flips = [name for name in lit if _powers(turn)[name].effect.add == "flip"]
    return next(_uses(turn, [name for name in sure if name in lit] + flips), None)


def to_draw(turn: Turn[GunAndSlingerView]) -> Intent | None:
    return _first(turn, lambda power: power.effect.draw > power.cost.cards)


def to_heal(turn: Turn[GunAndSlingerView]) -> Intent | None:
    """Once none of it would be wasted, or the next scrape would be an injury."""
    slinger = turn.view.sheets[SLINGER]

    def is_due(power: Power) -> bool:
        heal = power.effect.heal
        return heal > power.cost.scrapes and slinger.scrapes >= min(heal, slinger.scrape_capacity)

    return _first(turn, is_due) if slinger.scrapes else None


def _powers(turn: Turn[GunAndSlingerView]) -> dict[str, Power]:
    return turn.view.sheets[turn.seat].powers


def _first(turn: Turn[GunAndSlingerView], fits: Callable[[Power], bool]) -> Intent | None:
    lit = (now.name for now in turn.view.scene.powers[turn.seat] if now.lit)
    return next(_uses(turn, [name for name in lit if fits(_powers(turn)[name])]), None)


def _uses(turn: Turn[GunAndSlingerView], names: list[str]) -> Iterator[Intent]:
    """One power to a check. A stand-in leaves them to their owner."""
    lately = [it for it in turn.since("check", "outcome", "blind_pay") if it.seat == turn.seat]
    if turn.standing_in or any_of(lately, "power"):
        return
    for name in names:
        power = _powers(turn)[name]
        cards = sorted(turn.hand, key=_worth)[: power.cost.cards]
        if _is_worth_it(turn, power) and (intent := turn.do("use_power", name=name, cards=cards)):
            yield intent


def _worth(card: Card) -> tuple[bool, int]:
    return rank_of(card) in FACES, value(card)


def _is_worth_it(turn: Turn[GunAndSlingerView], power: Power) -> bool:
    """It never fills its twist track, and spends nothing that a person shares."""
    cost, sheet = power.cost, turn.view.sheets[turn.seat]
    room = sheet.twist_capacity - sheet.twist_marks - sheet.twist_permanent
    shared = cost.braids or (cost.scrapes and turn.seat != SLINGER)
    return (not cost.twist or cost.twist < room) and not (shared and turn.people & set(PLAYERS))
