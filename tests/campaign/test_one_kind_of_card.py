"""Facts, the cast, the Thing, a typed scene and enemies are ordinary cards."""

import pytest

from sixgun import Table
from sixgun.files.playsets.writing import write_playset
from tests.campaign.tables import refused, west
from tests.games.helpers import everything, offer


def names(table, seat=None, **more):
    return [card.name for card in table._snapshot.lore_for(seat, **more)]


def card(table, name, seat="maestro"):
    [found] = [each for each in table.lore(seat) if each.name == name]
    return found


def enemies(table, seat="maestro"):
    return [(enemy.name, enemy.hits) for enemy in table.view(seat).scene.enemies]


ONE_LINERS = [
    ("add_fact", {"text": "Iron remembers"}),
    ("add_npc", {"name": "Ma Dunmore"}),
    ("describe_thing", {"text": "It hums"}),
    ("set_scene", {"text": "The depot"}),
]


@pytest.mark.parametrize(("verb", "args"), ONE_LINERS)
def test_what_a_move_wrote_is_renamed_and_removed_like_any_card(verb, args):
    table = west()
    table.play("maestro", verb, **args)
    [written] = table.lore(None)
    table.play("gun", "edit_lore", lore=written.id, changes={"name": "New", "text": "Words"})
    assert (names(table), table.lore(None)[0].text) == (["New"], "Words")
    table.play("maestro", "remove_lore", lore="New")
    assert names(table) == []


@pytest.mark.parametrize(("verb", "args"), ONE_LINERS)
def test_an_undo_takes_the_card_away_but_loses_nothing_written_on_it_since(verb, args):
    table = west()
    table.play("maestro", verb, **args)
    table.play("maestro", "undo")
    assert names(table) == names(table, "maestro", removed=True) == []
    assert table.view().staging.scene is None

    table.play("maestro", verb, **args)
    assert "Removed" not in offer(table, "maestro", "undo").warning
    table.play("gun", "edit_lore", lore=table.lore(None)[0].id, changes={"name": "Mine"})
    assert "goes under Removed" in offer(table, "maestro", "undo").warning
    table.play("maestro", "undo")
    assert (names(table), names(table, "maestro", removed=True)) == ([], ["Mine"])


def test_add_npc_writes_on_the_card_that_is_there_and_its_undo_keeps_later_words():
    table = west()
    table.play("maestro", "add_lore", kind="person", name="Ma Dunmore", text="Runs the ferry")
    table.play("gun", "add_npc", name="ma dunmore", text="Sank the ferry")
    table.play("slinger", "edit_lore", lore="Ma Dunmore", changes={"text": "Sank the ferry\nLimps"})
    table.play("gun", "undo")
    assert [it.text for it in table.lore(None)] == ["Runs the ferry\nLimps"]


def test_add_npc_neither_touches_nor_betrays_a_hidden_card_of_that_name():
    table = west()
    table.play("maestro", "add_lore", kind="person", name="Zeke", text="SECRET", hidden=True)
    [entry] = table.play("gun", "add_npc", name="Zeke", text="Sells maps")
    assert "brought in" in entry.text
    assert [it.text for it in table.lore("maestro")] == ["SECRET", "Sells maps"]


def test_a_bought_fact_goes_back_with_its_purchase():
    table = west(scene={"braids": 9})
    table.play("gun", "buy", item="fact", name="Iron remembers")
    assert names(table) == ["Iron remembers"]
    table.play("gun", "undo")
    assert (names(table), table.view().scene.braids) == ([], 9)


def test_a_fact_that_is_reworded_takes_its_new_words_as_its_name():
    table = west(scene={"facts": ["The sun is late"]})
    reworded = {"lore": "The sun is late", "changes": {"text": "The sun is gone"}}
    assert "reworded a fact: The sun is gone" in table.play("gun", "edit_lore", **reworded)[0].text
    table.play("maestro", "remove_fact", text="The sun is gone")
    assert names(table, "maestro", removed=True) == ["The sun is gone"]


