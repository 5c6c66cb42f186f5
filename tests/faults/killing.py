"""One `kill -9` in the middle of play, and what it cost."""

import secrets
import threading
from collections import Counter
from functools import partial

import httpx

from tests.pictures import picture, upload
from tests.server.helpers import together
from tests.serving import PATIENCE


def kill_under_load(server, tables, moves):
    """Each table's Gun talks, and writes cards with pictures, until one has had `moves` answers.

    Leaves the server up.
    """
    busy = threading.Event()
    starts = [table.journal("gun", before=10**9, limit=1)[0]["seq"] for table in tables]

    def send(table, key, verb, args):
        return table.send("gun", verb, args, key=key).raise_for_status().json()["entries"]

    def talk(table):
        answered = []
        for turn in range(900):
            key = secrets.token_hex(4)
            command = key, "say", {"text": key}
            try:
                if turn % 3 == 2:
                    file = picture(size=(8 + secrets.randbelow(200), 8 + turn))
                    id = upload(table, "gun", file).raise_for_status().json()["id"]
                    command = key, "add_lore", {"kind": "thing", "name": key, "picture": id}
                answered += send(table, *command)
            except httpx.TransportError:
                return answered, command
            if len(answered) == moves:
                busy.set()
        raise AssertionError("The server was never killed.")

    def kill():
        busy.wait(PATIENCE)
        server.kill()

    *outcomes, _ = together(*(partial(talk, table) for table in tables), kill)
    server.start()

    tally = Counter()
    for table, start, (answered, unanswered) in zip(tables, starts, outcomes, strict=True):
        kept = table.journal("gun", after=start, limit=1000)
        send(table, *unanswered)
        retried = table.journal("gun", after=start, limit=1000)
        cards = {card["id"]: card for card in table.get("gun", "/lore").json()["lore"]}
        for written in (entry["data"]["lore"] for entry in retried if entry["kind"] == "lore"):
            shown = written in cards and table.get("gun", f"/pictures/{cards[written]['picture']}")
            tally["lost"] += not (shown and shown.is_success)
            tally["cards"] += 1
        tally["answered"] += len(answered)
        tally["lost"] += sum(entry not in kept for entry in answered)
        tally["saved but unanswered"] += sum(entry not in answered for entry in kept)
        tally["doubled"] += len(retried) - len({entry["text"] for entry in retried})
    return tally
