"""PostgreSQL as providers hand it out: behind a pooler, and with other drivers' options."""

import os
from contextlib import contextmanager

import psycopg
import pytest

from sixgun.hosting.registry import Registry
from sixgun.hosting.saving.store import StoreError
from sixgun.store.opening import open_database
from sixgun.store.postgres_urls import read_url
from sixgun.store.sql import SqlStore
from sixgun.tables.snapshot import Snapshot
from tests.postgres import free_port
from tests.proxies import listening, needs, program

pytestmark = pytest.mark.thorough


@contextmanager
def pooled(postgres, settings):
    port, name = free_port(), postgres.new_database().rpartition("/")[2]
    file = postgres.folder / f"{name}.ini"
    file.write_text(
        f"[databases]\n{name} = host=127.0.0.1 port={postgres.port} user=sixgun "
        f"password={postgres.password}\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
        f"listen_port = {port}\nunix_socket_dir =\nauth_type = any\n{settings}\n"
    )
    user = "nobody" if os.geteuid() == 0 else None
    with listening([program("pgbouncer"), "-q", file], port, user=user):
        yield f"postgresql://sixgun@127.0.0.1:{port}/{name}?pgbouncer=true"


def keeps_a_table(url, run):
    with open_database(url) as database:
        store = SqlStore(database)
        started = run(Registry(store).start(Snapshot.new("grit")))
        return run(store.load(started.id)) is not None


@needs("pgbouncer")
@pytest.mark.parametrize("round_robin", [0, 1])
def test_a_pooler_in_transaction_mode_is_named(postgres, round_robin):
    with pooled(postgres, f"pool_mode = transaction\nserver_round_robin = {round_robin}") as url:
        # So that the pool has several sessions to hand out.
        with psycopg.connect(url.partition("?")[0]) as a, psycopg.connect(a.info.dsn) as b:
            a.execute("SELECT 1")
            b.execute("SELECT 1")
        with pytest.raises(StoreError, match="transaction mode, such as PgBouncer"):
            open_database(url)


@needs("pgbouncer")
def test_a_pooler_in_session_mode_works(postgres, run):
    with pooled(postgres, "pool_mode = session") as url:
        assert keeps_a_table(url, run)


@pytest.mark.parametrize(
    ("scheme", "options"),
    [
        ("postgres", "sslmode=prefer&channel_binding=prefer&supa=base-pooler.x"),
        ("postgresql+asyncpg", "schema=public&connection_limit=1&pool_timeout=9"),
    ],
)
def test_options_for_other_drivers_are_passed_over(postgres, run, scheme, options):
    assert keeps_a_table(f"{scheme}://{postgres.new_database().partition('://')[2]}?{options}", run)


def test_a_schema_keeps_it_apart_from_another_programs_tables(postgres, run):
    url = postgres.new_database()
    with psycopg.connect(url) as db:
        db.execute("CREATE TABLE recipes ()")
    assert [keeps_a_table(f"{url}?schema=Card%20table", run) for _ in range(2)] == [True, True]
    with psycopg.connect(url) as db:
        assert db.execute('SELECT count(*) FROM "Card table".tables').fetchone() == (2,)


def test_what_libpq_understands_is_kept():
    asked, _ = read_url("postgres://jo:a?b&schema=c@db.example/x?sslmode=no-verify&pgbouncer=1")
    assert (asked["password"], asked["sslmode"]) == ("a?b&schema=c", "require")
    assert read_url("jdbc:postgresql://db.example/x?user=jo@db&password=p")[0]["user"] == "jo@db"
