"""What an automatic backup writes, how long it is kept, and what is left on disk."""

import gzip
import json
import os
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from sqlalchemy import func, insert, select

from sixgun.hosting.access.host import Host
from sixgun.hosting.registry import Registry
from sixgun.hosting.saving.store import StoreError
from sixgun.store import writing
from sixgun.store.backups import keeping
from sixgun.store.backups.damage import is_damaged
from sixgun.store.backups.folder import BackupFolder
from sixgun.store.backups.kinds import TIME, WholeFile
from sixgun.store.backups.making import Interrupted, back_up_if_changed
from sixgun.store.backups.restoring import restoring
from sixgun.store.copying import copy_tables
from sixgun.store.migrations import REVISIONS
from sixgun.store.schema import journal, pictures
from sixgun.store.sql import SqlStore
from sixgun.store.sqlite import open_sqlite
from sixgun.tables.snapshot import Snapshot
from tests.faults.restoring import files_with, size_of
from tests.store.freeze import FROZEN


@pytest.fixture
def file(tmp_path):
    return tmp_path / "100% ♠ [#1]?.db"


@pytest.fixture
def folder(file):
    return BackupFolder(file)


@pytest.fixture
def add_a_table(file, run):
    def add():
        with open_sqlite(file) as database:
            return run(Registry(SqlStore(database)).start(Snapshot.new("gun-and-slinger"))).id

    return add


@pytest.fixture
def change(file, run):
    async def announce(database, table_id):
        await Host(await Registry(SqlStore(database)).find(table_id), None).replace_invite()

    def change(table_id):
        with open_sqlite(file) as database:
            run(announce(database, table_id))

    return change


def back_up(folder, *stop):
    with folder.locked(0):
        back_up_if_changed(folder, *stop)


def counts(folder):
    return [len(backup.tables) for backup in folder.backups()]


def fill(file, table_id):
    """Gives a table 3 MB of pictures, and a journal of 4 MB."""
    entry = {"table_id": table_id, "struck": False, "words": ""}
    with open_sqlite(file) as database, database.transaction() as db:
        for number in range(3):
            db.execute(
                insert(pictures).values(table_id=table_id, id=number, webp=os.urandom(10**6))
            )
        entries = [entry | {"seq": -n, "record": f"{n:0400}{n**99}"} for n in range(1, 6000)]
        db.execute(insert(journal), entries)


def test_a_backup_is_made_only_of_something_new(file, folder, add_a_table):
    open_sqlite(file).dispose()
    back_up(folder)
    for _ in range(2):
        add_a_table()
        back_up(folder)
        back_up(folder)
    assert counts(folder) == [2, 1]


def test_a_small_change_to_a_large_table_adds_little(file, folder, add_a_table, change):
    fill(file, table_id := add_a_table())
    back_up(folder)
    first = size_of(folder.path)

    change(table_id)
    back_up(folder)

    assert (counts(folder), first > 3 * 10**6) == ([1, 1], True)
    assert size_of(folder.path) - first < 200_000
    with folder.backups()[0].open(table_id) as db:
        assert db.scalar(select(func.sum(func.length(pictures.c.webp)))) == 3 * 10**6
        assert db.scalar(select(func.count()).select_from(journal)) == 6000


def test_a_backup_that_is_stopped_is_not_listed_and_the_next_finishes_it(file, folder, add_a_table):
    fill(file, add_a_table())

    with pytest.raises(Interrupted):
        back_up(folder, lambda: any(folder.path.rglob("*.blob")))
    begun = {piece: piece.stat().st_ino for piece in folder.path.glob("tables/*/*")}

    assert (counts(folder), bool(begun)) == ([], True)
    back_up(folder)
    assert counts(folder) == [1]
    assert {piece: piece.stat().st_ino for piece in begun} == begun


