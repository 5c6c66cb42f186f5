"""A file is downloaded, play goes on, and the file is corrected and opened again."""

import pytest

from sixgun import Table
from sixgun.files.sheets import read_sheet, write_sheet
from tests.games.helpers import grit, gun_and_slinger, refused, scene, sheet

TUFF = {"Tuff": 3, "Hexer": 2, "Cook": 1}
IONE = {
    "name": "Ione",
    "stats": {"Nerv": 1, "Wits": 2},
    "words": ["Hush"],
    "agendas": ["Find my bother"],
    "trinkets": ["A bullet", "A scarf"],
    "powers": {"Hush": {"uses": 1}},
}


def download(table, seat):
    return write_sheet(sheet(table, seat), "yaml")


def open_file(table, seat, file):
    read = read_sheet(table.view().game, file.encode())
    given = read.model_dump(mode="json", exclude_unset=True)
    table.play(seat, "take_character", kind="correction", sheet=given)
    return sheet(table, seat).model_dump()


def edit(table, seat, by=None, **changes):
    table.play(by or seat, "edit_sheet", who=seat, changes=changes)


def trail():
    return gun_and_slinger(sheets={"slinger": IONE}, scene={"braids": 60})


def shoot(table):
    table.play("house", "hurt", player="p1", text="Ambush", gunshot=True)


def test_grit_injuries_and_the_used_flaw_stay_as_play_left_them():
    table = grit(flaw="Prid", grit=4, bonus_trait="Rider", injuries=["Limp"], flaw_used=True)
    file = download(table, "p1")
    edit(table, "p1", by="house", grit=1, injuries=["Burned"], flaw_used=False, bonus_trait="Cook")
    edit(table, "p1", truths=["I snore"], looks="Tall")
    table.play("p2", "bond", player="p1", text="Cellmates")
    before = sheet(table, "p1").model_dump()

    assert open_file(table, "p1", file.replace("Prid", "Pride")) == before | {"flaw": "Pride"}


def test_the_dead_stay_dead_and_their_grave_is_corrected_too():
    table = grit()
    file = download(table, "p1")
    shoot(table)
    table.play("p1", "take_it")

    assert open_file(table, "p1", file.replace("Ada", "Adah"))["status"] == "dead"
    assert [grave.name for grave in scene(table).boot_hill] == ["Adah"]
    edit(table, "p1", by="house", status="alive")
    assert scene(table).boot_hill == []


@pytest.mark.parametrize(
    ("wrong", "right"),
    [("Tuff", "Tough"), ("Kwik", "Quick"), ("Fizzishun", "Physician"), ("Mean", "Real Mean")],
)
@pytest.mark.parametrize("way", ["edit_sheet", "the Trait in a file", "all through a file"])
def test_spelling_a_trait_right_costs_nothing(wrong, right, way):
    table = grit(traits={wrong: 3, "Hexer": 2, "Cook": 1}, bonus_trait=wrong, grit=4)
    table.play("p1", "challenge", trait=wrong)
    if way == "edit_sheet":
        edit(table, "p1", traits={right: 3, "Hexer": 2, "Cook": 1})
    else:
        times = 1 if way == "the Trait in a file" else 2
        open_file(table, "p1", download(table, "p1").replace(wrong, right, times))

    assert (sheet(table, "p1").grit, sheet(table, "p1").bonus_trait) == (4, right)
    assert (scene(table).challenges[0].trait, scene(table).bonus_asks) == (right, {})


def test_a_correction_takes_no_grit_however_it_renames_a_trait():
    table = grit(traits=TUFF, bonus_trait="Tuff", grit=4)
    after = open_file(table, "p1", download(table, "p1").replace("Tuff", "Hardy"))
    assert (after["grit"], after["bonus_trait"]) == (4, "Hardy")


