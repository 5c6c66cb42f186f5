"""Lore: who may see and change a card, and how it sits beside play."""

import json
from functools import partial

import pytest

from sixgun import IllegalMove, Table
from sixgun.story.lore import writing
from tests.server.helpers import POSITION, SEATS


@pytest.fixture
def table():
    table = Table.new("gun-and-slinger", position=POSITION, seed=1)
    for seat in SEATS:
        table.join(seat, seat.title())
    return table


def add(table, seat, name, kind="person", **more):
    table.play(seat, "add_lore", kind=kind, name=name, **more)
    return table.lore(seat)[-1].id


def card(table, seat, key):
    return next((each for each in table.lore(seat) if each.id == key), None)


def why(table, seat, verb, /, **args):
    with pytest.raises(IllegalMove) as refused:
        table.play(seat, verb, **args)
    return type(refused.value), str(refused.value)


def test_prep_makes_no_entry_and_is_to_others_a_card_that_does_not_exist(table):
    add(table, "gun", "Public", "clock", size=4)
    journal = table.journal("maestro")
    key = add(table, "maestro", "Doom", "clock", size=4, hidden=True, secret="It is the deacon")
    table.play("maestro", "tick", lore=key, by=2)
    table.play("maestro", "edit_lore", lore=key, changes={"text": "Soon", "pinned": True})

    assert table.journal("maestro") == journal
    assert (card(table, "maestro", key).filled, card(table, "maestro", key).hidden) == (2, True)
    assert [card(table, seat, key) for seat in ("gun", None)] == [None, None]
    for verb in ("tick", "reveal", "remove_lore", "edit_lore"):
        ask = partial(why, table, "gun", verb, **{"changes": {}} if verb == "edit_lore" else {})
        assert ask(lore=key) == ask(lore="Doom") == ask(lore="nothing")


def test_a_reveal_to_one_seat_tells_the_rest_only_that_something_was_shown(table):
    key = add(table, "maestro", "The letter", "handout", text="Run", secret="Forged", hidden=True)

    [told] = table.play("maestro", "reveal", lore=key, to=["gun"])

    assert table.journal("gun")[-1] == told
    assert (card(table, "gun", key).text, card(table, "gun", key).secret) == ("Run", None)
    heard = table.journal("slinger")[-1]
    assert (heard.seat, heard.data, card(table, "slinger", key)) == (None, {}, None)
    add(table, "gun", "One of my own")
    assert "author" in why(table, "gun", "reveal", lore=key)[1]
    assert "author" in why(table, "gun", "edit_lore", lore=key, changes={"text": "Stay"})[1]

    table.play("maestro", "reveal", lore=key)
    table.play("maestro", "reveal", lore=key, to=["slinger"], secret=True)

    backs = [card(table, seat, key).secret for seat in (None, *SEATS)]
    assert (backs, card(table, None, key).hidden) == ([None, None, "Forged", "Forged"], False)
    assert "Forged" not in str(table.journal("gun"))


def test_choosing_nobody_does_not_reveal_to_everybody(table):
    why(table, "maestro", "reveal", lore=add(table, "maestro", "Ada", hidden=True), to=[])
    assert table.lore() == []


def test_anybody_changes_a_public_front_and_only_its_author_the_back(table):
    with_one, without = add(table, "gun", "Ada", secret="A spy"), add(table, "gun", "Ada")
    table.play("slinger", "edit_lore", lore=with_one, changes={"text": "Tall"})
    assert (card(table, "gun", with_one).text, card(table, "gun", with_one).secret) == (
        "Tall",
        "A spy",
    )
    write = partial(why, table, "maestro", "edit_lore", changes={"secret": "Mine"})
    assert write(lore=with_one) == write(lore=without)
    assert table.play("gun", "edit_lore", lore=without, changes={"secret": "A twin"}) == []
    assert "id" in why(table, "gun", "reveal", lore="ada")[1]


def test_with_no_maestro_each_players_prep_is_their_own():
    table = Table.new("gun-and-slinger", {"maestro": False})
    add(table, "slinger", "Known")
    key = add(table, "gun", "Ada", hidden=True)
    assert why(table, "slinger", "remove_lore", lore=key) == why(
        table, "slinger", "remove_lore", lore="x"
    )


def test_two_edits_of_one_text_are_both_kept(table):
    key, was = add(table, "gun", "Ada", text="Tall.\nQuiet."), {"text": "Tall.\nQuiet."}
    table.play("gun", "edit_lore", lore=key, changes={"text": "Very tall.\nQuiet."}, was=was)
    table.play("slinger", "edit_lore", lore=key, changes={"text": "Tall.\nQuiet, mostly."}, was=was)
    assert card(table, None, key).text == "Very tall.\nQuiet, mostly."


@pytest.mark.parametrize(
    "changes",
    [
        *({"name": " "}, {"size": 4}, {"hunts": True}, {"seen_by": None}, {"author": "gun"}),
        *({"pinned": "yes"}, {"text": "x" * 100_001}, {"picture": "nothing"}, {"text": "\ud83d"}),
        {"pins": [{"x": 2, "y": 0, "lore": "a"}]},
    ],
    ids=lambda changes: ascii(changes)[:24],
)
def test_a_bad_change_is_refused_whole(table, changes):
    key, before = add(table, "gun", "Ada"), table.dumps()
    why(table, "gun", "edit_lore", lore=key, changes={"alt": "Something"} | changes)
    assert table.dumps() == before


