"""Entries' weights, and what the rules put in a moment for the screens to stage."""

import json

import pytest

from sixgun import Table
from sixgun.tables.snapshot import Snapshot
from tests.campaign.tables import offers, refused, saloon, west
from tests.games.helpers import everything, grit, gun_and_slinger, of_kind, scene, sheet
from tests.saves.freeze import HERE


def weights(entries):
    return [(entry.kind, entry.weight) for entry in entries]


def test_a_showdown_is_a_moment_and_the_card_play_round_it_is_detail():
    table = grit("Qs Qh Kd 6c 3h 7h 8c 2c 10d Js 4d 2s")
    table.play("p1", "challenge", trait="Rider", text="Jump")
    table.play("house", "deal", player="p1", difficulty="normal", trait="Rider")
    shown = table.play("p1", "redraw", cards=["6c", "3h"])[1].data
    table.play("p1", "go_on")

    assert weights(table.journal()) == [
        ("challenge", "story"),
        ("deal", "detail"),
        ("toss", "detail"),
        ("outcome", "moment"),
        ("shuffle", "detail"),
        ("go_on", "detail"),
    ]
    assert shown["player"]["cards"][-shown["drawn"] :] == ["4d", "2s"]


@pytest.mark.parametrize(("card", "weight"), [("2d", "story"), ("7d", "moment"), ("9d", "moment")])
def test_a_twenty_one_and_a_bust_are_moments_and_a_plain_total_is_not(card, weight):
    table = gun_and_slinger("10s", card, deck="4h")
    table.play("maestro", "call_blind_pay", cost=6)
    table.play("gun", "commit", card="10s")
    table.play("slinger", "commit", card=card)
    assert weights(table.play("gun", "settle"))[0] == ("outcome", weight)


def test_a_whisper_weighs_nothing_to_those_who_did_not_hear_it():
    table = saloon()
    table.play("p1", "whisper", to="p2", text="Hush")
    assert [table.journal(it)[0].weight for it in ("p2", "house")] == ["story", "detail"]


@pytest.mark.parametrize("game", ["grit", "gun-and-slinger"])
@pytest.mark.parametrize("format", [1, 2])
def test_entries_from_released_tables_get_their_weight_from_their_kind(game, format):
    save = (HERE / f"format-{format}" / f"{game}-campaign.json").read_text("utf-8")
    assert "weight" not in json.loads(save)["journal"][0]
    weight_of = dict(weights(Table.loads(save).journal()))
    assert [weight_of[it] for it in ("shuffle", "say", "scene")] == ["detail", "story", "moment"]


def test_a_spent_grit_offers_lines_and_carries_the_hurt_to_strike_out():
    table = grit()
    table.play("house", "hurt", player="p1", text="A fall")
    (slot,) = offers(table, "p1")["spend_grit"].slots
    assert len(set(slot.lines)) == 3
    assert offers(table, "p1")["spend_grit"].slots == [slot]

    (entry,) = table.play("p1", "spend_grit", text=slot.lines[0])

    assert (entry.weight, entry.data["hurt"], entry.data["line"]) == (
        "moment",
        "A fall",
        slot.lines[0],
    )


def test_a_line_at_a_gunshot_is_not_the_wound():
    table = grit()
    table.play("house", "hurt", player="p1", gunshot=True)
    (entry,) = table.play("p1", "spend_grit", line="Not today.", text="Through the hip")
    assert (entry.data["line"], sheet(table, "p1").injuries) == ("Not today.", ["Through the hip"])


@pytest.mark.parametrize(
    ("new", "master", "who"), [(grit, "house", "p1"), (gun_and_slinger, "maestro", "slinger")]
)
def test_an_injury_written_on_a_sheet_is_a_moment_too(new, master, who):
    entries = new().play(master, "edit_sheet", who=who, changes={"injuries": ["A bite"]})
    assert weights(entries) == [("sheet", "detail"), ("injury", "moment")]


def test_an_injury_by_decree_is_a_moment_too():
    table = grit()
    table.play("house", "hurt", player="p1", text="A bite")
    assert ("injury", "moment") in weights(table.play("house", "decree", result="injured"))


def test_a_headstone_has_the_last_words_the_place_and_the_deeds():
    table = grit()
    table.play("house", "set_scene", text="The chapel")
    table.play("house", "hurt", player="p1")
    table.play("p1", "spend_grit")
    table.play("house", "hurt", player="p1", text="From the pulpit", gunshot=True)

    (death,) = table.play("p1", "take_it", text="Say grace.")

    assert death.text == "Ada died, and was carried up Boot Hill. Last words: Say grace."
    assert [death.data[it] for it in ("about", "cause", "where", "deeds")] == [
        "Rider, Hexer and Cook",
        "From the pulpit",
        "The chapel",
        "Before the end, Ada shrugged off a blow.",
    ]


