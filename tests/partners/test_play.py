import pytest

from sixgun import Table
from tests.games.helpers import grit, gun_and_slinger, outcome, sheet
from tests.partners.tables import Practice


def verbs(moves):
    return [verb for _, verb, *_ in moves]


def checked(cost, people=("maestro",), **cards):
    """The Slinger's check, at the moment of paying. The fish missed and drew 2♦."""
    table = gun_and_slinger(deck="2d 3d 4d 6d", **cards)
    table.play("maestro", "call_check", actor="slinger", cost=cost)
    table.play("slinger", "fish", ask="maestro", rank="9")
    return Practice(table, people)


@pytest.mark.parametrize(
    ("cards", "played"),
    [
        ({"slinger": "Ks", "pairs": "9c 9d"}, ["aid", "pay"]),
        ({"slinger": "Ks", "pairs": "5c 5d", "gun": "4h"}, ["aid", "pay"]),
        ({"slinger": "Qs 8h Ks"}, ["pair_queen", "aid", "pay"]),
        ({"slinger": "As Ks"}, ["play_king"]),
        ({"slinger": "As"}, ["play_ace"]),
        ({"slinger": "7s"}, ["bargain", "commit", "commit", "settle"]),
    ],
)
def test_it_answers_a_check_in_the_cheapest_way(cards, played):
    practice = checked(8, **cards)
    assert verbs(practice.rest()) == played
    assert outcome(practice.table, "result") != "failure"


def test_it_pays_with_its_lowest_pair_and_leaves_unneeded_aid():
    practice = checked(6, pairs="9c 9d 6c 6h 3c 3h")
    practice.rest()
    assert outcome(practice.table, "cards") == ["6c", "6h"]


def test_it_aids_a_person_once_and_lets_them_answer():
    practice = checked(9, ["slinger", "maestro"], gun="3h 6h 10h", pairs="4c 4h")
    assert [(verb, args["card"]) for _, verb, args, _ in practice.rest()] == [("aid", "6h")]
    assert practice.rest() == []


@pytest.mark.parametrize(("people", "first"), [(["maestro"], ["play_king"]), (["slinger"], [])])
def test_its_king_does_not_take_a_check_away_from_a_person(people, first):
    assert verbs(checked(10, people, gun="Kh 3h").rest())[:1] == first


def test_it_lays_low_under_a_ten_and_leaves_the_settling_to_a_person():
    practice = Practice(gun_and_slinger(gun="3h 9h", deck="Kc"), ["slinger", "maestro"])
    practice.play("maestro", "call_blind_pay", cost=6)
    assert practice.play("slinger", "commit", card="3s") == []
    assert practice.table.view().scene.blind_pay.sum.total == 16


def test_of_two_partners_the_one_whose_stats_win_settles():
    table = gun_and_slinger(deck="4c", sheets={"slinger": {"stats": {"Nerve": 2}}})
    table.play("maestro", "call_blind_pay", cost=11)
    assert Practice(table, ["maestro"]).rest()[-1][:2] == ("slinger", "settle")
    assert outcome(table, "result") == "success"


def test_shot_it_lives_if_it_can_and_otherwise_waits():
    practice = Practice(grit(grit=0), ["house"])
    shot = {"player": "p1", "text": "Bang", "gunshot": True}
    assert practice.play("house", "hurt", **shot) == ["invoke_flaw", "spend_grit"]
    assert practice.play("house", "hurt", **shot) == []
    assert sheet(practice.table, "p1").status == "alive"


def test_the_house_rules_on_an_ask_but_its_stand_in_does_not():
    assert Practice(grit(), ["p1"]).play("p1", "ask_bonus", trait="Cook") == ["grant_bonus"]
    assert Practice(grit(), ["p1"], ["house"]).play("p1", "ask_bonus", trait="Cook") == []


@pytest.mark.parametrize(
    ("people", "away", "answer"),
    [(["p1"], [], ["approve_undo"]), (["p1", "p2"], [], ["refuse_undo"]), (["p1"], ["house"], [])],
)
def test_it_allows_an_undo_only_when_nobody_else_has_a_say(people, away, answer):
    table = grit()
    table.play("house", "deal", player="p1", difficulty="normal")
    table.play("p1", "redraw", cards=[])
    assert Practice(table, people, away).play("p1", "undo")[:1] == answer


def test_a_pause_stops_it():
    practice = checked(8, pairs="9c 9d")
    assert practice.play("maestro", "pause") == []
    assert practice.play("maestro", "resume") == ["aid", "pay"]


def test_the_maestro_deals_only_once_both_players_are_seated():
    practice = Practice(Table.new("gun-and-slinger", seed=1), ["gun", "slinger"])
    practice.table.join("gun", "Ada")
    assert practice.rest() == []
    practice.table.join("slinger", "Bo")
    assert verbs(practice.rest())[:1] == ["start_session"]


@pytest.mark.parametrize("game", ["grit", "gun-and-slinger"])
def test_with_real_cards_it_starts_the_session_and_no_more(game):
    practice = Practice.new(game, {"real_cards": True}, people=["p1", "slinger"])
    assert verbs(practice.rest()) == ["start_session"]


def test_a_partner_who_is_shot_does_not_repeat_the_houses_words_as_its_wound():
    practice = Practice.new("grit", people=["house"])
    practice.play("house", "start_session")
    practice.play("house", "hurt", player="p1", text="Lucan fires from the wagon", gunshot=True)
    assert practice.table.view().sheets["p1"].injuries == ["A gunshot wound"]
