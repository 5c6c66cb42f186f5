"""Several processes that write to one SQLite file, and a file on a network drive."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from types import SimpleNamespace

import psutil
import pytest
from sqlalchemy import event, text

from sixgun.hosting.access.host import Host
from sixgun.hosting.registry import Registry
from sixgun.hosting.saving.store import StoreError
from sixgun.store.backups.making import back_up_if_changed
from sixgun.store.backups.restoring import restoring
from sixgun.store.migrations import try_writing
from sixgun.store.sql import SqlStore
from sixgun.store.sqlite import open_sqlite
from sixgun.tables.snapshot import Snapshot


@pytest.fixture
def file(tmp_path):
    return tmp_path / "a.db"


@pytest.fixture
def mount(monkeypatch):
    """Has the system report these mounts, each a folder, a kind and its options."""

    def mount(*mounts):
        listed = [
            SimpleNamespace(mountpoint=str(at), fstype=it, opts=how) for at, it, how in mounts
        ]
        monkeypatch.setattr(psutil, "disk_partitions", lambda all: listed)

    return mount


def journal_mode(file):
    with open_sqlite(file) as database, database.reader.connect() as db:
        return db.scalar(text("PRAGMA journal_mode"))


def test_nobody_writes_until_a_commit_and_its_checkpoint_are_over(file, run):
    def write():
        with second.transaction() as db:
            try_writing(db)

    def after_the_commit(*_):
        # SQLite's own lock is free by now, as it is during the checkpoint.
        with closing(sqlite3.connect(file, timeout=0)) as bystander:
            bystander.execute("BEGIN IMMEDIATE")
        rivals.append(thread.submit(write))
        with pytest.raises(TimeoutError):
            rivals[0].result(0.2)
        waited.append(True)

    rivals, waited = [], []
    with open_sqlite(file) as first, open_sqlite(file) as second, ThreadPoolExecutor() as thread:
        event.listen(first.writer, "checkin", after_the_commit, once=True)
        run(first.write(try_writing))
        rivals[0].result()
    assert waited


@pytest.mark.parametrize("kind", ["nfs4", "cifs", "smbfs"])
def test_a_network_drive_gets_a_rollback_journal(file, tmp_path, mount, kind):
    assert journal_mode(file) == "wal"
    mount((tmp_path, "autofs", "rw"), (tmp_path, kind, "rw"), (file.anchor, "ext4", "rw"))
    assert journal_mode(file) == "delete"
    mount((tmp_path, "ext4", "rw"), (tmp_path.parent, kind, "rw"))
    assert journal_mode(file) == "wal"


def test_a_network_drive_does_all_that_a_disk_does_and_is_not_warned_of(file, mount, run, caplog):
    mount((file.parent, "nfs4", "rw,local_lock=none"))
    with open_sqlite(file) as one, open_sqlite(file) as other:
        table_id = run(Registry(SqlStore(one)).start(Snapshot.new("grit"))).id
        with one.backups.locked(0):
            back_up_if_changed(one.backups)
        [backup] = one.backups.backups()
        with pytest.raises(StoreError, match="Stop the server"), restoring(file, backup):
            pass
        run(Host(run(Registry(SqlStore(other)).find(table_id)), None).delete())
        assert run(SqlStore(one).listing()) == []
        assert not list(file.parent.glob("*-wal"))
    assert not caplog.text


@pytest.mark.parametrize(
    ("kind", "options"), [("fuse.sshfs", "rw"), ("nfs", "rw,nolock"), ("cifs", "nobrl,rw")]
)
def test_a_network_drive_without_locks_is_refused(file, mount, kind, options):
    mount((file.parent, kind, options))
    with pytest.raises(StoreError, match="locks do not reach other machines"):
        open_sqlite(file)
    assert not list(file.parent.iterdir())
