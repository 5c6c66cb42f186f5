"""Many tables of Gun & Slinger at a steady pace, each with a socket for its three seats.

Run it with `python -m benchmarks.crowd [--tables N] [--pace MOVES_A_SECOND] [--postgres]`.

Each table starts in mid-campaign with a full undo history, and replays a rehearsed game with
retry keys. A move is timed from when it was due, not from when it was sent, until it
has been answered and all three sockets have brought it. With `--postgres`, every table has seats
on both of two nodes.
"""

import argparse
import asyncio
import gc
import tempfile
import time
from contextlib import ExitStack
from random import Random

from benchmarks import load
from benchmarks.rehearsal import SEATS, rehearse
from tests.postgres import Postgres
from tests.serving import Server

GAMES = 20
MOVES_ALREADY_PLAYED = 60
ARRIVING_AT_ONCE = 20


def start_servers(stack, postgres):
    """The nodes, and every process to account for, by name."""
    database = stack.enter_context(Postgres()) if postgres else None
    where = {"db": database.new_database()} if database else {}
    folders = [stack.enter_context(tempfile.TemporaryDirectory()) for _ in range(1 + postgres)]
    nodes = [stack.enter_context(Server(folder, **where)) for folder in folders]
    pids = {f"node {n}": node.process.pid for n, node in enumerate(nodes, 1)}
    return nodes, pids | ({"PostgreSQL": database.process.pid} if database else {})


async def arrive(parties):
    for party in parties:
        for seat in SEATS:
            await party.sit(seat)


async def replay(party, commands, due, interval):
    waits = []
    for command in commands:
        await asyncio.sleep(due - time.perf_counter())
        await party.play(*command)
        waits.append(time.perf_counter() - due)
        due += interval
    return waits


async def main(asked):
    interval, moves = 1 / asked.pace, round(asked.seconds * asked.pace)
    games = [rehearse(seed, MOVES_ALREADY_PLAYED + seed, moves) for seed in range(GAMES)]
    scripts = [games[n % GAMES] for n in range(asked.tables)]
    with ExitStack() as stack:
        nodes, pids = start_servers(stack, asked.postgres)
        parties = await load.plant(nodes[0].db, scripts, [node.port for node in nodes])
        empty = [load.megabytes(node.process.pid) for node in nodes]
        await asyncio.gather(
            *(arrive(parties[n::ARRIVING_AT_ONCE]) for n in range(ARRIVING_AT_ONCE))
        )
        print(f"{asked.tables} tables, {asked.pace} moves a second each; {load.machine()}")
        gc.disable()  # Or this process's own pauses would be put down to the server.
        cpu = {name: load.cpu_seconds(pid) for name, pid in pids.items()}
        own = time.process_time()
        start, chance = time.perf_counter(), Random(0)
        replays = [
            replay(party, script.commands, start + chance.random() * interval, interval)
            for party, script in zip(parties, scripts, strict=True)
        ]
        async with asyncio.timeout(asked.seconds + 3 * load.PATIENCE):
            waits = [wait for table in await asyncio.gather(*replays) for wait in table]
        print(
            f"{len(waits):,} moves in {time.perf_counter() - start:.1f} s, from due to all seats: "
            f"p50 {load.percentile(waits, 50):.1f} ms, p99 {load.percentile(waits, 99):.1f} ms, "
            f"worst {max(waits) * 1000:.0f} ms"
        )
        print(f"The load: {(time.process_time() - own) / len(waits) * 1000:.2f} ms of CPU a move")
        for name, pid in pids.items():
            spent = load.cpu_seconds(pid) - cpu[name]
            print(f"{name}: {spent / len(waits) * 1000:.2f} ms of CPU a move")
        for node, before in zip(nodes, empty, strict=True):
            now = load.megabytes(node.process.pid)
            each = (now - before) / asked.tables * 1000
            print(f"Resident: {now:.0f} MB, from {before:.0f} MB empty; {each:.0f} KB a table")
        await asyncio.gather(*(party.leave() for party in parties))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=300)
    parser.add_argument("--pace", type=float, default=1)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--postgres", action="store_true")
    load.run(main(parser.parse_args()))
