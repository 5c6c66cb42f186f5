import pytest

from sixgun import IllegalMove
from sixgun.tables.snapshot import Snapshot
from tests.campaign.tables import saloon, west
from tests.games.helpers import everything


def test_facts_given_bought_and_added_are_one_list():
    table = west(scene={"braids": 5, "facts": ["The sun is late"]})
    table.play("gun", "buy", item="fact", name="Iron remembers")
    table.play("slinger", "add_fact", text="No river runs west")
    table.play("maestro", "remove_fact", text="The sun is late")
    assert [card.text for card in table.lore(None)] == ["Iron remembers", "No river runs west"]


def test_the_scene_the_cast_and_the_thing():
    table = west()
    assert table.play("maestro", "set_scene", text="The depot")[0].kind == "scene"
    table.play("gun", "describe_thing", text="It has no tracks")
    table.play("gun", "add_npc", name="Ma Dunmore", text="Runs the ferry")
    table.play("gun", "add_npc", name="Zeke")
    table.play("slinger", "add_npc", name="ma dunmore", text="Sank the ferry")
    table.play("maestro", "remove_npc", name="Zeke")
    scene, thing, person = table.lore(None)
    assert table.view().staging.scene == scene.id
    assert (scene.text, thing.text) == ("The depot", "It has no tracks")
    assert (person.name, person.text) == ("Ma Dunmore", "Sank the ferry")


def test_others_learn_only_that_there_was_a_whisper():
    table = saloon()
    table.play("p1", "whisper", to="p2", text="I have the key")
    for seat in ("p1", "p2"):
        (entry,) = table.journal(seat)
        assert (entry.kind, entry.seat, entry.data["text"]) == ("whisper", "p1", "I have the key")
    for seat in ("house", None):
        (entry,) = table.journal(seat)
        assert (entry.seat, entry.text, entry.data) == (None, "Somebody whispered.", {})


def test_private_notes_make_no_entry_and_reach_no_other_seat():
    table = saloon()
    assert table.play("p1", "write_notes", text="Rob the deacon") == []
    assert table.view("p1").story.my_notes == "Rob the deacon"
    for seat in ("p2", "house", None):
        assert "Rob the deacon" not in everything(table, seat)


def test_shared_notes_never_overwrite_an_edit_that_the_writer_has_not_read():
    table = saloon()
    table.play("p1", "write_notes", text="Buy rope", shared=True)
    table.play("p1", "write_notes", text="Buy a rope", shared=True)
    table.play("p2", "write_notes", text="Buy oil", shared=True)
    table.play("p2", "write_notes", text="Buy oil", shared=True)
    notes = table.view().story.notes
    assert sorted(notes.splitlines()) == ["Buy a rope", "Buy oil"]
    table.play("p1", "write_notes", text="Bought", shared=True, was=notes)
    assert table.view().story.notes == "Bought"


def test_a_round_of_bonds_prompts_everybody_and_holds_up_nothing():
    table = saloon()
    table.play("house", "ask_bonds")
    view = table.view("p1")
    assert (view.scene.bonds_owed, view.waiting_on) == ({"p1": ["p2"], "p2": ["p1"]}, [])
    assert view.prompt == "The House narrates. How do you know Player 2?"
    table.play("house", "hurt", player="p1", text="A bite")
    table.play("p1", "bond", player="p2", text="Cellmates")
    assert table.view().scene.bonds_owed == {"p2": ["p1"]}
    table.play("p2", "bond", player="p1", text="She snores")
    table.join("p3", "Cy")
    assert table.view().scene.bonds_owed == {}


def test_a_freed_seat_keeps_its_character_for_the_next_player():
    snapshot = Snapshot.new("grit").join("p1", "Ann").snapshot
    snapshot = snapshot.play("p1", "edit_sheet", {"who": "p1", "changes": {"name": "Kid"}}).snapshot
    snapshot, (record,) = snapshot.vacate("p1", "The host freed a seat.")
    assert (record.seat, record.text) == (None, "The host freed a seat.")
    with pytest.raises(IllegalMove, match="Nobody has that seat"):
        snapshot.vacate("p1", "Again.")
    seat = snapshot.join("p1", "Bo").snapshot.view(None).seats[1]
    assert (seat.player, seat.name) == ("Bo", "Kid")


def test_a_notice_comes_from_nobody_and_blocks_no_undo():
    snapshot = Snapshot.new("grit").play("house", "start_session", {}).snapshot
    snapshot, (record,) = snapshot.announce("export", "The host exported the table.")
    assert (record.seq, record.seat, record.kind, snapshot.version) == (2, None, "export", 2)
    assert snapshot.play("house", "undo", {}).records[0].data == {"struck": [1]}
