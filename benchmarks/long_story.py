"""What a move sends, costs and writes at a new table, with a long story, and with 1,000 cards.

Run it on Linux with `python -m benchmarks.long_story`. Each has a server of its own, and they
take turns at the same rehearsed moves.
"""

import statistics
import tempfile
from collections import defaultdict
from contextlib import ExitStack

import psutil

from benchmarks import load
from benchmarks.rehearsal import SEATS, rehearse
from sixgun.story.lore.cards import StoredCard
from tests.serving import Server

MANY = 90
WORDS = "The dust remembers every boot that crossed it. " * 39
ROUNDS, MOVES_EACH = 20, 100


def with_a_long_story(script):
    state = script.snapshot.state.reloaded()
    for n in range(MANY):
        fact = StoredCard(id=f"f{n}", kind="fact", name=f"Fact {n}", text=f"{n} {WORDS}")
        person = StoredCard(id=f"p{n}", kind="person", name=f"Stranger {n}", text=WORDS)
        state.lore = state.lore.having(fact).having(person)
    return script._replace(snapshot=script.snapshot.model_copy(update={"state": state}))


def with_much_lore(script):
    state = script.snapshot.state.reloaded()
    for n in range(1000):
        card = StoredCard(
            id=f"c{n}", kind="person", name=f"Drover {n}", text=WORDS[:300], pinned=n < 4
        )
        state.lore = state.lore.having(
            card.replace(author="maestro", seen_by=() if n % 3 else None)
        )
    return script._replace(snapshot=script.snapshot.model_copy(update={"state": state}))


def used(server):
    pid = server.process.pid
    return load.cpu_seconds(pid) * 1000, psutil.Process(pid).io_counters().write_bytes / 1000


async def main():
    script = rehearse(0, 60, ROUNDS * MOVES_EACH)
    tables, sent, costs = {}, defaultdict(list), defaultdict(list)
    scripts = {"new": script, "long": with_a_long_story(script), "lore": with_much_lore(script)}
    with ExitStack() as stack:
        for name, each in scripts.items():
            server = stack.enter_context(Server(stack.enter_context(tempfile.TemporaryDirectory())))
            [party] = await load.plant(server.db, [each], [server.port])
            for seat in SEATS:
                await party.sit(seat)
            print(f"{name}: {len(party.latest['maestro']) / 1000:.0f} KB on arriving")
            tables[name] = server, party
        for start in range(0, len(script.commands), MOVES_EACH):
            for name, (server, party) in tables.items():
                before = used(server)
                for command in script.commands[start : start + MOVES_EACH]:
                    await party.play(*command)
                    sent[name] += map(len, party.latest.values())
                costs[name].append([b - a for a, b in zip(before, used(server), strict=True)])
        means = {}
        for name, (_, party) in tables.items():
            await party.play("gun", "say", {"text": "Howdy."})
            cpu, disk = means[name] = [
                statistics.mean(each) / MOVES_EACH for each in zip(*costs[name], strict=True)
            ]
            print(
                f"{name}: {max(map(len, party.latest.values()))} bytes to a browser for talk, and "
                f"{statistics.mean(sent[name]):,.0f} for an average move, "
                f"which takes {cpu:.2f} ms of CPU and writes {disk:.0f} KB"
            )
            await party.leave()
    for name in ("long", "lore"):
        cpu, disk = (this / new for new, this in zip(means["new"], means[name], strict=True))
        print(f"{name} against new: {cpu:.2f}x the CPU, {disk:.2f}x the disk")


if __name__ == "__main__":
    load.run(main())
