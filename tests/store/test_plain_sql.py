"""A move's statements go straight to SQLite's driver, and must fail as any other write does."""

import sqlite3
from contextlib import closing

import pytest

from sixgun.hosting.saving.rows import Rows
from sixgun.hosting.saving.store import Change, DatabaseUnavailable, StoreError
from sixgun.store.disk import DiskFull
from sixgun.store.sql import SqlStore
from sixgun.store.sqlite import open_sqlite

FIRST, LARGE = Rows("first", {}), Rows("second", {"part": "secret " * 100_000})


@pytest.fixture
def where(tmp_path, run):
    with open_sqlite(file := tmp_path / "a.db") as database:
        run(SqlStore(database).write(Change("a", 0, FIRST, new=True)))
    return str(file)


def set_pragma(database, pragma):
    with database.transaction() as db:
        db.exec_driver_sql(f"PRAGMA {pragma}")


def refused_move(store, run, error):
    with pytest.raises(error) as raised:
        run(store.write(Change("a", 1, LARGE)))
    assert run(store.load("a")).rows == FIRST
    return str(raised.value)


def test_a_move_that_runs_out_of_room_half_way_saves_nothing(database, store, run):
    set_pragma(database, "max_page_count=1")
    refused_move(store, run, DiskFull)

    set_pragma(database, "max_page_count=100000")
    run(store.write(Change("a", 1, LARGE)))
    assert run(store.load("a")).rows == LARGE


def test_a_move_says_that_the_file_is_locked(where, database, store, run):
    set_pragma(database, "busy_timeout=0")
    with closing(sqlite3.connect(where)) as other_program:
        other_program.execute("BEGIN IMMEDIATE")
        assert "another program has locked" in refused_move(store, run, DatabaseUnavailable)

    run(store.write(Change("a", 1, LARGE)))
    assert run(store.load("a")).rows == LARGE


def test_any_other_failure_gives_its_cause_and_none_of_the_move(where, store, run):
    with closing(sqlite3.connect(where)) as db:
        db.execute("CREATE TRIGGER t BEFORE INSERT ON parts BEGIN SELECT RAISE(FAIL, 'no'); END")

    assert refused_move(store, run, StoreError) == "no"
