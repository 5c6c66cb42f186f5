"""Playsets as folders: starting a table from one, and making one from a table."""

import json

import pytest
import yaml

from sixgun import Table
from sixgun.files.playsets.reading import shipped, unpack_playset
from sixgun.kernel.errors import Malformed
from tests.folders.helpers import bring, card, edit, lore, unzipped, zipped
from tests.pictures import picture
from tests.server.helpers import refused
from tests.serving import RemoteTable

SEATS = ["maestro", "gun", "slinger"]
FOLDER = {
    "playset.yaml": "game: gun-and-slinger\nname: Salt\ncover: cover.png\n"
    "crests: {gun: crest.png}\n",
    "Places/Valley.md": "---\norder: 2\nhidden: false\npins: ['[[Zed]] at 0.5, 0.25']\n---\n"
    "![[map.png]]\nDry.",
    "People/Zed.md": "---\norder: 1\nhits: 3\n---\nOf [[Valley]].\n\n> [!secret]\n> Dead.",
    "Doom.md": "---\nsize: 6\nhunts: true\n---\n",
    **{f"{name}.png": picture(size=(9, 9 + n)) for n, name in enumerate(["cover", "crest", "map"])},
}


def start(server, body, **query):
    headers = {"Content-Type": "application/zip"}
    return server.http.post("/api/v1/tables", content=body, params=query, headers=headers)


def started(server, body):
    made = start(server, body, game="gun-and-slinger", options=json.dumps({"maestro": True}))
    table = RemoteTable(server, **made.raise_for_status().json())
    for seat in SEATS:
        table.join(seat).raise_for_status()
    return table


def prep(table):
    """The Maestro's cards and the playset's pictures, without their ids."""
    cards = lore(table, "maestro")
    names = {it["id"]: it["name"] for it in cards}
    kit = table.server.http.get(f"/api/internal/tables/{table.id}/kit", headers=table.headers(None))

    def fetch(key, seat="maestro"):
        return key and table.get(seat, f"/pictures/{key}").raise_for_status().content

    art = [kit.json()["cover"], *kit.json()["crests"].values(), *kit.json()["portraits"].values()]
    return [fetch(key, None) for key in art], [
        it
        | {"id": None, "picture": fetch(it["picture"]), "links": list(it["links"]), "earlier": []}
        | {"pins": [(pin["x"], pin["y"], names[pin["lore"]]) for pin in it["pins"]]}
        for it in cards
    ]


def test_a_zip_starts_a_table_with_its_cards_in_order_and_its_pictures(server):
    table = started(server, zipped(FOLDER))

    art, (zed, valley, doom) = prep(table)
    assert (table.view(None)["name"], len(art), all(art)) == ("Salt", 2, True)
    assert (zed["hidden"], zed["hits"], zed["secret"], zed["links"]) == (
        True,
        3,
        "Dead.",
        ["Valley"],
    )
    assert (valley["pins"], bool(valley["picture"])) == ([(0.5, 0.25, "Zed")], True)
    assert (doom["hidden"], doom["size"], doom["hunts"]) == (True, 6, True)
    assert [(it["name"], it["pins"]) for it in lore(table, "gun")] == [("Valley", [])]
    assert bring(table, FOLDER, "maestro")["unchanged"] == ["Zed", "Valley", "Doom"]


