import pytest

from sixgun import Table
from tests.campaign.tables import cards, offers, refused, saloon


@pytest.fixture
def table():
    table = Table.new("gun-and-slinger", {"real_cards": True}, seed=1)
    table.play("maestro", "start_session")
    table.play("maestro", "add_enemy", name="Bandit")
    return table


def test_nothing_is_dealt_and_no_card_verb_is_offered(table):
    assert len(cards(table, "deck")) == 54
    assert not {"fish", "shoot", "flip", "call_check", "stand_by"} & set(offers(table, "gun"))
    refused(table, "maestro", "call_check", "real cards", actor="gun")
    refused(saloon(real_cards=True), "house", "deal", "real cards")
    refused(saloon(), "house", "record_result", "real cards")


def test_a_recorded_failure_earns_its_braid(table):
    (entry,) = table.play("gun", "record_result", result="failure", actor="gun", cost=9)
    assert (entry.kind, entry.data["cost"], table.view().scene.braids) == ("outcome", 9, 1)


@pytest.mark.parametrize(
    ("target", "left"),
    [({"purpose": "shot"}, 0), ({"purpose": "shot", "enemy": "somebody else"}, 1), ({}, 1)],
)
def test_a_recorded_attack_that_names_nobody_is_on_the_only_enemy(table, target, left):
    table.play("gun", "record_result", result="success", **target)
    assert len(table.view().scene.enemies) == left


def test_among_several_enemies_a_real_attack_names_one(table):
    table.play("maestro", "add_enemy", name="Wolf")
    choose = "Choose Bandit, Wolf or somebody else"
    refused(table, "gun", "record_result", choose, result="success", purpose="attack")
    refused(table, "gun", "enter_blind_pay", choose, cost=8, cards="4c 5d As", purpose="shot")


def test_a_real_king_separates_them(table):
    table.play("maestro", "separate")
    assert table.view().scene.separated


def test_three_tapped_cards_are_settled_as_any_blind_pay(table):
    refused(table, "gun", "enter_blind_pay", "three cards", cost=8, cards="4c 5d")
    refused(table, "gun", "enter_blind_pay", "more times", cost=8, cards="4c 4c 5d")
    table.play("gun", "enter_blind_pay", cost=8, cards="4c 5d As", enemy="Bandit")
    assert offers(table, "gun")["settle"].previews[0].sum.total == 20
    outcome, defeat, reminder = table.play("gun", "settle", stats=["Memory"])
    assert (outcome.data["result"], defeat.kind) == ("pure", "defeat")
    assert "from the real deck" in reminder.text
    assert len(cards(table, "deck")) == 54


def test_two_tapped_hands_give_the_usual_showdown():
    table = saloon(real_cards=True)
    table.play("p1", "challenge", trait="Aim", text="Shoot the rope")
    hands = {"cards": "As As Jk 2d 3c", "house_cards": "Kc Kd 9s 9h 2c 4d"}
    table.play("p1", "enter_showdown", player="p1", trait="Aim", **hands)
    scene = table.view().scene
    assert (scene.showdown.narrator, scene.showdown.player.category) == ("p1", "three_of_a_kind")
    assert (scene.showdown.difficulty, scene.showdown.trait, scene.challenges) == (
        "tough",
        "Aim",
        [],
    )


def test_none_fits_overrules_the_trait_of_the_challenge():
    table = saloon(real_cards=True)
    table.play("p1", "challenge", trait="Aim")
    table.play("house", "enter_showdown", player="p1", cards="As", house_cards="Kc Kd 9s 9h 2c")
    assert table.view().scene.showdown.trait is None


def test_a_showdown_must_be_one_that_the_pack_could_give():
    table, house = saloon(real_cards=True), "As Kd 9s 9h 2c"
    enter = (table, "p1", "enter_showdown")
    refused(*enter, "more often than the pack", player="p1", cards="As As", house_cards=house)
    refused(*enter, "five cards at least", player="p1", cards="As", house_cards="2c")
    refused(*enter, "is not you", player="p2", cards="As", house_cards=house)


def test_a_recorded_draw_gives_the_telling():
    table = saloon(real_cards=True)
    table.play("house", "record_result", player="p2", result="player")
    assert table.view("p1").prompt == "Player 2 has the telling."
