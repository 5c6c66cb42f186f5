"""Plays High Card on Sixgun and on boardgame.io, as fast as each will go.

Run `npm ci` in benchmarks/peer, and then `python -m benchmarks.against_peer`.

One process plays every table through each server's own wire protocol, with a socket for each of
three seats. A table makes its next move, the first card in the mover's hand, once all
three have been sent the last. The servers take turns, so that each meets the same machine.
Sixgun has flushed a move to disk before it tells anybody. boardgame.io tells first, and its
flat-file store never flushes. The third boardgame.io does as Sixgun does, by peer/sqlite.cjs.
"""

import argparse
import asyncio
import json
import os
import re
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks import load
from sixgun.kernel.diffs import apply_changes
from tests.plug_ins import with_high_card
from tests.serving import Server

PEER = Path(__file__).parent / "peer" / "server.cjs"
GAME, SEATS = "high-card", ("north", "east", "west")
SIXGUN = "Sixgun on SQLite"


class SixgunTable:
    async def start(self, port):
        door, tokens = load.Poster(port), {}
        table = json.loads(await door.post("/api/v1/tables", {"game": GAME}))
        for seat in SEATS:
            asked = {"invite": table["invite"], "seat": seat, "name": seat}
            taken = await door.post(f"/api/v1/tables/{table['id']}/seats", asked)
            tokens[seat] = json.loads(taken)["token"]
        door.close()
        self.party, self.moves = load.Party([port], table["id"], tokens), 0
        for seat in SEATS:
            await self.party.sit(seat)
        await self.party.play(SEATS[0], "deal", {})
        self.hands = {seat: {"cards": []} for seat in SEATS}
        for seat in SEATS:
            self._take_up(seat)
        self.sockets = self.party.sockets.values()
        return self

    async def move(self):
        seat = SEATS[self.moves % len(SEATS)]
        await self.party.play(seat, "lay", {"card": self.hands[seat]["cards"][0]})
        self._take_up(seat)
        self.moves += 1

    def _take_up(self, seat):
        """Reads only what the next move needs, as for the peer."""
        found = re.search(rb'"hand:\w+",("cards"\],\[.*?\],\d+,\d+\])', self.party.latest[seat])
        apply_changes(self.hands[seat], [json.loads(b"[[" + found[1])])


class PeerTable:
    """Speaks Socket.IO, as boardgame.io's client does once it has upgraded to a WebSocket."""

    async def start(self, port):
        door, lobby = load.Poster(port), f"/games/{GAME}"
        self.id = json.loads(await door.post(f"{lobby}/create", {"numPlayers": 3}))["matchID"]
        self.sockets, self.secrets, self.latest, self.moves = [], [], [], 0
        for seat in "012":
            asked = {"playerID": seat, "playerName": seat}
            taken = await door.post(f"{lobby}/{self.id}/join", asked)
            self.secrets.append(json.loads(taken)["playerCredentials"])
            socket = await load.open_socket(port, "/socket.io/?EIO=4&transport=websocket")
            await self._until(socket, b'"sid"')
            await socket.send(f"40/{GAME},")
            await self._until(socket, b"40/")
            await self._emit(socket, "sync", self.id, seat, self.secrets[-1], 3)
            self.latest.append(await self._until(socket, b'["sync"'))
            self.sockets.append(socket)
        door.close()
        return self

    async def move(self):
        seat = self.moves % len(SEATS)
        card = re.search(rb'"hand":\["(\w+)', self.latest[seat])[1].decode()
        move = {"type": "lay", "args": [card], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": move | {"credentials": self.secrets[seat]}}
        await self._emit(self.sockets[seat], "update", action, self.moves, self.id, str(seat))
        self.moves += 1
        made = b'"_stateID":%d' % self.moves
        self.latest = [await self._until(socket, made) for socket in self.sockets]

    async def _emit(self, socket, *event):
        await socket.send(f"42/{GAME},{json.dumps(event)}")

    async def _until(self, socket, wanted):
        while wanted not in (message := await socket.recv(decode=False)):
            if message == b"2":
                await socket.send("3")
        return message


@contextmanager
def peer(*store):
    env = os.environ | {"NODE_ENV": "production"}
    with subprocess.Popen(["node", PEER, *store], stdout=subprocess.PIPE, env=env) as process:
        try:
            yield process.pid, json.loads(process.stdout.readline())["port"]
        finally:
            process.kill()


async def race(kind, pid, port, count, seconds):
    """Moves a second and CPU seconds a move, on new tables."""

    async def keep_moving(table, end):
        while time.perf_counter() < end:
            await table.move()

    async with asyncio.timeout(seconds + load.PATIENCE):
        tables = await asyncio.gather(*(kind().start(port) for _ in range(count)))
        cpu, start = load.cpu_seconds(pid), time.perf_counter()
        await asyncio.gather(*(keep_moving(table, start + seconds) for table in tables))
        cpu, taken = load.cpu_seconds(pid) - cpu, time.perf_counter() - start
        await asyncio.gather(*(socket.close() for table in tables for socket in table.sockets))
    moves = sum(table.moves for table in tables)
    return moves / taken, cpu / moves


async def main(asked):
    print(f"{asked.tables} tables, {asked.rounds} rounds of {asked.seconds} s; {load.machine()}")
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        sixgun = stack.enter_context(Server(folder, env=with_high_card(folder)))
        servers = {SIXGUN: (SixgunTable, sixgun.process.pid, sixgun.port)}
        for name, store in {
            "boardgame.io in memory": [],
            "boardgame.io on flat files": ["flat", f"{folder}/peer"],
            "boardgame.io on SQLite": ["sqlite", f"{folder}/peer.db"],
        }.items():
            servers[name] = (PeerTable, *stack.enter_context(peer(*store)))
        results = {name: [] for name in servers}
        for _ in range(1 + asked.rounds):
            for name, server in servers.items():
                results[name].append(await race(*server, asked.tables, asked.seconds))
    medians = {}
    for name, (_warming_up, *rounds) in results.items():
        rates, costs = zip(*rounds, strict=True)
        rate, cost = medians[name] = statistics.median(rates), statistics.median(costs)
        spread = f"{min(rates):,.0f} to {max(rates):,.0f}"
        print(f"{name}: {rate:,.0f} moves a second ({spread}), {cost * 1000:.2f} ms of CPU a move")
    our_rate, our_cost = medians.pop(SIXGUN)
    for name, (rate, cost) in medians.items():
        print(f"Against {name}: {our_rate / rate:.2f}x the moves, {our_cost / cost:.2f}x the CPU")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=5)
    parser.add_argument("--rounds", type=int, default=3)
    load.run(main(parser.parse_args()))
