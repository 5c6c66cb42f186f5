"""Simulates a session of Gun & Slinger for `sixgun simulate`, and measures it.

The lab is its own Maestro, with no story, so that only the house rules change the figures. It also
makes the moves that practice partners leave to people: it shoots, and dies.
"""

from itertools import cycle
from typing import Final

from sixgun.cards.card import rank_of, suit_of
from sixgun.games.gun_and_slinger.partner.powers import to_heal
from sixgun.games.gun_and_slinger.playset import WARES
from sixgun.games.gun_and_slinger.rules.braids import prices_for
from sixgun.games.gun_and_slinger.rules.maestro import only_follow_up
from sixgun.games.gun_and_slinger.state import (
    GUN,
    MAESTRO,
    PLAYERS,
    SLINGER,
    Check,
    State,
    other_player,
    value,
)
from sixgun.lab.session import Measure, Session

_CHECKS_TO_A_FIGHT: Final = 5
"""The checks between fights when there is no Maestro. With one, the rate is similar."""
_HITS: Final = {7: 2, 8: 2, 9: 2, 10: 3}
"""The hits that it takes to fell a spade's enemy, by the card's value. Any other takes one."""


def rehearse(session: Session[State], scenes: int) -> None:
    """Plays a session of `scenes` checks and attacks, and records its figures."""
    master = MAESTRO if MAESTRO in session.state.seats else GUN
    session.play(master, "start_session")
    actors, fights = cycle(PLAYERS), cycle([False] * _CHECKS_TO_A_FIGHT + [True])
    while True:
        state = session.state
        if dying := state.dying:
            session.play(dying[0], "die")
            session.play(dying[0], "revive", text="Changed")
        elif state.pending:
            _answer(session, state)
            _hit_back(session, master)
        elif _consequences(session, state, master):
            continue
        elif session.kinds["outcome"] >= scenes:
            break
        elif state.scene.enemies:
            session.play(GUN, "shoot", enemy=state.scene.enemies[0].name)
        elif state.options.maestro:
            _make_a_move(session, next(actors))
        elif next(fights):
            session.play(GUN, "add_enemy", name="Bandit")
        else:
            session.play(actor := next(actors), "call_check", actor=actor)
    _measure(session)
    if session.tries_a_playset:
        _measure_prices(session)


def _make_a_move(session: Session[State], actor: str) -> None:
    """Has the Maestro fish, and play a card: an enemy for a number in spades, or else a check."""
    chance = session.chance
    if ranks := session.turn(MAESTRO).choices("fish", "rank"):
        session.play(MAESTRO, "fish", ask=chance.choice(PLAYERS), rank=chance.choice(ranks))
    if not (hand := session.state.hand(MAESTRO)):
        session.play(MAESTRO, "call_check", actor=actor)
        return
    card = chance.choice(sorted(hand))
    is_a_fight = suit_of(card) == "s" and rank_of(card).isdigit()
    session.play(MAESTRO, "make_move", card=card, actor=None if is_a_fight else actor)
    if is_a_fight:
        session.play(MAESTRO, "add_enemy", name="Bandit", hits=_HITS.get(value(card), 1))


def _hit_back(session: Session[State], master: str) -> None:
    """Scrapes the Slinger if a result in a fight has just failed."""
    scene = session.state.scene
    has_failed = scene.outcome and scene.outcome.result == "failure"
    if has_failed and scene.enemies and session.state.sheets[SLINGER].status == "alive":
        session.play(master, "scrape")


def _answer(session: Session[State], state: State) -> None:
    """Has a partner make one move in the pending check or blind pay. A helper goes first."""
    seats = session.game.waiting_on(state)
    if isinstance(state.pending, Check) and state.pending.step == "pay":
        seats = [other_player(state.pending.actor), *seats]
    if not any(session.play_partner(seat) for seat in seats):
        raise RuntimeError(f"No partner would answer: {session.game.prompt(state, None)}")


def _consequences(session: Session[State], state: State, master: str) -> bool:
    """Makes one move that heals, follows up a face or reunites, and returns whether it did."""
    for healer in PLAYERS if state.sheets[SLINGER].scrapes else ():
        if healing := to_heal(session.turn(healer)):
            session.play(healer, healing.verb, **healing.args)
            return True
    if state.scene.reminders:
        card = state.scene.reminders[0].card
        how = only_follow_up(state, card) or session.chance.choice([*PLAYERS, "npc"])
        is_softened = how in PLAYERS and state.options.soft_jack
        session.play(master, "follow_up", card=card, how="scrape" if is_softened else how)
    elif state.scene.separated:
        session.play(master, "reunite")
    return bool(state.scene.reminders or state.scene.separated)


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
