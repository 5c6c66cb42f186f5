"""Automatic backups, the way back to one, and what is left on disk."""

import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import create_engine, func, select

from sixgun.hosting.host import Host
from sixgun.hosting.registry import Registry
from sixgun.hosting.store import StoreError
from sixgun.store import backups, writing
from sixgun.store.schema import journal
from sixgun.store.sql import SqlStore
from sixgun.store.sqlite import Sqlite, open_sqlite
from sixgun.store.sqlite_file import on_a_network, safe_to_share
from sixgun.tables.snapshot import Snapshot


@pytest.fixture
def file(tmp_path):
    return tmp_path / "100% ♠ #1?.db"


@pytest.fixture
def add_a_table(file, run):
    def add():
        with open_sqlite(file) as database:
            run(Registry(SqlStore(database)).start(Snapshot.new("grit")))

    return add


def counts(file):
    return [backups.contents_of(each).tables for each in backups.backups_of(file)]


def test_a_backup_is_made_only_of_something_new(file, add_a_table):
    open_sqlite(file).dispose()
    for change in (None, add_a_table, None, add_a_table):
        change and change()
        backups.back_up_if_changed(file, 7)
    assert counts(file) == [2, 1]


def test_the_latest_are_kept_and_the_last_of_each_day(file, add_a_table):
    folder = backups.folder_of(file)
    folder.mkdir()
    old = [f"2020-01-0{day}-{hour}0000.db" for day in (1, 2, 3, 4) for hour in (10, 11, 12)]
    for name in (*old, "mine.db", "killed.partial"):
        (folder / name).touch()
    add_a_table()

    backups.back_up_if_changed(file, 3)

    assert [each.name for each in backups.backups_of(file)[1:]] == [old[11], old[10], old[8]]
    assert [each.name for each in folder.glob("[a-z]*")] == ["mine.db"]


@pytest.mark.parametrize("fate", ["sound", "damaged", "gone"])
def test_a_restore_loses_nothing_that_was_there(file, add_a_table, fate):
    add_a_table()
    backups.back_up_if_changed(file, 7)
    add_a_table()
    {"sound": file.exists, "damaged": lambda: file.write_bytes(b"x" * 9000), "gone": file.unlink}[
        fate
    ]()

    kept = backups.restore(file, backups.backups_of(file)[0])

    assert backups.contents_of(file).tables == 1
    if fate == "sound":
        backups.restore(file, kept)
        assert backups.contents_of(file).tables == 2
    else:
        assert (kept and kept.read_bytes()) == (b"x" * 9000 if fate == "damaged" else None)


def test_a_restore_refuses_a_running_server_and_a_file_that_is_no_backup(file, add_a_table):
    add_a_table()
    backups.back_up_if_changed(file, 7)
    add_a_table()
    (junk := file.with_name("notes.txt")).write_text("Rope")

    with open_sqlite(file), pytest.raises(StoreError, match="Stop the server"):
        backups.restore(file, backups.backups_of(file)[0])
    with pytest.raises(StoreError, match="not a database"):
        backups.restore(file, junk)
    assert (backups.contents_of(file).tables, counts(file)) == (2, [1])


def test_a_deleted_table_leaves_no_word_in_any_file(file, run):
    snapshot = Snapshot.new("gun-and-slinger")
    whispered = snapshot.play("gun", "whisper", {"to": "slinger", "text": "Rosebud " * 900})

    def words():
        return any(b"osebud" in each.read_bytes() for each in file.parent.iterdir())

    async def start_and_delete(registry):
        table = await registry.find((await registry.start(*whispered)).id)
        assert words()
        await Host(table, None).delete()

    with open_sqlite(file) as database:
        run(start_and_delete(Registry(SqlStore(database))))
        assert not words()


def test_an_import_that_has_stopped_is_cleared_away_and_a_live_one_is_not(
    database, run, monkeypatch
):
    records = Snapshot.new("grit").announce("host", "Hello").records

    def entries_after_clearing():
        run(database.write(writing.clear_abandoned))
        return run(database.read(lambda db: db.scalar(select(func.count()).select_from(journal))))

    def write():
        run(database.write(lambda db: writing.write_records(db, "a", records, set())))

    run(database.write(lambda db: writing.start_arriving(db, "a")))
    write()
    assert entries_after_clearing() == 1
    monkeypatch.setattr(writing, "ABANDONED_AFTER", timedelta(seconds=-1))
    assert entries_after_clearing() == 0
    with pytest.raises(StoreError, match="Try it again"):
        write()


def test_a_file_that_will_not_take_a_log_is_warned_of(file, caplog):
    open_sqlite(file).dispose()
    assert not caplog.text
    with closing(sqlite3.connect(file)) as db:
        db.execute("PRAGMA journal_mode=DELETE")
    database = Sqlite(file)
    # As on a network drive, this way of locking has no shared memory.
    database.writer = create_engine(
        "sqlite://", creator=lambda: sqlite3.connect(f"{file.as_uri()}?vfs=unix-dotfile", uri=True)
    )

    with database:
        database.start()
        database.require_usable()

    assert "not safe" in caplog.text


def test_a_network_drive_is_known_by_its_mount(tmp_path):
    (mounts := tmp_path / "mounts").write_text(
        "a /far\\040away/disk ext4 rw 0 0\nb / ext4 rw 0 0\nc /far\\040away nfs4 rw 0 0\n"
    )
    places = ["/far away/a.db", "/far away/disk/a.db", "/far/a.db"]
    assert [on_a_network(Path(place), mounts) for place in places] == [True, False, False]


def test_only_a_mended_sqlite_is_safe_to_share():
    versions = [(3, 40, 1), (3, 50, 4), (3, 51, 2), (3, 50, 7), (3, 51, 3), (3, 53, 0)]
    assert list(map(safe_to_share, versions)) == [False] * 3 + [True] * 3