def test_a_server_that_is_stopping_does_not_wait_for_a_long_backup(file, run, monkeypatch):
    def endless(folder, must_stop):
        for _ in range(3000):
            if must_stop():
                stopped.append(True)
                raise Interrupted
            time.sleep(0.01)

    async def start_and_stop():
        async with keeping.keeping_backups(database, 7):
            pass

    stopped = []
    monkeypatch.setattr(keeping, "back_up_if_changed", endless)
    monkeypatch.setattr(keeping, "SECONDS_TO_STOP", 0.05)
    with open_sqlite(file) as database:
        run(start_and_stop())
    assert stopped


def test_the_latest_are_kept_and_the_last_of_each_day_and_what_was_replaced(folder):
    folder.path.mkdir()
    old = [f"2020-01-0{day}-{hour}0000.db" for day in (1, 2, 3, 4) for hour in (10, 11)]
    replaced = [f"{datetime.now() - timedelta(days):{TIME}}-replaced.json" for days in (29, 31)]
    for name in (*old, *replaced, "mine.db", "2020-01-01-100000-mine.db", "killed.partial"):
        (folder.path / name).touch()

    folder.prune(days=3)

    kept = {old[7], old[6], old[5], old[3], replaced[0], "mine.db", "2020-01-01-100000-mine.db"}
    assert {each.name for each in folder.path.iterdir()} == kept


def test_pieces_go_with_the_last_backup_that_uses_them(folder, add_a_table, change):
    table_id = add_a_table()
    for _ in range(5):
        change(table_id)
        back_up(folder)

    folder.prune(days=1)

    # How many runs a copy has depends on its rows, which hold random ids.
    copies = [json.loads(gzip.decompress(it.read_bytes())) for it in folder.path.rglob("*.copy")]
    assert len(copies) == 3
    runs = {run for copy in copies for run in copy["runs"]}
    assert {it.name for it in folder.path.rglob("*.gz")} == runs
    for entries, backup in zip((5, 4, 3), folder.backups(), strict=True):
        with backup.open(table_id) as db:
            assert db.scalar(select(func.count()).select_from(journal)) == entries


def test_a_table_that_the_database_has_lost_stays_in_the_backups(file, folder, add_a_table, change):
    lost = add_a_table()
    back_up(folder)
    file.unlink()
    new = add_a_table()
    for _ in range(4):
        change(new)
        back_up(folder)

    folder.prune(days=1)
    while folder.give_way({new}):
        pass

    assert [backup.tables.keys() for backup in folder.backups()] == [{lost, new}]


@pytest.mark.parametrize("revision", REVISIONS)
def test_a_backup_of_any_revision_restores_in_this_release(file, folder, revision, run):
    table_id = json.loads((FROZEN / f"{revision}.json").read_text("utf-8"))["table"]["id"]
    with closing(sqlite3.connect(file)) as db:
        db.executescript((FROZEN / f"{revision}.sql").read_text("utf-8"))
    back_up(folder)
    with open_sqlite(file) as database:
        before = run(Registry(SqlStore(database)).find(table_id))
    file.unlink()

    with restoring(file, folder.backups()[0]) as plan:
        plan.carry_out()

    with open_sqlite(file) as database:
        after = run(Registry(SqlStore(database)).find(table_id))
    before.now.state.changed_at["restore"] = after.now.version
    assert (after.now.state, after.credentials) == (before.now.state, before.credentials)
    assert after.subscriptions == before.subscriptions


def test_a_deleted_table_leaves_no_word_in_the_file_or_its_log(file, run):
    snapshot = Snapshot.new("gun-and-slinger")
    whispered = snapshot.play("gun", "whisper", {"to": "slinger", "text": "Rosebud " * 900})

    async def start_and_delete(registry):
        table = await registry.find((await registry.start(*whispered)).id)
        assert files_with("osebud", file.parent)
        await Host(table, None).delete()

    with open_sqlite(file) as database:
        run(start_and_delete(Registry(SqlStore(database))))
        assert not files_with("osebud", file.parent)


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


