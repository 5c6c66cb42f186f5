"""A real `sixgun serve` process on loopback, and a thin client for it."""

import asyncio
import json
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import httpx
from websockets.sync.client import connect

from sixgun.files.playsets.reading import unpack_playset
from sixgun.hosting.registry import Registry
from sixgun.store.opening import open_database
from sixgun.store.sql import SqlStore
from sixgun.tables.snapshot import Snapshot
from tests.forking import Fork, can_fork

SIXGUN = (sys.executable, "-m", "sixgun")
PATIENCE = 60


def environment(**extra):
    """This process's, without the developer's own Sixgun settings."""
    return {k: v for k, v in os.environ.items() if not k.startswith("SIXGUN_")} | extra


class Server:
    """Use it in `with`. After `kill` or `stop`, `start` has the same port and database.

    `db` is a PostgreSQL URL or another server's `db`. Without it, there is a new SQLite file.
    """

    def __init__(
        self,
        folder,
        flags=("--no-browser", "--no-rate-limit"),
        command=SIXGUN,
        env=None,
        db=None,
        stdin=subprocess.DEVNULL,
    ):
        Path(folder).mkdir(exist_ok=True)
        self.db = db or Path(folder) / "sixgun.db"
        self.port, self._stdin = 0, stdin
        self._log = Path(folder) / "server.log"
        self._command, self._args = command, ["serve", "--db", self.db, *flags]
        self._is_a_fork = command == SIXGUN and stdin == subprocess.DEVNULL and can_fork(env or {})
        self._env = environment(**{"SIXGUN_PARTNER_PAUSE": "0"} | (env or {}))
        self.http = httpx.Client(timeout=PATIENCE, trust_env=False)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        """All that it has printed, over every start."""
        return self._log.read_text("utf-8", "replace")

    def start(self):
        with self._log.open("ab") as log:
            earlier = len(self.log)
            args, folder = [*self._args, "--port", str(self.port)], self._log.parent
            if self._is_a_fork:
                self.process = Fork(args, self._env, folder, self._log, self._log)
            else:
                streams = {"stdin": self._stdin, "stdout": log, "stderr": log}
                command = [*self._command, *args]
                self.process = subprocess.Popen(command, cwd=folder, env=self._env, **streams)
        deadline = time.monotonic() + PATIENCE
        while not (found := re.search(r"open at http://\S+:(\d+)\s", self.log[earlier:])):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.log}")
            time.sleep(0.005)
        self.port = int(found[1])
        self.http.base_url = self.url
        self.http.get("/healthz").raise_for_status()

    def kill(self):
        """Gives it no chance to tidy up."""
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        self.process.wait(PATIENCE)

    def restart(self):
        self.kill()
        self.start()

    def table(
        self,
        game="gun-and-slinger",
        seats=(),
        *,
        name=None,
        position=None,
        seed=None,
        playset=None,
        **options,
    ):
        """A new table, with these seats taken.

        The server accepts no position or seed, so such a table goes straight into its database.
        """
        if position is None and seed is None:
            body = {"game": game, "name": name, "options": options, "playset": playset}
            made = self.http.post("/api/v1/tables", json=body)
            table = RemoteTable(self, **made.raise_for_status().json())
        else:
            read, uploads, pictures, _ = unpack_playset(playset) if playset else (None, (), {}, ())
            snapshot = Snapshot.new(game, name, options, seed, position, read, uploads)
            planting = _plant(self.db, snapshot, pictures)
            # On a thread, because Playwright keeps an event loop running on this one.
            with ThreadPoolExecutor() as thread:
                table = RemoteTable(self, *thread.submit(asyncio.run, planting).result())
        for seat in seats:
            table.join(seat).raise_for_status()
        return table


@dataclass
class RemoteTable:
    """Wherever a seat is asked for, `None` is a spectator with the invite, and "host" the host."""

    server: Server
    id: str
    invite: str
    host_token: str
    tokens: dict = field(default_factory=dict)

    @property
    def path(self):
        return f"/api/v1/tables/{self.id}"

    def token(self, seat):
        return ({None: self.invite, "host": self.host_token} | self.tokens)[seat]

    def headers(self, seat):
        return {"Authorization": f"Bearer {self.token(seat)}"}

    def link(self, seat):
        return f"{self.server.url}/t/{self.id}#{self.token(seat)}"

    def join(self, seat, name=None):
        body = {"invite": self.invite, "seat": seat, "name": name or seat.title()}
        answer = self.server.http.post(f"{self.path}/seats", json=body)
        if answer.is_success:
            self.tokens[seat] = answer.json()["token"]
        return answer

    def get(self, seat, route="", **params):
        return self.server.http.get(self.path + route, params=params, headers=self.headers(seat))

    def ask(self, method, seat, route="", body=None):
        return self.server.http.request(
            method, self.path + route, json=body, headers=self.headers(seat)
        )

    def export(self):
        return self.ask("POST", "host", "/export").raise_for_status()

    def view(self, seat):
        return self.get(seat).raise_for_status().json()

    def journal(self, seat, **params):
        return self.get(seat, "/journal", **params).raise_for_status().json()["entries"]

    def send(self, seat, verb, args=None, **more):
        """The response to a command, whatever its status."""
        body = {"verb": verb, "args": args, **more}
        return self.server.http.post(f"{self.path}/commands", json=body, headers=self.headers(seat))

    def play(self, seat, verb, /, **args):
        answer = self.send(seat, verb, args)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def connect(self, **options):
        """A socket that has not yet sent its first message."""
        address = f"ws://127.0.0.1:{self.server.port}{self.path}/live"
        return connect(address, proxy=None, max_size=None, **options)

    @contextmanager
    def live(self, seat, **hello):
        with self.connect(max_queue=None) as socket:
            socket.send(json.dumps({"token": self.token(seat), **hello}))
            yield socket


def receive(socket):
    return json.loads(socket.recv(PATIENCE))


async def _plant(db, snapshot, pictures):
    store = SqlStore(open_database(str(db)))
    try:
        return await Registry(store).start(snapshot, pictures=pictures)
    finally:
        await store.close()


def assets_of(server):
    """Fetches every file that the page leads to, and gives the responses by path."""
    assets, unread = {}, [server.http.get("/").raise_for_status()]
    while unread:
        for path in set(re.findall(r"/assets/[\w.-]+", unread.pop().text)) - assets.keys():
            assets[path] = server.http.get(path).raise_for_status()
            unread.append(assets[path])
    return assets
