"""The table lays a move out, leaves its choices to the player, and advises on request."""

import pytest

from sixgun import IllegalMove
from sixgun.tables.snapshot import Snapshot

HURT = {"injuries": ["A", "B", "C", "D", "E"], "status": "dying"}


class At:
    def __init__(self, zones=(), slinger=(), gun=(), scene=(), **options):
        hands = {"hand:slinger": "7d 9c", "hand:gun": "2d 5d 8s", "deck": "3h 4h 6h 2h"}
        position = {
            "zones": hands | {"cache:slinger": "10c 10h"} | dict(zones),
            "sheets": {"slinger": {"stats": {"Wits": 2}} | dict(slinger), "gun": dict(gun)},
            "scene": dict(scene),
        }
        self.now = Snapshot.new("gun-and-slinger", None, options, 1, position)

    def play(self, seat, verb, /, **args):
        self.now, records = self.now.play(seat, verb, args)
        return " ".join(record.text for record in records)

    def told(self, seat):
        return self.now.view(seat).next

    def check(self, cost):
        self.play("maestro", "call_check", actor="slinger", cost=cost)
        self.play("slinger", "fish", ask="gun", rank="K")
        return self


@pytest.mark.parametrize(
    ("cost", "stat", "use_aid"), [(10, None, False), (12, "Wits", False), (15, None, True)]
)
def test_aid_is_laid_out_and_advised_only_when_nothing_else_will_pay(cost, stat, use_aid):
    table = At().check(cost)
    table.play("gun", "aid", card="5d")
    told = table.told("slinger")
    assert told.prefill == {"pay": {"use_aid": use_aid}}
    assert told.advice.args == {"rank": "10", "stat": stat, "use_aid": use_aid}


def test_a_player_who_fits_no_stat_is_offered_the_other_ways():
    told = At().check(12).told("slinger")
    assert (told.step, told.quiet) == ("pay", ["ask_for_help", "bargain", "fail"])


def test_a_king_is_put_forward_but_not_laid_out_for_a_player_who_cannot_pay():
    told = At({"cache:slinger": "", "hand:slinger": "7d Ks"}).check(12).told("slinger")
    assert (told.step, told.lead, told.prefill) == (
        None,
        "play_king",
        {"play_king": {"card": "Ks"}},
    )
    assert told.quiet == ["bargain", "fail"]
    assert (told.advice.verb, told.advice.args) == ("play_king", {"card": "Ks"})


@pytest.mark.parametrize(("is_used", "card"), [(False, "7d"), (True, "2c")])
def test_advice_on_a_blind_pay_counts_what_a_power_has_added(is_used, card):
    strong = {"abilities": ["Heave"], "powers": {"Heave": {"effect": {"add": 9}}}}
    table = At({"hand:slinger": "2c 7d 9c"}, slinger=strong)
    table.play("maestro", "call_blind_pay", cost=12)
    if is_used:
        table.play("slinger", "use_power", name="Heave")
    told = table.told("slinger")
    assert (told.prefill, told.advice.args) == ({}, {"card": card})


def test_a_house_rule_can_turn_advice_off():
    assert At(hints=False).check(12).told("slinger").advice is None


def test_help_that_is_enough_pays_at_once_and_help_that_is_not_hands_the_check_back():
    table = At().check(16)
    assert table.told("slinger").step == "ask_for_help"
    assert "4 short with 10♣, 10♥ and Wits" in table.play(
        "slinger", "ask_for_help", rank="10", stat="Wits"
    )
    assert table.now.view(None).waiting_on == ["gun"]
    assert (table.told("gun").prefill, table.told("gun").advice.args) == ({}, {"card": "5d"})
    asked = table.now

    assert "succeeded" not in table.play("gun", "aid", card="2d")
    assert table.now.view(None).waiting_on == ["slinger"]
    table.now = asked
    assert "17 against 16" in table.play("gun", "aid", card="5d")
    assert table.now.state.hand("gun") == ["2d", "8s"]
    table.now = asked
    table.play("gun", "refuse_help")
    assert table.told("slinger").lead == "bargain"


def test_nobody_asks_for_help_that_they_do_not_need():
    with pytest.raises(IllegalMove, match="pays without help"):
        At().check(12).play("slinger", "ask_for_help", rank="10", stat="Wits")


