"""What a seat knows of the scene."""

from typing import Literal

from sixgun.cards.card import Card
from sixgun.games.gun_and_slinger.options import GunAndSlingerOptions
from sixgun.games.gun_and_slinger.sheet import GunAndSlingerSheet
from sixgun.games.gun_and_slinger.state import (
    MAESTRO,
    Aid,
    BlindPay,
    BlindPayStep,
    Check,
    CheckStep,
    Enemy,
    Outcome,
    Purpose,
    Reminder,
    State,
)
from sixgun.games.gun_and_slinger.sums import best_high_aces, blind_sum
from sixgun.kernel.model import Model
from sixgun.kernel.offers import Sum
from sixgun.kernel.view import View


class CheckView(Model):
    step: CheckStep
    actor: str
    text: str
    flipped: list[Card]
    aid: Aid | None


class BlindPayView(Model):
    step: BlindPayStep
    purpose: Purpose
    actor: str | None
    text: str
    enemy: str | None
    cost_card: Card | None
    modifier: Card | None
    sum: Sum | None
    """Once the cards are over: the total with no stats added."""


class GunAndSlingerScene(Model):
    braids: int
    cost: int | None
    """Null until this seat knows it."""
    separated: bool
    enemies: list[Enemy]
    facts: list[str]
    reminders: list[Reminder]
    maestro_fished: bool
    check: CheckView | None
    blind_pay: BlindPayView | None
    outcome: Outcome | None
    standing_aid: Aid | None
    """This seat's own."""
    ready_to_shoot: list[str]
    preset_difficulty: int | None
    """Null for all but the Maestro."""


class GunAndSlingerView(View):
    game: Literal["gun-and-slinger"]
    options: GunAndSlingerOptions
    sheets: dict[str, GunAndSlingerSheet]
    scene: GunAndSlingerScene


def scene_for(state: State, seat: str | None) -> GunAndSlingerScene:
    scene, pending = state.scene, state.pending
    sealed = state.sealed and seat != MAESTRO
    return GunAndSlingerScene(
        braids=scene.braids,
        cost=pending.cost if pending and not sealed else None,
        separated=scene.separated,
        enemies=scene.enemies,
        facts=state.world.facts,
        reminders=scene.reminders,
        maestro_fished=scene.maestro_fished,
        check=_check(pending) if isinstance(pending, Check) else None,
        blind_pay=_blind_pay(state, pending) if isinstance(pending, BlindPay) else None,
        outcome=scene.outcome,
        standing_aid=scene.standing_aid.get(seat or ""),
        ready_to_shoot=scene.ready_to_shoot,
        preset_difficulty=scene.preset_difficulty if seat == MAESTRO else None,
    )


def _check(check: Check) -> CheckView:
    return CheckView(
        step=check.step, actor=check.actor, text=check.text, flipped=check.flipped, aid=check.aid
    )


def _blind_pay(state: State, blind: BlindPay) -> BlindPayView:
    over = blind.step == "settle"
    return BlindPayView(
        step=blind.step,
        purpose=blind.purpose,
        actor=blind.actor,
        text=blind.text,
        enemy=blind.enemy,
        cost_card=blind.cost_card,
        modifier=blind.modifier,
        sum=blind_sum(state, blind, best_high_aces(state, blind, 0)) if over else None,
    )
