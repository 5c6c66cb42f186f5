"""Measures the backups of a 1.8 GB database: their size and time, stopping, restoring and deleting.

Run it with `python -m benchmarks.backups`. It needs 6 GB of disk.
"""

import os
import sqlite3
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path

from benchmarks.long_journal import long_save, moves_during
from tests.faults.restoring import listed, size_of
from tests.server.helpers import imported
from tests.serving import SIXGUN, Server, environment

TABLES = 20
PICTURES = 90
"""For each table, of 1 MB each."""


def add_pictures(file, tables):
    with closing(sqlite3.connect(file)) as db:
        for table in tables:
            with db:
                rows = ((table.id, str(number), os.urandom(10**6)) for number in range(PICTURES))
                db.executemany("INSERT INTO pictures (table_id, id, webp) VALUES (?, ?, ?)", rows)


def seconds(work):
    start = time.perf_counter()
    work()
    return f"{time.perf_counter() - start:.1f} s"


def main():
    with tempfile.TemporaryDirectory() as place, Server(place) as server:
        folder = Path(place) / "backups-of-sixgun.db"
        tables = [server.table(seats=["gun"]) for _ in range(TABLES)]
        long = imported(server, long_save())
        server.kill()
        add_pictures(server.db, tables)
        print(f"database: {server.db.stat().st_size / 1e6:.0f} MB")

        def wait_for_a_backup(beyond=frozenset()):
            while not {*folder.glob("2*.json")} - beyond:
                time.sleep(0.05)

        server.start()
        print("SIGTERM during the first backup:", seconds(server.stop))
        server.start()
        start = time.perf_counter()
        print("moves during the rest of it:", moves_during(server, wait_for_a_backup))
        print(f"the rest of it: {time.perf_counter() - start:.1f} s")
        server.stop()
        print(f"first backup: {size_of(folder) / 1e6:.0f} MB")
        first = listed(server)[0]

        for case, table, seat in (
            ("90 MB of pictures", tables[0], "gun"),
            ("a long journal", long, "p1"),
        ):
            server.start()
            had = {*folder.rglob("*")}
            table.play(seat, "say", text="Howdy")
            took = seconds(server.stop)
            if not {*folder.glob("2*.json")} - had:
                took += " (finished at the next start)"
                server.start()
                wait_for_a_backup(had)
                server.stop()
            added = sum(file.stat().st_size for file in {*folder.rglob("*")} - had)
            print(f"a line at a table with {case}, then SIGTERM: {took}, {added / 1e3:.0f} kB")

        def restore(*words):
            command = [*SIXGUN, "restore", *words, "--db", server.db]
            subprocess.check_output(command, stdin=subprocess.DEVNULL, env=environment())

        print("restoring one table:", seconds(lambda: restore(first, "--table", tables[0].id)))
        server.start()
        print("deleting one:", seconds(lambda: tables[1].ask("DELETE", "host").raise_for_status()))
        server.stop()
        server.db.unlink()
        latest = listed(server)[0]
        print("restoring a lost database:", seconds(lambda: restore(latest)))


if __name__ == "__main__":
    main()
