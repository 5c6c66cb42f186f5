"""Lore and pictures by HTTP and by socket, and in the database."""

import json
from dataclasses import replace

import pytest

from sixgun import RemoteTable, Table
from sixgun.files.pictures import made_small
from tests.pictures import claiming, noise, opened, picture, upload
from tests.server.helpers import POSITION, SEATS, imported, refused, sql, together
from tests.server.lean import lean
from tests.server.test_hidden_prep import sit_as_host
from tests.serving import Server


def lore(table, seat):
    return table.get(seat, "/lore").raise_for_status().json()["lore"]


def add(table, seat, name, **more):
    table.play(seat, "add_lore", **{"kind": "handout", "name": name} | more)
    return lore(table, seat)[-1]["id"]


def uploaded(table, seat, file=None):
    return upload(table, seat, file or picture()).raise_for_status().json()["id"]


def may_fetch(table, key, *seats):
    return [
        seat
        for seat in seats or (None, "host", *SEATS)
        if table.get(seat, f"/pictures/{key}").is_success
    ]


def test_prep_reaches_no_other_token_by_any_route_but_the_export(table):
    with lean(table, "gun") as gun, lean(table, "maestro") as maestro:
        key = add(
            table, "maestro", "Xyzzy", hidden=True, pinned=True, picture=uploaded(table, "maestro")
        )
        while "lore" not in (told := maestro.hear()):
            pass
        assert told["lore"][key]["name"] == "Xyzzy"
        while gun.held["version"] < maestro.held["version"]:
            assert gun.hear() == {"changes": [[["version"], gun.held["version"]]], "entries": []}
    for who in (None, "host", "gun"):
        routes = ["", "/lore", "/journal", "/story"]
        answers = [table.get(who, route) for route in routes] + [
            table.get(who, "/lore", removed=True)
        ]
        names = f"/api/internal/tables/{table.id}/names"
        answers.append(table.server.http.get(names, headers=table.headers(who)))
        assert not any(key in it.raise_for_status().text or "Xyzzy" in it.text for it in answers)
        with lean(table, who) as arriving:
            assert arriving.lore == {}
    assert table.journal("maestro", q="xyzzy") == []
    assert "Xyzzy" not in table.get("maestro", "/story").text
    assert "Xyzzy" in table.export().text
    assert "hidden card" in table.journal(None)[-1]["text"]


def test_a_picture_is_fetched_only_by_those_who_may_see_something_that_shows_it(table):
    key, again = uploaded(table, "maestro"), uploaded(table, "maestro")
    assert (key != again, may_fetch(table, key)) == (True, ["maestro"])
    assert refused(table.get("gun", f"/pictures/{key}"), 404) == refused(
        table.get("gun", "/pictures/0"), 404
    )
    theft = [
        table.send("gun", "add_lore", {"kind": "thing", "name": "A", "picture": it})
        for it in (key, "0")
    ]
    assert refused(theft[0], 409) == refused(theft[1], 409)

    card = add(table, "maestro", "The map", hidden=True, picture=key)
    table.play("maestro", "reveal", lore=card, to=["gun"])
    assert may_fetch(table, key) == ["gun", "maestro"]
    table.play("maestro", "remove_lore", lore=card)
    assert may_fetch(table, key) == ["maestro"]
    table.play("maestro", "set_picture", of="scene", picture=key)
    assert len(may_fetch(table, key)) == 5
    refused(table.send("gun", "set_picture", {"of": "slinger", "picture": key}), 409)


def test_a_bad_upload_is_refused_and_a_small_copy_is_small(table):
    refused(upload(table, None, picture()), 403)
    refused(upload(table, "gun", b"%PDF-1.7"), 422)
    refused(upload(table, "gun", claiming(9000, 9000)), 413)
    answer = table.get(
        "gun", f"/pictures/{uploaded(table, 'gun', picture(size=(900, 600)))}", small=True
    )
    assert (answer.headers["Content-Type"], opened(answer.content).width) == ("image/webp", 320)


def test_a_seat_has_a_share_of_the_room_and_unused_pictures_make_way(tmp_path):
    # The Maestro has two thirds of it, which is enough for two.
    room = len(made_small(noise(0))) * 4
    with Server(tmp_path, env={"SIXGUN_PICTURE_ROOM": str(room)}) as server:
        table = server.table(seats=SEATS, position=POSITION)
        shown, unused = (uploaded(table, "maestro", noise(n)) for n in (1, 2))
        add(table, "maestro", "A", hidden=True, picture=shown)
        add(table, "maestro", "B", hidden=True, picture=uploaded(table, "maestro", noise(3)))

        assert "SIXGUN_PICTURE_ROOM" in refused(upload(table, "maestro", noise(4)), 413)
        assert [may_fetch(table, key, "maestro") for key in (shown, unused)] == [["maestro"], []]
        uploaded(table, "gun")
        assert sql(server, "SELECT count(*) FROM pictures") == [(3,)]
        server.restart()
        assert len(table.export().json()["pictures"]) == 3


