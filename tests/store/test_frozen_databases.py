"""A database that any release left must open in this one, with its links, and play on."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from sixgun.store.copying import copy_tables
from sixgun.store.migrations import REVISIONS
from sixgun.store.opening import open_database
from sixgun.store.schema import metadata
from sixgun.store.sqlite import open_sqlite
from tests.notices.mock_service import MockService
from tests.serving import RemoteTable, Server
from tests.store.freeze import FROZEN, SERVICE, contents

pytestmark = pytest.mark.thorough
every_revision = pytest.mark.parametrize("revision", REVISIONS)


def thawed(revision, folder, service=SERVICE):
    file, script = folder / "thawed.db", (FROZEN / f"{revision}.sql").read_text("utf-8")
    with closing(sqlite3.connect(file)) as db:
        db.executescript(script.replace(SERVICE, service))
    return open_sqlite(file)


@every_revision
def test_it_is_migrated_to_the_schema_that_the_code_uses(revision, tmp_path):
    with thawed(revision, tmp_path) as database, database.reader.connect() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


@every_revision
def test_its_table_keys_and_notices_carry_on(revision, where, tmp_path):
    known = json.loads((FROZEN / f"{revision}.json").read_text("utf-8"))
    with MockService() as mock:
        with thawed(revision, tmp_path, mock.origin) as old, open_database(where) as new:
            copy_tables(old, new)
        with Server(tmp_path, db=where, env={"SIXGUN_ALLOW_NOTICES": mock.origin}) as server:
            table = RemoteTable(server, **known["table"])

            table.send("slinger", "pause", key="anonymous").raise_for_status()
            table.send("gun", "commit", {"card": "5h"}, key="signed").raise_for_status()

            assert contents(table) == known["contents"]
            assert "run for it" in table.journal("slinger", q="SENOR")[0]["text"]
            assert table.journal("maestro", q="SEÑOR") == []
            roles = [table.get(who, "/seats").json()["role"] for who in ("host", None)]
            assert roles == ["host", "invite"]
            mirrored, notice = sorted(mock.wait_for(2)[:2], key=lambda post: post.path)
            assert mirrored.text.startswith("From here on")
            assert notice.text.endswith(f"/t/{table.id}")
            table.play("slinger", "commit", card="6c")
            assert table.play("slinger", "settle")["view"]["pending"] is None
