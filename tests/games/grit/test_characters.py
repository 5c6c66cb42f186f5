import pytest

from sixgun import IllegalMove, Table
from tests.games.helpers import (
    grit,
    outcome,
    refused,
    scene,
    sheet,
)


def test_s1_each_seat_taken_gets_a_whole_character_of_its_own():
    table = Table.new("grit", seed=1)
    assert table.view().sheets == {}
    for n in range(1, 9):
        table.join(f"p{n}", f"Guest {n}")
    sheets = table.view().sheets.values()
    assert len({each.name for each in sheets}) == 8
    for each in sheets:
        assert [trait.rating for trait in each.traits] == [3, 2, 1]
        assert (bool(each.flaw), each.grit, len(each.truths)) == (True, 3, 3)


@pytest.mark.parametrize("ratings", [(3, 3, 1), (3, 2), (4, 2, 1), (3, 2, 1, 1)])
def test_s1_traits_are_rated_3_2_and_1(ratings):
    traits = [{"name": f"Knack {n}", "rating": rating} for n, rating in enumerate(ratings)]
    refused(grit(), "p1", "edit_sheet", who="p1", changes={"traits": traits})


def test_s2_one_trait_and_only_one_is_worth_a_fourth_grit_if_the_house_agrees():
    table = grit()
    refused(table, "house", "grant_bonus", player="p1")
    table.play("p1", "ask_bonus", trait="Rider")
    assert sheet(table, "p1").grit == 3
    refused(table, "p1", "grant_bonus", player="p1")
    table.play("house", "grant_bonus", player="p1")
    assert (sheet(table, "p1").grit, sheet(table, "p1").bonus_trait) == (4, "Rider")
    refused(table, "p1", "ask_bonus", trait="Cook")


def test_s2_the_house_may_say_no():
    table = grit()
    table.play("p1", "ask_bonus", trait="Cook")
    table.play("house", "grant_bonus", player="p1", approve=False)
    assert (sheet(table, "p1").grit, sheet(table, "p1").bonus_trait) == (3, None)


def test_s2_a_table_may_play_without_the_fourth_grit():
    refused(grit(options={"bonus_grit": False}), "p1", "ask_bonus", trait="Rider")


def test_s2_a_table_that_drops_the_fourth_grit_tops_up_to_three():
    table = grit(grit=0, bonus_trait="Rider", options={"bonus_grit": False})
    table.play("house", "end_session")
    table.play("house", "start_session")
    assert sheet(table, "p1").grit == 3


def test_a_trait_crossed_off_takes_its_bonus_and_its_challenge_with_it():
    table = grit(bonus_trait="Rider")
    table.play("p1", "challenge", trait="Rider")
    traits = {"Walker": 3, "Hexer": 2, "Cook": 1}
    table.play("p1", "edit_sheet", who="p1", changes={"traits": traits})
    assert (sheet(table, "p1").bonus_trait, scene(table).challenges[0].trait) == (None, None)


def test_s3_each_other_player_says_how_they_know_a_character():
    table = grit()
    refused(table, "p1", "bond", player="p1", text="I know myself")
    table.play("p2", "bond", player="p1", text="We shared a cell")
    assert sheet(table, "p1").bonds == {"p2": "We shared a cell"}


def test_s4_a_weird_trait_uses_the_ordinary_draw():
    table = grit("2c 3d 5h 7s 9c  Kc Kd 4h 6s 8c  Ac Ad")
    table.play("house", "deal", player="p1", difficulty="normal", trait="Hexer")
    table.play("p1", "redraw", cards=["2c", "3d"])
    assert outcome(table, "narrator") == "p1"


def test_r1_truths_can_wait_and_a_late_arrival_joins_in_mid_draw():
    table = grit()
    table.play("house", "deal", player="p1", difficulty="normal")
    table.play("p1", "edit_sheet", who="p1", changes={"truths": ["I snore"]})
    refused(table, "p5", "say", text="Hello?")
    table.join("p5", "Guest")
    table.play("p5", "challenge")
    assert (sheet(table, "p1").truths, table.view().waiting_on) == (["I snore"], ["p1"])


@pytest.mark.parametrize("seat", ["p3", "p9"])
def test_a_seat_that_is_taken_or_not_there_cannot_be_joined(seat):
    table = grit()
    table.join("p3", "Guest")
    with pytest.raises(IllegalMove):
        table.join(seat, "Guest")


def test_r1_a_dead_character_can_be_replaced_at_once():
    table = grit(injuries=["Limp"], grit=0)
    refused(table, "p1", "new_character")
    table.play("p2", "bond", player="p1", text="We shared a cell")
    table.play("house", "hurt", player="p1", text="Ambush", gunshot=True)
    table.play("p1", "take_it")
    table.play("p1", "new_character")
    fresh = sheet(table, "p1")
    assert (fresh.status, fresh.grit, fresh.injuries, fresh.bonds) == ("alive", 3, [], {})
    assert [grave.name for grave in scene(table).boot_hill] == ["Ada"]


@pytest.mark.parametrize(
    ("fields", "refresh", "after"),
    [
        ({"grit": 0}, True, 3),
        ({"grit": 1, "bonus_trait": "Rider"}, True, 4),
        ({"grit": 6}, True, 6),
        ({"grit": 1}, False, 1),
    ],
)
def test_r12_a_session_readies_every_flaw_and_tops_grit_up(fields, refresh, after):
    table = grit(flaw_used=True, options={"refresh_grit": refresh}, **fields)
    table.play("house", "end_session")
    table.play("house", "start_session")
    assert (sheet(table, "p1").grit, sheet(table, "p1").flaw_used) == (after, False)


def test_r12_a_session_neither_starts_twice_nor_ends_in_mid_draw():
    table = grit()
    refused(table, "house", "start_session")
    refused(table, "p1", "end_session")
    table.play("house", "deal", player="p1", difficulty="normal")
    refused(table, "house", "end_session")


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"bonus_trait": "Xylophone"}, "The fourth Nerve must come from one of the Knacks."),
        ({"traits": {"Rope": 3}}, "A character has three Knacks, rated 3, 2 and 1."),
        ({"traits": {"Rope": 3, "rope": 2, "Song": 1}}, "Each Knack needs a name of its own."),
    ],
)
def test_a_sheet_is_refused_in_the_playsets_terms(changes, refusal):
    terms = "{grit: a nerve, trait: a knack, traits: knacks}"
    table = Table.new("grit", playset=f"game: grit\nname: Nerves\nterms: {terms}\n")
    table.join("p1", "Ann")

    with pytest.raises(IllegalMove, match=refusal):
        table.play("p1", "edit_sheet", who="p1", changes=changes)
    newcomer = {"traits": {"Rope": 3, "Rifle": 2, "Song": 1}, "flaw": "Pride"} | changes
    with pytest.raises(IllegalMove, match=refusal):
        table.play("p1", "take_character", kind="newcomer", sheet=newcomer)
