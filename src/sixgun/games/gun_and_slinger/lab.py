"""Simulates a session of Gun & Slinger for `sixgun simulate`, and measures it.

The lab also makes the moves that practice partners leave to people: it shoots, and dies.
"""

from itertools import cycle
from typing import Final

from sixgun.games.gun_and_slinger.partner.maestro import consequences
from sixgun.games.gun_and_slinger.partner.powers import to_heal
from sixgun.games.gun_and_slinger.playset import WARES
from sixgun.games.gun_and_slinger.rules.braids import prices_for
from sixgun.games.gun_and_slinger.state import (
    GUN,
    MAESTRO,
    PLAYERS,
    SLINGER,
    Check,
    State,
    other_player,
)
from sixgun.lab.session import Measure, Session

_CHECKS_TO_A_FIGHT: Final = 5
"""The checks between fights when there is no Maestro. A Maestro partner's rate is similar."""


def rehearse(session: Session[State], scenes: int) -> None:
    """Plays a session of `scenes` checks and attacks, and records its figures."""
    session.play(MAESTRO if MAESTRO in session.state.seats else GUN, "start_session")
    agenda = cycle([*(PLAYERS[n % 2] for n in range(_CHECKS_TO_A_FIGHT)), None])
    while True:
        state = session.state
        if dying := state.dying:
            session.play(dying[0], "die")
            session.play(dying[0], "revive", text="Changed")
        elif state.pending:
            _answer(session, state)
        elif _consequences(session, state):
            continue
        elif session.kinds["outcome"] >= scenes:
            break
        elif state.options.maestro and session.play_partner(MAESTRO, PLAYERS):
            continue
        elif state.scene.enemies:
            session.play(GUN, "shoot", enemy=state.scene.enemies[0].name)
        elif actor := next(agenda):
            session.play(MAESTRO if state.options.maestro else actor, "call_check", actor=actor)
        else:
            session.play(MAESTRO if state.options.maestro else GUN, "add_enemy", name="Bandit")
    _measure(session)
    if session.tries_a_playset:
        _measure_prices(session)


def _answer(session: Session[State], state: State) -> None:
    """Has a partner make one move in the pending check or blind pay. A helper goes first."""
    seats = session.game.waiting_on(state)
    if isinstance(state.pending, Check) and state.pending.step == "pay":
        seats = [other_player(state.pending.actor), *seats]
    if not any(session.play_partner(seat) for seat in seats):
        raise RuntimeError(f"No partner would answer: {session.game.prompt(state, None)}")


def _consequences(session: Session[State], state: State) -> bool:
    """Makes one move that heals or follows up the last result, and returns whether it did."""
    scene, seat = state.scene, MAESTRO if state.options.maestro else GUN
    for healer in PLAYERS if state.sheets[SLINGER].scrapes else ():
        if healing := to_heal(session.turn(healer)):
            session.play(healer, healing.verb, **healing.args)
            return True
    if not (scene.reminders or scene.separated or scene.enemies):
        return False
    if command := consequences(session.turn(seat), list(PLAYERS)):
        session.play(seat, command.verb, **command.args)
    return command is not None


def _measure(session: Session[State]) -> None:
    """Tallies how often checks and shots succeed at each cost, and counts harm and braids."""
    attack, busts, jacks = False, 0, 0
    for event in session.events:
        attack = event.kind == "shoot" or (attack and event.kind != "check")
        if event.kind == "maestro_move" and event.data["card"].startswith("J"):
            jacks += 1
        if event.kind != "outcome":
            continue
        result, cost = event.data["result"], event.data["cost"]
        if event.data["bust"]:
            busts += 1
        groups = {"Shots that hit, by difficulty": result != "failure"}
        if not attack:
            groups = {
                "Checks that succeed, by cost": result != "failure",
                "Checks with no complication or failure, by cost": result in ("success", "major"),
            }
        for group, good in groups.items():
            session.note(Measure(group, "any"), good)
            session.note(Measure(group, str(cost), cost), good)
    session.count(
        {
            "braids from failures": session.state.scene.braids + _spent_on_powers(session),
            "busts": busts,
            "Maestro's jacks": jacks,
            "scrapes": session.kinds["scrape"],
            "injuries": session.kinds["injury"],
            "deaths": session.kinds["death"],
            "visits from the Thing": session.kinds["hunt"],
            "powers used": session.kinds["power"],
        }
    )


def _spent_on_powers(session: Session[State]) -> int:
    """Returns how many braids the session's powers cost."""
    sheets, used = session.state.sheets, (it for it in session.events if it.kind == "power")
    return sum(sheets[it.seat or ""].powers[it.data["name"]].cost.braids for it in used)


def _measure_prices(session: Session[State]) -> None:
    """Tallies the share of each price that the session's braids would pay.

    Each closing question is answered yes half of the time.
    """
    state = session.state
    earned = state.scene.braids + sum(
        session.chance.random() < 0.5 for _ in state.playset.questions
    )
    prices = prices_for(state, GUN) | prices_for(state, SLINGER)
    for order, (item, ware) in enumerate(WARES.items()):
        if prices[item]:
            session.note(
                Measure("Share of a price that a session earns", ware, order), earned, prices[item]
            )
