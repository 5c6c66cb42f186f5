import pytest

from tests.games.helpers import (
    gun_and_slinger,
    holds,
    of_kind,
    refused,
    scene,
    sheet,
)

DYING = {"injuries": ["Arm", "Leg", "Ribs"], "status": "dying", "scrapes": 2}


def slinger_is(**fields):
    return gun_and_slinger(sheets={"slinger": fields})


def dead(**fields):
    table = slinger_is(**DYING, **fields)
    table.play("slinger", "die")
    return table


@pytest.mark.parametrize(("fields", "boxes"), [({}, 3), ({"scrape_capacity": 1}, 1)])
def test_s24_r19_the_scrape_past_capacity_is_an_injury_and_clears_the_scrapes(fields, boxes):
    table = slinger_is(**fields)
    for _ in range(boxes):
        table.play("maestro", "scrape")
    assert (sheet(table, "slinger").scrapes, sheet(table, "slinger").injuries) == (boxes, [])
    table.play("slinger", "scrape")
    assert (sheet(table, "slinger").scrapes, len(sheet(table, "slinger").injuries)) == (0, 1)


@pytest.mark.parametrize("who", ["gun", "slinger"])
def test_s24_r19_a_third_injury_is_dying_and_only_the_player_makes_it_dead(who):
    table = gun_and_slinger(sheets={who: {"injuries": ["Arm"]}})
    table.play(who, "injure", who=who, text="Leg")
    assert sheet(table, who).status == "alive"
    refused(table, who, "die")
    table.play("maestro", "injure", who=who, text="Ribs")
    assert sheet(table, who).status == "dying"
    refused(table, "maestro", "die")
    refused(table, "maestro", "edit_sheet", who=who, changes={"status": "dead"})
    table.play(who, "die")
    assert sheet(table, who).status == "dead"


def test_r19_a_player_does_not_hurt_the_partner_and_the_gun_has_no_scrapes():
    table = gun_and_slinger()
    refused(table, "gun", "injure", who="slinger", text="Recoil")
    refused(table, "gun", "scrape")


def test_r19_healing_pulls_the_dying_back():
    table = slinger_is(**DYING)
    refused(table, "slinger", "heal", who="slinger", injury="Leg")
    table.play("maestro", "heal", who="slinger")
    assert (sheet(table, "slinger").scrapes, sheet(table, "slinger").status) == (0, "dying")
    table.play("maestro", "heal", who="slinger", injury="Leg")
    healed = sheet(table, "slinger")
    assert (healed.injuries, healed.status) == (["Arm", "Ribs"], "alive")


def test_r19_dying_drops_anything_pending():
    table = slinger_is(**DYING)
    table.play("maestro", "call_blind_pay", cost=5)
    table.play("gun", "commit", card="2s")
    table.play("slinger", "die")
    assert (table.view().pending, scene(table).braids) == (None, 0)
    assert holds(table, "hand:gun", "2s")


def test_r19_the_dead_take_no_check_and_no_blind_pay_starts():
    table = dead()
    refused(table, "maestro", "call_check", actor="slinger")
    refused(table, "maestro", "call_blind_pay", cost=5)
    refused(table, "maestro", "heal", who="slinger", injury="Leg")
    refused(table, "gun", "shoot")
    refused(table, "gun", "attack")
    table.play("maestro", "call_check", actor="gun", cost=5)
    table.play("gun", "fish", ask="maestro", rank="4")
    refused(table, "gun", "bargain")


def test_s25_r19_the_twist_brings_the_dead_back_for_a_permanent_mark():
    refused(slinger_is(**DYING), "slinger", "revive", text="Too soon")
    table = dead(twist_marks=1)
    table.play("slinger", "revive", text="My eyes are glass")
    back = sheet(table, "slinger")
    assert (back.status, back.scrapes, back.injuries) == ("alive", 0, [])
    assert (back.twist_permanent, back.twist_marks, back.twisted) == (1, 1, ["My eyes are glass"])
    assert not of_kind(table.journal(), "twist")


def test_r19_a_new_character_may_be_made_instead():
    refused(gun_and_slinger(), "slinger", "new_character")
    table = dead(name="Ada", twist_permanent=2)
    table.play("slinger", "new_character")
    fresh = sheet(table, "slinger")
    assert (fresh.status, fresh.injuries, fresh.twist_permanent) == ("alive", [], 0)
    assert fresh.name != "Ada"


def test_r20_a_full_twist_track_is_announced_and_nothing_more():
    table = slinger_is(twist_permanent=1)
    table.play("maestro", "edit_sheet", who="slinger", changes={"twist_marks": 1})
    assert not of_kind(table.journal(), "twist")
    table.play("maestro", "edit_sheet", who="slinger", changes={"twist_marks": 2})
    assert of_kind(table.journal(), "twist")
    assert (sheet(table, "slinger").status, table.view().pending) == ("alive", None)


def test_r20_coming_back_can_fill_the_track():
    assert of_kind(dead(twist_marks=2).play("slinger", "revive", text="Changed"), "twist")
