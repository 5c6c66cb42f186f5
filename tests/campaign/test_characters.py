"""Correcting a character keeps what play has done to them. Becoming another keeps none of it."""

import pytest

from sixgun import Table
from sixgun.games.grit.sheet import READY_MADE
from tests.campaign.tables import refused
from tests.games.helpers import grit, gun_and_slinger, offer, scene, sheet

TRAITS = {"Rider": 3, "Hexer": 2, "Cook": 1}
JO = {"name": "Jo", "traits": {"Liar": 3, "Thief": 2, "Tough": 1}, "flaw": "Greed"}


def worn():
    """Ada has a fourth Grit, a bond each way, an injury, a spent Flaw and a challenge waiting."""
    table = grit(flaw="Pride", injuries=["Limp"])
    table.play("p1", "ask_bonus", trait="Rider")
    table.play("house", "grant_bonus", player="p1")
    table.play("p1", "invoke_flaw")
    table.play("p1", "challenge", trait="Rider")
    table.play("p2", "bond", player="p1", text="Cellmates")
    table.play("p1", "bond", player="p2", text="He snores")
    return table


def test_somebody_new_is_just_as_they_were_shown_and_one_undo_brings_the_last_back():
    table = worn()
    before = table.view().sheets

    table.play("p1", "take_character", sheet=READY_MADE[3].model_dump())

    assert sheet(table, "p1") == READY_MADE[3]
    assert (sheet(table, "p2").bonds, scene(table).challenges) == ({}, [])
    table.play("p1", "undo")
    assert table.view().sheets == before


def test_replacing_a_ready_made_character_warns_once_play_has_begun():
    table = Table.new("grit")
    table.join("p1", "North")
    assert offer(table, "p1", "take_character").warning is None
    table.play("house", "start_session")
    assert "sheet leaves the table" in offer(table, "p1", "take_character").warning


def test_the_dead_are_followed_by_the_living():
    table = grit()
    table.play("house", "hurt", player="p1", text="Ambush", gunshot=True)
    refused(table, "p1", "take_character", "Finish what is on the table", sheet=JO)
    table.play("p1", "take_it")
    table.play("p1", "take_character", sheet=JO)
    assert (sheet(table, "p1").name, sheet(table, "p1").status) == ("Jo", "alive")
    assert [grave.name for grave in scene(table).boot_hill] == ["Ada"]
    refused(table, "p1", "new_character", "still lives")

    table = gun_and_slinger(sheets={"gun": {"name": "Rust", "status": "dead", "twist_marks": 2}})
    table.play("gun", "take_character", sheet={"name": "Bell", "status": "dead"})
    assert (sheet(table, "gun").status, sheet(table, "gun").twist_marks) == ("alive", 0)


@pytest.mark.parametrize("name", ["Ada", "ADA "])
@pytest.mark.parametrize(
    "unsaid", [{}, {"grit": 3, "injuries": [], "flaw_used": False, "bonds": {}}]
)
def test_a_corrected_sheet_changes_only_what_it_says(name, unsaid):
    table = worn()
    before = sheet(table, "p1").model_dump(exclude={"traits"})

    corrected = {"name": name, "traits": TRAITS, "flaw": "Vanity"}
    table.play("p1", "take_character", sheet=corrected | unsaid)

    after = sheet(table, "p1").model_dump(exclude={"traits"})
    assert after == before | {"name": name.strip(), "flaw": "Vanity"}
    refused(table, "p1", "invoke_flaw", "only once")


@pytest.mark.parametrize(
    "given",
    [
        JO | {"name": "Jedediah Smith Jr"},
        JO | {"name": "Jedidiah Smyth"},
        JO | {"name": "Jedediah"},
        {"name": "Kid Silver", "traits": TRAITS, "flaw": "Pride"},
    ],
    ids=lambda given: given["name"],
)
def test_a_sheet_that_could_be_either_needs_its_kind(given):
    table = grit(name="Jedediah Smith", flaw="Pride", status="dead")
    refused(table, "p1", "take_character", "correction or newcomer", sheet=given)
    table.play("p1", "take_character", kind="newcomer", sheet=given)
    assert (sheet(table, "p1").name, sheet(table, "p1").status) == (given["name"], "alive")