def test_the_start_of_a_fact_will_do_if_only_one_begins_so():
    table = west(scene={"facts": ["It never rains", "It never snows"]})
    refused(table, "maestro", "remove_fact", "more than one", text="it never")
    table.play("maestro", "remove_fact", text="it never r")
    assert names(table) == ["It never snows"]


def test_undoing_a_typed_scene_brings_back_the_one_before():
    table = west()
    table.play("maestro", "set_scene", text="The depot")
    table.play("maestro", "set_scene", text="The river")
    table.play("maestro", "undo")
    assert table.view().staging.scene == card(table, "The depot").id


def test_a_view_does_not_grow_with_the_story():
    table = west()
    table.play("gun", "add_fact", text="Dust. " * 1000)
    size = len(table.view("maestro").model_dump_json())
    for number in range(120):
        table.play("gun", "add_fact", text="Dust. " * 1000 + str(number))
    assert len(table.view("maestro").model_dump_json()) < size + 20


def test_an_enemy_that_flees_hurt_comes_back_hurt():
    table = west()
    table.play("maestro", "add_lore", kind="person", name="Lucan", hits=3)
    table.play("maestro", "add_enemy", name="Lucan")
    assert table.view("gun").scene.enemies[0].lore == card(table, "Lucan").id
    assert enemies(table) == [("Lucan", 3)]
    table.play("maestro", "set_counter", counter="hits:Lucan", value=1)
    assert card(table, "Lucan").hits == 1
    table.play("maestro", "remove_enemy", enemy="Lucan")
    assert "hits: 3" in write_playset(table._snapshot, "maestro")
    assert "came back" in table.play("maestro", "add_enemy", name="lucan")[0].text
    table.play("maestro", "add_enemy", name="Lucan")
    assert enemies(table) == [("Lucan", 1), ("Lucan 2", 3)]


def test_an_enemy_that_nobody_wrote_down_comes_back_hurt_for_either_player():
    table = west(maestro=False)
    table.play("gun", "add_enemy", name="Coyote", hits=3)
    table.play("gun", "set_counter", counter="hits:Coyote", value=2)
    table.play("gun", "remove_enemy", enemy="Coyote")
    table.play("slinger", "add_enemy", name="Coyote")
    assert (enemies(table, "gun"), names(table)) == ([("Coyote", 2)], ["Coyote"])


def test_an_enemy_tells_players_nothing_of_whether_it_was_prepared():
    prepared, bare = west(), west()
    prepared.play("maestro", "add_lore", kind="person", name="Lucan", text="SECRET", hidden=True)
    bare.play("maestro", "write_notes", text="So that both are at one version")
    for table in (prepared, bare):
        table.play("maestro", "add_enemy", name="Lucan")
        assert table.view("maestro").scene.enemies[0].lore == card(table, "Lucan").id
    assert prepared.view("gun") == bare.view("gun")
    assert prepared.lore("gun") == bare.lore("gun") == []


def test_a_card_that_was_revealed_by_mistake_is_hidden_again():
    table = west()
    table.play("maestro", "add_lore", kind="scene", name="Finale", secret="SECRET", hidden=True)
    table.play("maestro", "open_scene", lore="Finale")
    refused(table, "gun", "hide_lore", "a card of yours", lore="Finale")
    [entry] = table.play("maestro", "hide_lore", lore="Finale")
    assert (names(table, "gun"), table.view().staging.scene) == ([], None)
    assert "Finale" not in entry.text
    assert "SECRET" not in everything(table, "gun")
    assert card(table, "Finale").hidden


def test_a_downloaded_playset_has_the_prep_but_not_what_play_made():
    table = Table.new("gun-and-slinger", {"maestro": True})
    table.play("gun", "add_fact", text="PREP fact")
    table.play("gun", "describe_thing", text="PLAY Thing")
    table.play("maestro", "start_session")
    table.play("maestro", "add_fact", text="PLAY fact")
    table.play("maestro", "add_npc", name="PLAY person")
    table.play("maestro", "add_enemy", name="PLAY enemy")
    playset = write_playset(table._snapshot, "maestro")
    assert (playset.count("PREP"), playset.count("PLAY")) == (1, 0)
