"""What a playset does to a table, who may read it, and making one from a table."""

import json

import pytest

from sixgun import Table
from sixgun.files.playsets.reading import read_playset
from sixgun.files.playsets.writing import playset_fields, write_playset
from sixgun.kernel.errors import NotYours
from sixgun.kernel.state import Partner
from sixgun.tables.snapshot import Snapshot
from tests.games.helpers import everything, refused, scene, sheet

GUN = "gun-and-slinger"
LORE = [
    {"kind": "place", "name": "Depot", "text": "Dusty", "secret": "HOLLOW"},
    {"kind": "person", "name": "WIDOW", "secret": "POISONER", "hidden": True, "hits": 2},
    {"kind": "clock", "name": "FLOOD", "size": 4, "hidden": True, "hunts": True},
]


def text(game=GUN, **keys):
    return json.dumps({"game": game, "name": "Rust", **keys})


def table_with(position=None, **keys):
    return Table.new(GUN, seed=1, position=position, playset=text(**keys))


def known(table, seat):
    return everything(table, seat) + repr([table.lore(seat), table.lore(seat, removed=True)])


def test_house_rules_chosen_at_the_start_win_over_its_own():
    view = Table.new(GUN, {"jokers": 1}, playset=text(options={"jokers": 0, "hand_size": 3})).view()
    assert (view.name, view.options.jokers, view.options.hand_size) == ("Rust", 1, 3)


def test_prices():
    prices = {"trinket": 1, "rune": 5, "connection": [2, 3]}
    table = table_with({"scene": {"braids": 30}}, prices=prices)
    bought = [
        ("trinket", "A"),
        ("rune", "B"),
        ("rune", "C"),
        *[("connection", None)] * 2,
        ("fact", "D"),
    ]
    paid = [table.play("gun", "buy", item=it, name=name)[0].data["price"] for it, name in bought]
    assert (paid, scene(table).braids) == ([1, 5, 6, 2, 3, 5], 8)


def test_questions():
    table = table_with({}, questions=["Did you weep?", "Did you win?"], setup=["Why?"])
    assert [(it.name, it.ask) for it in table.view().setup] == [("Why?", "Why?")]
    assert "2 answers" in refused(table, "maestro", "end_session", answers=[True] * 4)
    told = table.play("maestro", "end_session", answers=[False, True])[0].text
    assert told == "The pool gained a braid, for “Did you win?”."


def test_a_face_that_is_rewritten_does_nothing_until_it_is_followed_up():
    zones = {"hand:maestro": "Kh Qh", "hand:gun": "2s 9c", "hand:slinger": "3s"}
    table = table_with({"zones": zones}, faces={"king": "brings a storm", "hearts": "The sea"})
    table.play("maestro", "fish", ask="gun", rank="9")
    assert "The sea brings a storm." in table.play("maestro", "make_move", card="Kh")[0].text
    assert (scene(table).separated, scene(table).reminders[0].how) == (False, "happened")
    table.play("maestro", "follow_up", card="Kh", how="separated")
    assert (scene(table).separated, scene(table).reminders) == (True, [])


def test_its_characters_and_purchases_get_its_powers_by_name():
    powers = {"Ash": {"kind": "rune", "uses": 1}, "Bell": {"uses": 2}}
    table = table_with(
        characters={"gun": {"name": "Edge", "runes": ["Ash: smokes"]}}, powers=powers
    )
    table.play("maestro", "award_braids", count=3)
    table.play("gun", "buy", item="rune", name="bell")
    assert sheet(table, "gun").model_dump()["powers"] == {"Ash": {"uses": 1}, "bell": {"uses": 2}}
    assert (sheet(table, "gun").name, sheet(table, "slinger").name) == ("Edge", "Ione Varga")


def test_grit_seats_its_characters_first_and_then_ours():
    own = [{"name": "Jo", "flaw": "Pride", "traits": {"A": 3, "B": 2, "C": 1}}]
    table = Table.new("grit", playset=text("grit", characters=own))
    for seat in ("p2", "p1"):
        table.join(seat, seat)
    assert [sheet(table, seat).name for seat in ("p2", "p1")] == ["Jo", "Odessa Pike"]


def test_its_sparks_stand_alone_in_place_of_ours_or_beside_them():
    table = table_with(sparks={"Omen": ["Crows: They walk."], "Ships": ["A hulk", "A sloop"]})
    table.play("gun", "spark", about="omen")
    assert table.view("gun").spark.text == "Crows: They walk."
    heard = set()
    for _ in range(2):
        table.play("gun", "spark", about="ships")
        heard.add(table.view("gun").spark.name)
    assert heard == {"A hulk", "A sloop"}


