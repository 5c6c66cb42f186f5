import pytest

from tests.games.gun_and_slinger.steps import both_commit
from tests.games.helpers import (
    count,
    gun_and_slinger,
    holds,
    of_kind,
    offer,
    outcome,
    refused,
    scene,
)


def fight(hits=1, standing=2, **more):
    enemies = [{"name": "Wolf", "hits": hits}, {"name": "Crow", "hits": 1}][:standing]
    return gun_and_slinger("5h 2s", "6h 3s", deck="4d 7d 8d 9d", scene={"enemies": enemies}, **more)


def strike(table, verb, cost=5, **target):
    table.play("gun", verb, **target)
    if verb == "shoot":
        table.play("slinger", "shoot")
    table.play("maestro", "set_cost", cost=cost)
    both_commit(table, "5h", "6h")
    table.play("slinger", "settle")


def enemies(table):
    return {enemy.name: enemy.hits for enemy in scene(table).enemies}


@pytest.mark.parametrize(("first", "second"), [("gun", "slinger"), ("slinger", "gun")])
def test_s21_r18_shooting_takes_both_and_then_each_draws_the_gun_first(first, second):
    table = fight()
    table.play(first, "shoot", enemy="Wolf")
    assert (table.view().waiting_on, count(table, "hand:gun")) == ([second], 2)
    refused(table, first, "shoot")
    refused(table, "maestro", "set_cost", cost=5)
    table.play(second, "shoot")
    assert holds(table, "hand:gun", "5h 2s 4d")
    assert holds(table, "hand:slinger", "6h 3s 7d")
    table.play("maestro", "set_cost", cost=5)
    assert holds(table, "table", "8d")


def test_s21_a_shot_that_is_declined_costs_nothing():
    table = fight()
    zones = table.view().zones
    table.play("gun", "shoot", enemy="Wolf")
    table.play("slinger", "decline")
    assert (table.view().pending, table.view().zones, scene(table).braids) == (None, zones, 0)


def test_s22_r18_the_maestro_is_offered_the_cost_presets():
    table = fight()
    table.play("gun", "attack", enemy="Wolf")
    asked = offer(table, "maestro", "set_cost")
    ranges = {preset.label.lower(): (preset.low, preset.high) for preset in asked.slots[0].presets}
    assert ranges == {"easy": (2, 4), "medium": (5, 8), "complicated": (9, 12), "dire": (13, 21)}
    assert 5 <= asked.example["cost"] <= 8


def test_s23_the_gun_draws_on_a_defeat_by_gunfire():
    table = fight()
    strike(table, "shoot", enemy="Wolf")
    assert enemies(table) == {"Crow": 1}
    assert holds(table, "hand:gun", "2s 4d 9d")
    assert holds(table, "hand:slinger", "3s 7d")


@pytest.mark.parametrize(("enemy", "left"), [("Wolf", 1), ("somebody else", 2)])
def test_s23_the_slinger_draws_on_any_other_defeat(enemy, left):
    table = fight()
    strike(table, "attack", enemy=enemy)
    assert len(enemies(table)) == left
    assert holds(table, "hand:gun", "2s")
    assert holds(table, "hand:slinger", "3s 7d")


def test_s23_a_tough_enemy_takes_more_hits_and_yields_no_card_yet():
    table = fight(hits=2)
    strike(table, "attack", enemy="Wolf")
    assert enemies(table) == {"Wolf": 1, "Crow": 1}
    assert holds(table, "hand:slinger", "3s")


@pytest.mark.parametrize("verb", ["shoot", "attack"])
@pytest.mark.parametrize("braid", [True, False])
def test_r17_a_failed_attack_earns_a_braid_unless_the_house_says_not(verb, braid):
    table = fight(options={"attack_braid": braid})
    strike(table, verb, cost=20, enemy="Wolf")
    assert (outcome(table, "result"), scene(table).braids) == ("failure", braid)
    assert enemies(table) == {"Wolf": 1, "Crow": 1}


def test_r18_an_attack_without_the_gun_needs_no_agreement_and_no_draw():
    table = fight()
    refused(table, "slinger", "attack", enemy="Nobody")
    table.play("slinger", "attack", enemy="Wolf")
    assert (table.view().waiting_on, count(table, "hand:slinger")) == (["maestro"], 2)


@pytest.mark.parametrize("verb", ["shoot", "attack"])
def test_r18_an_attack_that_names_nobody_is_on_the_only_enemy(verb):
    table = fight(hits=2, standing=1)
    strike(table, verb)
    assert enemies(table) == {"Wolf": 1}


@pytest.mark.parametrize("verb", ["shoot", "attack"])
def test_r18_among_several_enemies_one_must_be_chosen(verb):
    table = fight()
    assert "At whom?" in refused(table, "gun", verb)
    (target,) = offer(table, "gun", verb).slots
    assert [choice.value for choice in target.choices] == ["Wolf", "Crow", "somebody else"]


@pytest.mark.parametrize("standing", [0, 1, 2])
@pytest.mark.parametrize("verb", ["shoot", "attack"])
def test_r18_somebody_else_can_always_be_attacked(verb, standing):
    table = fight(standing=standing)
    strike(table, verb, enemy="Somebody else")
    assert len(enemies(table)) == standing
    assert of_kind(table.journal(), "defeat")[0].data["enemy"] is None


def test_no_enemy_can_be_mistaken_for_somebody_else():
    table = fight(standing=0)
    table.play("maestro", "add_enemy", name="somebody else")
    assert list(enemies(table)) == ["somebody else 2"]


def test_s21_whoever_is_asked_to_shoot_is_told_the_target_and_offered_no_other():
    table = fight()
    table.play("gun", "shoot", enemy="Crow")
    assert table.view("slinger").prompt == "Your partner wants to shoot Crow. Do you?"
    (target,) = offer(table, "slinger", "shoot").slots
    assert [choice.value for choice in target.choices] == ["Crow"]


def test_s21_when_both_ask_at_once_the_first_target_stands():
    table = fight()
    table.play("gun", "shoot", enemy="Crow")
    agreed, *_ = table.play("slinger", "shoot", enemy="Wolf")
    assert agreed.text == "The Slinger agreed to shoot Crow."
    assert scene(table).blind_pay.enemy == "Crow"


def test_enemies_are_added_with_one_hit_unless_told_and_can_be_told_apart():
    table = gun_and_slinger()
    refused(table, "gun", "add_enemy", name="Bandit")
    table.play("maestro", "add_enemy", name="Bandit")
    table.play("maestro", "add_enemy", name="Bandit", hits=3)
    assert list(enemies(table).values()) == [1, 3]


def test_an_enemy_that_leaves_is_no_defeat():
    table = fight()
    refused(table, "gun", "remove_enemy", enemy="Wolf")
    table.play("maestro", "remove_enemy", enemy="Wolf")
    assert (enemies(table), count(table, "hand:slinger")) == ({"Crow": 1}, 2)
