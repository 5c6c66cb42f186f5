"""Writes a database as this release leaves it: `python -m tests.store.freeze`.

Run it once for each new revision. Those of a released revision are never written again.
"""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from sixgun.store.migrations import REVISIONS
from tests.notices.mock_service import MockService
from tests.server.helpers import POSITION, SEATS, sql, until
from tests.serving import Server

FROZEN = Path(__file__).with_name("frozen")
SERVICE = "http://service.invalid"
"""Stands for the mock service's origin, which differs from run to run."""


def play(table, mock):
    """Stops in a blind pay with one card down, and with two messages owed."""
    table.play("gun", "whisper", to="slinger", text="Señor, run for it")
    table.play("maestro", "award_braids", count=2)
    table.play("maestro", "undo")
    table.send("slinger", "pause", key="anonymous").raise_for_status()
    table.play("gun", "resume")
    for who, service in [("slinger", "Slack"), ("host", "Discord")]:
        mock.answer(429, {"Retry-After": "3600"})
        table.ask("PUT", who, "/notices", {"address": mock.address(service)}).raise_for_status()
    table.play("maestro", "call_blind_pay", cost=6)
    table.send("gun", "commit", {"card": "5h"}, key="signed").raise_for_status()
    until(lambda: sql(table.server, "SELECT sum(failures) FROM subscriptions") == [(2,)])


def contents(table):
    """What players would miss."""
    view, journal = table.view("slinger"), table.get("slinger", "/journal").json()
    return {
        "zones": {zone: view["zones"][zone] for zone in ("deck", "hand:slinger", "committed:gun")},
        "pending": view["pending"],
        "journal": [entry["text"] for entry in journal["entries"]],
        "struck": journal["struck"],
    }


def main():
    dump = FROZEN / f"{REVISIONS[-1]}.sql"
    if dump.exists():
        sys.exit(f"Revision {REVISIONS[-1]} is frozen. Add a migration first.")
    with tempfile.TemporaryDirectory() as folder, MockService() as mock:
        with Server(folder, env={"SIXGUN_ALLOW_NOTICES": mock.origin}) as server:
            table = server.table(seats=SEATS, position=POSITION, maestro=True)
            play(table, mock)
            keys = {key: vars(table)[key] for key in ("id", "invite", "host_token", "tokens")}
            known = {"table": keys, "contents": contents(table)}
        sql(server, "UPDATE subscriptions SET due_at = 0")
        with closing(sqlite3.connect(server.db)) as db:
            script = "\n".join(db.iterdump()).replace(mock.origin, SERVICE)
    FROZEN.mkdir(exist_ok=True)
    for file, text in [(dump, script), (dump.with_suffix(".json"), json.dumps(known, indent=1))]:
        file.write_text(f"{text}\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
