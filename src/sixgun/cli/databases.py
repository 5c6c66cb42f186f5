"""`sixgun backup`, `restore` and `sixgun transfer`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from sixgun.cli.mistake import Mistake
from sixgun.cli.serve import Database, read_settings
from sixgun.cli.tables import tell_of_a_restore
from sixgun.kernel.words import some


def backup(
    file: Annotated[Path, Argument(metavar="FILE", help="A new file.")], db: Database = None
) -> None:
    """Copy every table to a SQLite file that can be served as it is. Safe while serving."""
    from sixgun.store.copying import copy_tables, whole_or_not_at_all
    from sixgun.store.opening import is_postgres, open_database
    from sixgun.store.sqlite import back_up, database_file, existing, full_path, open_sqlite

    where, file = read_settings(db=db).db, full_path(file)
    try:
        if file.exists():
            raise Mistake(f"{file} already exists. Name a new file.")
        if is_postgres(where):
            with (
                open_database(where, create=False) as source,
                whole_or_not_at_all(file) as new,
                open_sqlite(new) as target,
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
    db: Database = None,
) -> None:
    """List the automatic backups, or go back to one. Stop the server first."""
    from sixgun.store import backups
    from sixgun.store.opening import is_postgres
    from sixgun.store.sqlite import database_file, full_path

    if is_postgres(where := read_settings(db=db).db):
        raise Mistake("For PostgreSQL, `sixgun transfer` a backup to an empty database.")
    file = database_file(where)
    listed = {each.stem: each for each in backups.backups_of(file)}
    if backup is None:
        for name, each in listed.items():
            found = backups.contents_of(each)
            print(f"{name}  {some(found.tables, 'table') if found else 'cannot be read'}")
        none = f"There are no backups in {backups.folder_of(file)}"
        print("To go back to one, give its name to this command." if listed else none)
        return
    chosen = listed.get(backup.removesuffix(".db")) or full_path(backup)
    if not chosen.is_file():
        raise Mistake(f"There is no backup {backup!r}. `sixgun restore` lists them.")
    kept = backups.restore(file, chosen)
    tell_of_a_restore(db)
    print(f"Restored {chosen} to {file}, and said so in each table's journal.")
    if kept:
        print(f"What was there is kept as the backup {kept.stem}")
    print("Links that were revoked since then work again, and links made since do not.")


def transfer(
    to: Annotated[str, Argument(metavar="PATH_OR_URL", help="The database to copy them to.")],
    db: Database = None,
) -> None:
    """Copy every table to another database, where the same links open them."""
    from sixgun.store.copying import copy_tables
    from sixgun.store.opening import open_database

    with (
        open_database(read_settings(db=db).db, create=False) as source,
        open_database(to) as target,
    ):
        count = copy_tables(source, target)
    print(f"Copied {count} table{'s' * (count != 1)} to {target.name}")