def test_a_stranger_with_the_name_of_the_dead_needs_a_kind_too():
    table = grit(status="dead")
    refused(table, "p1", "take_character", "correction or newcomer", sheet=JO | {"name": "Ada"})


def test_the_player_can_say_which_it_is():
    table = worn()
    table.play("p1", "take_character", kind="correction", sheet={"name": "Kid Silver"})
    assert sheet(table, "p1").injuries == ["Limp"]
    table.play("p1", "take_character", kind="newcomer", sheet=JO | {"name": "Kid Silver"})
    assert sheet(table, "p1").injuries == []


@pytest.mark.parametrize("verb", ["take_character", "edit_sheet"])
@pytest.mark.parametrize(("approve", "then"), [(True, (4, "Tough")), (False, (3, None))])
def test_a_fourth_grit_from_another_table_is_put_to_the_house(verb, approve, then):
    table, brought = grit(), JO | {"bonus_trait": "Tough", "grit": 4}
    args = {"sheet": brought} if verb == "take_character" else {"who": "p1", "changes": brought}

    table.play("p1", verb, **args)

    assert (sheet(table, "p1").name, scene(table).bonus_asks) == ("Jo", {"p1": "Tough"})
    assert table.view().waiting_on == ["house"]
    table.play("house", "grant_bonus", player="p1", approve=approve)
    assert (sheet(table, "p1").grit, sheet(table, "p1").bonus_trait) == then


def test_a_table_without_the_fourth_grit_takes_the_character_without_it():
    table = grit(options={"bonus_grit": False})
    table.play("p1", "take_character", sheet=JO | {"bonus_trait": "Tough", "grit": 4})
    assert (sheet(table, "p1").grit, scene(table).bonus_asks) == (3, {})


def test_a_trait_spelt_anew_keeps_its_approval_and_its_challenge():
    table = worn()
    table.play(
        "p1", "edit_sheet", who="p1", changes={"traits": {"Ryder": 3, "Hexer": 2, "Cook": 1}}
    )
    assert (sheet(table, "p1").bonus_trait, sheet(table, "p1").grit) == ("Ryder", 5)
    assert scene(table).challenges[0].trait == "Ryder"
    refused(table, "p1", "ask_bonus", "Only one Trait", trait="Ryder")


@pytest.mark.parametrize(
    "changes", [{"bonus_trait": None}, {"traits": {"Ox": 3, "Hexer": 2, "Cook": 1}}]
)
def test_a_fourth_grit_that_is_given_up_and_granted_again_pays_once(changes):
    table = worn()
    paid = sheet(table, "p1").grit
    table.play("p1", "edit_sheet", who="p1", changes=changes)
    table.play("p1", "ask_bonus", trait="Cook")
    table.play("house", "grant_bonus", player="p1")
    assert sheet(table, "p1").grit == paid


def test_two_stats_with_one_name_are_refused():
    twice = {"stats": {"Aim": 1, "Aim ": 2}}
    refused(gun_and_slinger(), "gun", "edit_sheet", "stats: two", who="gun", changes=twice)


@pytest.mark.parametrize(
    ("maestro", "editor", "changes", "marks"),
    [
        ("4s", "gun", {"status": "alive"}, 2),
        ("4s", "gun", {"status": "dying", "twist_permanent": 0}, 2),
        (None, "gun", {"status": "alive"}, 2),
        ("4s", "maestro", {"status": "alive"}, 1),
        (None, "slinger", {"status": "alive"}, 1),
    ],
)
def test_the_dead_pay_the_twist_unless_somebody_else_rules(maestro, editor, changes, marks):
    dead = {"gun": {"status": "dead", "twist_permanent": 1}}
    table = gun_and_slinger(maestro=maestro, sheets=dead)
    table.play(editor, "edit_sheet", who="gun", changes=changes)
    assert (sheet(table, "gun").status, sheet(table, "gun").twist_permanent) == ("alive", marks)


def test_the_dying_cannot_just_write_that_they_are_well():
    table = gun_and_slinger(sheets={"gun": {"status": "dying", "injuries": ["A", "B", "C"]}})
    refused(table, "gun", "edit_sheet", "dying", who="gun", changes={"status": "alive"})


def test_a_ready_made_character_keeps_the_words_that_it_was_released_with():
    assert "I sleep sitting up" in {truth for each in READY_MADE for truth in each.truths}
