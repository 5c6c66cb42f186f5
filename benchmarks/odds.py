"""How quick and how right the odds are.

Run it with `python -m benchmarks.odds [--counts CSV] [--chances TEXT]`.

`--counts` has columns decks, jokers, cards and one for each category. `--chances` holds a Markdown
table with a row for each Trait and a column for each difficulty. Each cell is two percentages,
`50.0 / 50.0`: for two decks with four jokers, and for one plain deck.
"""

import argparse
import csv
import re
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from sixgun import Table
from sixgun.cards.card import pack
from sixgun.games.grit.odds.questions import best_discard, hand_counts, narration_table
from tests.odds.asking import odds_at

COLD = "odds grit --trait 3 --difficulty grim --hand As,Kd,9h,7c,2s --json"


def timed(function, *args):
    started = time.perf_counter()
    return function(*args), time.perf_counter() - started


def spread(times):
    return f"median {statistics.median(times) * 1000:.1f} ms, slowest {max(times) * 1000:.1f} ms"


def cold():
    command = [sys.executable, "-m", "sixgun", *COLD.split()]
    print(
        "Advice, cold process:",
        spread([timed(subprocess.check_output, command)[1] for _ in range(5)]),
    )
    if sys.platform == "linux":
        import resource

        print(
            f"  peak memory {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024:.0f} MB"
        )


def warm():
    chance = Random(1)
    best_discard("2c 3c 4c 5c 9d", 3, "grim")
    for trait, what in ((3, "Advice, Trait 3"), (0, "Standing, exact")):
        hands = [chance.sample(pack(2, 4), 5) for _ in range(20)]
        found, times = zip(*(timed(best_discard, h, trait, "grim") for h in hands), strict=True)
        error = max(each.win.error for advice in found for each in advice.discards)
        print(f"{what}, Grim, warm and not cached: {spread(times)}, ± {error * 100:.2f} points")
    print(f"The House's table, first time: {timed(narration_table)[1]:.2f} s")
    table = Table.new("gun-and-slinger", seed=1)
    times = []
    for _ in range(10):
        table.play("maestro", "start_session")
        times.append(timed(odds_at, table.view("maestro"))[1])
        table.play("maestro", "end_session", answers=[False] * 4)
    print("The Maestro's costs, not cached:", spread(times))


def other_tables():
    """A server works out odds on a thread, which shares the interpreter with every move."""
    table = Table.new("grit", seed=1)

    def move():
        time.sleep(0.005)
        table.play("house", "say", text="Howdy")

    print("A 5 ms sleep and a move, alone:", spread([timed(move)[1] for _ in range(150)]))
    with ThreadPoolExecutor(1) as thread:
        odds, times = thread.submit(narration_table, {"jokers": 1}), []
        while not odds.done():
            times.append(timed(move)[1])
    print("  beside the House's table:", spread(times))


def counts(path):
    rows = list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()))
    equal = 0
    for row in rows:
        found = hand_counts(*(int(row[name]) for name in ("cards", "decks", "jokers")))
        equal += all(int(row[name]) == count for name, count in found.counts.items())
    print(f"Counts: {equal} of {len(rows)} rows equal")


def chances(path):
    pairs = re.findall(r"\| ([\d.]+) / ([\d.]+) ", path.read_text(encoding="utf-8"))
    gaps = []
    for side, rules in enumerate(({}, {"decks": 1, "jokers": 0})):
        cells = [cell for cell in narration_table(rules).cells if not cell.injuries]
        gaps += [abs(c.win.value * 100 - float(p[side])) for c, p in zip(cells, pairs, strict=True)]
    print(f"Chances: the widest gap in {len(gaps)} cells is {max(gaps):.2f} points")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--counts", type=Path)
    parser.add_argument("--chances", type=Path)
    given = parser.parse_args()
    cold()
    warm()
    other_tables()
    if given.counts:
        counts(given.counts)
    if given.chances:
        chances(given.chances)


if __name__ == "__main__":
    main()
