"""A table with 1,000 cards on a slowed phone.

Run it with `python -m benchmarks.much_lore`.
"""

import tempfile
import time
from functools import partial
from random import Random

from sixgun import Table
from sixgun.games.grit.sheet import READY_MADE
from tests.browser.chromium import PHONE, chromium
from tests.server.helpers import imported
from tests.serving import Server

CARDS, SLOWER = 1000, 4
WORDS = " ".join(truth for sheet in READY_MADE for truth in sheet.truths).split()


def with_much_lore(server):
    made, chance = Table.new("grit"), Random(0)
    made.join("p1", "South")
    for n in range(CARDS):
        text = " ".join(chance.choices(WORDS, k=50))
        made.play("house", "add_lore", kind="person", name=f"Drover {n}", text=text)
    return imported(server, made.dumps())


def timed(what, *steps):
    began = time.perf_counter()
    results = [step() for step in steps]
    print(f"{what}: {(time.perf_counter() - began) * 1000:.0f} ms")
    return results


def on_a_phone(browser, table):
    page, sizes = browser.new_page(**PHONE), []
    page.on("requestfinished", lambda it: sizes.append(it.sizes()["responseBodySize"]))
    page.on("websocket", lambda it: it.on("framereceived", lambda text: sizes.append(len(text))))
    page.goto(table.link("p1"), wait_until="networkidle")
    print(f"The first load: {sum(sizes) / 1000:.0f} KB")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
    tab, rows = page.locator("nav button", has_text="Lore"), page.locator(".index-card")
    timed("Opening the list", tab.click, page.locator(".collection summary").first.wait_for)
    find = partial(page.locator(".collection input").fill, "417 drover")
    timed("Finding a card", find, rows.filter(has_text="Drover 417").wait_for)


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        table = with_much_lore(server)
        with chromium() as browser:
            on_a_phone(browser, table)


if __name__ == "__main__":
    main()
