"""`sixgun restore` takes back play alone, and brings everything back when the database is lost."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from sixgun.store.migrations import REVISIONS
from tests.cli.running import mistake, sixgun
from tests.faults.restoring import backed_up, listed, restore
from tests.notices.mock_service import MockService
from tests.pictures import picture, upload
from tests.server.helpers import SEATS, refused, settle, sql
from tests.server.test_notices import subscribe
from tests.serving import PATIENCE, SIXGUN, RemoteTable, Server, environment
from tests.store.freeze import FROZEN


def heard(table, seat):
    """Returns all that a seat can read."""
    return "".join(table.get(seat, route).text for route in ("", "/journal", "/lore", "/story"))


def test_play_goes_back_and_nothing_else_does(own_server):
    table = own_server.table(seats=["gun", "slinger"], maestro=True)
    table.play("gun", "add_limit", kind="line", text="Lifted since")
    table.play("gun", "say", text="Early words")
    name = backed_up(own_server)
    table.send("gun", "say", {"text": "Late words"}, key="late").raise_for_status()
    table.play("gun", "add_lore", kind="thing", name="Late card")
    table.play("gun", "remove_limit", text="Lifted since")
    table.play("gun", "add_limit", kind="line", text="Spiders")
    table.play("gun", "add_limit", kind="veil", text="Surgery")
    table.play("gun", "pause")
    table.join("maestro", "Mo")
    leaked = table.headers("gun")
    table.tokens["gun"] = table.ask("POST", "host", "/seats/gun/link").json()["token"]
    later = own_server.table(seats=["gun"])
    before, later_before = table.view("gun"), heard(later, "gun")

    said = restore(own_server, name)

    refused(own_server.http.get(table.path, headers=leaked), 401)
    view = table.view("gun")
    assert "Early words" in heard(table, "gun")
    assert "Late" not in heard(table, "gun")
    assert (view["story"]["lines"], view["story"]["veils"]) == (["Spiders"], ["Surgery"])
    assert (view["paused"], view["seats"]) == (True, before["seats"])
    assert view["version"] > before["version"]
    assert "took play back" in table.journal("maestro")[-1]["text"]
    assert heard(later, "gun") == later_before
    assert (table.id in said, later.id in said) == (True, False)
    again = table.send("gun", "say", {"text": "Late words"}, key="late").json()
    assert "Late words" in again["entries"][0]["text"]


def test_a_move_tapped_before_a_restore_is_refused_but_talk_is_not(own_server):
    table = own_server.table(seats=SEATS, maestro=True)
    name = backed_up(own_server)
    table.play("maestro", "start_session")
    seen = table.view("gun")["version"]

    restore(own_server, name)

    late = table.send("maestro", "start_session", about=seen)
    assert "gone back to a backup" in refused(late, 409)
    table.send("gun", "say", {"text": "Hello?"}, about=seen).raise_for_status()
    now = table.view("maestro")
    assert now["restored_at"]
    table.send("maestro", "start_session", about=now["version"]).raise_for_status()


def test_one_table_goes_back_alone_and_can_come_forward_again(own_server):
    one, other = (own_server.table("grit", ["p1"]) for _ in range(2))
    name = backed_up(own_server)
    one.join("p2", "Newcomer")
    for table in (one, other):
        table.play("p1", "say", text="Late words")
    one.ask("PUT", "host", "/closed", {"closed": True}).raise_for_status()

    restore(own_server, name, "--table", one.id)

    assert ["Late" in heard(table, "p1") for table in (one, other)] == [False, True]
    assert (one.view("p2")["closed"], "p2" in one.view("p2")["sheets"]) == (True, True)
    other.play("p1", "say", text="Later still")
    [replaced] = [name for name in listed(own_server) if name.endswith("replaced")]
    restore(own_server, replaced)
    assert "Late words" in heard(one, "p1")
    assert "Later still" in heard(other, "p1")


def test_a_seat_freed_since_stays_forgotten_through_any_number_of_restores(own_server):
    table = own_server.table(seats=SEATS, maestro=True)
    table.play("gun", "write_notes", text="SECRET notes")
    table.play("gun", "add_lore", kind="thing", name="SECRET card", hidden=True)
    table.send("gun", "whisper", {"to": "slinger", "text": "SECRET sent"}, key="k")
    name = backed_up(own_server)
    table.ask("DELETE", "host", "/seats/gun").raise_for_status()
    table.join("gun", "Newcomer")
    table.play("slinger", "whisper", to="gun", text="Welcome, stranger")

    for _ in range(2):
        said = restore(own_server, name)
        assert "SECRET" not in heard(table, "gun")
        assert "SECRET sent" in heard(table, "slinger")
        assert "still forgotten: the Gun" in said
    table.send("gun", "say", {"text": "My own key"}, key="k").raise_for_status()

    restore(own_server, [name for name in listed(own_server) if name.endswith("replaced")][-1])
    assert "SECRET" not in heard(table, "gun")
    assert "Welcome, stranger" in heard(table, "gun")


def test_the_mirror_and_discord_carry_on_from_the_restore(tmp_path):
    with (
        MockService() as mock,
        Server(tmp_path, env={"SIXGUN_ALLOW_NOTICES": mock.origin}) as server,
    ):
        table = server.table(seats=["gun"])
        table.play("gun", "say", text="Before the mirror")
        name, last = backed_up(server), table.journal("gun")[-1]["seq"]
        subscribe(table, mock, "host")
        for _ in range(5):
            table.play("gun", "say", text="Late words")
        settle(table)
        progress = json.dumps({"place": [9, 9], "board": 5})
        sql(server, "INSERT INTO discord_channels VALUES ('1', ?, ?)", table.id, progress)
        mock.posts.clear()

        restore(server, name)
        table.play("gun", "say", text="Afterwards")
        settle(table)

        posted = " ".join(post.text for post in mock.posts)
        assert ("Afterwards" in posted, "Before" in posted) == (True, False)
        assert "is mirrored to" in heard(table, "gun")
        [(progress,)] = sql(server, "SELECT progress FROM discord_channels")
        assert json.loads(progress) == {"place": [last, last], "board": 5}


def spoil_an_index(file):
    with closing(sqlite3.connect(file)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name LIKE 'ix_%owed'")
        [(size,)] = db.execute("PRAGMA page_size")
    with file.open("r+b") as opened:
        opened.seek((page - 1) * size)
        opened.write(b"x" * size)


def spoil_every_head(file):
    with closing(sqlite3.connect(file)) as db, db:
        db.execute("UPDATE tables SET state = '{'")


FATES = {
    "gone": lambda file: file.unlink(),
    "overwritten": lambda file: file.write_bytes(b"x" * 9000),
    "an index is spoiled": spoil_an_index,
    "the heads are spoiled": spoil_every_head,
}


@pytest.mark.parametrize("fate", FATES)
def test_a_lost_database_comes_back_with_the_latest_links_that_are_known(own_server, fate):
    table = own_server.table(seats=["gun"])
    shown = upload(table, "gun", picture()).json()["id"]
    webp = table.get("gun", f"/pictures/{shown}").content
    key = sql(own_server, "INSERT INTO push_key VALUES (1, 'the key') RETURNING *")
    name = backed_up(own_server)
    table.play("gun", "say", text="Late words")
    table.play("gun", "add_limit", kind="line", text="Spiders")
    leaked = table.headers("gun")
    table.tokens["gun"] = table.ask("POST", "host", "/seats/gun/link").json()["token"]
    later = own_server.table(seats=["gun"])
    own_server.stop()
    FATES[fate](own_server.db)

    restore(own_server, name)

    refused(own_server.http.get(table.path, headers=leaked), 401)
    assert "Late words" not in heard(table, "gun")
    assert table.view("gun")["story"]["lines"] == ["Spiders"]
    assert table.get("gun", f"/pictures/{shown}").content == webp
    assert sql(own_server, "SELECT * FROM push_key") == key
    assert sql(own_server, "PRAGMA integrity_check") == [("ok",)]
    later.play("gun", "say", text="Still here")


def test_what_can_be_read_of_a_damaged_database_is_not_lost(own_server):
    own_server.table(seats=["gun"])
    name = backed_up(own_server)
    never_backed_up = own_server.table(seats=["gun"])
    own_server.kill()
    spoil_an_index(own_server.db)

    assert "damaged" in restore(own_server, name)

    never_backed_up.play("gun", "say", text="Still here")


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_whole_file_of_any_revision_is_listed_and_restored_and_left_as_it_was(revision, tmp_path):
    known = json.loads((FROZEN / f"{revision}.json").read_text("utf-8"))
    (folder := tmp_path / "backups-of-sixgun.db").mkdir()
    with closing(sqlite3.connect(backup := folder / "2026-03-14-213000.db")) as db:
        db.executescript((FROZEN / f"{revision}.sql").read_text("utf-8"))
        db.executescript("DELETE FROM subscriptions")
    before, server = backup.read_bytes(), Server(tmp_path)

    assert listed(server) == [backup.stem]
    sixgun("restore", backup.stem, "--db", server.db).check_returncode()

    assert backup.read_bytes() == before
    with server:
        table = RemoteTable(server, **known["table"])
        assert "run for it" in table.journal("slinger", q="SEÑOR")[0]["text"]
        table.send("gun", "commit", {"card": "5h"}, key="signed").raise_for_status()
        table.play("slinger", "commit", card="6c")
        assert table.play("slinger", "settle")["view"]["pending"] is None


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal.")
def test_at_a_terminal_it_says_what_will_change_and_asks(own_server):
    def answering(answer):
        keys, terminal = os.openpty()
        os.write(keys, answer)
        command = [*SIXGUN, "restore", name, "--db", own_server.db]
        with closing(os.fdopen(keys)), closing(os.fdopen(terminal)):
            return subprocess.run(
                command, stdin=terminal, capture_output=True, env=environment(), timeout=PATIENCE
            )

    def talk():
        return sql(own_server, "SELECT count(*) FROM journal WHERE words LIKE '%late%'")[0][0]

    table = own_server.table(seats=["gun"], name="Dry Gulch")
    name = backed_up(own_server)
    table.play("gun", "say", text="Late words")
    own_server.kill()
    backups = listed(own_server)

    refusing = answering(b"\n")
    assert (refusing.returncode, talk(), listed(own_server)) == (1, 1, backups)
    assert b"Dry Gulch: play goes back from" in refusing.stdout
    assert (answering(b"y\n").returncode, talk()) == (0, 0)


def test_a_restore_that_cannot_be_done_says_why_and_changes_nothing(own_server, tmp_path):
    table, db = own_server.table(seats=["gun"]), ("--db", own_server.db)
    name = backed_up(own_server)
    table.play("gun", "say", text="Late words")
    (junk := tmp_path / "notes.txt").write_text("Rope")

    assert "Stop the server" in mistake("restore", name, *db)
    own_server.kill()
    assert "not a database" in mistake("restore", junk, *db)
    assert "no table 'nothing'" in mistake("restore", name, "--table", "nothing", *db)
    for piece in tmp_path.glob("backups-of-*/tables/*/*.gz"):
        piece.write_bytes(piece.read_bytes()[:-9])
    assert "missing or damaged" in mistake("restore", name, *db)

    own_server.start()
    assert "Late words" in table.journal("gun")[-1]["text"]


@pytest.mark.skipif(
    sys.platform == "win32" or os.geteuid() != 0, reason="Only root gives files away."
)
@pytest.mark.parametrize("fate", ["gone", "overwritten", "the heads are spoiled"])
def test_what_root_restores_belongs_to_the_service(tmp_path, fate):
    with Server(tmp_path / "state") as server:
        server.table(seats=["gun"])
        server.stop()
    sixgun("backup", tmp_path / "kept.db", "--db", server.db).check_returncode()
    FATES[fate](server.db)
    state = server.db.parent
    shutil.rmtree(state / "backups-of-sixgun.db")
    (state / ".sixgun.db.lock").unlink(missing_ok=True)
    for each in (state, *state.iterdir()):
        os.chown(each, 61234, 61234)

    sixgun("restore", tmp_path / "kept.db", "--db", server.db).check_returncode()

    assert {(each.stat().st_uid, each.stat().st_gid) for each in state.rglob("*")} == {(61234,) * 2}
