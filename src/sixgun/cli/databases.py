"""The commands that copy whole databases: `sixgun backup`, `restore` and `transfer`."""

import sys
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

from typer import Argument, Option

from sixgun.cli.mistake import Mistake
from sixgun.cli.settings import DbOption, read_settings
from sixgun.cli.tables import printable
from sixgun.kernel.wording.words import listed, some
from sixgun.plurals import counted

if TYPE_CHECKING:
    from sixgun.store.backups.folder import BackupFolder
    from sixgun.store.backups.restoring import Restore
    from sixgun.store.backups.rows import Stamp

_REASONS: Final = {
    "replaced": ", from just before a restore",
    "rescued": ", saved when the database's file was lost",
    "damaged": ", in a damaged database that a restore replaced",
}


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="A new file.")], db: DbOption = None
) -> None:
    """Copy every table to a SQLite file that can be served as it is. Safe while serving."""
    from sixgun.store.copying import copy_tables
    from sixgun.store.disk import whole_or_not_at_all
    from sixgun.store.opening import database_file, existing, full_path, is_postgres, open_database
    from sixgun.store.sqlite import back_up, open_sqlite

    where, file = read_settings(db=db).db, full_path(file)
    try:
        if file.exists():
            raise Mistake(f"{file} already exists. Name a new file.")
        if is_postgres(where):
            with (
                open_database(where, create=False) as source,
                whole_or_not_at_all(file) as new,
                open_sqlite(new, alone=True) as target,
            ):
                copy_tables(source, target)
        else:
            back_up(existing(database_file(where)), file)
    except OSError as error:
        raise Mistake(f"Cannot write {file}: {error.strerror}.") from error
    print(f"Backed up to {file}")


def restore(
    backup: Annotated[
        str | None, Argument(metavar="BACKUP", help="One from the list, or any backup's file.")
    ] = None,
    db: DbOption = None,
    table: Annotated[
        str | None, Option(metavar="TABLE_ID", help="Only this table, as `sixgun tables` lists it.")
    ] = None,
) -> None:
    """List the automatic backups, or take play back to one. Stop the server first."""
    from sixgun.store.backups.folder import BackupFolder
    from sixgun.store.backups.kinds import WholeFile
    from sixgun.store.backups.restoring import restoring
    from sixgun.store.opening import database_file, full_path, is_postgres

    if is_postgres(where := read_settings(db=db).db):
        raise Mistake("For PostgreSQL, `sixgun transfer` a backup to an empty database.")
    file = database_file(where)
    folder = BackupFolder(file)
    if backup is None:
        _list_backups(folder, table)
        return
    path = full_path(backup)
    named = (it for it in folder.backups() if backup in (it.name, it.file.name) or path == it.file)
    chosen = next(named, WholeFile(path))
    if not chosen.file.is_file():
        raise Mistake(f"There is no backup {backup!r}. `sixgun restore` lists them.")

    with restoring(file, chosen, table) as plan:
        if plan.steps:
            _say_what_will_change(plan)
            if sys.stdin and sys.stdin.isatty() and not _agrees():
                raise Mistake("Nothing was changed.")
            if kept := plan.set_aside():
                print(f"What is replaced is kept for 30 days, as the backup {kept.name}")
            plan.carry_out()
            print(f"Restored {some(len(plan.steps), 'table')}, and said so in the journal.")
        elif not plan.unreadable:
            print("Nothing has been played since that backup, so nothing was changed.")
    if plan.unreadable:
        causes = [f"{table_id} ({cause})" for table_id, cause in plan.unreadable.items()]
        raise Mistake(f"Could not restore {listed(causes)}. Try another backup.")


def _list_backups(folder: "BackupFolder", table_id: str | None) -> None:
    lines = []
    for backup in folder.backups():
        tables, reason = backup.tables, _REASONS.get(backup.reason, "")
        if table_id is None and tables is None:
            lines.append(f"{backup.name}  cannot be read")
        elif table_id is None and tables:
            lines.append(f"{backup.name}  {some(len(tables), 'table')}{reason}")
        elif table_id and tables and table_id in tables:
            lines.append(f"{backup.name}  last changed {_time_of(tables[table_id])}{reason}")
    if lines:
        print(*lines, "To go back to one, give its name to this command.", sep="\n")
    else:
        print(f"There are no backups{' of that table' if table_id else ''} in {folder.path}")


def _say_what_will_change(plan: "Restore") -> None:
    if plan.is_damaged:
        print("The database is damaged, and a new one will take its place.")
    for step in plan.steps:
        what = f"{step.name}: "
        if plan.is_lost(step):
            what += f"comes back, with its play as it was at {_time_of(step.then)}"
            what += f" and its links as they were at {_time_of(step.now)}."
        else:
            what += f"play goes back from {_time_of(step.now)} to {_time_of(step.then)}."
        if step.freed:
            what += f" Freed since, and still forgotten: {listed(step.freed)}."
        print(f"{step.table_id}  {printable(what)}")
    print("Every other table stays as it is. So do links, seats, notices, lines and veils.")


def _agrees() -> bool:
    try:
        return input("Go ahead? [y/N] ").strip().lower() in ("y", "yes")
    except (EOFError, KeyboardInterrupt):
        return False


def _time_of(stamp: "Stamp") -> str:
    """Returns when a table last changed, in local time."""
    changed_at = datetime.fromisoformat(stamp.changed_at).replace(tzinfo=UTC)
    return f"{changed_at.astimezone():%Y-%m-%d %H:%M}"


def transfer(
    to: Annotated[str, Argument(metavar="PATH_OR_URL", help="The database to copy them to.")],
    db: DbOption = None,
) -> None:
    """Copy every table to another database, where the same links open them."""
    from sixgun.store.copying import copy_tables
    from sixgun.store.opening import open_database

    with (
        open_database(read_settings(db=db).db, create=False) as source,
        open_database(to) as target,
    ):
        count = copy_tables(source, target)
    print(f"Copied {counted(count, 'table')} to {target.name}")
