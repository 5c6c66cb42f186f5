"""`sixgun backup` and `sixgun transfer`."""

import sys
import threading
from dataclasses import replace

import pytest

from sixgun.store.sqlite import open_sqlite
from tests.cli.running import mistake, sixgun
from tests.server.helpers import POSITION, SEATS, seqs, sql, together
from tests.serving import Server

pytestmark = pytest.mark.thorough


def test_a_backup_made_during_play_can_be_served(where, tmp_path):
    backup, done = tmp_path / "it's a backup.db", threading.Event()

    def talk():
        for _ in range(900):
            table.play("gun", "say", text="Howdy")
            if done.wait(0.005):
                break

    def back_up():
        try:
            return sixgun("backup", backup, "--db", where)
        finally:
            done.set()

    with Server(tmp_path, db=where) as server:
        table = server.table(seats=["gun"])
        _, result = together(talk, back_up)
        played = table.journal("gun", limit=1000)

    assert (result.returncode, result.stderr) == (0, "")
    assert list(tmp_path.glob("it's*")) == [backup]
    with Server(tmp_path, db=backup) as table.server:
        kept = table.journal("gun", limit=1000)
        assert kept == played[: len(kept)]
        assert seqs(table.play("gun", "say", text="Back")["entries"]) == [len(kept) + 1]
    assert len(kept) > 1


def test_a_backup_overwrites_nothing_and_leaves_nothing_when_it_fails(server, tmp_path):
    diary = tmp_path / "diary"
    diary.write_text("Dear diary. " * 99)

    assert "already exists" in mistake("backup", diary, "--db", server.db)
    assert "No such file" in mistake("backup", tmp_path / "typo" / "a.db", "--db", server.db)
    assert "not a database" in mistake("backup", tmp_path / "a.db", "--db", diary)
    assert list(tmp_path.iterdir()) == [diary]


def test_a_transfer_to_postgres_keeps_links_keys_and_a_check_in_hand(
    own_server, postgres, tmp_path
):
    def everything(table):
        return [(table.view(s), table.journal(s)) for s in (*SEATS, "host", None)]

    table, url = own_server.table(seats=SEATS, position=POSITION), postgres.new_database()
    check = ("maestro", "call_check", {"actor": "slinger", "cost": 6})
    called, before = table.send(*check, key="k").json(), everything(table)
    own_server.kill()

    assert sixgun("transfer", url, "--db", own_server.db).stdout.startswith("Copied 1 table to")
    assert "has some of those" in mistake("transfer", url, "--db", own_server.db)

    with Server(tmp_path / "node", db=url) as node:
        moved = replace(table, server=node)
        assert everything(moved) == before
        assert moved.send(*check, key="k").json() == called
        moved.play("slinger", "fish", ask="gun", rank="6")
        assert sql(node, "SELECT id FROM tables") == [(table.id,)]


# Only Linux has names that are not Unicode.
@pytest.mark.parametrize(
    "name", ["~old.db", *["caf\udce9.db"] * (sys.platform == "linux")], ids=ascii
)
def test_a_backup_may_have_any_name_that_a_file_can(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    open_sqlite(tmp_path / "a.db").dispose()

    done = sixgun("backup", name, "--db", "a.db")

    assert done.stderr == ""
    assert (tmp_path / name).read_bytes().startswith(b"SQLite")