def test_its_hidden_lore_reaches_only_the_game_master():
    table = table_with(lore=LORE)
    assert [card.secret for card in table.lore("maestro")] == ["HOLLOW", "POISONER", ""]
    plain = table_with(lore=[LORE[0] | {"secret": ""}])
    for seat in ("gun", None):
        assert known(table, seat) == known(plain, seat)
    assert "game master" in refused(table, "gun", "draw_lore")


def test_with_no_maestro_nobody_reads_it_until_it_is_turned_up_and_then_over():
    table = table_with(lore=LORE, options={"maestro": False})
    assert not any(word in known(table, "gun") for word in ("WIDOW", "FLOOD", "HOLLOW"))
    assert refused(table, "gun", "turn_lore", lore="WIDOW") == "There is no such card."

    drawn = {table.play(seat, "draw_lore")[0].data["name"] for seat in ("gun", "slinger")}
    assert drawn == {"WIDOW", "FLOOD"}
    assert "session" in refused(table, "gun", "draw_lore")
    assert [card.to_turn for card in table.lore(None)] == [True, True, False]
    assert "POISONER" not in known(table, "gun") + known(table, "slinger")

    table.play("gun", "turn_lore", lore="WIDOW")
    assert [(card.secret, card.hits) for card in table.lore(None)][1] == ("POISONER", 2)


def test_a_maestros_own_loose_cards_are_never_drawn():
    table = table_with()
    table.play("maestro", "add_lore", kind="place", name="Mine", hidden=True)
    table.play("maestro", "change_rules", changes={"maestro": False})
    table.play("gun", "start_session")
    table.play("gun", "draw_lore")
    assert "Mine" not in [card.name for card in table.lore(None)]


def test_beside_a_practice_house_a_player_turns_it_up():
    table = Snapshot.new("grit", playset=read_playset(text("grit", lore=LORE[:2])))
    table = table.join("p1", "Jo").snapshot.join("house", "P", Partner(kind="practice")).snapshot
    assert table.play("p1", "draw_lore", {}).records[0].data["name"] == "WIDOW"


def test_the_tables_copy_travels_in_an_export():
    table = Table.new(GUN, playset="sword-and-bearer")
    again = Table.loads(table.dumps())
    assert (again.view("gun"), again.lore("maestro")) == (table.view("gun"), table.lore("maestro"))
    assert again.play("maestro", "award_braids")[0].text == "The Chronicler awarded a knot."


def downloaded(table, seat):
    return write_playset(table._snapshot, seat)


@pytest.mark.parametrize("name", ["sword-and-bearer", "walking-pace", "driving-the-lake"])
def test_a_new_table_gives_its_playset_back(name):
    playset = read_playset(name)
    table = Table.new(playset.game, playset=name)
    again = read_playset(downloaded(table, table._snapshot.state.game_master))
    assert playset_fields(again) == playset_fields(playset.with_pictures({}))


def test_a_game_master_makes_one_with_no_yaml():
    table = Table.new(GUN, {"hand_size": 4}, name="No: 1")
    table.play("maestro", "start_session")
    table.play("maestro", "add_lore", kind="clock", name="Doom", size=4, secret="So", hidden=True)
    table.play("maestro", "tick", lore="Doom")
    table.play("maestro", "reveal", lore="Doom")
    table.play("gun", "add_lore", kind="thread", name="MINE", hidden=True)
    table.play("gun", "reveal", lore="MINE", to=["maestro"])
    table.play("gun", "edit_sheet", who="gun", changes={"name": "Edge", "injuries": ["Bent"]})

    again = Table.new(GUN, playset=downloaded(table, "maestro"))

    [clock] = again.lore("maestro")
    assert (clock.name, clock.secret, clock.hidden, clock.filled) == ("Doom", "So", True, 0)
    assert (again.view().name, again.view().options.hand_size) == ("No: 1", 4)
    assert sheet(again, "gun") == sheet(table, "gun").model_copy(update={"injuries": []})
    with pytest.raises(NotYours):
        downloaded(table, "gun")


def test_with_no_maestro_a_download_has_only_what_that_player_may_read():
    table = table_with(lore=LORE, options={"maestro": False})
    table.play("slinger", "add_lore", kind="place", name="Well", secret="DEEP")
    file = downloaded(table, "gun")
    assert [card.name for card in read_playset(file).lore] == ["Depot", "Well"]
    assert not any(word in file for word in ("WIDOW", "FLOOD", "HOLLOW", "DEEP"))