@pytest.mark.parametrize("playset", [zipped(FOLDER), "walking-pace", "sword-and-bearer"], ids=len)
def test_a_download_has_the_prep_as_it_was_written_and_none_of_the_play(server, playset):
    if isinstance(playset, str):
        table = server.table(seats=SEATS, playset=playset, maestro=True)
    else:
        table = started(server, playset)
    written = prep(table)
    cards = lore(table, "maestro")
    person, clock = (next(it for it in cards if it["kind"] == kind) for kind in ("person", "clock"))
    table.play("maestro", "reveal", lore=clock["id"])
    table.play("gun", "describe_thing", text="XYZZY")
    table.play("maestro", "set_scene", text="XYZZY at dusk")
    question = next(it for it in table.view(None)["setup"] if it["verb"] == "add_lore")
    table.play("maestro", "add_lore", kind=question["kind"], name=question["name"], text="XYZZY")
    table.play("maestro", "start_session")
    table.play("maestro", "reveal", lore=person["id"], secret=True)
    table.play("maestro", "add_enemy", name=person["name"], hits=9)
    table.play("maestro", "add_fact", text="XYZZY is so")
    table.play("maestro", "add_lore", kind="person", name="XYZZY")
    table.play("maestro", "add_lore", kind="person", name="XYZZY too", hidden=True)
    table.play("gun", "edit_sheet", who="gun", changes={"trinkets": ["XYZZY"]})
    unseen = [it for it in cards if it["kind"] == "scene"]
    for scene in unseen[:1]:
        edit(table, scene["id"], "maestro", text="XYZZY")
        table.play("maestro", "remove_lore", lore=scene["id"])
    table.play("gun", "tick", lore=clock["id"], by=2)
    edit(table, person["id"], "gun", name="XYZZY the late", text="XYZZY", pinned=True)
    edit(table, person["id"], "maestro", secret="XYZZY", picture=None)
    table.play("maestro", "remove_lore", lore=clock["id"])

    downloaded = table.get("maestro", "/playset", format="zip").raise_for_status().content

    assert "XYZZY" not in str(unzipped(downloaded)) + table.get("maestro", "/playset").text
    again = prep(started(server, downloaded))
    assert again[0] == written[0]
    assert again[1] == written[1]
    refused(table.get("gun", "/playset", format="zip"), 403)


def test_with_no_maestro_a_zip_has_only_the_cards_and_pictures_that_a_player_may_see(server):
    zed = {"People/Zed.md": "![[zed.png]]", "zed.png": picture()}
    made = start(server, zipped(FOLDER | zed), options='{"maestro": false}')
    table = RemoteTable(server, **made.raise_for_status().json())
    table.join("gun").raise_for_status()

    files = unzipped(table.get("gun", "/playset", format="zip").raise_for_status().content)

    assert [path for path in files if path.endswith(".md")] == ["Places/Valley.md"]
    assert sum(path.endswith(".webp") for path in files) == 3
    assert not any("Zed" in it for it in files.values() if isinstance(it, str))


def test_a_reward_that_was_found_is_not_on_the_next_groups_characters(server):
    table = server.table(seats=SEATS, playset="walking-pace", maestro=True)
    table.play("gun", "edit_sheet", who="gun", changes={"name": "Mine", "runes": ["Linger"]})

    mine = yaml.safe_load(table.get("maestro", "/playset").text)["characters"]["gun"][0]

    assert (mine["name"], "Linger" in str(mine)) == ("Mine", False)


def test_what_is_written_between_sessions_on_a_hidden_card_is_prep(server):
    table = started(server, zipped(FOLDER))
    table.play("maestro", "start_session")
    table.play("maestro", "end_session", answers=[False] * 4)
    edit(table, "Zed", "maestro", text="Reworked.")
    table.play("maestro", "add_lore", kind="scene", name="Next week", hidden=True)
    table.play("maestro", "reveal", lore="Next week")

    cards = yaml.safe_load(table.get("maestro", "/playset").text)["lore"]

    assert [(it["name"], it.get("text"), it.get("hidden")) for it in cards] == [
        ("Zed", "Reworked.", True),
        ("Valley", "Dry.", None),
        ("Doom", None, True),
        ("Next week", None, True),
    ]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"playset.yaml": None}, "no playset.yaml at its top"),
        ({"cover.png": None}, "Line 3: 'cover' names 'cover.png', which is no picture"),
        ({"playset.yaml": "game: grit\nname: A\ncrests: {gun: crest.png}"}, "'gun' is no seat"),
        ({"playset.yaml": "game: grit\nname: A\nportraits: {Zed: map.png}"}, "no ready-made"),
        ({"Long.md": "x" * 100_001}, "Long.md: It is longer"),
    ],
)
def test_a_faulty_folder_is_refused_with_the_cause(changes, cause):
    files = {path: it for path, it in (FOLDER | changes).items() if it is not None}
    with pytest.raises(Malformed, match=cause):
        unpack_playset(zipped(files))


