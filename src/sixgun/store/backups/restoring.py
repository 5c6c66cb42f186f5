"""Plans a restore from a backup, and carries it out."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Final, NamedTuple

from sixgun.hosting.saving.store import StoreError
from sixgun.kernel.errors import Malformed
from sixgun.store.backups.damage import is_damaged
from sixgun.store.backups.folder import BackupFolder
from sixgun.store.backups.kinds import Backup, CopyList, WholeFile
from sixgun.store.backups.making import keep_what_is_replaced
from sixgun.store.backups.rows import Stamp, rows_of
from sixgun.store.backups.taking_back import (
    Moment,
    bring_back,
    freed_between,
    read_moment,
    require_a_whole_journal,
    take_play_back,
)
from sixgun.store.database import cause_of
from sixgun.store.disk import Reserve, create_like
from sixgun.store.locks import FileLock, holding
from sixgun.store.schema import metadata
from sixgun.store.sqlite import FAILURES, open_sqlite
from sixgun.store.sqlite_file import connect, error_code, lock_of

_UNREADABLE: Final = (*FAILURES, Malformed)


class Step(NamedTuple):
    """What a restore will do to one table."""

    table_id: str
    name: str
    play: Backup
    """The copy whose play the table will have."""
    people: Backup
    """The latest copy that opens. Its seating, lines and veils stay."""
    links: Backup
    """The source of the table's credentials: the database, or `people` if it has lost the table."""
    freed: list[str]
    """The titles of the seats that have changed hands since, whose secrets stay forgotten."""

    @property
    def then(self) -> Stamp:
        """The stamp of the play that the table goes back to."""
        return _stamps(self.play)[self.table_id]

    @property
    def now(self) -> Stamp:
        """The table's stamp before the restore."""
        return _stamps(self.links)[self.table_id]


