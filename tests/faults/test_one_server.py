import json
import sys
from pathlib import Path

import pytest

from tests.faults.killing import kill_under_load
from tests.server.helpers import POSITION, SEATS, refused, seqs, sql, stored
from tests.serving import Server, receive


def test_a_kill_in_mid_blind_pay_keeps_the_reshuffle_and_the_face_down_card(own_server):
    empty_deck = {"zones": POSITION["zones"] | {"deck": ""}, "rest": "discard"}
    table = own_server.table(seats=SEATS, position=empty_deck, maestro=True, jokers=0)
    table.play("maestro", "call_blind_pay", cost=6)
    committed = table.send("gun", "commit", {"card": "5h"}, key="k").json()

    def everything():
        return stored(table), [(table.view(s), table.journal(s)) for s in (*SEATS, None)]

    before = everything()
    own_server.restart()

    assert everything() == before
    zones = table.view("gun")["zones"]
    assert (zones["deck"]["count"], zones["committed:gun"]["cards"]) == (43, ["5h"])
    assert table.send("gun", "commit", {"card": "5h"}, key="k").json() == committed
    table.play("slinger", "commit", card="6c")
    assert table.play("slinger", "settle")["view"]["pending"] is None


def test_kills_under_load_lose_no_move_that_was_answered(where, tmp_path):
    with Server(tmp_path, db=where) as server:
        tables = [server.table(seats=["gun"]) for _ in range(4)]

        for moves in (10, 25):
            tally = kill_under_load(server, tables, moves)

            assert tally["answered"] >= moves
            assert (tally["lost"], tally["doubled"]) == (0, 0)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can limit another process's files.")
def test_a_full_disk_refuses_moves_until_there_is_room(tmp_path):
    import resource

    def allow(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with Server(tmp_path) as server:
        table = server.table(seats=SEATS, position=POSITION, maestro=True)
        before = stored(table), table.view("gun")
        with table.live("slinger") as socket:
            receive(socket)
            # The kernel then refuses the write-ahead log, as it does when there is no space.
            allow(4096)

            for answer in (
                table.send("gun", "play_jack", {"card": "Jd"}, key="k"),
                server.http.post("/api/v1/tables", json={"game": "grit"}),
                server.http.get("/healthz"),
            ):
                assert "cannot use its database" in refused(answer, 503)
            assert (stored(table), table.view("gun")) == before

            allow(resource.RLIM_INFINITY)
            assert server.http.get("/healthz").is_success
            said = table.send("gun", "say", {"text": "Howdy"}, key="k").json()
            assert receive(socket)["entries"] == said["entries"]
        server.restart()
        assert table.view("gun") == said["view"]
    assert "The database failed" in server.log


def test_a_bug_in_the_rules_leaves_its_table_as_it_was(tmp_path):
    with Server(tmp_path, command=[sys.executable, Path(__file__).with_name("buggy.py")]) as server:
        table = server.table(seats=SEATS, position=POSITION, maestro=True)
        before = stored(table), table.view("gun")
        with table.live("slinger") as socket:
            receive(socket)

            for bug in (f"raise {table.invite}", "lose a card", "spoil a view"):
                answer = table.send("gun", "say", {"text": bug})
                refused(answer, 500, "bug")
                assert answer.headers["X-Content-Type-Options"] == "nosniff"
                assert (stored(table), table.view("gun")) == before

            said = table.play("gun", "say", text="Howdy")
            assert receive(socket)["entries"] == said["entries"]
    assert "RuntimeError: raise [secret]" in server.log


def test_a_move_that_cannot_be_saved_is_shown_to_nobody(own_server):
    table = own_server.table(seats=SEATS, position=POSITION, maestro=True)
    before = stored(table), table.view("gun")
    # The key is the last thing written, so all the rest has to be rolled back.
    failing = "BEFORE INSERT ON receipts BEGIN SELECT RAISE(ABORT, 'disk is full'); END"
    sql(own_server, f"CREATE TRIGGER failing {failing}")

    with table.live("gun") as socket:
        receive(socket)
        refused(table.send("gun", "play_jack", {"card": "Jd"}, key="k"), 503, "unavailable")
        assert (stored(table), table.view("gun")) == before
        assert "disk is full" in own_server.log

        sql(own_server, "DROP TRIGGER failing")
        retried = table.send("gun", "say", {"text": "Howdy"}, key="k")
        assert receive(socket) == retried.json()


def test_two_servers_on_one_file_never_overwrite_each_other(own_server, tmp_path):
    table = own_server.table(seats=["gun"])
    (tmp_path / "second").mkdir()
    flags = ("--no-browser", "--db", own_server.db)

    with Server(tmp_path / "second", flags) as second:
        for number, server in enumerate([second, own_server, own_server, second, own_server]):
            table.server = server
            # Each even command is sent again as the next, perhaps to the other server.
            table.send("gun", "say", {"text": str(number // 2)}, key=str(number // 2))

    journal = table.journal("gun", after=1)
    assert [entry["data"]["text"] for entry in journal] == ["0", "1", "2"]
    assert seqs(journal) == [2, 3, 4]


@pytest.mark.parametrize(
    ("damage", "status"), [("UPDATE tables SET version = 99", 503), ("DELETE FROM tables", 404)]
)
def test_a_table_damaged_while_open_is_refused_and_not_retried_for_ever(server, damage, status):
    table = server.table(seats=["gun"])
    sql(server, f"{damage} WHERE id = ?", table.id)

    refused(table.send("gun", "say", {"text": "Howdy"}), status)


@pytest.mark.parametrize("state", ["{", json.dumps({"format": 999})])
def test_a_table_that_cannot_be_opened_is_left_alone_and_harms_no_other(server, state):
    table = server.table()
    sql(server, "UPDATE tables SET state = ? WHERE id = ?", state, table.id)
    before = stored(table)

    refused(table.join("gun"), 503)

    assert stored(table) == before
    assert f"Table {table.id} cannot be opened" in server.log
    assert server.table().join("gun").status_code == 201
