"""Dated copies of a SQLite file, made without being asked, and the way back to one."""

import asyncio
import logging
import shutil
import sqlite3
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from datetime import datetime
from functools import partial
from itertools import count
from pathlib import Path
from typing import Final, NamedTuple

from sixgun.hosting.store import StoreError
from sixgun.store.copying import whole_or_not_at_all
from sixgun.store.database import cause_of
from sixgun.store.migrations import REVISIONS
from sixgun.store.schema import ARRIVING
from sixgun.store.sqlite import Sqlite, back_up, connect
from sixgun.store.sqlite_file import log_of

LATEST_KEPT: Final = 3
"""Whatever their days, so that a mistake and a restart do not push out the copy before them."""

_SECONDS_BETWEEN_COPIES: Final = 60 * 60
_NAME: Final = "%Y-%m-%d-%H%M%S"
_log: Final = logging.getLogger("sixgun")


class Contents(NamedTuple):
    """Enough to tell whether anything has changed."""

    tables: int
    versions: int | None
    changed_at: str | None


def folder_of(file: Path) -> Path:
    return file.with_name(f"backups-of-{file.name}")


def backups_of(file: Path) -> list[Path]:
    """The newest first."""
    return sorted(folder_of(file).glob("????-??-??-??????.db"), reverse=True)


def contents_of(file: Path) -> Contents | None:
    """`None` unless it is a database that this release can open."""
    counted = "SELECT count(*), sum(version), max(changed_at) FROM tables WHERE version != ?"
    with suppress(sqlite3.Error), closing(connect(file)) as db:
        if any(each in REVISIONS for (each,) in db.execute("SELECT * FROM alembic_version")):
            return Contents(*db.execute(counted, [ARRIVING]).fetchone())
    return None


def back_up_if_changed(file: Path, days: int) -> None:
    """An empty database is not copied, since it may be what has taken a lost one's place."""
    now, backups = contents_of(file), backups_of(file)
    if not (now and now.tables) or (backups and contents_of(backups[0]) == now):
        return
    back_up(file, _new_name(file))
    backups = backups_of(file)
    last_of_each_day = {backup.name[:10]: backup for backup in reversed(backups)}
    kept = {*backups[:LATEST_KEPT], *sorted(last_of_each_day.values())[-days:]}
    for stale in {*backups, *folder_of(file).glob("*.partial*")} - kept:
        stale.unlink(missing_ok=True)


@asynccontextmanager
async def keeping_backups(database: Sqlite, days: int) -> AsyncIterator[None]:
    """On starting, every hour and on stopping. A file that is lost meanwhile is rescued."""
    file, stopping = database.file, asyncio.Event()

    async def keep() -> None:
        due, rescued = 0.0, False
        while True:
            last = stopping.is_set()
            try:
                if database.is_lost and not rescued:
                    rescued, copy = True, _new_name(file)
                    await database.between_writes(partial(database.rescue, copy))
                    _log.error("The database's file has been lost. Every move is saved in %s", copy)
                elif days and (last or time.monotonic() >= due):
                    due = time.monotonic() + _SECONDS_BETWEEN_COPIES
                    database.require_usable()
                    await asyncio.to_thread(back_up_if_changed, file, days)
            except (StoreError, sqlite3.Error, OSError) as error:
                _log.error("No backup was made: %s.", cause_of(error))
            if last:
                return
            with suppress(TimeoutError):
                await asyncio.wait_for(stopping.wait(), 0.5)

    if backups_of(file) and contents_of(file) == (0, None, None):
        _log.warning("%s has no tables, but it has backups. `sixgun restore` lists them.", file)
    keeping = asyncio.create_task(keep())
    try:
        yield
    finally:
        stopping.set()
        await keeping


def restore(file: Path, backup: Path) -> Path | None:
    """Makes `file` a copy of `backup`, and gives the place where what it held is kept."""
    if contents_of(backup) is None:
        raise StoreError(f"{backup} is not a database that this release of Sixgun can open.")
    real, kept = file.resolve(), None
    with whole_or_not_at_all(real) as new:
        back_up(backup, new)
        if real.exists():
            _require_stopped(real)
            kept = Path(shutil.move(real, _new_name(file)))
        # A log that outlived its file would be applied to this one.
        if kept and log_of(file).exists():
            shutil.move(log_of(file), log_of(kept))
        for beside in (log_of(file), Path(f"{real}-shm")):
            beside.unlink(missing_ok=True)
    return kept


def _require_stopped(file: Path) -> None:
    """Leaving WAL needs the file to itself, and takes in whatever is in the log."""
    try:
        with closing(connect(file)) as db:
            db.execute("PRAGMA busy_timeout=0")
            db.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as error:
        # Any other error is damage, which is what a restore is for.
        if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
            raise StoreError(f"{file} is in use. Stop the server first.") from None


def _new_name(file: Path) -> Path:
    # The copies hold every hand.
    folder_of(file).mkdir(mode=0o700, exist_ok=True)
    times = (datetime.fromtimestamp(time.time() + later) for later in count())
    return next(name for at in times if not (name := folder_of(file) / f"{at:{_NAME}}.db").exists())
