"""Cheap clients, since the load shares the machine with the server that it measures."""

import asyncio
import json
import os
import re
import secrets
import statistics
import time
from contextlib import suppress

import psutil
from websockets.asyncio.client import connect

from sixgun.hosting.registry import Registry
from sixgun.store.opening import open_database
from sixgun.store.sql import SqlStore

HOST = "127.0.0.1"
PATIENCE = 60
_LONGEST_IDLE = 4
"""Seconds. The server closes a connection that has been idle for five."""
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
_VERSION = re.compile(rb'"version":(\d+)')


def run(main):
    factory = None
    with suppress(ImportError):  # Windows has neither, and no such limit on sockets.
        import resource

        from uvloop import new_event_loop as factory

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 65536), most))
    with asyncio.Runner(loop_factory=factory) as runner:
        return runner.run(main)


def machine():
    return f"{os.cpu_count()} cores, load average {psutil.getloadavg()[0]:.1f}"


def cpu_seconds(pid):
    """Of the process and all that it has started."""
    process = psutil.Process(pid)
    return sum(sum(each.cpu_times()[:4]) for each in (process, *process.children(recursive=True)))


def megabytes(pid):
    return psutil.Process(pid).memory_info().rss / 1e6


def percentile(seconds, nth):
    """In milliseconds."""
    return statistics.quantiles(seconds, n=100, method="inclusive")[nth - 1] * 1000


def open_socket(port, path):
    options = {"compression": None, "ping_interval": None, "proxy": None, "max_size": None}
    return connect(f"ws://{HOST}:{port}{path}", open_timeout=PATIENCE, **options)


class Poster:
    """One kept-alive HTTP connection. httpx would cost more for a move than the server does."""

    def __init__(self, port):
        self.port, self._writer, self._used = port, None, 0

    async def post(self, path, body, token=""):
        if self._writer is None or time.monotonic() - self._used > _LONGEST_IDLE:
            self.close()
            self._reader, self._writer = await asyncio.open_connection(HOST, self.port)
        text = json.dumps(body)
        self._writer.write(
            f"POST {path} HTTP/1.1\r\nHost: {HOST}:{self.port}\r\nAuthorization: Bearer {token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(_LENGTH.search(head)[1]))
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{path} {text}: {head.splitlines()[0]} {answer}")
        self._used = time.monotonic()
        return answer

    def close(self):
        if self._writer:
            self._writer.close()


class Party:
    """The players of one Sixgun table, each with a socket. Seats take the `ports` in turn."""

    def __init__(self, ports, table_id, tokens):
        self.path, self.tokens = f"/api/v1/tables/{table_id}", tokens
        self.ports = {seat: ports[n % len(ports)] for n, seat in enumerate(tokens)}
        self.posters = {port: Poster(port) for port in ports}
        self.sockets, self.latest = {}, {}

    async def sit(self, seat, **hello):
        socket = self.sockets[seat] = await open_socket(self.ports[seat], f"{self.path}/live")
        await socket.send(json.dumps({"token": self.tokens[seat], **hello}))
        self.latest[seat] = await socket.recv(decode=False)

    async def play(self, seat, verb, args):
        """Returns once the move is answered and every socket has brought its view of it."""
        command = {"verb": verb, "args": args, "key": secrets.token_hex(12)}
        poster = self.posters[self.ports[seat]]
        answer = await poster.post(f"{self.path}/commands", command, self.tokens[seat])
        version = _VERSION.search(answer)[1]
        for each, socket in self.sockets.items():
            self.latest[each] = await socket.recv(decode=False)
            if _VERSION.search(self.latest[each])[1] != version:
                raise RuntimeError(f"{each} was not sent version {version}.")

    async def leave(self):
        for poster in self.posters.values():
            poster.close()
        await asyncio.gather(*(socket.close() for socket in self.sockets.values()))


async def plant(db, scripts, ports):
    """A party for each script. A server accepts no seed, so they go straight into its database."""
    store = SqlStore(open_database(str(db)))
    try:
        tables = [await Registry(store).start(each.snapshot, each.records) for each in scripts]
    finally:
        await store.close()
    return [Party(ports, table.id, table.seat_tokens) for table in tables]
