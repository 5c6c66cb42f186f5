import pytest

from tests.games.gun_and_slinger.steps import at_the_cost, both_commit
from tests.games.helpers import (
    gun_and_slinger,
    holds,
    of_kind,
    outcome,
    refused,
    scene,
    who_was_told,
)

NERVY = {"slinger": {"stats": {"Nerve": 2}}, "gun": {"stats": {"Aim": 3}}}


def test_s6_a_pair_is_worth_one_card():
    refused(at_the_cost(8, pairs="7c 7d"), "slinger", "pay", rank="7")
    table = at_the_cost(7, pairs="7c 7d 5c 5d")
    table.play("slinger", "pay", rank="7")
    assert outcome(table, "result", "cost", "total") == ("success", 7, 7)
    assert holds(table, "discard", "7c 7d")
    assert holds(table, "cache:slinger", "5c 5d")
    assert scene(table).braids == 0


def test_s6_one_of_the_actors_own_stats_is_added():
    table = at_the_cost(9, pairs="7c 7d", sheets=NERVY)
    refused(table, "slinger", "pay", rank="7", stat="Aim")
    table.play("slinger", "pay", rank="7", stat="Nerve")
    assert outcome(table, "result", "total") == ("success", 9)


@pytest.mark.parametrize(
    ("card", "worth"), [("5h", 5), ("Jh", 10), ("Qh", 10), ("Kh", 10), ("Ah", 11)]
)
def test_s7_aid_adds_the_value_of_a_single(card, worth):
    table = at_the_cost(10, f"{card} 2s", pairs="7c 7d", sheets=NERVY)
    table.play("gun", "aid", card=card, text="I steady the hand")
    table.play("slinger", "pay", rank="7", stat="Nerve")
    assert outcome(table, "total") == 9 + worth
    assert holds(table, "discard", f"7c 7d {card}")
    assert holds(table, "hand:gun", "2s")


def test_s7_only_the_partner_aids():
    table = at_the_cost(9)
    refused(table, "slinger", "aid", card="3s", text="I try harder")
    refused(table, "maestro", "aid", card="4s", text="Fate smiles")


def test_r8_a_short_payment_is_refused_with_the_shortfall():
    assert "4" in refused(at_the_cost(11, pairs="7c 7d"), "slinger", "pay", rank="7")


def test_r8_stat_and_aid_cannot_pay_without_a_pair():
    table = at_the_cost(1, sheets=NERVY)
    table.play("gun", "aid", card="2s", text="I hum")
    refused(table, "slinger", "pay", stat="Nerve")
    refused(table, "slinger", "pay", rank="9", stat="Nerve")


@pytest.mark.parametrize(("stat", "total"), [(None, 21), ("Nerve", 23)])
def test_r8_a_check_neither_busts_nor_is_pure(stat, total):
    table = at_the_cost(21, "Ah 2s", pairs="10c 10d", sheets=NERVY)
    table.play("gun", "aid", card="Ah", text="I roar")
    table.play("slinger", "pay", rank="10", stat=stat)
    assert outcome(table, "result", "total", "bust") == ("success", total, False)


def test_r9_aid_waits_for_the_fishing_and_the_cost():
    table = gun_and_slinger(deck="9h")
    table.play("maestro", "call_check", actor="slinger")
    refused(table, "gun", "aid", card="2s", text="I hum")
    table.play("slinger", "fish", ask="gun", rank="8")
    refused(table, "gun", "aid", card="2s", text="I hum")


def aided(cost, gun="5h 2s", card="5h", **more):
    table = at_the_cost(cost, gun, pairs="7c 7d", **more)
    table.play("gun", "aid", card=card, text="I hum")
    return table


def test_r9_aid_is_public_and_nobody_waits_for_it():
    assert at_the_cost(9).view().waiting_on == ["slinger"]
    assert who_was_told(aided(9), "5h") == {"gun", "slinger", "maestro", None}


@pytest.mark.parametrize(("verb", "args"), [("pay", {"rank": "7", "use_aid": False}), ("fail", {})])
def test_r9_aid_that_is_not_used_stays_in_hand(verb, args):
    table = aided(7)
    table.play("slinger", verb, **args)
    assert holds(table, "hand:gun", "5h 2s")


def test_r9_a_second_offer_replaces_the_first():
    table = aided(7)
    table.play("gun", "aid", card="2s", text="Less, then")
    table.play("slinger", "pay", rank="7")
    assert outcome(table, "total") == 9
    assert holds(table, "hand:gun", "5h")


def test_r9_aid_can_be_withdrawn():
    table = aided(12)
    table.play("gun", "withdraw_aid")
    refused(table, "slinger", "pay", rank="7")
    refused(table, "gun", "withdraw_aid")


def test_r9_aid_lapses_when_the_card_leaves_the_hand():
    table = aided(12, "5h Qc 2s")
    table.play("gun", "pair_queen", queen="Qc", card="5h")
    refused(table, "slinger", "pay", rank="7")


@pytest.mark.parametrize("face", ["Jc", "Qc", "Kc", "Ac"])
def test_s8_a_face_paid_to_the_maestro_buys_a_plain_success(face):
    table = at_the_cost(21, slinger=f"{face} 3s")
    refused(table, "slinger", "bargain", card="3s")
    table.play("slinger", "bargain", card=face)
    assert outcome(table, "result", "total") == ("success", None)
    assert holds(table, "hand:maestro", f"4s {face}")


@pytest.mark.parametrize(
    ("cost", "modifier", "result", "braids"),
    [
        (15, "5d", "complication", 0),
        (15, "6d", "complication", 0),
        (21, "5d", "failure", 1),
        (15, "7d", "failure", 1),
    ],
    ids=["success", "r10_even_at_21", "r10_the_checks_cost_stands", "r17_one_braid_in_all"],
)
def test_s8_a_bargain_without_a_face_is_a_complicated_blind_pay(cost, modifier, result, braids):
    table = at_the_cost(cost, "6h 2s", deck=modifier)
    table.play("slinger", "bargain")
    both_commit(table, "6h", "9c")
    table.play("slinger", "settle")
    assert outcome(table, "result", "cost") == (result, cost)
    assert (scene(table).braids, len(of_kind(table.journal(), "outcome"))) == (braids, 1)
