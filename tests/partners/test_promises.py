"""People play at random, with every verb there is, and the partners must behave throughout."""

from contextlib import suppress
from functools import cache
from random import Random

import pytest

from sixgun import IllegalMove
from tests.games.suite.arguments import chosen
from tests.games.suite.modes import HOUSE_RULES
from tests.partners.tables import Practice

TURNS = 40
SEATINGS = {
    "gun-and-slinger": [("slinger", ""), ("maestro", ""), ("gun slinger", "gun"), ("", "")],
    "grit": [("p1", ""), ("house", ""), ("p1 p2", "p2"), ("house p1", "house"), ("", "")],
}
TABLES = [
    (game, rules, people, away)
    for game, modes in HOUSE_RULES.items()
    for rules, options in modes.items()
    for people, away in SEATINGS[game]
    # A server seats no partner at a table with real cards.
    if (options.get("maestro", True) or people != "maestro") and not options.get("real_cards")
]
every_table = pytest.mark.parametrize("table", TABLES, ids="/".join)

CARD_ANSWERS = {
    *("redraw", "deal", "set_cost", "pick_cost", "fish", "pair", "pair_queen", "pay", "fail"),
    *("bargain", "play_king", "play_ace", "play_jack", "shoot", "commit", "settle"),
    *("aid", "refuse_help"),
}


@cache
def played(game, rules, people, away):
    """Every move that the partners made. Each was accepted, and each run of them ended."""
    chance = Random(f"{game}{rules}{people}")
    practice = Practice.new(
        game,
        HOUSE_RULES[game][rules],
        seed=chance.randrange(1000),
        people=people.split(),
        away=away.split(),
        guided=chance.random() < 0.3,
    )
    moves, here = practice.rest(), sorted(practice.people - practice.away)
    moves += _call_on(practice, away) if away else []
    for _ in range(TURNS if here else 0):
        view = practice.table.view(chance.choice(here))
        if view.seat is None:
            break  # The house rules were changed, and the seat went with them.
        offers = [offer for offer in view.offers if offer.enabled]
        # Mostly moves that carry play forward, or little would happen.
        lively = {
            *CARD_ANSWERS,
            "resume",
            "start_session",
            "call_check",
            "call_blind_pay",
            "hurt",
            "challenge",
            "choose",
            "go_on",
            "say",
        }
        offer = chance.choices(offers, [12 if o.verb in lively else 1 for o in offers])[0]
        with suppress(IllegalMove):
            practice.table.play(view.seat, offer.verb, **chosen(offer, view, chance))
        moves += practice.rest()
        _nobody_waits_for_a_partner(practice)
    return moves


def _call_on(practice, seat):
    """Makes the table wait on a stand-in, which play at random might never do."""
    table = practice.table
    master = next(each.id for each in reversed(table.view().seats) if each.runs_the_game)
    if not table.view().in_session:
        table.play(master, "start_session")
    if table.view().pending:
        table.play(master, "cancel")
    if seat == "house":
        table.play("p1", "challenge")
    elif master == "house":
        table.play(master, "deal", player=seat, difficulty="normal")
    else:
        table.play(master, "call_check", actor=seat)
    return practice.rest()


def _nobody_waits_for_a_partner(practice):
    view = practice.table.view()
    left_to_people = view.paused or view.undo_request or getattr(view.scene, "hurt", None)
    if view.pending and not left_to_people:
        assert set(view.waiting_on) & (practice.people - practice.away), view.prompt


@every_table
def test_partners_kill_nobody_and_spend_nothing_shared(table):
    assert played(*table)
    for _, verb, _, before in played(*table):
        assert not before.paused
        assert verb not in ("die", "buy", "edit_sheet", "end_session")
        assert verb != "take_it" or not before.scene.hurt.gunshot


@pytest.mark.parametrize("table", [table for table in TABLES if table[3]], ids="/".join)
def test_a_stand_in_only_answers_waits_with_cards(table):
    moves = [(verb, before) for seat, verb, _, before in played(*table) if seat == table[3]]
    assert moves
    for verb, before in moves:
        assert table[3] in before.waiting_on
        assert verb in CARD_ANSWERS


@pytest.mark.parametrize("table", [table for table in TABLES if not table[2]], ids="/".join)
def test_with_nobody_there_partners_deal_and_then_sit_still(table):
    assert {verb for _, verb, *_ in played(*table)} - {"pair"} == {"start_session"}


def test_the_random_people_draw_out_most_of_what_partners_can_do():
    verbs = {verb for table in TABLES for _, verb, *_ in played(*table)}
    assert verbs >= {"draw_lore", "aid", "pay", "commit", "settle", "deal", "redraw", "spend_grit"}