def test_purchases_harm_and_spent_uses_stay_however_often_the_old_file_is_opened():
    table = trail()
    file = download(table, "slinger")
    table.play("slinger", "buy", item="raise_stat", name="Nerv")
    table.play("slinger", "buy", item="new_stat", name="Luck")
    table.play("slinger", "buy", item="trinket", name="A bullet")
    table.play("slinger", "buy", item="word", name="Open", power={"effect": {"add": 1}})
    table.play("slinger", "buy", item="twist_capacity")
    table.play("slinger", "use_power", name="Hush")
    table.play("maestro", "injure", who="slinger", text="Burned")
    table.play("slinger", "scrape")
    edit(table, "slinger", by="maestro", trinkets=["A bullet", "A bullet", "A map"])
    table = Table.loads(table.dumps())
    meant = sheet(table, "slinger").model_dump()
    meant |= {"agendas": ["Find my brother"], "stats": {"Nerve": 2, "Wits": 2, "Luck": 0}}

    for _ in range(2):
        fixed = file.replace("bother", "brother").replace("Nerv", "Nerve")
        assert open_file(table, "slinger", fixed) == meant
    assert "next session" in refused(table, "slinger", "use_power", name="Hush")


def test_what_was_used_up_does_not_come_back():
    table = trail()
    table.play("slinger", "buy", item="trinket", name="Dynamite")
    file = download(table, "slinger")
    edit(table, "slinger", trinkets=["A bullet"])
    assert open_file(table, "slinger", file)["trinkets"] == ["A bullet"]


def test_a_purchase_can_be_respelt_and_is_still_a_purchase():
    table = trail()
    oldest = download(table, "slinger")
    table.play("slinger", "buy", item="ability", name="Tuff", power={"uses": 1})
    table.play("slinger", "use_power", name="Tuff")

    for file in (download(table, "slinger").replace("Tuff", "Tough"), oldest):
        after = open_file(table, "slinger", file)
        assert (after["abilities"], after["powers"]["Tough"]) == (["Tough"], {"uses": 1})
    assert "next session" in refused(table, "slinger", "use_power", name="Tough")


def test_a_power_made_in_play_follows_its_line_in_an_older_file():
    table = trail()
    file = download(table, "slinger").replace("A scarf", "A scarff")
    edit(table, "slinger", powers=IONE["powers"] | {"A scarf": {"uses": 2}})
    for _ in range(2):
        assert open_file(table, "slinger", file)["powers"]["A scarff"] == {"uses": 2}


def test_a_file_can_change_add_and_remove_whatever_play_has_not_touched():
    table = trail()
    file = download(table, "slinger")
    table.play("slinger", "buy", item="trinket", name="A rope")
    after = open_file(
        table, "slinger", file.replace("Wits: 2", "Wits: 0").replace("scarf", "rifle")
    )
    assert (after["stats"]["Wits"], after["trinkets"]) == (0, ["A bullet", "A rifle", "A rope"])


def test_a_full_list_can_have_a_line_rewritten():
    table = grit()
    edit(table, "p1", truths=["I snore", "I lie", "I sing"])
    file = download(table, "p1").replace("I lie", "My hand is brass")
    assert open_file(table, "p1", file)["truths"] == ["I snore", "My hand is brass", "I sing"]


def test_somebody_new_is_not_held_to_what_the_last_character_did():
    table = trail()
    edit(table, "slinger", trinkets=[])
    table.play("slinger", "take_character", kind="newcomer", sheet={"name": "Amos"})
    assert open_file(table, "slinger", "name: Amos\ntrinkets: [A scarf]")["trinkets"] == ["A scarf"]


def test_respelling_a_line_keeps_its_power():
    tuff = {"abilities": ["Tuff"], "powers": {"Tuff": {"uses": 1}}}
    table = gun_and_slinger(sheets={"slinger": tuff})
    edit(table, "slinger", abilities=["Tough"])
    assert list(sheet(table, "slinger").powers) == ["Tough"]


def test_respelling_an_injury_overturns_no_ruling():
    table = gun_and_slinger(sheets={"gun": {"injuries": ["Bent", "Rusty", "Craked"]}})
    edit(table, "gun", injuries=["Bent", "Rusty", "Cracked"])
    assert sheet(table, "gun").status == "alive"


def test_a_stat_respelt_while_asking_for_help_still_counts():
    table = gun_and_slinger(sheets={"slinger": IONE}, pairs="2c 2d", deck="9d")
    table.play("maestro", "call_check", actor="slinger", cost=9)
    table.play("slinger", "fish", ask="gun", rank="3")
    table.play("slinger", "ask_for_help", rank="2", stat="Nerv")
    edit(table, "slinger", stats={"Nerve": 1, "Wits": 2})
    assert '"label":"Nerve","value":1' in table.view("gun").model_dump_json()
