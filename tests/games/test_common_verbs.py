"""Talk, sheet edits, calling things off, and the limits that both games share."""

import pytest

from sixgun import Table
from tests.games.helpers import (
    count,
    everything,
    grit,
    gun_and_slinger,
    holds,
    of_kind,
    refused,
    scene,
    sheet,
    who_was_told,
)

both_games = pytest.mark.parametrize(
    ("lay_out", "master", "player", "other"),
    [(gun_and_slinger, "maestro", "gun", "slinger"), (grit, "house", "p1", "p2")],
    ids=["gun-and-slinger", "grit"],
)


@pytest.mark.parametrize(("game", "seat"), [("gun-and-slinger", "gun"), ("grit", "house")])
def test_anybody_may_talk_even_before_a_session_and_the_text_is_kept_as_typed(game, seat):
    table, text = Table.new(game), "<b>{0}</b> & '%s' 🐎"
    table.play(seat, "say", text=text)
    assert (table.journal()[-1].seat, text in table.journal()[-1].text) == (seat, True)


@pytest.mark.parametrize("lay_out", [gun_and_slinger, grit])
def test_text_is_at_most_ten_thousand_characters(lay_out):
    table = lay_out()
    seat = next(iter(table.view().sheets))
    assert "10,000" in refused(table, seat, "say", text="é" * 10_001)
    refused(table, seat, "edit_sheet", who=seat, changes={"injuries": ["é" * 10_001]})
    refused(table, seat, "say", text="")
    assert "é" * 10_000 in table.play(seat, "say", text="é" * 10_000)[0].text


@pytest.mark.parametrize("number", [0, 100, -1, True, 1.5, "2"])
def test_a_count_is_1_to_99(number):
    table = gun_and_slinger()
    refused(table, "maestro", "award_braids", count=number)
    refused(table, "maestro", "add_enemy", name="Wolf", hits=number)
    table.play("maestro", "award_braids", count=99)
    assert scene(table).braids == 99


def test_unknown_verbs_seats_and_arguments_are_named_in_the_refusal():
    table = grit()
    assert "dance" in refused(table, "p1", "dance")
    assert "volume" in refused(table, "p1", "say", text="Hi", volume=11)
    assert "seat" in refused(table, "sheriff", "say", text="Hi")


@both_games
def test_a_sheet_is_edited_by_its_owner_or_the_game_master_and_logged(
    lay_out, master, player, other
):
    table = lay_out()
    refused(table, other, "edit_sheet", who=player, changes={"name": "Mud"})
    refused(table, player, "edit_sheet", who=player, changes={"name": "Mud", "wings": 2})
    refused(table, master, "edit_sheet", who=master, changes={"name": "Mud"})
    for editor, name in ((player, "Dusty"), (master, "Rusty")):
        table.play(editor, "edit_sheet", who=player, changes={"name": name})
        assert (sheet(table, player).name, name in table.journal()[-1].text) == (name, True)


@pytest.mark.parametrize(
    ("editor", "changes", "told"),
    [
        (
            "p1",
            {"name": "Ruth", "flaw": "Can't lose!", "truths": ["I lie", "I sing"]},
            "Player 1 will play Ruth. Flaw: Can't lose! Truths: “I lie” and “I sing”.",
        ),
        (
            "p1",
            {"truths": ["I sing"]},
            "Ada added “I sing” to their truths and crossed “I owe” off their truths.",
        ),
        ("house", {"grit": 5}, "The House changed Ada's grit to 5."),
        ("house", {"name": "Mud"}, "The House changed Ada's name to Mud."),
    ],
)
def test_an_edit_reads_as_a_sentence_and_leaves_nothing_out(editor, changes, told):
    table = grit(truths=["I owe"])
    assert table.play(editor, "edit_sheet", who="p1", changes=changes)[0].text == told


def test_the_story_says_nothing_of_a_ready_made_character_that_is_never_played():
    table = Table.new("gun-and-slinger")
    assert table.join("slinger", "Guest")[0].text == "Guest sat down as the Slinger."
    made = table.play("slinger", "edit_sheet", who="slinger", changes={"name": "Jo", "words": []})
    assert made[0].text == "Guest will play Jo."


@pytest.mark.parametrize(
    "changes", [{"stats": {"Aim": 4}}, {"scrapes": -1}, {"connection": "total"}]
)
def test_an_edit_keeps_a_sheet_within_the_rules(changes):
    refused(gun_and_slinger(), "maestro", "edit_sheet", who="slinger", changes=changes)


def test_cancel_returns_committed_cards_discards_face_up_ones_and_lets_draws_stand():
    table = gun_and_slinger(deck="5c 6c 7c")
    refused(table, "maestro", "cancel")
    table.play("gun", "shoot")
    table.play("slinger", "shoot")
    table.play("maestro", "set_cost", cost=5)
    table.play("gun", "commit", card="2s")
    refused(table, "gun", "cancel")
    table.play("maestro", "cancel")
    assert holds(table, "hand:gun", "2s 5c")
    assert holds(table, "discard", "7c")
    assert (table.view().pending, scene(table).braids) == (None, 0)
    assert who_was_told(table, "2s") == {"gun"}


def test_cancel_keeps_a_sealed_cost_sealed():
    def told(cost):
        table = gun_and_slinger()
        table.play("maestro", "call_check", actor="gun", cost=cost)
        table.play("maestro", "cancel")
        return everything(table, "gun")

    assert told(3) == told(17)


def test_cancel_discards_the_cards_of_a_draw_with_no_outcome():
    table = grit(options={"shuffle_each_draw": False})
    table.play("house", "deal", player="p1", difficulty="tough")
    assert not of_kind(table.play("house", "cancel"), "outcome")
    assert (count(table, "discard"), table.view().pending) == (11, None)


def test_cancel_spares_one_who_was_shot():
    table = grit()
    table.play("house", "hurt", player="p1", text="Ambush", gunshot=True)
    table.play("house", "cancel")
    refused(table, "p1", "take_it")
    assert (sheet(table, "p1").status, sheet(table, "p1").grit) == ("alive", 3)