def test_a_new_backup_shares_no_damaged_piece_and_mends_it(file, folder, add_a_table, change):
    table_id = add_a_table()
    with open_sqlite(file) as database, database.transaction() as db:
        db.execute(insert(pictures).values(table_id=table_id, id="a", webp=b"A picture"))
    back_up(folder)
    [piece] = folder.path.rglob("*.blob")
    piece.write_bytes(b"A pic")

    change(table_id)
    back_up(folder)

    for backup in folder.backups():
        with backup.open(table_id) as db:
            assert db.scalar(select(pictures.c.webp)) == b"A picture"


def damage(file, was, now):
    assert was in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(was, now))


A_BYTE_CHANGED = [
    (b"NOT NULL", b"NOT NU\xccL"),
    (b'"format":', b'"f\xefrmat":'),
    (b"CREATE TABLE parts", b"CREATE TABLx parts"),
    # These leave a schema that SQLite can parse.
    (b"changed_at DATETIME", b"changed_ax DATETIME"),
    (b"claim_name TEXT", b"claim_name TEXx"),
    (b"private TEXT", b"privaxe TEXT"),
    (b"version_num", b"version_nux"),
    (b"REFERENCES pictures", b"REFERENCES pixtures"),
    (b"(table_id, id) ON", b"(table_id, ix) ON"),
]


@pytest.mark.parametrize(("was", "now"), A_BYTE_CHANGED)
def test_a_database_with_a_changed_byte_is_replaced(file, folder, add_a_table, was, now):
    table_id = add_a_table()
    back_up(folder)
    damage(file, was, now)

    with restoring(file, folder.backups()[0]) as plan:
        assert plan.set_aside().reason == "damaged"
        plan.carry_out()
    assert list(WholeFile(file).tables) == [table_id]


@pytest.mark.parametrize("revision", REVISIONS)
def test_no_release_made_a_file_that_seems_damaged(file, revision):
    with closing(sqlite3.connect(file)) as db:
        db.executescript((FROZEN / f"{revision}.sql").read_text("utf-8"))
    assert not is_damaged(file)
    open_sqlite(file).dispose()
    assert not is_damaged(file)


def test_an_old_file_that_is_too_garbled_to_upgrade_says_so(file):
    with closing(sqlite3.connect(file)) as db:
        db.executescript((FROZEN / "0002.sql").read_text("utf-8"))
    damage(file, b"seat TEXT, ", b"sxat TEXT, ")

    with pytest.raises(StoreError, match="damaged"):
        open_sqlite(file)


@pytest.mark.parametrize(
    ("was", "now"),
    [
        (b'"kind":"host"', b'"kind";"host"'),
        (b'"steps":', b'"stepx":'),
        (b"claim_name", b"claim_namx"),
    ],
)
def test_a_damaged_file_is_not_transferred(file, add_a_table, change, was, now):
    change(add_a_table())
    damage(file, was, now)

    with (
        open_sqlite(file) as source,
        open_sqlite(file.with_name("new.db")) as target,
        pytest.raises(StoreError, match=r"Nothing was copied.*damaged"),
    ):
        copy_tables(source, target)
    assert WholeFile(target.file).tables == {}


@pytest.mark.parametrize("now", ['"seq";1', '"seq":3'])
def test_a_file_whose_journal_is_damaged_is_not_restored(file, add_a_table, change, now):
    change(table_id := add_a_table())
    (copy := file.with_name("copy.db")).write_bytes(file.read_bytes())
    with closing(sqlite3.connect(copy)) as db, db:
        db.execute("UPDATE journal SET record = replace(record, ?, ?)", ['"seq":1', now])
    change(table_id)

    with restoring(file, WholeFile(copy)) as plan:
        assert (plan.steps, plan.unreadable) == ([], {table_id: "Its journal is damaged"})
