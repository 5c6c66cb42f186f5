"""Times moves and reconnects in a campaign of 10,000 moves, and at new tables.

Run it with `python -m benchmarks.long_campaign [--postgres]`. The two take turns on one server.
A new table is one in its first 100 moves. A reconnect is a new socket that has missed a move.
"""

import argparse
import json
import statistics
import time
from collections import defaultdict
from contextlib import ExitStack

from benchmarks import load
from benchmarks.crowd import start_servers
from benchmarks.rehearsal import rehearse

PLAYED = 10_000
NEW_TABLES = 10
MOVES_EACH = 100


async def take_turn(party, command, times):
    start = time.perf_counter()
    await party.play(*command)
    times["move"].append(time.perf_counter() - start)
    if entries := json.loads(party.latest["gun"]).get("entries"):
        await party.sockets["gun"].close()
        start = time.perf_counter()
        await party.sit("gun", after=entries[0]["seq"] - 1)
        times["reconnect"].append(time.perf_counter() - start)


async def main(asked):
    campaign = rehearse(0, PLAYED, NEW_TABLES * MOVES_EACH)
    scripts = [rehearse(seed, 0, MOVES_EACH) for seed in range(NEW_TABLES)]
    old, new, going_on = defaultdict(list), defaultdict(list), iter(campaign.commands)
    with ExitStack() as stack:
        nodes, _ = start_servers(stack, asked.postgres)
        parties = await load.plant(nodes[0].db, [campaign, *scripts], [node.port for node in nodes])
        print(f"{PLAYED:,} moves made {len(campaign.records):,} entries; {load.machine()}")
        for party in parties:
            for seat in party.tokens:
                await party.sit(seat)
        for party, script in zip(parties[1:], scripts, strict=True):
            for command in script.commands:
                await take_turn(party, command, new)
                await take_turn(parties[0], next(going_on), old)
        for party in parties:
            await party.leave()
    for what in new:
        then, now = (statistics.median(times[what]) * 1000 for times in (new, old))
        print(f"Median {what}: {then:.2f} ms new, {now:.2f} ms in the campaign, {now / then:.2f}x")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true")
    load.run(main(parser.parse_args()))