def test_one_file_cannot_name_a_picture():
    with pytest.raises(Malformed, match="Give the whole folder"):
        unpack_playset(FOLDER["playset.yaml"])


def test_the_library_takes_a_folder_and_its_save_has_the_pictures(tmp_path):
    for path, content in FOLDER.items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_bytes(content if isinstance(content, bytes) else content.encode())

    table = Table.loads(Table.new("gun-and-slinger", playset=tmp_path).dumps())

    assert [bool(it.picture) for it in table.lore()] == [True]
    assert len(json.loads(table.dumps())["pictures"]) == 3


@pytest.mark.parametrize("name", shipped())
def test_a_shipped_adventure_is_illustrated_at_a_modest_weight(name):
    playset, _, pictures, left_out = unpack_playset(name)

    shown = [it for it in playset.lore if it.kind in ("person", "place", "scene")]
    assert all(it.picture in pictures and it.alt for it in shown)
    own = playset.characters
    cast = own if isinstance(own, list) else [*own.gun, *own.slinger]
    assert (len(cast) >= 4, {it.name for it in cast}) == (True, playset.portraits.keys())
    assert (left_out, playset.cover in pictures) == ([], True)
    assert sum(map(len, pictures.values())) < 450_000


def test_a_ready_made_character_has_their_portrait(server):
    table = server.table(seats=SEATS, playset="sword-and-bearer", maestro=True)

    portraits = table.view(None)["staging"]["portraits"]

    assert portraits.keys() == {"gun", "slinger"}
    assert table.get(None, f"/pictures/{portraits['gun']['picture']}").is_success
    refused(table.get("gun", f"/pictures/{card(table, 'The Keep', 'maestro')['picture']}"), 404)


def on_offer(table):
    (buy,) = (offer for offer in table.view("gun").offers if offer.verb == "buy")
    return {choice.value for slot in buy.slots if slot.name == "like" for choice in slot.choices}


def test_the_shop_has_no_reward_and_no_stock_power_that_the_playset_turns_off():
    position = {"scene": {"braids": 20}}
    tarry, siege = (
        Table.new("gun-and-slinger", playset=name, position=position)
        for name in ("walking-pace", "sword-and-bearer")
    )

    assert ("Hair Trigger" in on_offer(tarry), "Linger" in on_offer(tarry)) == (True, False)
    assert ("Hair Trigger" in on_offer(siege), "Sever" in on_offer(siege)) == (False, True)
    tarry.play("gun", "buy", item="rune", name="Linger")
    assert tarry.view("gun").sheets["gun"].powers == {}
    tarry.play(
        "slinger", "edit_sheet", who="slinger", changes={"trinkets": ["Night Drops: a flask"]}
    )
    assert tarry.view("gun").sheets["slinger"].powers["Night Drops"].effect.heal == 2


@pytest.mark.parametrize(
    "changes",
    [
        {"runes": ["Linger"], "powers": {"Linger": {"text": "A guess", "effect": {"draw": 1}}}},
        {"runes": ["Linger: I call my bullets by name"]},
    ],
    ids=["made from another power", "written over another line"],
)
def test_a_reward_is_the_playsets_power_however_its_line_was_written(changes):
    table = Table.new("gun-and-slinger", playset="walking-pace")

    table.play("gun", "edit_sheet", who="gun", changes=changes)
    assert table.view("gun").sheets["gun"].powers["Linger"].text.startswith("Your shot hangs")

    table.play("gun", "edit_sheet", who="gun", changes={"powers": {"Linger": {"text": "Mine"}}})
    table.play("gun", "edit_sheet", who="gun", changes={"runes": ["Linger: reworded"]})
    assert table.view("gun").sheets["gun"].powers["Linger"].text == "Mine"
