"""Times what reads or writes a whole journal, at 100,000 entries.

Run it with `python -m benchmarks.long_journal`.
"""

import json
import statistics
import tempfile
import timeit
from concurrent.futures import ThreadPoolExecutor

from sixgun import Table
from tests.server.helpers import imported
from tests.serving import Server

ENTRIES = 100_000
RUNS = 3


def long_save():
    table = Table.new("grit")
    table.join("p1", "Jo")
    table.play("p1", "say", text="We ride for Perdition at first light, and the mule stays here.")
    save = json.loads(table.dumps())
    journal = [save["journal"][-1] | {"seq": seq + 1} for seq in range(ENTRIES)]
    return json.dumps(save | {"journal": journal, "seq": ENTRIES})


def moves_during(server, work):
    table, times = server.table(seats=["gun"]), []
    with ThreadPoolExecutor() as thread:
        working = thread.submit(work)
        while not working.done():
            times.append(timeit.timeit(lambda: table.play("gun", "say", text="Hi"), number=1))
        working.result()
    return f"median {statistics.median(times):.3f} s, slowest {max(times):.2f} s"


def main():
    save = long_save()
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        table = imported(server, save)
        cases = {
            "a page": lambda: table.journal("p1", before=ENTRIES // 2),
            "a search that finds nothing": lambda: table.journal("p1", q="horse"),
            "the story": lambda: table.get("p1", "/story").raise_for_status(),
            "export": lambda: table.export(),
            f"import of {len(save) / 1e6:.0f} MB": lambda: imported(server, save),
        }
        for case, run in cases.items():
            print(f"{case}: {statistics.median(timeit.repeat(run, number=1, repeat=RUNS)):.2f} s")
        print("moves during an import:", moves_during(server, lambda: imported(server, save)))


if __name__ == "__main__":
    main()
