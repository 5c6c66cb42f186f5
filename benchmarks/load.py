"""Cheap clients, since the load shares the machine with the server that it measures."""

import asyncio
import json
import os
import re
import secrets
import statistics
from contextlib import suppress

import psutil
from websockets.asyncio.client import connect

from sixgun.hosting.registry import Registry
from sixgun.store.opening import open_database
from sixgun.store.sql import SqlStore

HOST = "127.0.0.1"
PATIENCE = 60
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
_VERSION = re.compile(rb'\["version"\],(\d+)')
_ACCEPTED = b'"answer":{"status":200}}'
_ONLY_AROUND = b'{"changes":[],"around"'
_AS_A_BROWSER = {"changes": True, "browser": True, "offers": []}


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
    """One kept-alive HTTP connection, for setting a table up."""

    def __init__(self, port):
        self.port, self._writer = port, None

    async def post(self, path, body):
        if self._writer is None:
            self._reader, self._writer = await asyncio.open_connection(HOST, self.port)
        text = json.dumps(body)
        self._writer.write(
            f"POST {path} HTTP/1.1\r\nHost: {HOST}:{self.port}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
        )
        head = await self._reader.readuntil(b"\r\n\r\n")
        answer = await self._reader.readexactly(int(_LENGTH.search(head)[1]))
        if not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"{path} {text}: {head.splitlines()[0]} {answer}")
        return answer

    def close(self):
        if self._writer:
            self._writer.close()


class Party:
    """A table's players, who connect as browsers do. Seats take the `ports` in turn."""

    def __init__(self, ports, table_id, tokens):
        self.path, self.tokens = f"/api/v1/tables/{table_id}/live", tokens
        self.ports = {seat: ports[n % len(ports)] for n, seat in enumerate(tokens)}
        self.sockets, self.latest = {}, {}

    async def sit(self, seat, **hello):
        socket = self.sockets[seat] = await open_socket(self.ports[seat], self.path)
        await socket.send(json.dumps({"token": self.tokens[seat], **_AS_A_BROWSER, **hello}))
        self.latest[seat] = await socket.recv(decode=False)

    async def play(self, seat, verb, args):
        """Returns once the move is answered and every socket has brought its changes."""
        command = {"verb": verb, "args": args, "key": secrets.token_hex(12)}
        await self.sockets[seat].send(json.dumps(command))
        for each, socket in self.sockets.items():
            # Those that only say who has arrived are passed over.
            while (message := await socket.recv(decode=False)).startswith(_ONLY_AROUND):
                pass
            self.latest[each] = message
        if not self.latest[seat].endswith(_ACCEPTED):
            raise RuntimeError(f"{command}: {self.latest[seat][-300:]}")
        if len({_VERSION.search(message)[1] for message in self.latest.values()}) > 1:
            raise RuntimeError("The seats were not all sent the same version.")

    async def leave(self):
        await asyncio.gather(*(socket.close() for socket in self.sockets.values()))


async def plant(db, scripts, ports):
    """A party for each script. A server accepts no seed, so they go straight into its database."""
    store = SqlStore(open_database(str(db)))
    try:
        tables = [await Registry(store).start(each.snapshot, each.records) for each in scripts]
    finally:
        await store.close()
    return [Party(ports, table.id, table.seat_tokens) for table in tables]
