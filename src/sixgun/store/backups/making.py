"""Makes a backup, writing only what the folder does not hold already."""

import hashlib
import logging
import sqlite3
from collections.abc import Callable, Collection
from contextlib import closing
from typing import Final

from sixgun.store.backups.folder import BackupFolder
from sixgun.store.backups.kinds import CopyList, ListedCopies, ListedCopy
from sixgun.store.backups.rows import rows_of, schema_of, server_rows, stamps_in
from sixgun.store.database import cause_of
from sixgun.store.disk import DiskFull, free_room, room_for_play, whole_or_not_at_all
from sixgun.store.sqlite_file import connect

_log: Final = logging.getLogger("sixgun")


class Interrupted(Exception):
    """A backup was stopped. The next one uses the pieces that it had written."""


def back_up_if_changed(folder: BackupFolder, must_stop: Callable[[], bool] = lambda: False) -> None:
    """Adds a backup to a locked folder, unless no table has changed since the last."""
    last = next((it for it in folder.routine() if isinstance(it, CopyList)), None)
    before = (last and last.entries) or {}
    # Deleting a table erases its copies. Any that the database lacks was lost, and so is kept.
    entries, begun, keep_free = dict(before), set[str](), room_for_play(folder.path)

    def make_way(size: int) -> None:
        if must_stop():
            raise Interrupted
        while size and free_room(folder.path) - size < keep_free:
            if not folder.remove_an_old_backup(spare=begun):
                raise DiskFull

    try:
        with closing(connect(folder.database)) as db:
            server = _server_digest(db)
            for table_id, stamp in stamps_in(db).items():
                if (old := before.get(table_id)) and (old.stamp, old.server) == (stamp, server):
                    continue
                begun.add(table_id)
                try:
                    entries |= _copy(db, folder, table_id, make_way)
                except sqlite3.DatabaseError as error:
                    _log.error("Table %s keeps its last backup: %s.", table_id, cause_of(error))
        if entries != before:
            _write_list(folder, entries, "")
    except (DiskFull, OSError):
        folder.sweep()
        raise


def keep_what_is_replaced(folder: BackupFolder, table_ids: Collection[str]) -> CopyList:
    """Backs up only these tables to a locked folder, before a restore replaces them.

    It removes nothing to make room.
    """
    entries: dict[str, ListedCopy] = {}
    try:
        with closing(connect(folder.database)) as db:
            for table_id in table_ids:
                entries |= _copy(db, folder, table_id, lambda size: None)
        return _write_list(folder, entries, "replaced")
    except OSError:
        folder.sweep()
        raise


def _copy(
    db: sqlite3.Connection, folder: BackupFolder, table_id: str, before: Callable[[int], None]
) -> dict[str, ListedCopy]:
    """Copies one table as it is at one moment, and returns its entry if it is still there."""
    db.execute("BEGIN")
    try:
        if (stamp := stamps_in(db, only=table_id).get(table_id)) is None:
            return {}
        with closing(rows_of(db, table_id)) as rows:
            name = folder.pieces(table_id).add(schema_of(db), rows, before)
        return {table_id: ListedCopy(stamp=stamp, copy_name=name, server=_server_digest(db))}
    finally:
        db.rollback()


def _write_list(folder: BackupFolder, entries: dict[str, ListedCopy], reason: str) -> CopyList:
    file = folder.new_file(reason, ".json")
    with whole_or_not_at_all(file, folder.path) as new:
        new.write_text(ListedCopies(tables=entries).model_dump_json(), "utf-8")
    return CopyList(file)


def _server_digest(db: sqlite3.Connection) -> str:
    return hashlib.sha256(repr(list(server_rows(db))).encode()).hexdigest()[:16]
