"""Ends a check or a blind pay, with or without a result (S9, S23, R17)."""

from typing import Any

from sixgun.games.gun_and_slinger.rules.costs import BLACKJACK
from sixgun.games.gun_and_slinger.rules.deck import discard_face_up
from sixgun.games.gun_and_slinger.rules.enemies import land_hit
from sixgun.games.gun_and_slinger.state import PLAYERS, BlindPay, Check, Outcome, Play, committed
from sixgun.kernel.state import hand

_TURNS_OF_THE_STORY = {"scene", "maestro_move", "enemy", "dying", "death"}


def conclude(
    play: Play, outcome: Outcome, sentence: str, blind: BlindPay | None = None, **data: Any
) -> None:
    """Ends a check or a blind pay with this outcome, and writes `sentence` in the journal.

    A failure earns a braid, and a successful attack lands its hit.
    """
    state, failed = play.state, outcome.result == "failure"
    check = play.before.pending
    actor = data.pop("actor", check.actor if isinstance(check, Check) else None)
    attack = blind if blind and blind.is_attack else None
    if failed and (state.options.attack_braid or not attack):
        state.scene.braids += 1
        sentence += play.terms(" The pool gained a braid.")
    total = outcome.sum.total if outcome.sum else None
    play.tell(
        "outcome",
        sentence,
        result=outcome.result,
        cost=outcome.cost,
        total=total,
        bust=outcome.blind and (total or 0) > BLACKJACK,
        cards=outcome.cards,
        actor=actor,
        stake=outcome.text,
        is_attack=attack is not None,
        **data,
    )
    discard_face_up(play)
    state.pending, state.scene.outcome = None, outcome
    if attack and not failed:
        outcome.felled = land_hit(play, attack)
    if not (attack and state.scene.enemies):  # A fight is one scene, however many shots it takes.
        state.count_a_scene()


def clear_old_outcome(play: Play) -> None:
    """Stops showing the last outcome if this move has carried the story on."""
    scene, kinds = play.state.scene, {event.kind for event in play.events}
    if kinds & _TURNS_OF_THE_STORY:
        scene.outcome = None
    elif scene.outcome and "fact" in kinds:
        scene.outcome.has_a_question = False


def drop_pending(play: Play) -> None:
    """Cancels the pending check or blind pay. Face-down cards go back to their hands."""
    for player in PLAYERS:
        play.sweep(committed(player), hand(player))
    discard_face_up(play)
    play.state.pending = None
