import shutil
import sqlite3
from contextlib import closing
from functools import partial

import psycopg
import pytest
from sqlalchemy import inspect, text

from sixgun.hosting.saving.store import StoreError
from sixgun.store import migrations, opening, sqlite
from sixgun.store.opening import database_file, open_database
from sixgun.store.sqlite import open_sqlite
from tests.cli.running import mistake
from tests.server.helpers import together


def test_a_commit_to_sqlite_waits_for_the_disk(tmp_path):
    with open_sqlite(tmp_path / "a.db") as database, database.writer.connect() as db:
        assert db.scalar(text("PRAGMA journal_mode")) == "wal"
        assert db.scalar(text("PRAGMA synchronous")) == 3


def test_a_commit_to_postgres_waits_for_the_disk_whatever_its_default(postgres):
    url = f"{postgres.new_database()}?options=-csynchronous_commit%3Doff"

    with open_database(url) as database, database.writer.connect() as db:
        assert db.scalar(text("SHOW synchronous_commit")) == "on"


def test_a_path_and_a_url_name_the_same_file(tmp_path):
    file = tmp_path / "a.db"

    assert database_file(str(file)) == database_file(f"sqlite:///{file}") == file


def test_nodes_that_start_together_migrate_once(where):
    for database in together(*[partial(open_database, where)] * 4):
        with database, database.reader.connect() as db:
            assert (
                db.scalars(text("SELECT * FROM alembic_version")).all() == migrations.REVISIONS[-1:]
            )


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    """Makes this a later release, whose migration runs the given statements."""

    def to(*statements):
        folder = shutil.copytree(migrations._HERE, tmp_path / "migrations")
        steps = "; ".join(f"op.execute({statement!r})" for statement in statements)
        (folder / "versions" / "9000_later.py").write_text(
            "from alembic import op\n"
            f"revision, down_revision = '9000', {migrations.REVISIONS[-1]!r}\n"
            f"def upgrade(): {steps}\n"
        )
        monkeypatch.setattr(migrations, "_HERE", folder)
        for module in (migrations, sqlite):
            monkeypatch.setattr(module, "REVISIONS", [*module.REVISIONS, "9000"])

    return to


def test_an_upgrade_backs_sqlite_up_first(tmp_path, upgrade):
    file, backup = tmp_path / "a.db", tmp_path / f"a.db.{migrations.REVISIONS[-1]}.backup"
    with open_sqlite(file) as running:
        with running.writer.begin() as db:
            db.execute(text("INSERT INTO tables VALUES ('t', 0, '', 0, 'still in the log', 0)"))
        assert not backup.exists()
        upgrade("DELETE FROM tables")

        open_sqlite(file).dispose()

    for each, states in ((backup, [("still in the log",)]), (file, [])):
        with closing(sqlite3.connect(each)) as db:
            assert db.execute("SELECT state FROM tables").fetchall() == states


def test_an_upgrade_that_fails_changes_nothing(where, upgrade):
    with open_database(where) as database:
        upgrade("DROP TABLE receipts", "SELECT nonsense")

        with pytest.raises(StoreError, match="nonsense"):
            open_database(where)

        assert "receipts" in inspect(database.reader).get_table_names()


def test_postgres_that_is_not_ours_to_use_is_left_alone(postgres):
    url = postgres.new_database()
    with pytest.raises(StoreError, match="not yet been run"):
        open_database(url, create=False)
    with psycopg.connect(url) as db:
        db.execute("CREATE TABLE recipes (name text)")

    with pytest.raises(StoreError, match="other program"):
        open_database(url)


@pytest.mark.parametrize(
    ("password", "cause"),
    [
        ("hunter2", "password authentication failed"),
        ("x@hunter2", "percent-encoded"),
        ("x/hunter2", "percent-encoded"),
        ("%hunter2", "percent-encoded"),
    ],
)
def test_a_bad_url_is_explained_without_its_password(postgres, password, cause):
    with pytest.raises(StoreError, match=cause) as refusal:
        open_database(postgres.url().replace(postgres.password, password))

    assert "hunter2" not in str(refusal.value)


def test_a_missing_database_is_one_line(postgres):
    line = mistake("serve", "--port", 0, "--db", postgres.url("nowhere"))

    assert '"nowhere" does not exist' in line
    assert postgres.password not in line


def test_a_missing_extra_is_named(postgres, monkeypatch):
    monkeypatch.setattr(opening, "find_spec", lambda _: None)

    with pytest.raises(StoreError, match="`postgres` extra"):
        open_database(postgres.url())