def test_a_picture_that_was_taken_off_its_card_is_the_last_to_make_way(tmp_path):
    room = len(made_small(noise(0))) * 4
    with Server(tmp_path, env={"SIXGUN_PICTURE_ROOM": str(room)}) as server:
        table = server.table(seats=SEATS, position=POSITION)
        taken_off, unused = (uploaded(table, "maestro", noise(n)) for n in (1, 2))
        card = add(table, "maestro", "Map", picture=taken_off)
        table.play("gun", "edit_lore", lore=card, changes={"picture": None})

        add(table, "maestro", "B", picture=uploaded(table, "maestro", noise(3)))
        assert [may_fetch(table, it, "maestro") for it in (taken_off, unused)] == [["maestro"], []]
        uploaded(table, "maestro", noise(4))
        assert may_fetch(table, taken_off, "maestro") == []


def test_a_photograph_of_many_bytes_is_taken(table):
    assert uploaded(table, "gun", picture("JPEG") + bytes(30 * 2**20))


def test_a_thumbnail_is_made_once_and_goes_with_its_picture(where, tmp_path):
    with Server(tmp_path, db=where) as server:
        table = server.table(seats=["gun"])
        key = uploaded(table, "gun", picture(size=(900, 600)))

        def thumbnail():
            return table.get("gun", f"/pictures/{key}", small=True).raise_for_status().content

        (first,) = set(together(*[thumbnail] * 4))
        sql(server, "UPDATE pictures SET webp = ?", b"Nothing could be made from this")

        assert (thumbnail(), opened(first).width) == (first, 320)
        table.ask("DELETE", "host").raise_for_status()
        assert sql(server, "SELECT count(*) FROM thumbnails") == [(0,)]


def test_grit_players_share_by_who_is_there_and_never_by_what_the_house_hides(tmp_path):
    def how_many_fit(table, seat):
        count = 0
        while (answer := upload(table, seat, noise(count))).is_success:
            add(table, seat, "Mine", hidden=True, picture=answer.json()["id"])
            count += 1
            assert count < 9
        refused(answer, 413)
        return count

    # The players' third is enough for two.
    room = int(len(made_small(noise(0))) * 7)
    with Server(tmp_path, env={"SIXGUN_PICTURE_ROOM": str(room)}) as server:
        table = server.table("grit", ["house", "p1"])
        assert [how_many_fit(table, seat) for seat in ("house", "p1")] == [4, 2]
        table.join("p2").raise_for_status()
        assert how_many_fit(table, "p2") == 1

        table.ask("DELETE", "host", "/seats/p1").raise_for_status()
        table.join("p1").raise_for_status()
        assert how_many_fit(table, "p1") == 1


def test_it_is_all_on_every_node_in_an_export_and_in_the_keepsake(where, tmp_path):
    with Server(tmp_path / "a", db=where) as one, Server(tmp_path / "b", db=where) as other:
        here = one.table(seats=SEATS, position=POSITION)
        there, key = replace(here, server=other), uploaded(here, "maestro")
        first = add(there, "maestro", "The *map*", text="**Dry** <b>", picture=key, alt="A map")
        add(here, "maestro", "Prep", hidden=True, secret="Soon")
        there.play("gun", "edit_lore", lore=first, changes={"pinned": True})
        here.play("maestro", "flip")
        assert lore(here, "maestro") == lore(there, "maestro")

        by_the_library = Table.loads(there.export().text).dumps()
        copy = imported(one, by_the_library)

        assert lore(copy, "maestro") == lore(here, "maestro")
        assert (
            copy.get(None, f"/pictures/{key}").content == here.get(None, f"/pictures/{key}").content
        )
        page = copy.get("maestro", "/story", format="html").text
        assert "<b>The *map*:</b> <span><strong>Dry</strong> &lt;b&gt;" in page
        assert ('alt="A map"' in page, "data:image/webp" in page, "Prep" in page) == (
            True,
            True,
            False,
        )
        with RemoteTable(copy.link("gun")) as remote:
            assert [card.name for card in remote.lore()] == ["The *map*"]
        copy.ask("DELETE", "host").raise_for_status()
        assert sql(one, "SELECT count(*) FROM pictures") == [(1,)]


@pytest.mark.parametrize("file", ["", "!!", "R0lGODlh"])
def test_an_import_with_a_spoiled_picture_is_refused(table, file):
    key, save = uploaded(table, "gun"), table.export().json()
    save["pictures"][key] = file
    answer = table.server.http.post("/api/v1/imports", content=json.dumps(save))
    assert "picture" in refused(answer, 422)


def test_forgetting_keeps_a_players_secrets_from_the_next_but_not_a_game_masters_prep(table):
    key = uploaded(table, "gun")
    add(table, "gun", "Mine", hidden=True, picture=key)
    add(table, "gun", "Ours", secret="A spy")
    table.play("maestro", "reveal", lore=add(table, "maestro", "Prep", hidden=True), to=["gun"])

    for seat in ("gun", "maestro"):
        table.ask("DELETE", "host", f"/seats/{seat}").raise_for_status()
        sit_as_host(table, seat)

    assert [(card["name"], card["secret"]) for card in lore(table, "gun")] == [("Ours", None)]
    assert [card["name"] for card in lore(table, "maestro")] == ["Ours", "Prep"]
    assert (may_fetch(table, key), "A spy" in table.export().text) == ([], True)


def test_a_search_finds_its_words_in_any_order(table):
    table.play("gun", "say", text="The deacon burned the depot")
    found = [len(table.journal(None, q=words)) for words in ("depot DEACON", "depot mayor")]
    assert found == [1, 0]
