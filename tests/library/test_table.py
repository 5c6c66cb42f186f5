import json

import pytest

from sixgun import IllegalMove, Table
from tests.games.helpers import (
    count,
    everything,
    grit,
    gun_and_slinger,
    holds,
    sheet,
)


def opening_hands(seed):
    table = Table.new("gun-and-slinger", {"auto_pair": False}, seed=seed)
    table.play("maestro", "start_session")
    return [table.view(seat).zones[f"hand:{seat}"].cards for seat in ("gun", "slinger", "maestro")]


def test_a_deal_repeats_only_with_the_same_seed():
    assert opening_hands(0) == opening_hands(0) != opening_hands(1)
    assert opening_hands(None) != opening_hands(None)


def test_no_seat_is_sent_the_seed():
    table = Table.new("gun-and-slinger", seed=987654321987)
    table.play("maestro", "start_session")
    assert "987654321987" not in everything(table, "maestro")


def test_play_gives_the_new_entries_as_that_seat_sees_them():
    table = gun_and_slinger("Jc")
    table.play("maestro", "say", text="Well?")
    entries = table.play("gun", "play_jack", card="Jc")
    assert entries == table.journal("gun")[1:] != table.journal("slinger")[1:]


def test_changing_a_view_or_an_entry_does_not_change_the_table():
    table = gun_and_slinger("Jc", scene={"enemies": [{"name": "Wolf"}]})
    entries = table.play("gun", "play_jack", card="Jc")
    saved, view = table.dumps(), table.view("gun")
    view.zones["hand:gun"].cards.clear()
    view.sheets["gun"].injuries.append("Rust")
    view.scene.enemies[0].hits = 9
    entries[0].data["cards"].clear()
    assert table.dumps() == saved


def test_each_procedure_has_an_id_of_its_own():
    table, ids = gun_and_slinger(), []
    for _ in range(2):
        table.play("maestro", "call_check", actor="gun")
        ids.append(table.view().pending)
        table.play("gun", "fish", ask="slinger", rank="9")
        assert table.view().pending == ids[-1]
        table.play("maestro", "cancel")
    assert len({None, *ids}) == 3


def test_commands_take_cards_and_ranks_as_people_type_them():
    table = gun_and_slinger("Jh 2s", deck="5c 6c 7c")
    table.play("gun", "play_jack", card="jack of hearts")
    table.play("maestro", "fish", ask="gun", rank="sixes")
    assert holds(table, "hand:maestro", "4s 6c")


def test_a_position_fires_no_rule_and_gives_the_documented_defaults():
    table = Table.new("gun-and-slinger", position={"zones": {"hand:gun": "7c 7d"}})
    assert holds(table, "hand:gun", "7c 7d")
    assert (count(table, "hand:slinger"), count(table, "deck"), table.journal()) == (0, 52, [])
    filled = {field: value for field, value in sheet(table, "gun") if value}
    assert filled == {
        "scrape_capacity": 3,
        "twist_capacity": 3,
        "connection": "limited",
        "status": "alive",
    }


@pytest.mark.parametrize(
    "position",
    [
        {"zones": {"hand:gun": "As", "deck": "As"}},
        {"zones": {"hand:gun": "1s"}},
        {"zones": {"hand:sheriff": "As"}},
        {"zones": {"cache:gun": "7c"}},
        {"sheets": {"maestro": {}}},
        {"sheets": {"gun": {"wings": 2}}},
        {"scene": {"braids": -1}},
        {"rest": "sleeve"},
    ],
)
def test_an_impossible_position_is_refused(position):
    with pytest.raises(IllegalMove):
        Table.new("gun-and-slinger", position=position)


@pytest.mark.parametrize(
    ("game", "options", "named"), [("snap", {}, "snap"), ("grit", {"wild": 1}, "wild")]
)
def test_an_unknown_game_or_house_rule_is_named(game, options, named):
    with pytest.raises(IllegalMove, match=named):
        Table.new(game, options)


def test_a_save_keeps_a_face_down_card_and_each_seats_own_journal():
    table = gun_and_slinger("5h 2s")
    table.play("maestro", "call_blind_pay", cost=5)
    table.play("gun", "commit", card="5h")
    loaded = Table.loads(table.dumps())
    for seat in ("gun", "slinger", "maestro", None):
        assert everything(loaded, seat) == everything(table, seat)


def test_a_damaged_or_newer_save_is_refused_in_words():
    saved = grit().dumps()
    changed = [
        json.dumps(json.loads(saved) | bad)
        for bad in ({"format": 999}, {"state": {}}, {"journal": 1})
    ]
    for text in ("", "[]", saved[:-20], *changed):
        with pytest.raises(IllegalMove, match="save"):
            Table.loads(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_save_loads_however_an_editor_encoded_it(encoding):
    table = grit()
    table.play("house", "say", text="Señor 🐎")
    assert Table.loads(table.dumps().encode(encoding)).dumps() == table.dumps()
    assert Table.loads(f"\N{BYTE ORDER MARK}{table.dumps()}").dumps() == table.dumps()


@pytest.mark.parametrize("at", ["2031-01-02T05:30:00+05:30", "2031-01-02T00:00:00"])
def test_a_journals_times_are_read_as_utc(at):
    table = grit()
    table.play("house", "say", text="Noon")
    save = json.loads(table.dumps())
    save["journal"][0]["at"] = at
    entry = Table.loads(json.dumps(save)).journal()[0]
    assert entry.model_dump(mode="json")["at"] == "2031-01-02T00:00:00Z"
