import re
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from sixgun.store.opening import is_postgres
from tests.serving import PATIENCE, RemoteTable, receive

SEATS = ("gun", "slinger", "maestro")
POSITION = {
    "zones": {
        "hand:gun": "5h 2s Jd",
        "hand:slinger": "6c Kd 4h",
        "hand:maestro": "9c Qs",
        "deck": "3d 8s 10c 7h",
    },
    "scene": {"braids": 5},
}


def refused(answer, status, code=None):
    """Checks the shape of a refusal, and gives its detail."""
    assert answer.status_code == status, answer.text
    problem = answer.json()
    assert problem.keys() == {"code", "detail"}
    assert all(isinstance(part, str) and part for part in problem.values())
    assert code in (None, problem["code"])
    return problem["detail"]


def thrown_out(socket):
    """Reads on to a socket's last message, and gives its `code` and the close code."""
    while "code" not in (last := receive(socket)):
        pass
    assert last["detail"]
    with pytest.raises(ConnectionClosed) as closed:
        receive(socket)
    return last["code"], closed.value.rcvd.code


def imported(server, data):
    made = server.http.post("/api/v1/imports", content=data).raise_for_status().json()
    return RemoteTable(server, made["id"], made["invite"], made["host_token"], made["seat_tokens"])


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(lambda call: call(), calls))


def until(true):
    deadline = time.monotonic() + PATIENCE
    while not (found := true()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def entries_through(socket, last):
    entries = []
    while not entries or entries[-1]["seq"] < last:
        entries += receive(socket)["entries"]
    return entries


def metric(server, name):
    found = re.search(f"^{re.escape(name)} (.*)", server.http.get("/metrics").text, re.MULTILINE)
    return float(found[1])


def sql(server, statement, *values):
    if is_postgres(str(server.db)):
        with psycopg.connect(server.db, autocommit=True) as db:
            done = db.execute(statement.replace("?", "%s"), values or None)
            return done.fetchall() if done.description else []
    with closing(sqlite3.connect(server.db, isolation_level=None, timeout=30)) as db:
        return db.execute(statement, values).fetchall()


def settle(table):
    """Waits for every notice that is owed to have been sent."""
    owed = "SELECT 1 FROM subscriptions WHERE queued > sent OR lease IS NOT NULL"
    until(lambda: not sql(table.server, owed))


def stored(table):
    """Every row that the database has for this table."""
    columns = {"tables": "id"} | dict.fromkeys(
        ("journal", "parts", "credentials", "receipts"), "table_id"
    )
    return [
        sql(table.server, f"SELECT * FROM {name} WHERE {column} = ?", table.id)
        for name, column in columns.items()
    ]


def chat(table, count, seat="gun", text="Line"):
    for number in range(count):
        table.play(seat, "say", text=f"{text} {number}")


def seqs(entries):
    return [entry["seq"] for entry in entries]
