"""R9: a request for help follows the total, and no card is spent on it for nothing."""

from random import Random

import pytest

from tests.games.gun_and_slinger.steps import at_the_cost
from tests.games.helpers import count, holds, offer, outcome, refused, scene
from tests.games.suite.arguments import chosen

POWERS = {"Ember": {"effect": {"add": 3}}, "Spark": {"effect": {"add": 1}}}
SHEET = {"abilities": list(POWERS), "powers": POWERS, "stats": {"Nerve": 0}}
SHEETS = {"gun": SHEET, "slinger": SHEET}


def two_short(gun="2s 5h", **more):
    table = at_the_cost(9, gun, pairs="7c 7d", sheets=SHEETS, **more)
    table.play("slinger", "ask_for_help", rank="7", stat="Nerve")
    return table


def next_step(table, seat):
    return table.view(seat).next


@pytest.mark.parametrize("seat", ["slinger", "gun"])
def test_a_power_that_makes_up_the_rest_pays_at_once_and_the_partner_keeps_their_cards(seat):
    table = two_short()
    table.play(seat, "use_power", name="Ember")
    refused(table, "gun", "aid", card="2s")
    assert outcome(table, "result", "total") == ("success", 10)
    assert holds(table, "hand:gun", "2s 5h")


def test_so_does_a_stat_that_is_corrected():
    table = two_short()
    table.play("slinger", "edit_sheet", who="slinger", changes={"stats": {"Nerve": 2}})
    assert outcome(table, "result", "total") == ("success", 9)


def test_a_power_that_is_not_enough_lowers_what_is_asked():
    table = two_short()
    table.play("slinger", "use_power", name="Spark")
    assert next_step(table, "gun").note.startswith("Any card worth 1 or more")


def test_the_partner_is_shown_a_power_that_would_save_their_card():
    table = two_short()
    assert next_step(table, "gun").note.endswith("Your Ember would make it.")
    totals = {it.args["name"]: it.sum.total for it in offer(table, "gun", "use_power").previews}
    assert totals == {"Ember": 10, "Spark": 8}


def test_whoever_finds_a_better_pair_while_waiting_is_offered_the_payment():
    table = two_short(slinger="Qh 3s")
    assert "pay" not in next_step(table, "slinger").quiet
    table.play("slinger", "pair_queen", queen="Qh", card="9c")
    assert "pay" in next_step(table, "slinger").quiet


def test_a_payment_chosen_before_aid_was_offered_does_not_spend_it():
    table = at_the_cost(7, "2s 5h", pairs="7c 7d")
    as_laid_out = offer(table, "slinger", "pay").example
    table.play("gun", "aid", card="5h")
    table.play("slinger", "pay", **as_laid_out)
    assert holds(table, "hand:gun", "2s 5h")


def test_s2_a_last_card_given_as_standing_aid_is_replaced_at_once():
    table = two_short(gun="5h", deck="2d 3d 4d")
    table.play("gun", "stand_by", card="5h")
    assert holds(table, "hand:gun", "2d 3d 4d")


IN_A_CHECK = {
    *("ask_for_help", "aid", "withdraw_aid", "refuse_help", "stand_by", "use_power"),
    *("pair_queen", "play_jack", "discard", "hand_over"),
}


@pytest.mark.parametrize("seed", range(20))
def test_whatever_the_players_do_help_is_asked_only_while_it_is_needed(seed):
    chance = Random(seed)
    cost = chance.randint(8, 14)
    table = at_the_cost(cost, "2s 5h Qd", "3s Jh Qh", pairs="7c 7d", sheets=SHEETS)
    table.play("slinger", "ask_for_help", rank="7")
    for _ in range(8):
        seat = chance.choice(["gun", "slinger"])
        view = table.view(seat)
        offers = [it for it in view.offers if it.enabled and it.verb in IN_A_CHECK]
        move = chance.choice(offers + [it for it in offers if it.verb == "use_power"] * 3)
        args = move.example if move.previews and move.verb != "use_power" else None
        table.play(seat, move.verb, **(args or chosen(move, view, chance)))
        assert count(table, "hand:gun")
        assert count(table, "hand:slinger")
        if (check := scene(table).check) is None:
            terms = scene(table).outcome.sum.terms
            unaided = sum(term.value for term in terms if term.label != "Aid")
            assert unaided < cost or "Aid" not in [term.label for term in terms]
            break
        assert check.plea is None or check.plea.total < cost
