"""The Discord ties, codes, claims and notices of revision 0002 carry on after the migration.

`frozen/0002-credentials.sql` was written by the release that had that revision.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command, config
from sqlalchemy import MetaData, create_engine, insert, select

from sixgun.hosting.access import binding, claims
from sixgun.hosting.access.credentials import HOST, INVITE, Grant
from sixgun.hosting.playing import Command, play
from sixgun.hosting.registry import Registry
from sixgun.hosting.subscribing import subscribe_device
from sixgun.store import migrations
from sixgun.store.opening import is_postgres, open_database
from sixgun.store.postgres import Postgres
from sixgun.store.sql import SqlStore
from tests.cli.running import sixgun
from tests.store.freeze import FROZEN

KNOWN = json.loads((FROZEN / "0002-credentials.json").read_text("utf-8"))
TOKENS = KNOWN["tokens"]


def thaw(file):
    with closing(sqlite3.connect(file)) as db:
        db.executescript((FROZEN / "0002-credentials.sql").read_text("utf-8"))
    return file


def copy_unmigrated(file, url):
    """Gives PostgreSQL the file's rows at revision 0002, so that the migration runs there."""
    source, schema = create_engine(f"sqlite:///{file}"), MetaData()
    with source.connect() as old, Postgres(url) as target, target.transaction() as new:
        settings = config.Config(attributes={"connection": new})
        settings.set_main_option("script_location", str(Path(migrations.__file__).parent))
        command.upgrade(settings, "0002")
        schema.reflect(new, only=lambda name, _: name != "alembic_version")
        for part in schema.sorted_tables:
            for row in old.execute(select(part)).mappings():
                new.execute(insert(part), dict(row))
    source.dispose()


def carry_on(where, run):
    with open_database(where) as database:
        registry = Registry(SqlStore(database))
        table = run(registry.find(KNOWN["id"]))
        run(discord_carries_on(table))
        run(claims_carry_on(table))
        run(notices_carry_on(table))
        reread = run(Registry(SqlStore(database)).find(table.id))
        assert reread.credentials == table.credentials
        assert reread.subscriptions == table.subscriptions


async def discord_carries_on(table):
    assert (table.grant(binding.host(100)), table.grant(binding.watcher(200))) == (HOST, INVITE)
    assert [table.grant(binding.player(user)).seat for user in (101, 102)] == ["p1", "p2"]
    await play(table, binding.player(101), Command("say", {"text": "Howdy"}))

    live, expired = (binding.read_code(KNOWN["codes"][it])[1] for it in ("live", "expired"))
    assert not table.knows(live)
    await binding.bind_seat(table, live, 105, "Newcomer")
    assert table.grant(binding.player(105)) == Grant("seat", "p2")
    for secret in (live, expired):
        with pytest.raises(binding.BadCode):
            binding.opened_by(table, secret)


async def claims_carry_on(table):
    for state in ("approved", "refused", "lapsed", "waiting"):
        assert claims.seen_by(table, TOKENS[state])[0].state == state
        assert table.knows(TOKENS[state]) == (state == "approved")

    [waiting] = claims.seen_by(table, TOKENS["host"])
    await claims.answer(table, TOKENS["host"], waiting.id, True)
    assert {table.grant(TOKENS[who]).seat for who in ("p1", "approved", "waiting")} == {"p1"}


async def notices_carry_on(table):
    assert {(owner.kind, owner.seat, it.service) for owner, it in table.subscriptions.items()} == {
        ("mirror", "", "Discord"),
        ("seat", "p1", "Slack"),
        ("push", "p1", "Web Push"),
    }
    await subscribe_device(table, TOKENS["p1"], "http://service.invalid/push", None)
    assert {owner.kind for owner in table.subscriptions} == {"mirror", "seat"}


def test_they_are_migrated_in_place(where, tmp_path, run):
    if is_postgres(where):
        copy_unmigrated(thaw(tmp_path / "old.db"), where)
    else:
        thaw(where)

    carry_on(where, run)


@pytest.mark.thorough
def test_they_are_restored_from_a_whole_file(tmp_path, run):
    backup, file = thaw(tmp_path / "old.db"), tmp_path / "sixgun.db"

    sixgun("restore", backup, "--db", file).check_returncode()

    carry_on(str(file), run)


@pytest.mark.thorough
def test_they_are_transferred(where, tmp_path, run):
    sixgun("transfer", where, "--db", thaw(tmp_path / "old.db")).check_returncode()

    carry_on(where, run)
