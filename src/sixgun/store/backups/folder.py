"""Lists, locks and prunes the folder of backups beside a database."""

import glob
import logging
import sqlite3
import threading
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import Final

from sixgun.hosting.saving.store import StoreError
from sixgun.store.backups.kinds import TIME, Backup, CopyList, WholeFile
from sixgun.store.backups.pieces import Pieces, make_folder
from sixgun.store.database import cause_of
from sixgun.store.disk import free_room
from sixgun.store.locks import FileLock, holding

LATEST_KEPT: Final = 3
"""How many of the newest backups are kept, even if they are all from one day.

This stops a mistake and a restart from pushing out the backup before them.
"""
SET_ASIDE_FOR: Final = timedelta(days=30)
"""How long what was replaced, rescued or damaged is kept."""

_SECONDS_A_MOVE_WAITS: Final = 3
_BUSY: Final = "another program is at work on the backups"
_log: Final = logging.getLogger("sixgun")


class BackupFolder:
    """A database's backups. Change them only inside `locked`, unless a method takes the lock."""

    def __init__(self, database: Path) -> None:
        self.database = database
        self.path = database.with_name(f"backups-of-{database.name}")
        self._waiting: set[int] = set()

    def backups(self) -> list[Backup]:
        """Returns every backup, the newest first."""
        found: list[Backup] = []
        for file in self.path.iterdir() if self.path.is_dir() else ():
            backup = CopyList(file) if file.suffix == ".json" else WholeFile(file)
            # Anything else in the folder is its owner's, and is left alone.
            with suppress(ValueError):
                is_ours = backup.made_at and backup.reason in ("", "replaced", "rescued", "damaged")
                if is_ours and file.suffix in (".json", ".db"):
                    found.append(backup)
        return sorted(found, key=lambda backup: backup.name, reverse=True)

    def routine(self) -> list[Backup]:
        """Returns the backups that were made for no special reason, the newest first."""
        return [backup for backup in self.backups() if not backup.reason]

    def pieces(self, table_id: str) -> Pieces:
        """Returns the store of this table's backed-up copies."""
        return Pieces(self.path / "tables" / table_id)

    def new_file(self, reason: str, suffix: str) -> Path:
        """Returns a new backup's path. It sorts last, even if the clocks have gone back."""
        after_the_last = [it.made_at + timedelta(seconds=1) for it in self.backups()[:1]]
        name = max([datetime.now(), *after_the_last]).strftime(TIME)
        return self.path / (f"{name}-{reason}{suffix}" if reason else f"{name}{suffix}")

    @contextmanager
    def locked(self, timeout: float) -> Iterator[None]:
        """Keeps other threads and processes out, and reports any failure as a `StoreError`."""
        try:
            make_folder(self.path, self.database if self.database.exists() else None)
            self._waiting.add(threading.get_ident())
            with holding(FileLock(self.path / "lock", self.path, _BUSY), timeout):
                self._waiting.discard(threading.get_ident())
                yield
        except (OSError, sqlite3.Error) as error:
            raise StoreError(f"Cannot use {self.path}: {cause_of(error)}") from error
        finally:
            self._waiting.discard(threading.get_ident())

    @property
    def is_wanted(self) -> bool:
        """Whether another thread is waiting for the lock, so that a backup should step aside."""
        return bool(self._waiting)

    def erase(self, table_id: str) -> None:
        """Removes a table from every backup."""
        self.pieces(table_id).keep_only(())
        self._remove_unfinished()
        for backup in (*self.backups(), *self._copies_before_upgrades()):
            if isinstance(backup, WholeFile):
                backup.erase(table_id)

    def prune(self, days: int) -> None:
        """Removes all backups but the newest few, and the last of each of the latest `days`.

        Only days that have a backup count. One made for a special reason lasts `SET_ASIDE_FOR`.
        """
        routine = self.routine()
        last_of_each_day = {it.made_at.date(): it.name for it in reversed(routine)}
        kept = {it.name for it in routine[:LATEST_KEPT]}
        # With no days, a server makes no backups, and those that there are stay.
        kept.update(
            sorted(last_of_each_day.values())[-days:] if days else (it.name for it in routine)
        )
        for backup in self.backups():
            set_aside = backup.reason and datetime.now() - backup.made_at < SET_ASIDE_FOR
            if backup.name not in kept and not set_aside:
                backup.remove()
        self.sweep()

    def sweep(self, spare: Collection[str] = ()) -> None:
        """Removes the copies and pieces that no backup uses, except for the tables in `spare`."""
        used = defaultdict[str, set[str]](set)
        for backup in self.backups():
            if isinstance(backup, CopyList):
                for table_id, entry in (backup.entries or {}).items():
                    used[table_id].add(entry.copy_name)
        self._remove_unfinished()
        for folder in self.path.glob("tables/*/"):
            if folder.name not in spare:
                Pieces(folder).keep_only(used[folder.name])

    def remove_an_old_backup(self, spare: Collection[str] = ()) -> bool:
        """Removes the least valuable backup, never the latest, and says whether there was one."""
        backups, routine = self.backups(), self.routine()
        older = [*reversed(routine[1:]), *self._copies_before_upgrades()]
        # What was rescued from a lost database may be the only copy of its last moves.
        older += [it for it in reversed(backups) if it.reason in ("replaced", "damaged")]
        older += [it for it in reversed(backups[1:]) if it.reason == "rescued"]
        if older:
            self._remove_for_room(older[0], spare)
        return bool(older)

    def make_room(self, size: int) -> None:
        """Removes old backups until `size` bytes are free. It takes the lock itself."""
        if free_room(self.database.parent) < size and self._has_any():
            with self.locked(_SECONDS_A_MOVE_WAITS):
                while free_room(self.path) < size and self.remove_an_old_backup():
                    pass

    def give_way(self, tables_in_use: set[str]) -> bool:
        """Removes a backup to make room for a move, and returns whether it could.

        Even the latest backup goes, unless it holds a table that the database has lost. This takes
        the lock itself.
        """
        if not self._has_any():
            return False
        with self.locked(_SECONDS_A_MOVE_WAITS):
            if self.remove_an_old_backup():
                return True
            for backup in self.backups():
                if tables_in_use.issuperset(backup.tables or ()):
                    self._remove_for_room(backup)
                    return True
        return False

    def _has_any(self) -> bool:
        return bool(self.backups() or self._copies_before_upgrades())

    def _remove_for_room(self, backup: Backup, spare: Collection[str] = ()) -> None:
        backup.remove()
        self.sweep(spare)
        _log.warning("The disk is short of room, so the backup %s was removed.", backup.file.name)

    def _copies_before_upgrades(self) -> list[WholeFile]:
        pattern = f"{glob.escape(self.database.name)}.[0-9][0-9][0-9][0-9].backup"
        return [WholeFile(file) for file in sorted(self.database.parent.glob(pattern))]

    def _remove_unfinished(self) -> None:
        """Removes the temporary files that a killed process left half written."""
        of_an_upgrade = f"{glob.escape(self.database.name)}.[0-9]*.backup.*.partial*"
        for file in (*self.path.glob("*.partial*"), *self.database.parent.glob(of_an_upgrade)):
            file.unlink(missing_ok=True)
