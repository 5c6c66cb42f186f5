"""The server's peak memory when many people open a table with a very long journal at once.

Run it on Linux with `python -m benchmarks.onlookers [--onlookers N] [--cap MEGABYTES]`.

Each opens a socket, and asks for a journal page and for the story. None reads anything for the
first few seconds, as on a slow line. The cap is on the server's data segment.
"""

import argparse
import json
import resource
import tempfile
import time
from functools import partial

from benchmarks.memory import peak
from tests.server.helpers import chat, together
from tests.serving import Server

LINES = 300
SECONDS_UNREAD = 5


def by_socket(table):
    with table.connect(max_queue=1) as socket:
        socket.send(json.dumps({"token": table.invite}))
        time.sleep(SECONDS_UNREAD)
        return len(socket.recv())


def by_http(table, route):
    with table.server.http.stream("GET", table.path + route, headers=table.headers(None)) as answer:
        time.sleep(SECONDS_UNREAD)
        return sum(map(len, answer.raise_for_status().iter_bytes()))


def main(asked):
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (asked.cap * 10**6,) * 2)
        table = server.table(seats=["gun"])
        chat(table, LINES, text="x" * 9_990)
        print(f"With {LINES} long lines and nobody reading: {peak(server):.0f} MB")
        ways = {"socket": partial(by_socket, table)}
        ways |= {route: partial(by_http, table, f"/{route}") for route in ("journal", "story")}
        for way, read in ways.items():
            size = min(together(*[read] * asked.onlookers)) / 1e6
            print(f"{way}, {size:.1f} MB each: a peak of {peak(server):.0f} MB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--onlookers", type=int, default=40)
    parser.add_argument("--cap", type=int, default=400)
    main(parser.parse_args())
