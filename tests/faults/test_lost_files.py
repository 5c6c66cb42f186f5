"""The database's file is deleted, replaced, locked or restored while people are playing."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from sixgun import RemoteTable
from sixgun.store.backups import backups_of, contents_of
from sixgun.store.sqlite import back_up
from sixgun.terminal.online import Online
from sixgun.terminal.player import Player
from sixgun.terminal.screen import Screen
from tests.cli.running import mistake, sixgun
from tests.faults.restoring import back_to_now
from tests.server.helpers import chat, refused, sql, together, until

FATES = {
    "deleted": lambda file, backup: file.unlink(),
    "-wal file was deleted": lambda file, backup: Path(f"{file}-wal").unlink(),
    "replaced": lambda file, backup: backup.replace(file),
    "overwritten": lambda file, backup: shutil.copy(backup, file),
}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows will not delete an open file.")
@pytest.mark.parametrize("fate", FATES)
def test_moves_are_refused_once_the_file_is_lost(own_server, tmp_path, fate):
    table = own_server.table(seats=["gun"])
    back_up(own_server.db, backup := tmp_path / "backup.db")
    said = table.play("gun", "say", text="Answered")

    FATES[fate](own_server.db, backup)

    for answer in (table.send("gun", "say", {"text": "Lost"}), own_server.http.get("/healthz")):
        assert fate in refused(answer, 503)
    if fate != "overwritten":
        until(lambda: "Every move is saved" in own_server.log)
        own_server.kill()
        assert sixgun("restore", backups_of(own_server.db)[0].stem, "--db", own_server.db).stdout
        own_server.start()
        assert table.journal("gun")[-2:-1] == said["entries"]


def test_a_locked_file_refuses_moves_until_it_is_let_go(own_server):
    table = own_server.table(seats=["gun"])
    with closing(sqlite3.connect(own_server.db, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        move, health = together(
            lambda: table.send("gun", "say", {"text": "Howdy"}),
            lambda: own_server.http.get("/healthz"),
        )
        assert "locked" in refused(move, 503)
        refused(health, 503)
    table.play("gun", "say", text="Howdy")
    assert own_server.http.get("/healthz").is_success


def test_an_evening_is_backed_up_unasked_and_can_be_gone_back_to(own_server):
    table, db = own_server.table(seats=["gun"]), ("--db", own_server.db)
    then = table.view("gun")
    own_server.stop()
    own_server.start()
    table.ask("DELETE", "host")
    name, *listed = sixgun("restore", *db).stdout.split()
    assert listed[:2] == ["a", "table"]
    assert "Stop the server" in mistake("restore", name, *db)
    own_server.kill()

    assert "revoked" in sixgun("restore", name, *db).stdout

    assert contents_of(backups_of(own_server.db)[0]).tables == 0
    own_server.start()
    assert table.view("gun") == then | {"version": then["version"] + 1}
    assert "lines and veils too" in table.journal("gun")[-1]["text"]


def test_a_server_clears_away_what_a_killed_import_left(own_server):
    own_server.kill()
    left = "INSERT INTO tables VALUES ('a', -1, '2020-01-01 00:00:00', false, '', 0)"
    sql(own_server, left)
    own_server.start()
    assert until(lambda: sql(own_server, "SELECT id FROM tables") == [])


@pytest.mark.parametrize("played_on", [0, 5])
def test_the_python_client_and_the_terminal_follow_a_restore(own_server, played_on, capsys):
    table, restores = own_server.table(seats=["gun", "slinger"]), []
    restore = back_to_now(own_server)
    chat(table, 3, text="Forgotten")
    with RemoteTable(table.link("gun")) as remote, Online(remote) as online:
        player = Player(online, Screen("lines"))
        updates = remote.follow(on_restored=lambda: restores.append(None))
        assert len(next(updates).entries) == 5

        restore()
        chat(table, played_on, text="Since")
        table.play("slinger", "pause")
        update = next(updates)
        capsys.readouterr()
        player.catch_up()

    assert (len(restores), update.view.paused) == (1, True)
    assert [entry.text for entry in update.entries] == [e["text"] for e in table.journal("gun")]
    shown = capsys.readouterr().out
    assert "restored from a backup" in shown
    assert "The table is paused" in shown