def test_a_removed_card_comes_back_for_its_author_or_the_game_master(table):
    key = add(table, "gun", "Ada", secret="A spy")
    add(table, "slinger", "Bo")
    why(table, "slinger", "remove_lore", lore=key)
    table.play("maestro", "remove_lore", lore=key)
    assert [len(table.lore(seat, removed=True)) for seat in SEATS] == [1, 0, 1]
    assert card(table, "gun", key) is None
    table.play("gun", "restore_lore", lore=key)
    assert card(table, "gun", key).secret == "A spy"


def test_lore_neither_blocks_an_undo_nor_goes_with_one(table):
    table.play("gun", "add_npc", name="Ada", text="Of the cast")
    key = add(table, "maestro", "Ada", text="Of the lore")
    assert [(each.kind, each.text) for each in table.lore()] == [
        ("person", "Of the cast"),
        ("person", "Of the lore"),
    ]

    table.play("gun", "undo")

    assert [each.id for each in table.lore()] == [key]


def test_a_clock_stays_within_its_segments(table):
    key = add(table, "maestro", "Doom", "clock", size=6)
    [full] = table.play("gun", "tick", lore="doom", by=9)
    table.play("gun", "edit_lore", lore=key, changes={"size": 4})
    table.play("gun", "tick", lore=key, by=-1)
    assert (full.data["filled"], card(table, None, key).filled) == (6, 3)
    for size in (None, 1, 13):
        why(table, "gun", "add_lore", kind="clock", name="Bad", size=size)


def test_a_joker_advances_the_things_clock_and_undoing_it_turns_that_back():
    table = Table.new("gun-and-slinger", position={"zones": POSITION["zones"] | {"deck": "Jk 3d"}})
    hunting = add(table, "maestro", "Near", "clock", size=4, hunts=True, hidden=True)
    add(table, "maestro", "Other", "clock", size=4)
    table.play("maestro", "flip")
    assert [each.filled for each in table.lore("maestro")] == [1, 0]
    assert table.view().staging.nudge == "omen"
    table.play("maestro", "tick", lore=hunting)

    table.play("maestro", "undo")
    table.play("gun", "approve_undo")

    assert (card(table, "maestro", hunting).filled, table.view().staging.nudge) == (1, None)


def test_a_pin_is_seen_with_its_card_and_outlasts_an_edit_by_one_who_cannot_see_it(table):
    town, lair = (
        add(table, "gun", "Town", "place"),
        add(table, "maestro", "Lair", "place", hidden=True),
    )
    chart = add(table, "maestro", "Map", "place")

    def pin(seat, key):
        table.play(seat, "edit_lore", lore=chart, changes={"pins": [{"x": 0, "y": 1, "lore": key}]})

    pin("maestro", lair)
    assert card(table, "gun", chart).pins == []
    pin("gun", town)
    table.play("maestro", "reveal", lore=lair)
    assert [each.lore for each in card(table, "gun", chart).pins] == [town, lair]


def test_a_prepared_scene_opens_without_its_back_and_stays_out_of_the_story(table):
    key = add(table, "maestro", "The depot", "scene", text="Dusk", secret="An ambush", hidden=True)
    kinds = [entry.kind for entry in table.play("maestro", "open_scene", lore=key)]
    view = table.view("gun")
    assert (kinds, view.staging.scene) == (["scene", "revealed"], key)
    assert (card(table, "gun", key).text, card(table, "gun", key).secret) == ("Dusk", None)
    table.play("maestro", "set_scene", text="Elsewhere")
    assert card(table, "gun", table.view().staging.scene).name == "Elsewhere"


def test_each_seat_has_room_of_its_own_and_removed_cards_make_way(table, monkeypatch):
    monkeypatch.setattr(writing, "MOST_CARDS", 2)
    first, _ = (add(table, "maestro", name, hidden=True) for name in "AB")
    assert "Remove something" in why(table, "maestro", "add_lore", kind="thing", name="C")[1]
    add(table, "gun", "Mine")
    table.play("maestro", "remove_lore", lore=first)
    add(table, "maestro", "C")
    assert ([each.name for each in table.lore("maestro")], table.lore("maestro", removed=True)) == (
        ["B", "Mine", "C"],
        [],
    )


def test_the_group_answers_the_closing_questions(table):
    add(table, "gun", "Ada")
    add(table, "gun", "Who burned the depot?", "thread")
    add(table, "maestro", "The traitor", hidden=True)
    why(table, "gun", "look_back")
    table.play("maestro", "look_back")
    table.play("gun", "look_back", question=2)
    table.play("slinger", "look_back", question=4)
    assert table.view().scene.closing == [False, True, False, True]
    table.play("maestro", "end_session", answers=table.view().scene.closing)
    assert table.view().scene.closing is None


def test_a_save_keeps_every_secret_and_refuses_a_damaged_card(table):
    add(table, "maestro", "Doom", "clock", size=4, hidden=True, secret="Soon")
    again, save = Table.loads(table.dumps()), json.loads(table.dumps())
    assert (again.lore("maestro"), again.lore("gun")) == (table.lore("maestro"), [])
    save["lore"][0]["size"] = None
    with pytest.raises(IllegalMove, match="damaged"):
        Table.loads(json.dumps(save))
