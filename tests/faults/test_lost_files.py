"""The database's file is deleted, replaced, locked or restored while people are playing."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from sixgun import RemoteTable
from sixgun.store.sqlite import back_up
from sixgun.terminal.online import Online
from sixgun.terminal.player import Player
from sixgun.terminal.screen import Screen
from tests.faults.restoring import back_to_now, listed, restore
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
        restore(own_server, listed(own_server)[0])
        assert table.journal("gun", q="Answered") == said["entries"]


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


def test_a_server_clears_away_what_a_killed_import_left(own_server):
    own_server.kill()
    left = "INSERT INTO tables VALUES ('a', -1, '2020-01-01 00:00:00', false, '', 0)"
    sql(own_server, left)
    own_server.start()
    assert until(lambda: sql(own_server, "SELECT id FROM tables") == [])


@pytest.mark.parametrize("played_on", [0, 5])
def test_the_python_client_and_the_terminal_follow_a_restore(own_server, played_on, capsys):
    table, restores = own_server.table(seats=["gun", "slinger"]), []
    go_back = back_to_now(own_server)
    chat(table, 3, text="Forgotten")
    with RemoteTable(table.link("gun")) as remote, Online(remote) as online:
        player = Player(online, Screen("lines"))
        updates = remote.follow(on_restored=lambda: restores.append(None))
        assert len(next(updates).entries) == 5

        go_back()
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
