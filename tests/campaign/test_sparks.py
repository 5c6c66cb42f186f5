"""Sparks and the oracle."""

import re
from collections import Counter

import pytest

from sixgun import IllegalMove, Table
from sixgun.story.limits import subjects
from sixgun.story.lore.spark_tables import ABOUT, tables
from tests.games.helpers import refused
from tests.server.helpers import POSITION


@pytest.fixture
def table():
    return Table.new("gun-and-slinger", position=POSITION, seed=1)


def spark(table, seat="maestro", **args):
    assert table.play(seat, "spark", **args) == []
    return table.view(seat).spark


def test_no_table_has_a_line_twice_or_a_tag_that_is_no_subject():
    for lines in tables().values():
        assert len(set(lines)) == len(lines) >= 14
        assert {tag for line in lines for tag in line.split(" #")[1:]} <= subjects().keys()


@pytest.mark.parametrize("about", ABOUT)
def test_no_line_comes_twice_until_all_have_come_and_the_deck_is_untouched(about):
    table = Table.new("grit", position={}, seed=1)
    zones, made = table.view().zones, [spark(table, "house", about=about) for _ in range(53)]
    assert all(it.name and not set("{}#") & set(it.text) for it in made)
    assert (len({it.name for it in made[:52]}), table.view().zones) == (52, zones)


def test_most_draw_on_the_tables_own_world_and_none_on_what_is_hidden_or_a_questions_title(table):
    table.play("gun", "add_lore", kind="person", name="Mose")
    table.play("gun", "add_lore", kind="place", name="Tin Cup")
    table.play(
        "gun",
        "add_lore",
        kind="thread",
        name="What binds Gun and Slinger",
        text="Won at dice, twice",
    )
    table.play("maestro", "add_lore", kind="person", name="Xyzzy", hidden=True)
    texts = [spark(table).text for _ in range(120)]

    known = ("Mose", "Tin Cup", "“Won at dice, twice.”", "he Slinger")
    assert [name for name in known if name not in " ".join(texts)] == []
    assert sum(any(name in text for name in known) for text in texts) >= 60
    assert not any("Xyzzy" in text or "What binds" in text for text in texts)


def test_nobody_new_is_given_a_name_that_is_known(table):
    for name in tables()["name"][1:]:
        table.play("gun", "add_lore", kind="person", name=f"Old {name.split()[-1]}")
    assert {spark(table, about="stranger").name for _ in range(5)} == {tables()["name"][0]}


def test_a_line_keeps_its_subject_out(table):
    table.play("gun", "add_limit", kind="line", text="kids")
    for about in ABOUT:
        texts = " ".join(spark(table, about=about).text for _ in range(40))
        assert not re.search("child|baby|orphan|year-old", texts)


def test_a_spark_is_its_askers_until_it_is_shown_or_kept(table):
    before = dict(table.view("gun"), version=0)
    spark(table)
    table.play("maestro", "wave_away")
    struck = spark(table, about="stranger")
    assert dict(table.view("gun"), version=0) == before
    assert "No spark" in refused(table, "gun", "keep_spark")

    [shown] = table.play("maestro", "show_spark")
    assert struck.text in shown.text
    table.play("gun", "keep_spark")
    [kept] = table.lore()
    assert (kept.kind, kept.name, kept.text) == ("person", struck.name, struck.text)

    struck = spark(table, "gun")
    assert struck.text in table.play("gun", "keep_spark")[0].text


def test_one_that_is_shown_is_waved_away_by_nobody_in_particular(table):
    spark(table, "gun")
    table.play("gun", "show_spark")
    [waved] = table.play("slinger", "wave_away")
    assert (waved.seat, table.view("gun").staging.spark) == (None, None)


def test_a_secret_spark_is_a_hidden_card_and_nothing_else(table):
    before = table.view("gun")
    assert table.play("maestro", "spark", hidden=True) == []
    assert ([card.hidden for card in table.lore("maestro")], table.lore("gun")) == ([True], [])
    assert dict(table.view("gun"), version=0) == dict(before, version=0)


@pytest.mark.parametrize(("odds", "share"), [("unlikely", 0.25), (None, 0.5), ("likely", 0.75)])
def test_the_oracle_keeps_to_its_odds(table, odds, share):
    answers = [table.play("gun", "ask_oracle", odds=odds)[0].data for _ in range(400)]
    assert Counter(each["answer"] for each in answers)["yes"] / 400 == pytest.approx(
        share, abs=0.07
    )
    assert {each["rider"] for each in answers} == {"and", "but", None}


@pytest.mark.parametrize(
    ("verb", "args"), [("pause", {}), ("change_rules", {"changes": {"sparks": False}})]
)
def test_they_keep_quiet_in_a_pause_or_when_turned_off(table, verb, args):
    table.play("maestro", verb, **args)
    for quiet in ("spark", "ask_oracle"):
        with pytest.raises(IllegalMove):
            table.play("gun", quiet)


@pytest.mark.parametrize(
    ("face", "about"),
    [("Qh", "loss"), ("Jh", "harm"), ("Ks", "parting"), ("Ac", "stakes"), ("9c", None)],
)
def test_a_face_move_offers_a_spark_that_fits_it(face, about):
    zones = POSITION["zones"] | {"hand:maestro": face}
    table = Table.new(
        "gun-and-slinger", position={"zones": zones, "scene": {"maestro_fished": True}}
    )
    table.play("maestro", "make_move", card=face)
    assert table.view().staging.nudge == about
    if about == "loss":
        table.play("gun", "edit_sheet", who="gun", changes={"trinkets": ["A tin star"]})
        table.play("maestro", "edit_sheet", who="slinger", changes={"trinkets": []})
        assert all("A tin star" in spark(table, about=about).text for _ in range(14))
    table.play("maestro", "call_check", actor="gun")
    assert table.view().staging.nudge is None


@pytest.mark.parametrize(("result", "about"), [("house", "complication"), ("player", None)])
def test_a_house_win_offers_one(result, about):
    table = Table.new("grit", {"real_cards": True}, position={"sheets": {"p1": {"name": "Ada"}}})
    table.play("house", "record_result", player="p1", result=result)
    assert table.view().staging.nudge == about