def test_a_return_asks_for_both_changes_and_empties_the_grave():
    table = gun_and_slinger(sheets={"slinger": {"status": "dying", "injuries": ["A", "B", "C"]}})
    (death,) = table.play("slinger", "die", text="Go on.")
    assert (death.data["cause"], death.data["text"]) == ("C", "Go on.")
    assert [slot.name for slot in offers(table, "slinger")["revive"].slots] == ["within", "without"]

    table.play("slinger", "revive", within="I do not dream", without="My shadow lags")

    assert sheet(table, "slinger").twisted == ["I do not dream. My shadow lags"]
    assert table.play("maestro", "end_session", answers=[False] * 4)[-1].data["graves"] == []


def test_a_joker_brings_the_tables_own_thing_and_only_its_owner_hears_of_a_hidden_clock():
    table = west({"deck": "Jk 3d 8s 7h"})
    table.play("gun", "describe_thing", text="It has no tracks")
    table.play("gun", "edit_lore", lore="wthing", changes={"name": "The Long Man"})
    for name, hidden in [("Dusk", False), ("Doom", True)]:
        table.play(
            "maestro", "add_lore", kind="clock", name=name, size=4, hunts=True, hidden=hidden
        )

    (hunt,) = of_kind(table.play("slinger", "play_jack", card="Jh"), "hunt")

    assert hunt.text == "A joker turned up, and the Long Man drew near. “Dusk” stands at 1 of 4."
    assert (hunt.weight, hunt.data["lore"]) == ("moment", "wthing")
    assert table.journal("maestro")[hunt.seq - 1].text.endswith("“Doom” stands at 1 of 4.")
    assert "Doom" not in everything(table, "gun")
    assert [it.text for it in scene(table).reminders] == ["The Long Man is near"]
    table.play("maestro", "follow_up", card="Jk", how="happened", text="It knocks")
    assert scene(table).reminders == []


def test_the_answer_to_an_aces_question_can_be_kept_once():
    table = west({"hand:slinger": "As 2d"})
    table.play("maestro", "call_check", actor="slinger", cost=6)
    table.play("slinger", "fish", ask="gun", rank="K")
    asked, *_ = table.play("slinger", "play_ace", card="As", effect="insight", text="Who lied?")
    assert (asked.weight, "add_fact" in table.view("gun").next.quiet) == ("moment", True)

    table.play("gun", "add_fact", text="The deacon lied")

    assert "add_fact" not in table.view("gun").next.quiet


def test_aloud_bonds_are_made_in_one_round_with_no_form():
    table = saloon(("p1", "p2", "p3"), talk="aloud")
    assert weights(table.play("house", "ask_bonds")) == [("bonds", "moment")]
    assert [sorted(sheet(table, it).bonds) for it in ("p1", "p3")] == [["p2", "p3"], ["p1", "p2"]]
    assert table.view("p1").next.lead == "challenge"


def test_a_round_of_typed_bonds_does_not_hide_the_traits():
    table = saloon()
    table.play("house", "ask_bonds")
    told = table.view("p1").next
    assert (told.lead, [it.label for it in told.shortcuts]) == ("bond", ["Aim", "Ride", "Lie"])


def test_what_is_unread_belongs_to_the_seat_until_it_says_otherwise():
    table = saloon()
    table.play("house", "add_lore", kind="handout", name="Note", hidden=True)
    whisper = table.play("p2", "whisper", to="p1", text="Hush")[0].seq
    shown = table.play("house", "reveal", lore="Note", to=["p1"])[0].seq
    for _ in range(100):
        table.play("p2", "say", text="And another thing.")
    table = Table.loads(table.dumps())

    assert [table.view(it).unread for it in ("p1", "p2", "house", None)] == [
        [whisper, shown],
        *[[]] * 3,
    ]
    assert table.play("p1", "mark_read", seq=whisper) == []
    assert table.view("p1").unread == [shown]
    refused(table, "p1", "mark_read", "whole number", seq="all")
    table.play("p1", "mark_read")
    assert table.view("p1").unread == []


def test_whoever_takes_a_freed_seat_has_nothing_of_the_last_players_to_read():
    now = Snapshot.new("grit").join("p1", "Ann").snapshot
    now = now.play("house", "whisper", {"to": "p1", "text": "Hush"}).snapshot
    now = now.vacate("p1", "Freed.").snapshot.join("p1", "Bo").snapshot
    assert now.view("p1").unread == []
