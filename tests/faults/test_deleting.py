"""A deleted table leaves no word in the database or in any backup."""

import sys
from pathlib import Path

import httpx
import pytest

from sixgun.store.sqlite import back_up
from tests.faults.restoring import files_with, listed, restore
from tests.server.helpers import until
from tests.serving import Server


def confided(server):
    """Returns two tables, with the first one's secret in every kind of backup. Stops the server."""
    secret, other = (server.table(seats=["gun", "slinger"]) for _ in range(2))
    secret.play("gun", "whisper", to="slinger", text="Rosebud " * 900)
    server.stop()
    folder = server.db.with_name("backups-of-sixgun.db")
    for file in (
        folder / "2020-03-14-213000.db",
        folder / "2020-03-14-213001.db.x1.partial",
        server.db.with_name("sixgun.db.0002.backup"),
    ):
        back_up(server.db, file)
    damaged = b"x" * 100 + server.db.read_bytes()[100:]
    (folder / "2020-03-14-213002.db").write_bytes(damaged)
    return secret, other


def test_it_goes_from_every_backup_and_other_tables_stay_in_them(tmp_path):
    with Server(tmp_path) as server:
        secret, other = confided(server)
        server.start()
        assert len(files_with("osebud", tmp_path)) >= 5

        secret.ask("DELETE", "host").raise_for_status()

        assert files_with("osebud", tmp_path) == []
        for name in (listed(server)[0], "2020-03-14-213000", tmp_path / "sixgun.db.0002.backup"):
            other.play("gun", "say", text="Late words")
            restore(server, name)
            assert other.journal("gun", q="late") == []
        assert secret.get("host").status_code == 404


def test_the_only_table_goes_too(own_server, tmp_path):
    table = own_server.table(seats=["gun", "slinger"])
    table.play("gun", "whisper", to="slinger", text="Rosebud")
    own_server.stop()
    own_server.start()

    table.ask("DELETE", "host").raise_for_status()
    own_server.stop()

    assert (files_with("osebud", tmp_path), listed(own_server)) == ([], [])


@pytest.mark.parametrize(
    ("die_at", "is_gone"),
    [
        ("sixgun.store.backups.kinds.WholeFile.erase", False),
        ("sixgun.store.deleting.remove_some_rows", True),
    ],
)
def test_a_kill_half_way_leaves_the_table_whole_or_leaves_nothing(tmp_path, die_at, is_gone):
    dying = [sys.executable, Path(__file__).with_name("dying.py")]
    with Server(tmp_path, command=dying, env={"DIE_AT": die_at}) as server:
        secret, _ = confided(server)
        server.start()
        with pytest.raises(httpx.TransportError):
            secret.ask("DELETE", "host")

    with Server(tmp_path) as secret.server:
        if is_gone:
            assert secret.get("host").status_code == 404
        else:
            assert secret.journal("slinger", q="rosebud")
            secret.ask("DELETE", "host").raise_for_status()
        assert until(lambda: not files_with("osebud", tmp_path))
