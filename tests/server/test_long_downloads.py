"""Stories, exports and imports that are too long to hold, and readers who are slow to take them."""

import json
import socket
from base64 import b64decode
from contextlib import ExitStack, contextmanager

import httpx
import pytest

from sixgun import Table
from tests.pictures import noise, upload
from tests.server.helpers import chat, imported, refused, sql, together, until
from tests.serving import PATIENCE, Server


def long_save(entries, text):
    table = Table.new("grit")
    table.join("p1", "Jo")
    table.play("p1", "say", text=text)
    save = json.loads(table.dumps())
    journal = [save["journal"][-1] | {"seq": seq + 1} for seq in range(entries)]
    return json.dumps(save | {"journal": journal, "seq": entries})


@contextmanager
def begun(table, method, route, seat="host"):
    """Starts a download, and leaves it unread behind a small window."""
    small = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 65536)]
    with (
        httpx.Client(transport=httpx.HTTPTransport(socket_options=small), timeout=PATIENCE) as http,
        http.stream(
            method, table.server.url + table.path + route, headers=table.headers(seat)
        ) as it,
    ):
        yield it.raise_for_status()


@pytest.fixture
def long(server):
    """Its export is more than a socket's buffers hold."""
    return imported(server, long_save(800, "x" * 9_990))


def test_slow_readers_hold_up_nobody_and_are_made_no_more_than_they_take(server, long):
    other = server.table(seats=["gun"])
    with ExitStack() as slow:
        exports = [slow.enter_context(begun(long, "POST", "/export")) for _ in range(3)]

        for route in ("/lore", "/story"):
            other.get("gun", route).raise_for_status()
        reword = "UPDATE journal SET record = replace(record, 'xxx', 'new') WHERE seq = 800"
        sql(server, f"{reword} AND table_id = ?", long.id)

        journal = Table.loads(exports[0].read()).journal()
    assert (len(journal), "new" in journal[799].text) == (801, True)


def test_lore_and_playsets_do_not_wait_for_stories(server):
    # Markdown that is slow to read.
    wordy, other = imported(server, long_save(60, "*a* " * 600)), server.table(seats=["maestro"])
    finished = []

    def fetch(table, seat, route):
        table.get(seat, route).raise_for_status()
        finished.append(route)

    def small_things():
        for route in ("/lore", "/lore", "/playset", "/lore"):
            fetch(other, "maestro", route)

    together(*[lambda: fetch(wordy, None, "/story")] * 2, small_things)

    assert finished[-2:] == ["/story", "/story"]


def test_a_download_whose_table_is_deleted_does_not_look_whole(server, long):
    with begun(long, "POST", "/export") as export:
        long.ask("DELETE", "host").raise_for_status()
        with pytest.raises(httpx.RemoteProtocolError):
            export.read()


def test_a_picture_that_is_dropped_during_an_export_is_left_out_of_it(server, table):
    key, save = upload(table, "maestro", noise(0, 900)).json()["id"], table.export().json()
    copies = [f"copy{number:02}" for number in range(16)]
    save["uploads"] = [save["uploads"][0] | {"id": each} for each in copies]
    save["pictures"] = dict.fromkeys(copies, webp := save["pictures"][key])
    full = imported(server, json.dumps(save))

    with begun(full, "POST", "/export") as export:
        sql(server, "DELETE FROM pictures WHERE id = ?", copies[-1])
        copy = imported(server, export.read())

    assert copy.export().json()["pictures"] == dict.fromkeys(copies[:-1], webp)
    assert copy.get("maestro", f"/pictures/{copies[0]}").content == b64decode(webp)
    assert sql(server, "SELECT count(*) FROM pictures WHERE table_id = ?", copy.id) == [(15,)]


def test_a_table_that_played_on_when_full_comes_back_by_the_same_route(where, tmp_path):
    small = {"SIXGUN_TABLE_SIZE": "100kB", "SIXGUN_PICTURE_ROOM": "3kB"}
    with Server(tmp_path, db=where, env=small) as server:
        table = server.table("grit", ["house", "p1"])
        chat(table, 4, "p1", "x" * 9_990)
        refused(table.send("p1", "say", {"text": "More"}), 413)
        table.play("p1", "add_limit", kind="line", text="y" * 9_990)

        copy = imported(server, table.export().text.encode("utf-16"))

        assert copy.journal("p1") == table.journal("p1")
        too_long = server.http.post("/api/v1/imports", content=long_save(10, "x" * 9_990))
        assert "sixgun import" in refused(too_long, 413)
        assert sql(server, "SELECT count(*) FROM tables") == [(2,)]


def test_an_import_is_saved_as_it_arrives_and_removed_if_it_never_ends(server):
    def arriving():
        entries = "SELECT count(*) FROM journal JOIN tables ON id = table_id WHERE version < 0"
        return sql(server, entries)[0][0]

    def cut_short():
        yield long_save(60, "x" * 9_990).encode()[:-50]
        until(arriving)

    assert "cut short" in refused(server.http.post("/api/v1/imports", content=cut_short()), 422)
    assert not arriving()


def test_an_entry_that_is_marked_much_later_is_set_large_and_a_spark_is_left_out(server):
    table = imported(server, long_save(700, "Howdy"))
    table.join("house").raise_for_status()
    table.play("house", "remember", seq=2)
    table.play("house", "spark")
    idea = table.play("house", "show_spark")["entries"][0]["data"]["text"]

    story = table.get(None, "/story").text

    assert (story.count("\n> "), story.count("Howdy"), idea[:20] in story) == (1, 700, False)
