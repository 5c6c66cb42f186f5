import pytest

from tests.games.helpers import (
    grit,
    offer,
    refused,
    scene,
    sheet,
)


def hurt(gunshot=False, **fields):
    table = grit(**fields)
    table.play("house", "hurt", player="p1", text="Cracked ribs", gunshot=gunshot)
    return table


def condition(table):
    ada = sheet(table, "p1")
    return ada.status, ada.grit, ada.injuries


@pytest.mark.parametrize("line", [None, "I've had worse"])
def test_s11_a_grit_shrugs_it_off(line):
    table = hurt()
    assert table.view().waiting_on == ["p1"]
    table.play("p1", "spend_grit", text=line)
    assert (condition(table), table.view().pending) == (("alive", 2, []), None)


def test_s11_otherwise_the_injury_is_written_down():
    table = hurt(grit=0)
    refused(table, "p1", "spend_grit")
    table.play("p1", "take_it")
    assert condition(table) == ("alive", 0, ["Cracked ribs"])


def test_s11_only_the_house_hurts():
    refused(grit(), "p2", "hurt", player="p1", text="A shove")


def test_s12_r10_a_grit_and_a_bad_wound_survive_a_gunshot():
    table = hurt(gunshot=True)
    table.play("p1", "spend_grit", text="Winged")
    assert condition(table) == ("alive", 2, ["Winged"])
    assert scene(table).wound.text == "Winged"


def test_r10_a_wound_told_aloud_is_not_written_down_in_the_houses_words():
    table = grit()
    table.play("house", "hurt", player="p1", text="Lucan fires from the wagon", gunshot=True)
    table.play("p1", "spend_grit")
    assert condition(table) == ("alive", 2, ["A gunshot wound"])
    assert scene(table).fresh_wound.text == "A gunshot wound"


@pytest.mark.parametrize(("verb", "args"), [("worsen", {"text": "Hip shattered"}), ("heal", {})])
def test_r10_a_wound_is_ruled_on_once_though_an_older_one_reads_the_same(verb, args):
    table = hurt(gunshot=True, injuries=["Winged"])
    table.play("p1", "spend_grit", text="Winged")
    table.play("house", verb, player="p1", injury="Winged", **args)
    assert scene(table).fresh_wound is None


@pytest.mark.parametrize("seat", ["p1", "house"])
def test_r10_an_injury_written_on_the_sheet_by_hand_is_not_taken_again(seat):
    table = hurt()
    table.play(seat, "edit_sheet", who="p1", changes={"injuries": ["Ribs, cracked"]})
    refused(table, "p1", "take_it")
    assert (condition(table), table.view().pending) == (("alive", 3, ["Ribs, cracked"]), None)


@pytest.mark.parametrize(
    ("gunshot", "who", "injuries"),
    [(True, "p1", ["Limp", "Winged"]), (False, "p2", ["Winged"]), (False, "p1", ["A limp"])],
)
def test_r10_no_other_edit_settles_a_hurt(gunshot, who, injuries):
    table = hurt(gunshot, injuries=["Limp"])
    table.play("house", "edit_sheet", who=who, changes={"injuries": injuries})
    assert table.view().waiting_on == ["p1"]


def test_s12_r10_the_house_may_say_that_it_is_not_bad_enough():
    table = grit(injuries=["Limp", "Winged"])
    refused(table, "p1", "worsen", player="p1", injury="Winged", text="A scratch")
    table.play("house", "worsen", player="p1", injury="Winged", text="Arm shattered")
    assert sheet(table, "p1").injuries == ["Limp", "Arm shattered"]


def test_s12_r11_a_gunshot_kills_but_only_by_the_players_own_word():
    table = hurt(gunshot=True, grit=0, flaw_used=True)
    assert sheet(table, "p1").status == "alive"
    assert offer(table, "p1", "take_it").confirm
    refused(table, "house", "take_it")
    refused(table, "p2", "take_it")
    refused(table, "house", "edit_sheet", who="p1", changes={"status": "dead"})
    table.play("p1", "take_it")
    assert sheet(table, "p1").status == "dead"


def test_r11_the_dead_lie_on_boot_hill_and_take_no_more_draws():
    table = hurt(gunshot=True)
    table.play("p1", "challenge")
    table.play("p1", "take_it")
    assert ([grave.name for grave in scene(table).boot_hill], scene(table).challenges) == (
        ["Ada"],
        [],
    )
    refused(table, "p1", "challenge")
    refused(table, "house", "deal", player="p1", difficulty="normal")


def test_a_character_whom_the_house_brings_back_leaves_boot_hill():
    table = hurt(gunshot=True)
    table.play("p1", "take_it")
    refused(table, "p1", "edit_sheet", who="p1", changes={"status": "alive"})
    table.play("house", "edit_sheet", who="p1", changes={"status": "alive"})
    assert scene(table).boot_hill == []


def test_s13_r12_the_flaw_earns_one_grit_a_session_with_no_cap():
    table = grit(grit=9)
    table.play("p1", "invoke_flaw")
    assert (sheet(table, "p1").grit, sheet(table, "p1").flaw_used) == (10, True)
    refused(table, "p1", "invoke_flaw")


def test_r11_the_flaw_is_pointed_out_to_one_who_is_shot_with_no_grit():
    table = hurt(gunshot=True, grit=0)
    assert "Flaw" in table.view("p1").prompt
    table.play("p1", "invoke_flaw", text="I had to look")
    table.play("p1", "spend_grit", text="Gut shot")
    assert condition(table) == ("alive", 0, ["Gut shot"])


def test_r12_the_house_heals_one_injury_at_a_time():
    table = grit(injuries=["Limp", "Limp"])
    refused(table, "p1", "heal", player="p1", injury="Limp")
    table.play("house", "heal", player="p1", injury="Limp")
    assert sheet(table, "p1").injuries == ["Limp"]