class Restore:
    """A plan to restore every table, or `only` one.

    `set_aside` and then `carry_out` do the work.
    """

    def __init__(self, folder: BackupFolder, chosen: Backup, only: str | None) -> None:
        if chosen.tables is None:
            raise StoreError(f"{chosen.file} is not a database that this release can open")
        if only is not None and only not in chosen.tables:
            raise StoreError(f"that backup has no table {only!r}")
        self._folder, self._chosen = folder, chosen
        self._live = WholeFile(folder.database)
        self.is_damaged = is_damaged(folder.database)
        self._backups = folder.backups()
        self.steps: list[Step] = []
        self.unreadable: dict[str, str] = {}
        """The reason for each table that cannot be restored, by id."""
        # A damaged database is replaced whole, so every table must be carried across.
        for table_id in [only] if only and not self.is_damaged else self._every_table():
            try:
                if step := self._plan(table_id, take_back=only in (None, table_id)):
                    self.steps.append(step)
            except _UNREADABLE as error:
                self.unreadable[table_id] = cause_of(error)

    def is_lost(self, step: Step) -> bool:
        """Returns whether the database no longer has the table, or has only a stale copy."""
        return self.is_damaged or step.links is not self._live

    def set_aside(self) -> Backup | None:
        """Backs up whatever will be replaced, and returns that backup.

        Call it before `carry_out`.
        """
        if self.is_damaged:
            return self._move_the_damaged_file()
        replaced = [step.table_id for step in self.steps if step.table_id in _stamps(self._live)]
        return keep_what_is_replaced(self._folder, replaced) if replaced else None

    def carry_out(self) -> None:
        """Restores each table wholly or not at all, so that after a kill it can be run again."""
        with open_sqlite(self._folder.database, alone=True) as database:
            for step in self.steps:
                with ExitStack() as stack:
                    # One copy often plays every part, and opening it means reading all of it.
                    opened = {
                        copy: stack.enter_context(copy.open(step.table_id))
                        for copy in {step.play, step.people}
                    }
                    now = read_moment(opened[step.people], step.table_id)
                    target = stack.enter_context(database.transaction())
                    if self.is_lost(step):
                        bring_back(opened[step.people], target, step.table_id)
                    take_play_back(opened[step.play], target, step.table_id, now)

    def _every_table(self) -> list[str]:
        """Returns the id of every table that is in the database, or that it may have lost."""
        ids = {*_stamps(self._chosen), *_stamps(self._live)}
        for place, backup in enumerate(self._backups):
            # The release that made routine backups as whole files left deleted tables in them.
            if place == 0 or backup.reason or isinstance(backup, CopyList):
                ids.update(_stamps(backup))
        return sorted(ids)

    def _plan(self, table_id: str, take_back: bool) -> Step | None:
        """Returns what to do to one table, or `None` if it needs no change."""
        take_back = take_back and table_id in _stamps(self._chosen)
        copies = self._latest_first(table_id)
        people, now = self._first_that_opens(copies, table_id)
        # The database keeps its own links, even for a table whose play can no longer be opened.
        in_place = self._live in (copies[0], people) and not self.is_damaged
        play = self._chosen if take_back else people
        if in_place and people is self._live and _same_play(play, people, table_id):
            return None
        then = now if play is people else _moment_in(play, table_id)
        # Pieces have checksums, but nothing in a whole file notices a changed byte.
        if take_back and isinstance(play, WholeFile):
            with play.open(table_id) as db:
                require_a_whole_journal(db, table_id)
        freed = [then.snapshot.state.title(seat) for seat in freed_between(then, now)]
        links = self._live if in_place else people
        return Step(table_id, then.snapshot.name, play, people, links, freed)

    def _latest_first(self, table_id: str) -> list[Backup]:
        """Returns the backups and the database that hold the table, the most up to date first."""
        backups = [it for it in (self._chosen, *self._backups) if table_id in _stamps(it)]
        backups.sort(key=lambda backup: _stamps(backup)[table_id], reverse=True)
        if (live := _stamps(self._live).get(table_id)) is None:
            return backups
        # The database is behind a backup only if somebody has put an older file in its place.
        ahead = [it for it in backups if _stamps(it)[table_id].is_ahead_of(live)]
        return [*ahead, self._live, *(it for it in backups if it not in ahead)]

    def _first_that_opens(self, copies: list[Backup], table_id: str) -> tuple[Backup, Moment]:
        copy, *older = copies
        try:
            if isinstance(copy, WholeFile) and (self.is_damaged or copy is not self._live):
                _read_through(copy.file, table_id)
            return copy, _moment_in(copy, table_id)
        except _UNREADABLE as error:
            # Trouble that will pass is no reason to settle for an older copy's links.
            if not older or error_code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL):
                raise
        return self._first_that_opens(older, table_id)

    def _move_the_damaged_file(self) -> Backup:
        real, kept = self._folder.database.resolve(), self._folder.new_file("damaged", ".db")
        for end in ("", "-wal", "-journal"):
            if Path(f"{real}{end}").exists():
                shutil.move(f"{real}{end}", f"{kept}{end}")
        create_like(real, kept)
        self._live.file = kept
        return WholeFile(kept)


@contextmanager
def restoring(file: Path, chosen: Backup, only: str | None = None) -> Iterator[Restore]:
    """Yields the plan for going back to a backup, and keeps other processes out meanwhile."""
    folder, owner = BackupFolder(file), file if file.exists() else file.parent
    try:
        with (
            Reserve(file).lent(),
            holding(FileLock(lock_of(file), owner, f"{file} is in use. Stop the server first"), 0),
            folder.locked(0),
        ):
            yield Restore(folder, chosen, only)
    except FAILURES as error:
        raise StoreError(f"Cannot restore: {cause_of(error)}.") from error


def _moment_in(copy: Backup, table_id: str) -> Moment:
    with copy.open(table_id) as db:
        # A column whose name is garbled must be found now, while another copy can be chosen.
        for part in metadata.sorted_tables:
            db.execute(part.select().limit(0))
        return read_moment(db, table_id)


def _read_through(file: Path, table_id: str) -> None:
    """Raises if damage to the file has reached any of the table's rows."""
    with closing(connect(file)) as db:
        for _ in rows_of(db, table_id):
            pass


def _same_play(one: Backup, other: Backup, table_id: str) -> bool:
    return _stamps(one)[table_id] == _stamps(other)[table_id]


def _stamps(backup: Backup) -> dict[str, Stamp]:
    return backup.tables or {}
