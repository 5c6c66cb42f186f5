import json
import socket
from contextlib import ExitStack, contextmanager, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from sixgun.hosting.saving import save_checks
from sixgun.kernel.errors import TooLarge
from sixgun.tables.snapshot import Snapshot
from tests.server.helpers import metric, refused, stored, thrown_out, until
from tests.serving import PATIENCE, Server, receive

TIGHT = {
    "SOCKETS_PER_LINK": "2",
    "SOCKETS_PER_ADDRESS": "3",
    "CLIENT_TIMEOUT": "1",
    "IDLE_TIMEOUT": "0.2",
}


@pytest.fixture(scope="module")
def tight(tmp_path_factory):
    env = {f"SIXGUN_{name}": value for name, value in TIGHT.items()}
    with Server(tmp_path_factory.mktemp("tight"), ["--no-browser", "--metrics"], env=env) as server:
        yield server
    assert "Traceback" not in server.log, server.log


@contextmanager
def upload(server, route, length):
    """Says that a body is coming, and sends none."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as raw:
        head = f"POST /api/v1/{route} HTTP/1.1\r\nHost: here\r\nContent-Length: {length}\r\n"
        raw.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
        with raw.makefile("rb") as answer:
            yield (int(line.split()[1]) for line in answer if line.startswith(b"HTTP/"))


def test_sockets_are_limited_by_link_and_by_address_until_one_closes(tight):
    table = tight.table(seats=["gun"])
    with ExitStack() as sockets:
        for seat, let_in in [(None, 1), (None, 1), (None, 0), ("gun", 1), ("gun", 0)]:
            live = sockets.enter_context(table.connect())
            with suppress(ConnectionClosed):
                live.send(json.dumps({"token": table.token(seat)}))
            assert "view" in receive(live) if let_in else thrown_out(live) == ("too_fast", 4429)
        assert metric(tight, "sixgun_sockets") == 3

    until(lambda: metric(tight, "sixgun_sockets") == 0)
    with table.live(None) as live:
        assert "view" in receive(live)


@pytest.mark.parametrize(
    ("route", "length"), [("tables", 2**20 + 1), ("imports", 3 * (256 + 96) * 2**20 + 1)]
)
def test_a_body_that_says_it_is_too_large_is_refused_unread(tight, route, length):
    with upload(tight, route, length) as statuses:
        assert next(statuses) == 413


def test_large_imports_come_one_at_a_time_and_one_that_stalls_gives_up_its_place(tight):
    with upload(tight, "imports", 2**21) as first:
        assert next(first) == 100
        with upload(tight, "imports", 2**21) as second:
            assert next(second) == 429
        assert next(first) == 408

    with upload(tight, "imports", 2**21) as third:
        assert next(third) == 100


def test_an_idle_table_leaves_memory_and_comes_back_as_it_was(tight):
    idle, watched = tight.table(seats=["gun"]), tight.table(seats=["gun"])
    said = idle.play("gun", "say", text="Howdy")
    with watched.live("gun") as live:
        receive(live)

        until(lambda: metric(tight, "sixgun_tables_in_memory") == 1)

        assert watched.play("gun", "say", text="Still here") == receive(live)
    until(lambda: metric(tight, "sixgun_tables_in_memory") == 0)
    assert idle.view("gun") == said["view"]


def test_metrics_are_opt_in_and_name_no_table(tight, server):
    moves = 'sixgun_request_duration_seconds_count{route="play",status="200"}'
    table = tight.table(seats=["gun"])
    table.play("gun", "say", text="Howdy")
    before = metric(tight, moves)

    table.play("gun", "say", text="Howdy")
    tight.http.get(f"/{table.id}")

    assert metric(tight, moves) == before + 1
    assert table.id not in tight.http.get("/metrics").text
    refused(server.http.get("/metrics"), 404)


def test_a_sheet_has_a_total_size_however_it_arrives(server, table):
    before, trinkets = stored(table), ["g" * 10_000] * 21

    edit = table.send(
        "slinger", "edit_sheet", {"who": "slinger", "changes": {"trinkets": trinkets}}
    )

    assert "sheet holds at most" in refused(edit, 413)
    assert stored(table) == before
    save = table.export().json()
    save["state"]["sheets"]["slinger"]["trinkets"] = trinkets
    assert "sheet holds" in refused(server.http.post("/api/v1/imports", json=save), 413)


def with_trinkets(snapshot, seat, letters):
    changes = {"trinkets": [letter * 10_000 for letter in letters]}
    return snapshot.play(seat, "edit_sheet", {"who": seat, "changes": changes}).snapshot


def test_a_full_sheet_cannot_grow_but_can_shrink(monkeypatch):
    monkeypatch.setattr(save_checks, "LARGEST_SHEET", 100_000)
    full = with_trinkets(Snapshot.new("gun-and-slinger"), "slinger", "a" * 18)
    full = with_trinkets(full, "slinger", "b" * 18)

    with pytest.raises(TooLarge, match="A sheet holds at most"):
        save_checks.check_room(full, with_trinkets(full, "slinger", "b" * 19), "edit_sheet")
    save_checks.check_room(full, with_trinkets(full, "slinger", "b" * 17), "edit_sheet")


def test_a_heavy_undo_history_loses_its_oldest_steps():
    snapshot = Snapshot.new("gun-and-slinger")
    for letter in "abcdefghijklmnop":
        snapshot = save_checks.fit_to_save(with_trinkets(snapshot, "slinger", letter * 19))

    assert 5 < len(snapshot.state.history) < 15
    undone = Snapshot.open(snapshot.model_dump()).play("slinger", "undo", {}).snapshot
    assert undone.state.sheets["slinger"].trinkets[0][0] == "o"
