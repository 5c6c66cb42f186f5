"""Decides when a practice partner uses a power."""

from collections.abc import Callable, Iterator

from sixgun.cards.card import Card, rank_of
from sixgun.games.gun_and_slinger.power import Power
from sixgun.games.gun_and_slinger.state import FACES, PLAYERS, SLINGER, value
from sixgun.games.gun_and_slinger.view import GunAndSlingerView
from sixgun.partners.turn import Intent, Turn, has_kind


def to_make_it(turn: Turn[GunAndSlingerView]) -> Intent | None:
    """Returns a use of a power that rescues a failing total: a sure one, or else a flip."""
    lit = [now.name for now in turn.view.scene.powers[turn.seat] if now.lit]
    offer = turn.offer("use_power") if lit else None
    sure = [it.args["name"] for it in offer.previews if it.sum.good] if offer else []
    flips = [name for name in lit if _powers(turn)[name].effect.add == "flip"]
    return next(_uses(turn, [name for name in sure if name in lit] + flips), None)


def to_draw(turn: Turn[GunAndSlingerView]) -> Intent | None:
    """Returns a use of a power that draws more cards than it costs, if there is one."""
    return _first(turn, lambda power: power.effect.draw > power.cost.cards)


def to_heal(turn: Turn[GunAndSlingerView]) -> Intent | None:
    """Returns a use of a healing power, once none of it would be wasted or the scrapes are full."""
    slinger = turn.view.sheets[SLINGER]

    def is_due(power: Power) -> bool:
        heal = power.effect.heal
        return heal > power.cost.scrapes and slinger.scrapes >= min(heal, slinger.scrape_capacity)

    return _first(turn, is_due) if slinger.scrapes else None


def _powers(turn: Turn[GunAndSlingerView]) -> dict[str, Power]:
    return turn.view.sheets[turn.seat].powers


def _first(turn: Turn[GunAndSlingerView], fits: Callable[[Power], bool]) -> Intent | None:
    """Returns a use of the first power that could matter now and that `fits`, if there is one."""
    lit = (now.name for now in turn.view.scene.powers[turn.seat] if now.lit)
    return next(_uses(turn, [name for name in lit if fits(_powers(turn)[name])]), None)


def _uses(turn: Turn[GunAndSlingerView], names: list[str]) -> Iterator[Intent]:
    """Yields a move for each of these powers that is worth its cost.

    It yields none for a stand-in, or if this seat has already used a power in this check.
    """
    lately = [it for it in turn.since("check", "outcome", "blind_pay") if it.seat == turn.seat]
    if turn.standing_in or has_kind(lately, "power"):
        return
    for name in names:
        power = _powers(turn)[name]
        cards = sorted(turn.hand, key=_worth)[: power.cost.cards]
        if _is_worth_it(turn, power) and (intent := turn.do("use_power", name=name, cards=cards)):
            yield intent


def _worth(card: Card) -> tuple[bool, int]:
    """Returns a sort key that puts the cards to discard first: low numbers, and faces last."""
    return rank_of(card) in FACES, value(card)


def _is_worth_it(turn: Turn[GunAndSlingerView], power: Power) -> bool:
    """Returns whether a partner will pay a power's cost.

    It never fills its twist track, and spends no braids or scrapes that it shares with a person.
    """
    cost, room = power.cost, turn.view.sheets[turn.seat].twist_room
    shared = cost.braids or (cost.scrapes and turn.seat != SLINGER)
    return (not cost.twist or cost.twist < room) and not (shared and turn.people & set(PLAYERS))
