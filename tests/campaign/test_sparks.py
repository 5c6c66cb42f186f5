"""Sparks and the oracle."""

from collections import Counter

import pytest

from sixgun import IllegalMove, Table
from sixgun.story.lore.spark_tables import ABOUT, tables
from sixgun.tables.snapshot import Snapshot
from tests.server.helpers import POSITION


@pytest.fixture
def table():
    return Table.new("gun-and-slinger", position=POSITION, seed=1)


def test_every_table_has_52_different_lines():
    assert {len(set(lines)) for lines in tables().values()} == {52}


@pytest.mark.parametrize("about", ABOUT)
def test_no_line_comes_twice_until_all_have_come_and_the_deck_is_untouched(about):
    now, heard = Snapshot.new("grit", position={}, seed=1), []
    zones = now.state.zones
    for _ in range(53):
        now, [told] = now.play("house", "spark", {"about": about})
        heard += [line for line in tables()[about] if line.rpartition(": ")[2] in told.text]
        assert told.data["name"]
        assert not {"{", "}"} & set(told.text)
    assert (len(set(heard[:52])), len(heard), now.state.zones) == (52, 53, zones)


def test_a_spark_is_kept_as_a_card_or_waved_away_by_nobody_in_particular(table):
    [struck] = table.play("maestro", "spark", about="stranger")
    table.play("gun", "keep_spark")
    [kept] = table.lore()
    assert (kept.kind, kept.name, kept.text) == ("person", struck.data["name"], struck.data["text"])

    table.play("gun", "spark")
    [waved] = table.play("slinger", "wave_away")
    assert (waved.seat, table.view().staging.spark) == (None, None)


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
    ("face", "about"), [("Qh", "place"), ("Qd", "omen"), ("Qs", "stranger"), ("9c", None)]
)
def test_a_face_move_offers_a_spark_by_its_suit(face, about):
    zones = POSITION["zones"] | {"hand:maestro": face}
    table = Table.new(
        "gun-and-slinger", position={"zones": zones, "scene": {"maestro_fished": True}}
    )
    table.play("maestro", "make_move", card=face)
    assert table.view().staging.nudge == about
    table.play("maestro", "call_check", actor="gun")
    assert table.view().staging.nudge is None


@pytest.mark.parametrize(("result", "about"), [("house", "complication"), ("player", None)])
def test_a_house_win_offers_one(result, about):
    table = Table.new("grit", {"real_cards": True}, position={"sheets": {"p1": {"name": "Ada"}}})
    table.play("house", "record_result", player="p1", result=result)
    assert table.view().staging.nudge == about