def test_a_cost_sealed_during_the_fishing_is_secret_until_it_ends():
    table = At()
    table.play("maestro", "call_check", actor="slinger")
    assert table.play("maestro", "seal_cost", cost=9) == "The Maestro sealed the cost."
    assert table.now.view("slinger").scene.cost is None
    assert "turned out to be 9" in table.play("slinger", "fish", ask="gun", rank="K")


def test_whoever_cannot_win_a_blind_pay_is_shown_that_the_partner_can():
    table = At({"deck": "3h", "hand:slinger": "2c 9c"}, gun={"stats": {"Aim": 2, "Luck": 3}})
    table.play("maestro", "call_blind_pay", cost=14)
    table.play("gun", "commit", card="5d")
    table.play("slinger", "commit", card="2c")
    told = table.told("slinger")
    assert (told.step, told.lead, told.quiet[0]) == (None, None, "settle")
    assert told.note == "The Gun can reach 15 with Aim and Luck: success."
    assert table.told("gun").advice.args == {"stats": ["Aim", "Luck"]}


def test_a_hit_on_somebody_else_says_who_still_stands():
    table = At(scene={"enemies": [{"name": "The Tallow Man", "hits": 3}]})
    table.play("slinger", "attack", enemy="somebody else")
    table.play("maestro", "set_cost", cost=5, always=True)
    table.play("gun", "commit", card="5d")
    table.play("slinger", "commit", card="7d")
    assert "Somebody else went down, but not the Tallow Man." in table.play("gun", "settle")
    assert "had set the difficulty at 5" in table.play("slinger", "attack")


@pytest.mark.parametrize(
    ("fate", "status", "injuries"), [("lives", "alive", 2), ("dies", "dead", 5)]
)
def test_the_dying_meet_their_fate_and_the_maestro_can_rule_on_it(fate, status, injuries):
    table = At(slinger=HURT, scene={"enemies": [{"name": "Wolf"}]})
    leads = {seat: table.told(seat).lead for seat in table.now.state.seats}
    assert leads == {"slinger": "die", "gun": "say", "maestro": "rule_on_fate"}
    assert not any("shoot" in table.told(seat).verbs() for seat in leads)
    table.play("maestro", "rule_on_fate", who="slinger", fate=fate)
    sheet = table.now.state.sheets["slinger"]
    assert (sheet.status, len(sheet.injuries)) == (status, injuries)


def test_nobody_rules_on_their_own_fate():
    with pytest.raises(IllegalMove, match="Nobody else is dying"):
        At(slinger=HURT, maestro=False).play("slinger", "rule_on_fate", who="slinger", fate="lives")


def test_a_jacks_words_become_the_injury():
    table = At({"hand:maestro": "Jd 9h"})
    table.play("maestro", "fish", ask="gun", rank="K")
    table.play("maestro", "make_move", card="Jd", text="A rail whips loose")
    table.play("maestro", "follow_up", card="Jd", how="slinger")
    assert table.now.state.sheets["slinger"].injuries == ["A rail whips loose"]


def test_two_characters_of_one_name_are_told_apart_in_choices():
    table = At(slinger={"name": "Kid"}, gun={"name": "kid"})
    actor = table.now.views().seen_from("maestro").offer("call_check").slots[0]
    assert [it.label for it in actor.choices] == ["Kid (the Gun)", "Kid (the Slinger)"]


def test_a_queens_partner_says_what_the_pair_is_worth():
    form = At({"hand:slinger": "Qh 7d"}).now.views().seen_from("slinger").offer("pair_queen")
    assert form.slots[1].choices[0].note == "With the queen, it makes a pair worth 7"


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"twist_marks": 100}, "twist marks: it can be at most 99."),
        ({"runes": ["Ember", " "]}, "runes, number 2: it cannot be empty."),
        ({"name": "x" * 201}, "name: it can have at most 200 characters."),
    ],
)
def test_a_refusal_is_in_a_players_words(changes, said):
    with pytest.raises(IllegalMove) as refusal:
        At().play("gun", "edit_sheet", who="gun", changes=changes)
    assert str(refusal.value) == f"That sheet will not do, {said}"
