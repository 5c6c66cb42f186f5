"""Builds what a seat sees of Gun & Slinger's scene, leaving out the other seats' secrets."""

from dataclasses import dataclass
from typing import Literal

from sixgun.cards.card import Card, rank_of
from sixgun.games.gun_and_slinger.options import GunAndSlingerOptions
from sixgun.games.gun_and_slinger.power_hints import PowerNow, powers_for
from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.rules.maestro import only_follow_up
from sixgun.games.gun_and_slinger.sheet import INJURIES_BORNE, GunAndSlingerSheet
from sixgun.games.gun_and_slinger.state import (
    MAESTRO,
    PLAYERS,
    Aid,
    BlindPay,
    BlindPayStep,
    Boost,
    Check,
    CheckStep,
    Enemy,
    Outcome,
    Purpose,
    Reminder,
    State,
)
from sixgun.games.gun_and_slinger.sums import best_high_aces, blind_sum, pair_name, plea_sum
from sixgun.kernel.model import Model
from sixgun.kernel.moves.offers import Sum
from sixgun.story.view import StoryView


@dataclass(kw_only=True)
class CheckView:
    step: CheckStep
    actor: str
    text: str
    flipped: list[Card]
    aid: Aid | None
    boosts: list[Boost]
    plea: Sum | None = None
    """The sum that the actor has laid out, while they wait for help."""


@dataclass(kw_only=True)
class BlindPayView:
    step: BlindPayStep
    purpose: Purpose
    actor: str | None
    text: str
    enemy: str | None
    cost_card: Card | None
    modifier: Card | None
    boosts: list[Boost]
    sum: Sum | None
    """The total with no stats added, or None until the cards are turned over."""


@dataclass(kw_only=True)
class Pair:
    rank: str
    name: str
    cards: list[Card]


class ReminderView(Reminder):
    how: str | None
    """The `how` to send to `follow_up`, if the face can do only one thing."""


class GunAndSlingerSceneView(Model):
    braids: int
    cost: int | None
    """The pending cost or difficulty, or None until this seat knows it."""
    separated: bool
    enemies: list[Enemy]
    reminders: list[ReminderView]
    maestro_fished: bool
    check: CheckView | None
    blind_pay: BlindPayView | None
    outcome: Outcome | None
    standing_aid: Aid | None
    """The aid that this seat has offered in advance."""
    ready_to_shoot: list[str]
    preset_difficulty: int | None
    """The difficulty set in advance for attacks. It is None for every seat but the Maestro."""
    pairs: list[Pair]
    """The pairs in this seat's cache."""
    closing: list[bool] | None
    """The group's answers so far, while the closing questions are on the table."""
    questions: list[str]
    powers: dict[str, list[PowerNow]]
    """Each player's powers, by seat."""
    blackjack: int = BLACKJACK
    injuries_borne: int = INJURIES_BORNE
    """The most injuries that a character can bear. One more leaves them dying."""


class GunAndSlingerView(StoryView):
    game: Literal["gun-and-slinger"]
    options: GunAndSlingerOptions
    sheets: dict[str, GunAndSlingerSheet]
    scene: GunAndSlingerSceneView


def scene_for(state: State, seat: str | None) -> GunAndSlingerSceneView:
    scene, pending = state.scene, state.pending
    sealed = state.sealed and seat != MAESTRO
    return GunAndSlingerSceneView(
        braids=scene.braids,
        cost=pending.cost if pending and not sealed else None,
        separated=scene.separated,
        closing=scene.closing,
        questions=state.playset.questions,
        powers=powers_for(state, seat),
        enemies=[_enemy(state, enemy, seat) for enemy in scene.enemies],
        reminders=[
            ReminderView(**vars(r), how=only_follow_up(state, r.card)) for r in scene.reminders
        ],
        maestro_fished=scene.maestro_fished,
        check=_check(state, pending) if isinstance(pending, Check) else None,
        blind_pay=_blind_pay(state, pending) if isinstance(pending, BlindPay) else None,
        outcome=scene.outcome,
        standing_aid=scene.standing_aid.get(seat or ""),
        ready_to_shoot=scene.ready_to_shoot,
        preset_difficulty=scene.preset_difficulty if seat == MAESTRO else None,
        pairs=[_pair(cards) for cards in state.cached(seat)] if seat in PLAYERS else [],
    )


def _enemy(state: State, enemy: Enemy, seat: str | None) -> Enemy:
    """Returns an enemy as this seat sees it: without its index card's id, if the card is hidden."""
    if enemy.lore and not state.index_cards.get(enemy.lore, seat):
        return Enemy(name=enemy.name, hits=enemy.hits)
    return enemy


def _pair(cards: list[Card]) -> Pair:
    rank = rank_of(cards[0])
    return Pair(rank=rank, name=pair_name(rank), cards=cards)


def _check(state: State, check: Check) -> CheckView:
    return CheckView(
        step=check.step,
        actor=check.actor,
        text=check.text,
        flipped=check.flipped,
        aid=check.aid,
        boosts=check.boosts,
        plea=plea_sum(state, check),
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
        boosts=blind.boosts,
        sum=blind_sum(state, blind, best_high_aces(blind, 0)) if over else None,
    )
